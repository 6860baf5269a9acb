#include "formats/board_file.h"

#include "base/files.h"
#include "board/sources.h"
#include "core/scratch_folder.h"
#include "test_program.h"

#include <QTest>

#include <filesystem>

using namespace swapgrid;

namespace {

/// Apostrophes stand for quotation marks.
Result<Board> parsed(QByteArray text) {
    return parseBoard(text.replace('\'', '"'), "/b");
}

QString saved(const Board& board) {
    return QString::fromUtf8(boardText(board, "/b")).replace('"', '\'');
}

QByteArray cellBoard(const QByteArray& tiles) {
    return "{'grid': {'layout': 'cells', 'columns': 3}, 'tiles': [" + tiles + "]}";
}

/// "id column,row" for each tile.
QString placesOf(const Result<Board>& board) {
    if (!board)
        return board.error().message;
    QStringList places;
    for (const TilePtr& tile : board->tiles)
        places.append(QString("%1 %2,%3").arg(tile->id).arg(tile->cell->x()).arg(tile->cell->y()));
    return places.join("; ");
}

} // namespace

class BoardVersionsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private Q_SLOTS:
    void versionTwoOpensWhole() {
        const QString folder = SWAPGRID_FIXTURES "/v2";
        const Result<Board> board = readBoard(folder + "/sections.swapgrid");
        QCOMPARE(messageOf(board), "");
        QCOMPARE(board->grid,
                 (GridSettings{3, 200, 120, 8, Fit::Cover, true, true, LayoutKind::Flow, 0,
                               HeadingPlace::Beside, Numbering::Section, CaptionPlace::Below}));
        QCOMPARE(*board->tiles[1],
                 (Tile{.id = "a",
                       .title = "Harbour",
                       .image = folder + "/photos/a.jpg",
                       .unknown = {{"rating", 5}},
                       .note = "Dawn.\nGulls 海鸥",
                       .companions = {folder + "/photos/a.nef", folder + "/photos/a.xmp"},
                       .rotate = 90}));
        QCOMPARE(board->tiles[3]->page, 2);
        QCOMPARE(
            *board->tiles[4],
            (Tile{
                .id = "cut", .title = "Cut", .isHeading = true, .folded = true, .excluded = true}));
        QCOMPARE(board->sources,
                 (Sources{{{folder}, {folder + "/photos", true, true}},
                          {{folder + "/photos/blurred.jpg"}, {folder + "/script.pdf", 1}},
                          {{"NIKON D750", -3600}}}));

        const Result<Board> cells = readBoard(folder + "/cells.swapgrid");
        QCOMPARE(placesOf(cells), "table 0,0; anna 3,0; couple 2,1; dee 1,3");
        QCOMPARE(cells->grid.rows, 5);
        QCOMPARE(cells->drag.sizes, Sizes::Stay);
    }

    void aSaveKeepsEveryByte() {
        for (const QString name : {"sections", "cells", "collage"}) {
            const QByteArray text = bytesOf(SWAPGRID_FIXTURES "/v3/" + name + ".swapgrid");
            QCOMPARE(boardText(*parseBoard(text, "/b"), "/b"), text);
        }
    }

    void anOldBoardIsSavedInTheNewestVersionWithNothingLost() {
        for (const QString name : {"sections", "cells"}) {
            QByteArray text = bytesOf(SWAPGRID_FIXTURES "/v2/" + name + ".swapgrid");
            const QByteArray written = boardText(*parseBoard(text, "/b"), "/b");
            QCOMPARE(written, text.replace("\"version\": 2", "\"version\": 3"));
        }
    }

    void aBoardWithNoVersionIsOfTheNewest() {
        const Result<Board> board = parsed("{'tiles': [{'note': 'ours', 'rotate': 90}]}");
        QCOMPARE(messageOf(board), "");
        QCOMPARE(*board->tiles[0], (Tile{.id = "tile-1", .note = "ours", .rotate = 90}));
    }

    void aCropStaysWithinItsPicture() {
        const Result<Board> board =
            parsed("{'tiles': [{'crop': [0.5, 0.25, 0.6, 0.5], 'focus': [0.75, 0]}]}");
        QCOMPARE(messageOf(board), "");
        QCOMPARE(board->tiles[0]->crop, QRectF(0.5, 0.25, 0.5, 0.5));
        QCOMPARE(board->tiles[0]->focus, QPointF(0.75, 0));
        for (const QByteArray wrong : {"'crop': [0, 0, 400, 300]", "'crop': [0, 0, 0, 1]",
                                       "'crop': [0, 0, 1]", "'focus': 0.5"})
            VERIFY_CONTAINS(messageOf(parsed("{'tiles': [{" + wrong + "}]}")),
                            "shares from 0 to 1");
    }

    void aForeignKeyThatALaterVersionTookIsRenamed_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* members, const char* expected) {
            QTest::newRow(members) << QByteArray(members) << QString(expected);
        };
        row("'version': 1, 'Grid': {'layout': 'masonry'}, 'tiles': []", "'x-layout': 'masonry'}");
        row("'version': 1, 'drag': {'Sizes': 3}, 'tiles': []", "'travel', 'x-Sizes': 3}");
        row("'version': 1, 'TILES': [null, {'id': 'a', 'kind': 'section', 'size': 3}]",
            "{'id': 'a', 'x-kind': 'section', 'x-size': 3}");
        row("'version': 1, 'tiles': [{'id': 'a', 'note': [1], 'x-note': 2, 'other': 3}]",
            "{'id': 'a', 'other': 3, 'x-note': 2, 'x-x-note': [1]}");
        row("'version': 1, 'cells': 4, 'tiles': []", "'cells': 4");
        row("'version': 2, 'tiles': [{'id': 'a', 'note': 'n', 'crop': 'oats', 'focus': true}]",
            "{'id': 'a', 'note': 'n', 'x-crop': 'oats', 'x-focus': true}");
        row("'version': 2, 'documents': 1, 'exports': 2, 'tiles': []",
            "'x-documents': 1,\n  'x-exports': 2,");
    }
    void aForeignKeyThatALaterVersionTookIsRenamed() {
        QFETCH(QByteArray, members);
        QFETCH(QString, expected);
        const Result<Board> board = parsed('{' + members + '}');
        QCOMPARE(messageOf(board), "");
        VERIFY_CONTAINS(saved(*board), expected);
        QCOMPARE(saved(*parsed(saved(*board).toUtf8())), saved(*board));
    }

    void cellsAreSettledOrRefused_data() {
        QTest::addColumn<QByteArray>("tiles");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* tiles, const char* expected) {
            QTest::newRow(name) << QByteArray(tiles) << QString(expected).replace('`', '"');
        };
        row("any order", "{'id': 'a', 'cell': [0, 900000]}, null, {'id': 'b', 'cell': ['2', 0]}",
            "b 2,0; a 0,900000");
        row("no cells", "{'id': 'a', 'span': [2, 1]}, {'id': 'b', 'cell': [1, 0]}, {'id': 'c'}",
            "c 0,0; b 1,0; a 0,1");
        row("an overlap",
            "{'id': 'a', 'cell': [1, 1]}, null, {'id': 'b', 'cell': [0, 0], 'span': [2, 2]}",
            "tile 3 (`b`) overlaps tile 1 (`a`).");
        row("too low", "{'id': 'a', 'cell': [0, 7999999], 'span': [1, 2]}",
            "tile 1 (`a`): it reaches below");
        row("past the side", "{'id': 'a', 'cell': [2, 0], 'span': [2, 1]}",
            "tile 1 (`a`): its cell [2, 0] puts it outside");
        row("negative", "{'id': 'a', 'cell': [0, -1]}", "tile 1 (`a`): `cell`: -1 is outside");
        row("one number", "{'cell': 3}", "tile 1: `cell`: expected a column and a row");
        row("a heading", "{'id': 'a', 'kind': 'section'}", "tile 1 (`a`): the cell layout has no");
    }
    void cellsAreSettledOrRefused() {
        QFETCH(QByteArray, tiles);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(placesOf(parsed(cellBoard(tiles))), expected);
    }

    void aBadValueIsNamed() {
        const auto error = [](const QByteArray& members) {
            return messageOf(parsed('{' + members + '}'));
        };
        VERIFY_CONTAINS(error("'tiles': [{'rotate': 45}]"), "expected 0, 90, 180 or 270");
        VERIFY_CONTAINS(error("'tiles': [{'page': 0}]"), "\"page\": 0 is outside");
        VERIFY_CONTAINS(error("'tiles': [{'kind': 'box'}]"), "the valid values are section");
        VERIFY_CONTAINS(error("'tiles': [{'kind': 'section', 'image': 'a'}]"),
                        "cannot have an image");
        VERIFY_CONTAINS(error("'tiles': [{'companions': 3}]"), "expected a list");
        VERIFY_CONTAINS(error("'grid': {'layout': 'cells'}, 'tiles': []"), "needs 1 or more");
        VERIFY_CONTAINS(error("'swapgrid-sources': {'removed': 1}, 'tiles': []"), "\"removed\"");
    }

    void onlyPicturesThatAreAwayCountAsRemoved() {
        const TilePtr shot = makeTile({.image = "/b/a.jpg", .companions = {"/b/a.nef"}});
        const TilePtr page = makeTile({.image = "/b/d.pdf", .page = 2});
        Board board;
        board.sources.removed = picturesToRemember({shot, nullptr, makeTile({}), page, page});
        QCOMPARE(removedPictures(board),
                 (QList<Picture>{{"/b/a.jpg"}, {"/b/a.nef"}, {"/b/d.pdf", 2}}));
        board.tiles = {shot, makeTile({.image = "/b/d.pdf", .page = 1})};
        QCOMPARE(removedPictures(board), (QList<Picture>{{"/b/d.pdf", 2}}));
    }

    void anOutputIsComparedWithTheInputsAsAFile() {
        const QString photo = m_folder.fileWith("photo", "a.png");
        const QString sidecar = m_folder.fileWith("sidecar", "a.xmp");
        const QString list = m_folder.fileWith("list", "a.csv");
        Board board;
        board.tiles = {nullptr, makeTile({.image = photo, .companions = {sidecar}})};
        std::filesystem::create_symlink(qPrintable(photo), qPrintable(m_folder.filePath("soft")));
        std::filesystem::create_hard_link(qPrintable(sidecar),
                                          qPrintable(m_folder.filePath("hard")));
        const auto refusal = [&](const QString& name) {
            return messageOf(checkNotAnInput(m_folder.filePath(name), board, {list}));
        };
        VERIFY_CONTAINS(refusal("soft"), "destroy " + photo);
        VERIFY_CONTAINS(refusal("hard"), "destroy " + sidecar);
        VERIFY_CONTAINS(refusal("./a.csv"), "destroy " + list);
        QCOMPARE(refusal("new") + refusal(m_folder.fileWith("photo", "twin.png")), "");
    }
};

SWAPGRID_GUILESS_TEST(board_versions_test, BoardVersionsTest)
#include "board_versions_test.moc"
