#include "editor/commands/new_board_dialog.h"

#include "editor/widgets/form_widgets.h"
#include "editor/widgets/icons.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyle>
#include <QTextDocument>

namespace swapgrid {
namespace {

constexpr QSize startingPointIconSize(96, 64);

QColor artColor(int number) {
    static constexpr std::array<QRgb, 5> colors{0x5aa9d6, 0xf9c767, 0x7fb069, 0xee8a5a, 0x8a63b8};
    return colors.at(number % colors.size());
}

void drawBlock(QPainter& painter, const QRectF& rect, const QColor& color) {
    painter.setBrush(color);
    painter.drawRoundedRect(rect, 2, 2);
}

/// A sky with a sun and two hills.
void drawLandscape(QPainter& painter, const QRectF& rect, int number) {
    const auto at = [&rect](double x, double y) {
        return rect.topLeft() + QPointF(x * rect.width(), y * rect.height());
    };
    drawBlock(painter, rect, artColor(number));
    painter.setBrush(QColor(255, 255, 255, 220));
    painter.drawEllipse(at(number % 2 == 0 ? 0.75 : 0.22, 0.28), 2.2, 2.2);
    painter.setBrush(artColor(number).darker(150));
    painter.drawPolygon(
        QPolygonF({at(0.04, 1), at(0.38, 0.45), at(0.6, 0.8), at(0.74, 0.62), at(0.96, 1)}));
}

void drawTextLines(QPainter& painter, const QRectF& first, int count, const QColor& color) {
    for (int line = 0; line < count; ++line) {
        const double cut = line == count - 1 ? first.width() * 0.4 : 0;
        painter.fillRect(first.translated(0, 5.0 * line).adjusted(0, 0, -cut, 0), color);
    }
}

void drawPhotos(QPainter& painter, const QColor& /*faint*/) {
    for (int row = 0; row < 2; ++row) {
        for (int column = 0; column < 3; ++column)
            drawLandscape(painter, {3.0 + 31 * column, 6.0 + 27 * row, 28, 24}, 3 * row + column);
    }
}

void drawPages(QPainter& painter, const QColor& faint) {
    for (int page = 0; page < 3; ++page) {
        const QRectF sheet(3.5 + 31 * page, 11.5, 27, 40);
        painter.setPen(faint);
        drawBlock(painter, sheet, Qt::white);
        painter.setPen(Qt::NoPen);
        painter.fillRect(QRectF(sheet.left() + 4.5, 17, 11, 3), artColor(page));
        drawTextLines(painter, {sheet.left() + 4.5, 24, 18, 2}, 5 - page, 0xb9bec7);
    }
}

void drawTiers(QPainter& painter, const QColor& faint) {
    const std::vector<TilePtr> tiers = startingBoard(StartingPoint::TierList).tiles;
    constexpr std::array counts{2, 4, 3, 5};
    for (int row = 0; row < std::ssize(counts); ++row) {
        const double top = 4 + 14.5 * row;
        drawBlock(painter, {3, top, 18, 12.5}, QColor::fromString(tiers[row]->color));
        for (int column = 0; column < counts.at(row); ++column)
            drawBlock(painter, {23 + 14.3 * column, top, 12.5, 12.5}, faint);
    }
}

void drawStoryboard(QPainter& painter, const QColor& faint) {
    drawBlock(painter, {3, 9, 34, 5}, faint);
    for (int frame = 0; frame < 3; ++frame) {
        drawLandscape(painter, {3.0 + 31 * frame, 19, 28, 17}, 0);
        drawTextLines(painter, {3.0 + 31 * frame, 40, 27, 2}, 3 - frame % 2, faint);
    }
}

void drawChart(QPainter& painter, const QColor& /*faint*/) {
    int number = 0;
    for (const QRect cells :
         {QRect(0, 0, 2, 2), QRect(2, 0, 1, 1), QRect(3, 0, 2, 1), QRect(2, 1, 1, 1),
          QRect(4, 1, 1, 2), QRect(0, 2, 1, 1), QRect(2, 2, 2, 1)}) {
        drawBlock(painter,
                  {3 + 18.5 * cells.x(), 5 + 18.5 * cells.y(), 18.5 * cells.width() - 2.5,
                   18.5 * cells.height() - 2.5},
                  artColor(number++));
    }
}

void drawCollage(QPainter& painter, const QColor& /*faint*/) {
    int number = 0;
    for (const QRectF& photo :
         {QRectF(3, 4, 42, 30), QRectF(47, 4, 20, 30), QRectF(69, 4, 24, 30), QRectF(3, 36, 17, 24),
          QRectF(22, 36, 33, 24), QRectF(57, 36, 36, 24)})
        drawLandscape(painter, photo, number++);
}

QIcon startingPointIcon(StartingPoint start) {
    constexpr std::array drawings{drawPhotos,     drawPages, drawTiers,
                                  drawStoryboard, drawChart, drawCollage};
    return drawnIcon(startingPointIconSize, [draw = drawings.at(static_cast<size_t>(start))](
                                                QPainter& painter, const QColor& ink) {
        painter.setPen(Qt::NoPen);
        draw(painter, QColor(ink.red(), ink.green(), ink.blue(), 80));
    });
}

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
          QObject::tr("Tiles of any size that stay where you put them.")},
         {QObject::tr("Co&llage"),
          QObject::tr("Whole photos in full rows, printed on one page.")}}};
    const auto& [title, sentence] = words.at(static_cast<size_t>(start));
    return new StartButton(title, sentence, startingPointIcon(start));
}

/// Each board's name, with the name of its folder.
QListWidget* makeRecentList(const QStringList& paths) {
    auto* list = new QListWidget;
    list->setAccessibleName(QObject::tr("Recent boards"));
    list->setSpacing(3);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(QObject::tr("%1 (in %2)")
                                             .arg(file.completeBaseName(), file.dir().dirName())
                                             .simplified(),
                                         list);
        item->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
    }
    return list;
}

} // namespace

StartChoice askStart(QWidget& window, const QStringList& recent) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("New Board"));
    auto* grid = new QGridLayout(&dialog);
    auto* column = new QVBoxLayout;
    grid->addLayout(column, 0, 0, 2, 1);
    column->setSpacing(2);
    StartChoice chosen;
    for (const StartingPoint start : startingPoints) {
        QPushButton* button = makeStartButton(start);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&chosen, &dialog, start] {
            // Enter in the list of recent boards also presses the dialog's default button.
            if (std::holds_alternative<std::monostate>(chosen))
                chosen = start;
            dialog.accept();
        });
        column->addWidget(button);
    }
    if (!recent.isEmpty()) {
        QListWidget* list = makeRecentList(recent);
        grid->addWidget(makeHeading(list->accessibleName()), 0, 1);
        grid->addWidget(list, 1, 1);
        const auto choose = [&](const QModelIndex& index) {
            chosen = recent[index.row()];
            dialog.accept();
        };
        QObject::connect(list, &QListWidget::clicked, &dialog, choose);
        QObject::connect(list, &QListWidget::activated, &dialog, choose);
    }
    auto* cancel = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(cancel, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    grid->addWidget(cancel, 2, 0, 1, -1);
    dialog.exec();
    return chosen;
}

} // namespace swapgrid
