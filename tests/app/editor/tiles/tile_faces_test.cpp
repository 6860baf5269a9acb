#include "app/editor/editor_rig.h"
#include "app/export/scratch.h"
#include "board/sections.h"
#include "export/sheet/export_layout.h"
#include "test_program.h"

#include <QPainter>
#include <QRandomGenerator>

using namespace swapgrid;

namespace {

/// A digit is a heading, `x` the heading of an excluded section, and the rest as rig::boardOf().
Board sectioned(const QString& letters) {
    Board board = rig::boardOf(letters);
    board.grid.tileWidth = board.grid.tileHeight = 48;
    board.grid.gap = 6;
    for (int slot = 0; slot < board.count(); ++slot) {
        if (letters[slot].isDigit() || letters[slot] == u'x') {
            board.tiles[slot] = makeTile(
                {.title = letters[slot], .isHeading = true, .excluded = letters[slot] == u'x'});
        }
    }
    return board;
}

QHash<QString, int> shownNumbers(rig::Window& window) {
    window.view().viewport()->repaint();
    QHash<QString, int> numbers;
    const BoardModel& model = window.document().model();
    for (int slot = 0; slot < model.rowCount(); ++slot) {
        if (const TilePtr& tile = model.board().tiles[slot]; tile && !tile->isHeading)
            numbers[tile->id] = window.view().faces().numbers().numberOf(model.index(slot));
    }
    return numbers;
}

QHash<QString, int> boardNumbers(const Board& board) {
    QHash<QString, int> numbers;
    const std::vector<int> bySlot = numbersOf(board);
    for (int slot = 0; slot < board.count(); ++slot) {
        if (const TilePtr& tile = board.tiles[slot]; tile && !tile->isHeading)
            numbers[tile->id] = bySlot[slot];
    }
    return numbers;
}

QImage faceOf(rig::Window& window, int slot) {
    const QRect rect = window.view().visualRect(window.document().model().index(slot));
    return window.view().viewport()->grab(rect).toImage();
}

} // namespace

class TileFacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { rig::freshStart(); }

    void anExportHasTheViewsRectangles_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("isMirrored");
        for (const char* kind : {"flow", "cells", "above", "beside"}) {
            QTest::addRow("%s", kind) << kind << false;
            QTest::addRow("%s, right to left", kind) << kind << true;
        }
    }

    void anExportHasTheViewsRectangles() {
        QFETCH(QString, kind);
        QFETCH(bool, isMirrored);
        Board board = sectioned(kind == "flow" || kind == "cells" ? "abc_defgh" : "a1b_cdef23gh");
        board.tiles[2] = makeTile({.span = {2, 2}});
        board.grid.headings = kind == "beside" ? HeadingPlace::Beside : HeadingPlace::Above;
        if (kind == "cells")
            board = *withLayout(board, LayoutKind::Cells, 4);
        const Qt::LayoutDirection direction = isMirrored ? Qt::RightToLeft : Qt::LeftToRight;
        rig::Window window(board);
        window.setLayoutDirection(direction);
        window.action("Actual Size").trigger();
        window.wait(400);

        const ExportLayout sheet(board, {.direction = direction});
        const QRectF onScreen = window.view().boardTransform().mapRect(QRectF({}, sheet.size()));
        for (int slot = 0; slot < board.count(); ++slot) {
            QCOMPARE(QRectF(window.view().visualRect(window.document().model().index(slot))),
                     sheet.rectOf(slot).translated(onScreen.topLeft()));
        }
    }

    void aStackShowsTheNumbersThatItWillTake() {
        Board board = sectioned("abcdefgh");
        board.drag.mode = Mode::Insert;
        rig::Window window(board);
        window.select({0, 2, 7});
        const QPoint pointer = window.carry(0, 4);
        const auto stackOn = [&window](int row) {
            return window.view().faces().numbers().numbersOfStack(
                window.document().model().index(row));
        };
        QVERIFY(stackOn(0) == std::pair(4, 6) && !stackOn(2));
        window.mouse(QEvent::MouseButtonRelease, pointer);
        QCOMPARE(window.letters(), "bdeachfg");
        QVERIFY(!stackOn(0));
    }

    void theNumbersDuringADragAreThoseAfterItsDrop() {
        QRandomGenerator random(3);
        rig::Window window(sectioned("ab1cdxef2gh3xij4kl"));
        int changes = 0;
        for (int round = 0; round < 80; ++round) {
            Board board = window.document().board();
            board.drag.mode = round % 2 == 0 ? Mode::Swap : Mode::Insert;
            board.grid.numbering = round % 5 == 0 ? Numbering::Section : Numbering::Board;
            window.document().reset(board, {}, Document::State::Clean);
            window.view().setZoom(0.6);
            window.wait(400);
            QCOMPARE(shownNumbers(window), boardNumbers(board));

            const int from = random.bounded(board.count());
            const Section section = sectionAt(board, from);
            if (round % 3 == 0 && section.heading != from)
                window.select({from, random.bounded(board.count())});
            const QPoint pointer = window.carry(from, random.bounded(board.count()));
            QHash<QString, int> during = shownNumbers(window);
            window.mouse(QEvent::MouseButtonRelease, pointer);
            window.wait(400);
            const QHash<QString, int> after = boardNumbers(window.document().board());
            // The tiles of a carried section keep their numbers until they land.
            for (int slot = section.first; section.heading == from && slot < section.end; ++slot)
                during[board.tiles[slot]->id] = after[board.tiles[slot]->id];
            QCOMPARE(during, after);
            changes += after != boardNumbers(board) ? 1 : 0;
        }
        QVERIFY(changes > 30);
    }

    void aHeadingShowsItsColourAndFollowsItsCount() {
        Board board = sectioned("1ab2c");
        board.tiles[0] = makeTile({.title = "S", .color = "#ff0000", .isHeading = true});
        rig::Window window(board);
        const QImage before = faceOf(window, 0);
        QCOMPARE(before.pixelColor(before.width() - 20, before.height() / 2), QColor(Qt::red));
        window.editor().perform({}, replaceEdit({{2, nullptr}}, {}));
        window.wait(400);
        QVERIFY(faceOf(window, 0) != before);
    }

    void companionsAndAHiddenNoteGetABadge() {
        Board board;
        board.grid.numbers = false;
        board.tiles = {makeTile({.image = "/a.png"}), makeTile({.image = "/a.png"}),
                       makeTile({.image = "/a.png", .note = "n"}),
                       makeTile({.image = "/a.png", .companions = {"/a.CR2"}})};
        rig::Window window(board);
        QTRY_VERIFY(window.view().faces().pictures().has(ProblemCause::Missing));
        QCOMPARE(faceOf(window, 1), faceOf(window, 0));
        QVERIFY(faceOf(window, 2) != faceOf(window, 0));
        QVERIFY(faceOf(window, 3) != faceOf(window, 0));
    }

    void aRotationIsAnimatedTheShortWayRound() {
        Scratch scratch;
        QImage halves(200, 200, QImage::Format_RGB32);
        halves.fill(Qt::blue);
        QPainter(&halves).fillRect(0, 0, 100, 200, Qt::red);
        rig::Window window(boardOfPictures({scratch.picture("a.png", halves)}));
        QTRY_COMPARE(faceOf(window, 0).pixelColor(20, 80), QColor(Qt::red));

        window.select({0});
        window.editor().changeTiles({}, [](Tile& tile) { tile.rotate = 270; });
        QCOMPARE(faceOf(window, 0).pixelColor(40, 60), QColor(Qt::red));
        const ShownPictures& pictures = window.view().faces().pictures();
        QCOMPARE(pictures.extraAngleAt(0), 90.0);
        QTRY_COMPARE(pictures.extraAngleAt(0), 0.0);
        QCOMPARE(faceOf(window, 0).pixelColor(40, 60), QColor(Qt::blue));
        QCOMPARE(faceOf(window, 0).pixelColor(120, 140), QColor(Qt::red));
    }
};

SWAPGRID_TEST(tile_faces_test, TileFacesTest)
#include "tile_faces_test.moc"
