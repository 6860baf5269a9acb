#include "editor/widgets/form_widgets.h"

#include "editor/widgets/icons.h"

#include <QEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QSettings>
#include <QVBoxLayout>

namespace swapgrid {
namespace {

/// Fades whatever the palette's text colour is, so it follows a change of palette.
class Note : public QLabel {
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setOpacity(0.72);
        painter.drawText(contentsRect(), Qt::AlignLeading | Qt::TextWordWrap, text());
    }
};

/// The wheel scrolls the panel; it changes a value only in the control that has the focus.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QWidget* control) : QObject(control), m_control(control) {
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Wheel || m_control->hasFocus())
            return false;
        event->ignore();
        return true;
    }

private:
    QWidget* m_control;
};

QIcon chevron(bool isOpen) {
    return drawnIcon({16, 16}, [isOpen](QPainter& painter, const QColor& ink) {
        const bool isMirrored = QGuiApplication::isRightToLeft();
        painter.translate(8, 8);
        painter.scale(isMirrored ? -1 : 1, 1);
        painter.rotate(isOpen ? 90 : 0);
        painter.setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-2, -4}, {2, 0}, {-2, 4}}));
    });
}

void embolden(QWidget& widget) {
    QFont font = widget.font();
    font.setBold(true);
    widget.setFont(font);
}

} // namespace

QLabel* makeHeading(const QString& text) {
    auto* heading = new QLabel(text);
    embolden(*heading);
    return heading;
}

QLabel* makeNote(const QString& text) {
    auto* note = new Note(text);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    return note;
}

QSpinBox* makeSpinBox(int low, int high, int step, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setRange(low, high);
    box->setSingleStep(step);
    box->setSuffix(suffix);
    return box;
}

QFormLayout* makeForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addField(QFormLayout& form, const QString& label, QWidget* control, const QString& help) {
    control->setAccessibleName(label);
    control->setAccessibleDescription(help);
    control->setToolTip(help);
    if (control->focusPolicy() == Qt::WheelFocus)
        new WheelGuard(control);
    form.addRow(label, control);
}

void setFieldVisible(QFormLayout& form, QWidget* control, bool visible) {
    control->setVisible(visible);
    if (QWidget* label = form.labelForField(control))
        label->setVisible(visible);
}

void showValue(QSpinBox& box, int value) {
    const QSignalBlocker blocker(box);
    if (box.value() != value)
        box.setValue(value);
}

QWidget* makeFold(const QString& title, const QString& key, QWidget* content) {
    auto* header = new QToolButton;
    header->setText(title);
    header->setAccessibleName(title);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setAutoRaise(true);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    embolden(*header);

    auto* fold = new QWidget;
    auto* column = new QVBoxLayout(fold);
    column->setContentsMargins({});
    column->addWidget(header);
    column->addWidget(content);
    content->setContentsMargins(4, 0, 0, 8);

    const QString setting = QStringLiteral("folds/") + key;
    const auto show = [=](bool isOpen) {
        content->setVisible(isOpen);
        header->setIcon(chevron(isOpen));
        header->setAccessibleDescription(isOpen ? QObject::tr("Expanded")
                                                : QObject::tr("Collapsed"));
    };
    show(QSettings().value(setting).toBool());
    QObject::connect(header, &QToolButton::clicked, content, [=] {
        show(content->isHidden());
        QSettings().setValue(setting, !content->isHidden());
    });
    return fold;
}

} // namespace swapgrid
