#include "bench/bench_editor.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <array>
#include <filesystem>
#include <random>
#include <span>

#include <malloc.h>
#include <sys/resource.h>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr const char* arrivingName = "frame while thumbnails arrive";
constexpr const char* arrivedName = "frame once they have arrived";
constexpr int million = 1'000'000;
constexpr std::array benchSizes{100, 10'000, 100'000, million};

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

/// Distinct files, so that each needs a thumbnail of its own. They are links to a few JPEGs of
/// 3 megapixels.
Board photoBoard(const QString& folder) {
    constexpr int originals = 6;
    Board board = cardBoard(5000);
    board.grid.fit = Fit::Cover;
    const auto pathOf = [&](int n) { return QStringLiteral("%1/%2.jpg").arg(folder).arg(n); };
    for (int n = 0; n < board.count(); ++n) {
        if (n < originals) {
            QImage noise(200, 150, QImage::Format_RGB32);
            QRandomGenerator(n).fillRange(reinterpret_cast<quint32*>(noise.bits()),
                                          noise.sizeInBytes() / 4);
            noise.scaled(2000, 1500, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .save(pathOf(n));
        } else {
            std::filesystem::create_hard_link(pathOf(n % originals).toStdString(),
                                              pathOf(n).toStdString());
        }
        board.tiles[n] = makeTile({.title = board.tiles[n]->title, .image = pathOf(n)});
    }
    return board;
}

Board croppedBoard(Board board) {
    for (TilePtr& tile : board.tiles)
        tile = changedTile(tile, [](Tile& copy) { copy.crop = {0.1, 0.2, 0.6, 0.7}; });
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

class GridBench : public QObject, private Arena {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toLocal8Bit());
        const Board all = cardBoard(million);
        for (const int count : benchSizes) {
            Board board = all;
            board.tiles.resize(count);
            if (count == 100'000)
                window.addWidget(m_mixed = new Editor(mixedBoard(board)));
            window.addWidget(m_editors[count] = new Editor(std::move(board)));
            window.addWidget(m_lists[count] = new TunedListView(count));
        }
        window.addWidget(m_floor);
        window.addWidget(m_batched);
        QVERIFY(m_folder.isValid());
        window.addWidget(m_photos = new Editor(photoBoard(m_folder.path())));
        window.addWidget(m_cropped = new Editor(croppedBoard(m_photos->document().board())));
        QVERIFY(open());
    }

    /// The editors keep lock files in the folder, so they go first.
    void cleanupTestCase() { qDeleteAll(window.findChildren<MainWindow*>()); }

    void measure() {
        // Short turns let a busy machine weigh on every contender alike.
        for (int turn = 0; turn < turns; ++turn) {
            for (const int count : benchSizes) {
                measurePeers(count);
                measureFrames(count);
            }
            measureMixed();
            measurePhotos(turn);
            measureBatched();
            measureSelected();
            measureLift(turn);
            measureDrop();
            measureNavigation();
            QVERIFY(!QTest::currentTestFailed());
        }
        results.printTimes();
    }

    void aFrameDependsOnTheScreenAlone() {
        const QString frame = frameName(Mode::Insert, million);
        for (const Mode mode : {Mode::Swap, Mode::Insert}) {
            for (const char* place : {"top", "middle", "end"}) {
                const QString name = frameName(mode, million, place);
                results.atMost(name + " / 100 tiles",
                               results.ratio(name, frameName(mode, 100, place)), 1.25);
            }
            const QString name = frameName(mode, million);
            results.atMost(name + " / floor", results.ratio(name, "floor"),
                           mode == Mode::Swap ? 0.8 : 1.25);
        }
        results.atMost("frame, insert, photos / floor",
                       results.ratio("frame, insert, photos", "floor"), 1.25);
        results.atMost("frame among cropped photos / among whole ones",
                       results.ratio("frame, insert, cropped photos", "frame, insert, photos"),
                       1.1);
        results.atMost("frame while thumbnails arrive / at rest",
                       results.ratio(arrivingName, arrivedName), 1.5);
        results.atMost(
            "while thumbnails arrive, 99th percentile / at rest",
            results.percentile(arrivingName, 0.99) / results.percentile(arrivedName, 0.5), 4.5);
        results.atMost("scroll by 120 px / frame", results.ratio("scroll by 120 px", frame), 1.3);
        results.atMost("scroll at the smallest zoom / frame",
                       results.ratio("scroll at the smallest zoom", frame), 1.8);
        results.atMost("spans, from top to end, first frame / frame",
                       results.ratio("spans, from top to end, first frame", frame), 4);
        for (const QString name : {"spans, from top to end", "select all", "jump to either end"})
            results.atMost(name + " / frame", results.ratio(name, frame));
    }

    void itHoldsItsOwnAgainstQListView() {
        const QString frame = frameName(Mode::Insert, million);
        // QListView's cost is its layout, which does not grow with the pixels as any frame does.
        // So the goals against it are for a pixel ratio of 1 alone.
        const auto listGoal = [this](double goal) {
            return window.devicePixelRatio() == 1 ? std::optional(goal) : std::nullopt;
        };
        for (const int count : benchSizes) {
            const double ratio = results.ratio(listName(count), frameName(Mode::Insert, count));
            if (count == million)
                results.atLeast(listName(count) + " / frame", ratio, listGoal(20));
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
            results.atMost(name + " / QListView move", ratio, listGoal(0.25));
        }
        for (const auto& [name, goal] :
             {std::pair("batched QListView move, first screen", listGoal(1)),
              {"batched QListView move, whole", std::nullopt}})
            results.atMost(QStringLiteral("drop first on last / ") + name,
                           results.ratio("drop first on last", name), goal);
        heapForView(100); // Fonts and styles are loaded once, by whichever view comes first.
        results.atMost("the widget's bytes a tile",
                       (heapForView(million) - heapForView(100)) / million, 8);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        Results::note("peak memory of all contenders together, MB",
                      static_cast<double>(usage.ru_maxrss) / 1024);
        QCOMPARE(results.stepsBack(), 0);
    }

private:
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
        measureSpansFromTopToEnd(editor);
    }

    /// The worst case: every slot between the grab and the screen is flowed again.
    void measureSpansFromTopToEnd(Editor& editor) {
        const std::vector<TilePtr>& tiles = editor.document().board().tiles;
        const auto large = std::ranges::find_if(
            tiles, [](const TilePtr& tile) { return tile->span == QSize(2, 2); });
        const int slot = static_cast<int>(large - tiles.begin());
        editor.showAtTop(slot);
        editor.lift(editor.gripOf(slot));
        results.add("spans, from top to end, first frame", millisecondsFor([&] {
                        editor.view().scrollToBottom();
                        editor.step();
                    }));
        editor.view().verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepSub);
        sampleFrames("spans, from top to end", editor, 6);
    }

    static bool hasAllThumbnails(Editor& editor, int first) {
        const auto isFinal = [&editor](const TilePtr& tile) {
            const QSize box = QSize(128, 128) * editor.devicePixelRatio();
            return editor.view().thumbnails().get(tile->edited(), box, Fit::Cover).isFinal;
        };
        return std::ranges::all_of(
            std::span(editor.document().board().tiles).subspan(first, tilesOnScreen), isFinal);
    }

    /// A drag goes on, at 60 frames a second, while a screen of new photos is decoded and after it.
    void measurePhotos(int turn) {
        Editor& editor = bringUp(m_photos);
        editor.setMode(Mode::Insert);
        const int first = turn * 2 * tilesOnScreen;
        int run = 0;
        const auto timeFrame = [&](const char* name) {
            QThread::msleep(14);
            results.add(name, millisecondsFor([&] {
                            editor.moveTo(run++ % 2 == 0 ? Editor::cell(8, 5) : Editor::cell(0, 0));
                            editor.step();
                        }));
        };
        editor.showAtTop(first);
        editor.lift(Editor::cell(0, 0));
        while (!hasAllThumbnails(editor, first)) {
            QVERIFY(run < 2000);
            timeFrame(arrivingName);
        }
        QTest::qWait(100);
        for (int frame = 0; frame < framesPerTurn; ++frame)
            timeFrame(arrivedName);
        sampleFrames("frame, insert, photos", editor);

        // The same photos in the same place, with their faces drawn already as those above are.
        Editor& cropped = bringUp(m_cropped);
        cropped.setMode(Mode::Insert);
        cropped.showAtTop(first);
        QTRY_VERIFY_WITH_TIMEOUT(hasAllThumbnails(cropped, first), 60'000);
        cropped.lift(Editor::cell(0, 0));
        QTest::qWait(100);
        for (int frame = 0; frame < framesPerTurn; ++frame) {
            QThread::msleep(14);
            cropped.moveTo(frame % 2 == 0 ? Editor::cell(8, 5) : Editor::cell(0, 0));
            cropped.step();
        }
        sampleFrames("frame, insert, cropped photos", cropped);
    }

    void measureBatched() {
        TunedListView& list = bringUp(m_batched);
        list.finishLayout();
        const double first = millisecondsFor([&] {
            list.moveFirstTile();
            present();
        });
        results.add("batched QListView move, first screen", first);
        results.add("batched QListView move, whole",
                    first + millisecondsFor([&] { list.finishLayout(); }));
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
            results.add("press and lift", millisecondsFor([&] {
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
            results.add("drop first on last", millisecondsFor([&] {
                            editor.release();
                            editor.step();
                        }));
            QVERIFY(tiles.back() == first);
            editor.step(200);
            results.add("undo that drop", millisecondsFor([&] {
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
            results.add("select all", millisecondsFor([&] {
                            view.selectAll();
                            editor.step();
                        }));
            editor.cancel();
        }
        editor.showAtTop(QRandomGenerator::global()->bounded(million / 2));
        sample("scroll by 120 px", framesPerTurn, scroll);
        GridSettings fitting = editor.document().board().grid;
        fitting.columns = 0;
        editor.document().setGrid("Columns", fitting);
        view.setZoom(0);
        QVERIFY(view.shownColumns() > 60);
        sample("scroll at the smallest zoom", 8, scroll);
        view.setZoom(1);
        editor.document().undoStack().undo();
        editor.step(200);
    }

    QMap<int, Editor*> m_editors;
    QMap<int, TunedListView*> m_lists;
    QTemporaryDir m_folder;
    Editor* m_mixed = nullptr;
    Editor* m_photos = nullptr;
    Editor* m_cropped = nullptr;
    TunedListView* m_batched = new TunedListView(million, QListView::Batched);
    Floor* m_floor = new Floor;
};

QTEST_MAIN(GridBench)
#include "grid_bench.moc"
