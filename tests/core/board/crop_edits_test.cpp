#include "board/crop_edits.h"

#include "core/board/letter_boards.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;
using namespace swapgrid::rig;

class CropEditsTest : public QObject {
    Q_OBJECT

    static Board picturesOf(const QString& letters) {
        Board board = boardOf(letters);
        for (TilePtr& tile : board.tiles) {
            if (tile && !tile->isHeading)
                tile = changedTile(tile, [](Tile& copy) { copy.image = "/" + copy.title; });
        }
        return board;
    }

private Q_SLOTS:
    void whatIsMarkedOnARotatedPictureIsStoredUpright() {
        Tile tile{.image = "/a.jpg", .rotate = 90};
        cropTile(tile, {0, 0, 0.25, 0.5});
        QCOMPARE(tile.crop, QRectF(0, 0.75, 0.5, 0.25));
        focusTile(tile, {1, 0});
        QCOMPARE(tile.focus, QPointF(0, 0.75));
        tile.rotate = 180;
        QCOMPARE(shownFocusOf(tile), QPointF(1, 1));
    }

    void aShapeKeepsItsProportionsOnAPictureOfAnotherSize() {
        const QRectF square(0, 0.25, 0.25, 0.5);
        QCOMPARE(partOfSameShape(square, {400, 200}, {800, 400}), square);
        QCOMPARE(partOfSameShape(square, {400, 200}, {200, 400}), QRectF(0, 0.375, 0.5, 0.25));
        QCOMPARE(partOfSameShape({0.5, 0, 0.5, 1}, {400, 200}, {200, 400}),
                 QRectF(0, 0.25, 1, 0.5));
    }

    void halvesStandSideBySide_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<std::vector<int>>("selected");
        QTest::addColumn<QString>("after");
        QTest::newRow("one") << "abc" << std::vector{1} << "abbc";
        QTest::newRow("all") << "a_1bc" << std::vector{0, 1, 2, 3, 4} << "aa_1bbcc";
        QTest::newRow("pins keep their places") << "abC1dEf" << std::vector{0, 6} << "aaCb1dEff";
    }
    void halvesStandSideBySide() {
        QFETCH(QString, before);
        QFETCH(std::vector<int>, selected);
        const Board board = picturesOf(before);
        EditableBoard edited(board);
        Result<Edit> edit = splitEdit(edited, SlotSet::of(selected), {});
        edited.apply(edit->steps);
        QTEST(lettersOf(edited.board().tiles), "after");
        edited.apply(edit->steps);
        QVERIFY(edited.board().tiles == board.tiles);
    }

    void aCutGoesThroughThePictureAsItIsShown() {
        Board board;
        board.tiles = {makeTile({.image = "/a.jpg",
                                 .companions = {"/a.nef"},
                                 .rotate = 90,
                                 .crop = {0.1, 0, 0.8, 0.5}})};
        EditableBoard edited(board);
        edited.apply(splitEdit(edited, SlotSet::of({0}), {0.4, true})->steps);
        const Tile& right = *edited.board().tiles[0];
        const Tile& left = *edited.board().tiles[1];
        QCOMPARE(right.crop, QRectF(0.1, 0, 0.8, 0.3));
        QCOMPARE(left.crop, QRectF(0.1, 0.3, 0.8, 0.2));
        QCOMPARE(right.id, board.tiles[0]->id);
        QVERIFY(left.id != right.id && left.companions.isEmpty());
    }
};

SWAPGRID_GUILESS_TEST(crop_edits_test, CropEditsTest)
#include "crop_edits_test.moc"
