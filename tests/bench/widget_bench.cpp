// Live tiles: what a drag frame costs among widgets, and how many widgets the factory holds.
#include "bench/measure.h"
#include "grid/scene/frame_clock.h"

#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QTest>

#include <array>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr int pitch = 152;

QWidget* makePanel(const QModelIndex& index) {
    auto* panel = new QWidget;
    auto* bar = new QProgressBar;
    bar->setValue(index.row() * 7 % 100);
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(new QLabel(QString("Tile %1").arg(index.row() + 1)), 1);
    layout->addWidget(bar);
    layout->addWidget(new QPushButton("Start"));
    return panel;
}

/// Eight columns and five rows fill its window.
class Grid : public TileGridView {
public:
    explicit Grid(int rows) : items(rows, 1) {
        TileGridView::setModel(&items);
        setTileSize({140, 140});
        setColumns(8);
        setLockMs(0);
        resize(1260, 790);
    }
    ~Grid() override { TileGridView::setModel(nullptr); }
    Q_DISABLE_COPY_MOVE(Grid)

    /// One frame, until the X server has drawn it.
    void step(int ms = 16) {
        findChild<FrameClock*>()->advance(ms);
        QGuiApplication::sync();
    }

    /// Carries the first tile across the screen, and notes the mean frame. About half of the frames
    /// move a whole line of tiles, so a median would jump between the two kinds.
    void timeDrag(Results& results, const QString& name) {
        show();
        QVERIFY(QTest::qWaitForWindowExposed(this));
        step(200);
        QPoint pointer(60, 40);
        QTest::mousePress(windowHandle(), Qt::LeftButton, {}, pointer);
        const double ms = millisecondsFor([&] {
            for (int frame = 0; frame < 80; ++frame) {
                pointer += QPoint(13, 7);
                QTest::mouseMove(windowHandle(), pointer);
                step();
            }
        });
        results.add(name, ms / 80);
        QVERIFY(isDragging());
        QCOMPARE(shownSlot(items.index(0, 0)), 4 * 8 + qRound(80.0 * 13 / pitch));
        cancelDrag();
        QTest::mouseRelease(windowHandle(), Qt::LeftButton, {}, pointer);
        step(200);
        hide();
    }

    QStandardItemModel items;
};

} // namespace

class WidgetBench : public QObject {
    Q_OBJECT

    Results m_results;

private Q_SLOTS:
    void aDragFrameAmongLiveWidgets() {
        Grid painted(40);
        Grid live(40);
        for (int row = 0; row < 40; ++row) {
            painted.items.setData(painted.items.index(row, 0), QString("Tile %1").arg(row + 1));
            live.setIndexWidget(live.items.index(row, 0), makePanel(live.items.index(row, 0)));
        }
        const std::array modes{std::pair(Mode::Swap, "swap"), std::pair(Mode::Insert, "insert")};
        const auto nameOf = [](const char* mode, const char* tiles) {
            return QString("frame, %1, 40 %2").arg(mode, tiles);
        };
        for (int turn = 0; turn < 5; ++turn) {
            for (const auto& [mode, name] : modes) {
                painted.setMode(mode);
                live.setMode(mode);
                painted.timeDrag(m_results, nameOf(name, "painted tiles"));
                live.timeDrag(m_results, nameOf(name, "live widgets"));
            }
        }
        m_results.printTimes();
        for (const auto& [mode, name] : modes) {
            m_results.atMost(
                QString("a frame among live widgets over painted tiles, %1").arg(name),
                m_results.ratio(nameOf(name, "live widgets"), nameOf(name, "painted tiles")), 2);
        }
    }

    void theFactorysWidgets() {
        Grid grid(100'000);
        grid.setWidgetFactory(makePanel);
        grid.show();
        QVERIFY(QTest::qWaitForWindowExposed(&grid));
        qsizetype most = 0;
        QScrollBar* bar = grid.verticalScrollBar();
        for (int turn = 0; turn < 300; ++turn) {
            bar->setValue(bar->value() + (turn % 10 == 9 ? bar->maximum() / 30 : 57));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            grid.step();
            const qsizetype count = grid.findChildren<QProgressBar*>().size();
            QVERIFY(count >= 40);
            most = std::max(most, count);
        }
        m_results.atMost("the most widgets for 100,000 rows, in screens of 40",
                         static_cast<double>(most) / 40, 2);
    }

    void cleanupTestCase() { QCOMPARE(m_results.stepsBack(), 0); }
};

QTEST_MAIN(WidgetBench)
#include "widget_bench.moc"
