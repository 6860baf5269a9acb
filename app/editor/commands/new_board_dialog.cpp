#include "editor/commands/new_board_dialog.h"

#include "editor/commands/starting_point_art.h"
#include "editor/widgets/form_widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace swapgrid {
namespace {

/// A picture beside a title and a sentence. QCommandLinkButton would not centre its words, mirror
/// its picture or, in the Fusion style, show the keyboard's focus.
class StartButton : public QPushButton {
public:
    StartButton(const QString& title, const QString& sentence, const QIcon& picture)
        : QPushButton(picture, title) {
        setAccessibleDescription(sentence);
        setAttribute(Qt::WA_Hover);
    }

    [[nodiscard]] QSize sizeHint() const override {
        const int words = fontMetrics().horizontalAdvance(accessibleDescription());
        return {startingPointIconSize.width() + words + 4 * padding,
                std::max(startingPointIconSize.height(), 3 * fontMetrics().height()) + 2 * padding};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor wash = palette().color(QPalette::Highlight);
        wash.setAlpha(underMouse() ? 45 : 0);
        painter.setBrush(wash);
        painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);

        const QRect room = rect().adjusted(padding, 0, -padding, 0);
        icon().paint(&painter,
                     QStyle::alignedRect(layoutDirection(), Qt::AlignLeading | Qt::AlignVCenter,
                                         startingPointIconSize, room));
        const QRect words = QStyle::visualRect(
            layoutDirection(), room,
            room.adjusted(startingPointIconSize.width() + padding * 3 / 2, 0, 0, 0));
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(words.adjusted(0, height() / 2 + 1, 0, 0), Qt::AlignLeading,
                         accessibleDescription());
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.drawText(words.adjusted(0, 0, 0, -height() / 2 - 1),
                         Qt::AlignLeading | Qt::AlignBottom | Qt::TextShowMnemonic, text());
    }

private:
    static constexpr int padding = 10;
};

QPushButton* makeStartButton(StartingPoint start) {
    const std::array<std::pair<QString, QString>, startingPoints.size()> words{
        {{QObject::tr("&Photos"),
          QObject::tr("Put a shoot in order, and take away numbered copies.")},
         {QObject::tr("Pa&ges"),
          QObject::tr("Order scans or PDF pages, and bind them without loss.")},
         {QObject::tr("&Tier List"),
          QObject::tr("Rank things in coloured rows, and share one picture.")},
         {QObject::tr("&Storyboard"), QObject::tr("Frames with notes, in scenes, for a PDF.")},
         {QObject::tr("&Chart or Plan"),
          QObject::tr("Tiles of any size that stay where you put them.")}}};
    const auto& [title, sentence] = words.at(static_cast<size_t>(start));
    return new StartButton(title, sentence, startingPointIcon(start));
}

} // namespace

std::optional<StartingPoint> askStartingPoint(QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("New Board"));
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(2);
    std::optional<StartingPoint> chosen;
    for (const StartingPoint start : startingPoints) {
        QPushButton* button = makeStartButton(start);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&chosen, &dialog, start] {
            chosen = start;
            dialog.accept();
        });
        column->addWidget(button);
    }
    auto* cancel = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(cancel, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(cancel);
    dialog.exec();
    return chosen;
}

} // namespace swapgrid
