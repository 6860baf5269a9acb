#include "bench/grid_peers.h"
#include "editor/window/main_window.h"
#include "grid/scene/frame_clock.h"

#include <QMenuBar>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QTest>
#include <QToolBar>

#include <array>
#include <random>

#include <malloc.h>
#include <sys/resource.h>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr int million = 1'000'000;
constexpr std::array benchSizes{100, 10'000, 100'000, million};
constexpr int turns = 21;
constexpr int framesPerTurn = 24;

/// Paints what is pending, and waits until the X server has drawn it.
void present() {
    QGuiApplication::sync();
}

/// The whole editor, with only its board on show, driven by pointer events through the window.
class Editor : public MainWindow {
public:
    explicit Editor(Board board) {
        setWindowFlags(Qt::Widget);
        for (QWidget* part : std::initializer_list<QWidget*>{menuBar(), findChild<QToolBar*>(),
                                                             &status(), &settingsDock()}) {
            part->hide();
        }
        board.grid.columns = benchColumns;
        board.grid.gap = 12;
        board.drag.lockMs = 0;
        document().reset(std::move(board), {}, Document::State::Clean);
        view().setAnimationMs(150);
        view().setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    void setMode(Mode mode) { view().setMode(mode); }
    void step(int ms = 16) {
        view().findChild<FrameClock*>()->advance(ms);
        present();
    }
    void showAtTop(int slot) {
        view().scrollTo(document().model().index(slot), QAbstractItemView::PositionAtTop);
        step();
    }
    /// A point in the tile at that place on the screen, clear of the edges that scroll.
    [[nodiscard]] static QPoint cell(int column, int row) {
        return {76 + column * benchPitch, std::min(72 + row * benchPitch, 730)};
    }
    [[nodiscard]] QPoint gripOf(int slot) {
        return view().visualRect(document().model().index(slot)).topLeft() + QPoint(64, 60);
    }
    void lift(QPoint point) {
        QTest::mousePress(window()->windowHandle(), Qt::LeftButton, {}, point);
        moveTo(point + QPoint(8, 8));
    }
    void moveTo(QPoint point) {
        m_pointer = point;
        QTest::mouseMove(window()->windowHandle(), point);
    }
    void release() { QTest::mouseRelease(window()->windowHandle(), Qt::LeftButton, {}, m_pointer); }
    void cancel() {
        view().cancelDrag();
        release();
        view().clearSelection();
        step(200);
    }

private:
    QPoint m_pointer;
};

/// One tile in ten spans, and one in a hundred is pinned.
Board mixedBoard(Board board) {
    std::mt19937 random(1);
    const std::array<QSize, 3> spans{{{2, 1}, {1, 2}, {2, 2}}};
    for (TilePtr& tile : board.tiles) {
        Tile changed = *tile;
        const auto roll = random() % 100;
        changed.pinned = roll == 0;
        changed.span = roll >= 90 ? spans.at(roll % 3) : QSize(1, 1);
        tile = makeTile(std::move(changed));
    }
    return board;
}

QString frameName(Mode mode, int count, const char* place = "top") {
    return QStringLiteral("frame, %1, %2 tiles, %3")
        .arg(QLatin1String(mode == Mode::Swap ? "swap" : "insert"))
        .arg(count)
        .arg(QLatin1String(place));
}

QString listName(int count) {
    return QStringLiteral("QListView move, %1 rows").arg(count);
}

/// What a view of `count` plain rows takes from the heap, once it has painted and lifted a tile.
double heapForView(int count) {
    NumberModel model(count);
    BlitDelegate delegate(model, 1);
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = heap();
    TileGridView view;
    view.setItemDelegate(&delegate);
    view.setModel(&model);
    view.resize(1280, 800);
    view.selectAll();
    view.setCurrentIndex(model.index(0));
    QTest::keyClick(&view, Qt::Key_Space);
    view.grab();
    return heap() - before;
}

} // namespace

