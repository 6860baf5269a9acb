#include "editor/widgets/appearance.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace swapgrid {
namespace {

constexpr const char* appearanceKey = "appearance";

class PlainStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }

    /// Fusion outlines a box or a radio button in a darker shade of the window's colour, which
    /// cannot be seen in a dark palette.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isIndicator =
            element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!isIndicator || !button || option->palette.window().color().lightness() >= 128) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, option->palette.windowText().color());
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

QPalette paletteOf(const QColor& window, const QColor& button, const QColor& base,
                   const QColor& text, const QColor& accent) {
    QPalette palette(button, window);
    QColor faint = text;
    faint.setAlpha(110);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, button);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void adjustStyle() {
    QApplication::setStyle(new PlainStyle);
}

Appearance savedAppearance() {
    return static_cast<Appearance>(std::clamp(QSettings().value(appearanceKey).toInt(), 0, 2));
}

void setAppearance(Appearance appearance) {
    if (appearance != savedAppearance())
        QSettings().setValue(appearanceKey, static_cast<int>(appearance));
    switch (appearance) {
    case Appearance::System:
        // A palette with nothing set gives every colour back to the platform.
        QApplication::setPalette(QPalette());
        break;
    case Appearance::Light:
        QApplication::setPalette(paletteOf(0xf3f4f6, 0xf8f9fa, 0xffffff, 0x1d2026, 0x2a76d2));
        break;
    case Appearance::Dark:
        QApplication::setPalette(paletteOf(0x33363d, 0x41454e, 0x1b1d22, 0xe8eaee, 0x3b82dd));
        // A menu is filled with the base colour, and would have no edge against the board.
        QApplication::setPalette(paletteOf(0x33363d, 0x41454e, 0x40444d, 0xe8eaee, 0x3b82dd),
                                 "QMenu");
        break;
    }
}

} // namespace swapgrid
