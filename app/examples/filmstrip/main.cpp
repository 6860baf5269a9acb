// A filmstrip of pictures in their own shapes, above chips that are as wide as their words.
#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QStandardItemModel>

#include <cmath>

namespace {

/// A sky, a sun and three ranges of hills.
QPixmap landscape(int width, QColor sky, QColor horizon) {
    QPixmap picture(width, 360);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient air(0, 0, 0, 260);
    air.setStops({{0, sky}, {1, horizon}});
    painter.fillRect(picture.rect(), air);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 250, 230));
    painter.drawEllipse(QPointF(width * (0.25 + sky.hue() % 50 / 100.0), 150), 32, 32);
    for (int range = 0; range < 3; ++range) {
        QPainterPath hills(QPointF(0, 360));
        for (int x = 0; x <= width; x += 4)
            hills.lineTo(x, 220 + 45 * range +
                                22 * std::sin(x / (60.0 + 25 * range) + width + 2 * range));
        hills.lineTo(width, 360);
        painter.fillPath(hills, sky.darker(125 + 60 * range));
    }
    return picture;
}

QWidget* makeStrip() {
    auto* strip = new swapgrid::TileGridView;
    auto* shots = new QStandardItemModel(strip);
    const auto add = [shots](const QString& title, const QPixmap& picture) {
        auto* shot = new QStandardItem(title);
        shot->setData(picture, Qt::DecorationRole);
        shots->appendRow(shot);
    };
    add("Dawn", landscape(540, 0x6a6fb5, 0xffc9a3));
    add("Morning", landscape(260, 0x4c9fd8, 0xdff3ff));
    add("The long valley", landscape(840, 0x3f9e8f, 0xf2f6c9));
    add("Noon", landscape(360, 0x2f7fe0, 0xbfe4ff));
    add("Sunset", landscape(480, 0xb5496b, 0xffc46b));
    add("Dusk", landscape(260, 0x5a3f8f, 0xf08f8f));
    add("Night", landscape(640, 0x24305e, 0x5b6fae));

    strip->setModel(shots);
    strip->setLayoutKind(swapgrid::LayoutKind::List);
    strip->setOrientation(Qt::Horizontal);
    strip->setMode(swapgrid::Mode::Insert);
    strip->setAccessibleName("Shots");
    strip->setFixedHeight(190);
    return strip;
}

QWidget* makeChips(const QStringList& words) {
    auto* chips = new swapgrid::TileGridView;
    auto* tags = new QStandardItemModel(chips);
    for (const QString& word : words) {
        auto* tag = new QStandardItem(word);
        tag->setBackground(QColor::fromHsv(tags->rowCount() * 47 % 360, 36, 250));
        tags->appendRow(tag);
    }

    chips->setModel(tags);
    chips->setLayoutKind(swapgrid::LayoutKind::Wrap);
    chips->setMode(swapgrid::Mode::Insert);
    chips->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    chips->setAccessibleName("Keywords");
    return chips;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication app(argc, argv);
    QWidget window;
    window.setWindowTitle("Filmstrip");
    window.setStyleSheet(
        ".QWidget { background: white }"
        "QLabel { color: #3c465a; font-weight: bold; margin-left: 14px }"
        "swapgrid--TileGridView { background: white; color: #1d2433; border: none }"
        "QScrollBar:horizontal { height: 6px; margin: 0 12px; background: #eef1f6 }"
        "QScrollBar::handle { background: #b9c1d0; border-radius: 3px }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: none }"
        "QScrollBar::add-line, QScrollBar::sub-line { width: 0 }");
    auto* layout = new QVBoxLayout(&window);
    layout->addWidget(new QLabel("Shots"));
    layout->addWidget(makeStrip());
    layout->addSpacing(12);
    layout->addWidget(new QLabel("Keywords"));
    layout->addWidget(makeChips({"hills", "golden hour", "sky", "a day in seven pictures", "summer",
                                 "wide", "for the title sequence", "mist", "no people", "calm",
                                 "needs grading", "4K", "from the north ridge", "keep"}));
    layout->addStretch();
    window.resize(880, 370);
    window.show();
    return QApplication::exec();
}