class GridBench : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        QStandardPaths::setTestModeEnabled(true);
        const Board all = cardBoard(million);
        for (const int count : benchSizes) {
            Board board = all;
            board.tiles.resize(count);
            if (count == 100'000)
                m_window.addWidget(m_mixed = new Editor(mixedBoard(board)));
            m_window.addWidget(m_editors[count] = new Editor(std::move(board)));
            m_window.addWidget(m_lists[count] = new TunedListView(count));
        }
        m_window.addWidget(m_floor);
        m_window.setGeometry(0, 0, 1280, 800);
        m_window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&m_window));
    }

    void measure() {
        // Short turns let a busy machine weigh on every contender alike.
        for (int turn = 0; turn < turns; ++turn) {
            for (const int count : benchSizes) {
                measurePeers(count);
                measureFrames(count);
            }
            measureMixed();
            measureSelected();
            measureLift(turn);
            measureDrop();
            measureNavigation();
            QVERIFY(!QTest::currentTestFailed());
        }
        m_results.printTimes();
    }

    void aFrameDependsOnTheScreenAlone() {
        Results& results = m_results;
        const QString frame = frameName(Mode::Insert, million);
        for (const Mode mode : {Mode::Swap, Mode::Insert}) {
            for (const char* place : {"top", "middle", "end"}) {
                const QString name = frameName(mode, million, place);
                results.atMost(name + " / 100 tiles",
                               results.ratio(name, frameName(mode, 100, place)), 1.25);
            }
            const QString name = frameName(mode, million);
            results.atMost(name + " / floor", results.ratio(name, "floor"), 1.6);
        }
        // QListView's cost is its layout, which does not grow with the pixels as any frame does.
        // The targets against it are for a pixel ratio of 1; at others the ratios are only printed.
        const bool listTargetsApply = m_window.devicePixelRatio() == 1;
        for (const int count : benchSizes) {
            const double ratio = results.ratio(listName(count), frameName(Mode::Insert, count));
            if (count == million && listTargetsApply)
                results.atLeast(listName(count) + " / frame", ratio, 20);
            else
                Results::note(listName(count) + " / frame", ratio);
        }
        results.atMost("press and lift / frame", results.ratio("press and lift", frame), 2);
        for (const QString name :
             {"spans and pins, holding a 1x1", "spans and pins, holding a 2x2"})
            results.atMost(name + " / frame", results.ratio(name, frameName(Mode::Insert, 100'000)),
                           1.5);
        for (const QString name :
             {"100000 selected, in one run", "100000 selected, every other tile"})
            results.atMost(name + " / frame", results.ratio(name, frame), 2);
        for (const QString name : {"drop first on last", "undo that drop"}) {
            const double ratio = results.ratio(name, listName(million));
            if (listTargetsApply)
                results.atMost(name + " / QListView move", ratio, 0.25);
            else
                Results::note(name + " / QListView move", ratio);
        }
        for (const QString name : {"scroll by 120 px", "select all", "jump to either end",
                                   "scroll at the smallest zoom"}) {
            Results::note(name + " / frame", results.ratio(name, frame));
        }

        heapForView(100); // Fonts and styles are loaded once, by whichever view comes first.
        results.atMost("the widget's bytes a tile",
                       (heapForView(million) - heapForView(100)) / million, 8);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        Results::note("peak memory of all contenders together, MB",
                      static_cast<double>(usage.ru_maxrss) / 1024);
        QCOMPARE(results.missed(), 0);
    }

private:
    template <typename Widget>
    Widget& bringUp(Widget* widget) {
        m_window.setCurrentWidget(widget);
        present();
        return *widget;
    }

    /// The first runs fill the caches, and are not counted.
    template <typename Work>
    void sample(const QString& name, int runs, Work work) {
        constexpr int warmUps = 4;
        for (int run = 0; run < warmUps + runs; ++run) {
            const double ms = millisecondsFor([&] { work(run); });
            if (run >= warmUps)
                m_results.add(name, ms);
        }
    }

    /// Each move goes to the opposite corner of the screen, and must change the preview.
    void sampleFrames(const QString& name, Editor& editor, int spread = 1) {
        int changes = 0;
        const auto counting =
            connect(&editor.view(), &TileGridView::previewChanged, [&] { ++changes; });
        sample(name, framesPerTurn, [&](int run) {
            const int shift = run / 2 % spread;
            editor.moveTo(run % 2 == 0 ? Editor::cell(8 - shift, 5) : Editor::cell(shift, 0));
            editor.step();
        });
        disconnect(counting);
        editor.cancel();
        QVERIFY2(changes >= framesPerTurn, qPrintable(name));
    }

    void measurePeers(int count) {
        bringUp(m_floor);
        sample("floor", framesPerTurn, [&](int) {
            m_floor->update();
            present();
        });
        TunedListView& list = bringUp(m_lists[count]);
        sample(listName(count), 8, [&](int) {
            list.moveFirstTile();
            present();
        });
    }

    void measureFrames(int count) {
        Editor& editor = bringUp(m_editors[count]);
        const int lastRow = (count - tilesOnScreen) / benchColumns;
        for (const auto& [place, row] :
             {std::pair("top", 0), {"middle", lastRow / 2}, {"end", lastRow}}) {
            if (row > 0 && count != 100 && count != million)
                continue;
            for (const Mode mode : {Mode::Swap, Mode::Insert}) {
                editor.setMode(mode);
                editor.showAtTop(row * benchColumns);
                editor.lift(Editor::cell(0, 0));
                sampleFrames(frameName(mode, count, place), editor);
            }
        }
    }

    void measureMixed() {
        Editor& editor = bringUp(m_mixed);
        editor.setMode(Mode::Insert);
        for (const int side : {1, 2}) {
            const std::vector<TilePtr>& tiles = editor.document().board().tiles;
            int slot = 50'000;
            while (tiles[slot]->span != QSize(side, side) || tiles[slot]->pinned)
                ++slot;
            editor.showAtTop(slot);
            editor.lift(editor.gripOf(slot));
            QScrollBar& bar = *editor.view().verticalScrollBar();
            bar.setValue(bar.value() + 10 * 800);
            sampleFrames(QStringLiteral("spans and pins, holding a %1x%1").arg(side), editor, 6);
        }
    }

    void measureSelected() {
        constexpr int selected = 100'000;
        constexpr int grabbed = 55'555 * benchColumns;
        Editor& editor = bringUp(m_editors[million]);
        editor.setMode(Mode::Insert);
        std::vector<int> scattered(selected);
        for (int n = 0; n < selected; ++n)
            scattered[n] = grabbed - 2 * n;
        for (const auto& [name, selection] :
             {std::pair("in one run", SlotSet::range(grabbed + 1 - selected, grabbed + 1)),
              {"every other tile", SlotSet::of(scattered)}}) {
            editor.showAtTop(grabbed);
            editor.view().setSelectedSlots(selection);
            editor.lift(Editor::cell(0, 0));
            sampleFrames(QStringLiteral("100000 selected, ") + name, editor);
        }
    }

    /// Always a tile that has not been lifted before.
    void measureLift(int turn) {
        Editor& editor = bringUp(m_editors[million]);
        editor.showAtTop((60'000 + 10 * turn) * benchColumns);
        for (int n = 0; n < framesPerTurn; ++n) {
            m_results.add("press and lift", millisecondsFor([&] {
                              editor.lift(Editor::cell(1 + n % 6, 1 + n / 6));
                              editor.step();
                          }));
            QVERIFY(editor.view().isDragging());
            editor.cancel();
        }
    }

    void measureDrop() {
        Editor& editor = bringUp(m_editors[million]);
        editor.setMode(Mode::Insert);
        const std::vector<TilePtr>& tiles = editor.document().board().tiles;
        const TilePtr first = tiles.front();
        for (int run = 0; run < 3; ++run) {
            editor.showAtTop(0);
            editor.lift(Editor::cell(0, 0));
            editor.view().scrollToBottom();
            editor.moveTo(Editor::cell(3, 5));
            editor.step(200);
            m_results.add("drop first on last", millisecondsFor([&] {
                              editor.release();
                              editor.step();
                          }));
            QVERIFY(tiles.back() == first);
            editor.step(200);
            m_results.add("undo that drop", millisecondsFor([&] {
                              editor.document().undoStack().undo();
                              editor.step();
                          }));
            QVERIFY(tiles.front() == first);
            editor.cancel();
        }
    }

    void measureNavigation() {
        Editor& editor = bringUp(m_editors[million]);
        BoardView& view = editor.view();
        const auto scroll = [&](int) {
            view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() + 120);
            editor.step();
        };
        sample("jump to either end", 8, [&](int run) {
            QTest::keyClick(&view, run % 2 == 0 ? Qt::Key_End : Qt::Key_Home);
            editor.step();
        });
        for (int run = 0; run < 8; ++run) {
            m_results.add("select all", millisecondsFor([&] {
                              view.selectAll();
                              editor.step();
                          }));
            editor.cancel();
        }
        editor.showAtTop(QRandomGenerator::global()->bounded(million / 2));
        sample("scroll by 120 px", framesPerTurn, scroll);
        view.setColumns(0);
        view.setZoom(0);
        sample("scroll at the smallest zoom", 8, scroll);
        view.setZoom(1);
        view.setColumns(benchColumns);
        editor.step(200);
    }

    QStackedWidget m_window;
    QMap<int, Editor*> m_editors;
    QMap<int, TunedListView*> m_lists;
    Editor* m_mixed = nullptr;
    Floor* m_floor = new Floor;
    Results m_results;
};

QTEST_MAIN(GridBench)
#include "grid_bench.moc"
