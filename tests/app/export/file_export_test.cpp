#include "app/export/scratch.h"
#include "export/file_names.h"
#include "export/files/board_folder.h"
#include "export/new_files.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;

class FileExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileThatAppearsMeanwhileIsNotReplaced() {
        Scratch scratch;
        QVERIFY(
            !NewFiles().copy(scratch.write("a", "new"), scratch.write("b", "mine"), Progress()));
        QCOMPARE(scratch.files(), QStringList({"a", "b"}));
        QCOMPARE(scratch.read("b"), "mine");
    }

    void namesAreSafeEverywhere_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("name");
        QTest::newRow("ordinary") << "/a/海 (1).Jpg" << "海 (1).Jpg";
        QTest::newRow("forbidden") << "/a/12:30 \"x\"?\n.png" << "12_30 _x___.png";
        QTest::newRow("device") << "/a/con.png" << "_con.png";
        QTest::newRow("hidden") << "/a/.png" << "_.png";
        QTest::newRow("no ending") << "/a.b/scan." << "scan";
        QTest::newRow("long") << "/" + QString("😀").repeated(62) + ".png"
                              << QString("😀").repeated(50) + ".png";
    }

    void namesAreSafeEverywhere() {
        QFETCH(QString, path);
        QTEST(safeNameOf(path).whole(), "name");
    }

    void aBoardSavedWithPicturesNeedsNothingElse() {
        Scratch scratch;
        const Board board = boardOfPictures(
            {scratch.write("in/1/a.jpg", "one"), scratch.write("in/a-2.jpg", "dash"),
             scratch.write("in/2/A.JPG", "two"), scratch.path("in/1/a.jpg"),
             scratch.path("in/3/a.jpg")});
        Progress progress;
        const auto missing = saveWithPictures(board, scratch.path("Trip/"), progress);
        QCOMPARE(failureOf(missing), QString());
        QCOMPARE(std::ssize(missing->missing), 1);
        QCOMPARE(scratch.files("Trip"), QStringList({"Trip.swapgrid", "pictures/A-3.JPG",
                                                     "pictures/a-2.jpg", "pictures/a.jpg"}));
        QVERIFY(QDir(scratch.path("in")).removeRecursively());
        QVERIFY(QDir().rename(scratch.path("Trip"), scratch.path("sent")));

        const Result<Board> sent = readBoard(scratch.path("sent/Trip.swapgrid"));
        QCOMPARE(failureOf(sent), QString());
        QByteArrayList contents;
        for (const TilePtr& tile : sent->tiles)
            contents.append(scratch.read(tile->image));
        QCOMPARE(contents, QByteArrayList({"one", "dash", "two", "one", ""}));
        QCOMPARE(sent->tiles[4]->image, scratch.path("sent/pictures/a-4.jpg"));
    }

    void companionsSidecarsAndDocumentsAreSavedWithTheBoard() {
        Scratch scratch;
        Board board = boardOfPictures({scratch.write("1/a.nef", "other")});
        board.tiles.push_back(makeTile({.image = scratch.write("2/a.jpg", "J"),
                                        .companions = {scratch.write("2/a.nef", "R")}}));
        scratch.write("2/a_01.nef.xmp", "X");
        board.tiles.push_back(makeTile({.image = scratch.picture("d.png", Qt::red), .page = 1}));
        board.exports = {{"copies", QJsonObject{{"folder", scratch.path("private")}}}};
        board.sources = {{{scratch.path("2")}}, {{scratch.path("2/b.jpg")}}, {{"Z6", 60}}};
        Progress progress;
        QCOMPARE(failureOf(saveWithPictures(board, scratch.path("T"), progress)), QString());
        QCOMPARE(scratch.files("T/pictures"),
                 QStringList({"a-2.jpg", "a-2.nef", "a-2_01.nef.xmp", "a.nef", "d.png"}));
        const Board sent = *readBoard(scratch.path("T/T.swapgrid"));
        QCOMPARE(sent.tiles[1]->companions, QStringList(scratch.path("T/pictures/a-2.nef")));
        QVERIFY(sent.tiles[2]->picture() == Picture({scratch.path("T/pictures/d.png"), 1}));
        QVERIFY(!scratch.read("T/T.swapgrid").contains("private"));
        QVERIFY(sent.sources == Sources{.clocks = board.sources.clocks});
    }

    void savingWithPicturesSparesAUsedFolderAndUndoesACancel() {
        Scratch scratch;
        const Board board = boardOfPictures({scratch.write("used/a.jpg", "A")});
        Progress progress;
        QVERIFY(failureOf(saveWithPictures(board, scratch.path("used"), progress))
                    .contains("not empty"));
        progress.cancel();
        QVERIFY(!saveWithPictures(board, scratch.path("new"), progress));
        QVERIFY(!QFileInfo::exists(scratch.path("new")));
        QCOMPARE(scratch.files(), QStringList({"used/a.jpg"}));
    }

    void pastedAndBuiltInPicturesMoveInBesideTheBoard() {
        Scratch scratch;
        const Board board =
            boardOfPictures({scratch.write("tmp/1f.png", "pasted"), ":/sample/pictures/owl.png",
                             scratch.write("tmp2/own.png", "own"), scratch.path("tmp/gone.png")});
        scratch.write("my.trip_pictures/1f.png", "others");
        for (int save = 0; save < 2; ++save) {
            NewFiles made;
            Progress progress;
            const auto adopted = adoptPictures(board, scratch.path("my.trip.swapgrid"),
                                               scratch.path("tmp"), made, progress);
            made.keep();
            QCOMPARE(failureOf(adopted), QString());
            QCOMPARE(scratch.files("my.trip_pictures"),
                     QStringList({"1f-2.png", "1f.png", "owl.png"}));
            QCOMPARE(adopted->tiles[0]->id, board.tiles[0]->id);
            QCOMPARE(scratch.read(adopted->tiles[0]->image), "pasted");
            QCOMPARE(adopted->tiles[1]->image, scratch.path("my.trip_pictures/owl.png"));
            QVERIFY(QFile::permissions(adopted->tiles[1]->image).testFlag(QFile::WriteOwner));
            QVERIFY(adopted->tiles[2] == board.tiles[2]);
            QCOMPARE(adopted->tiles[3]->image, board.tiles[3]->image);
        }
        QCOMPARE(scratch.read("my.trip_pictures/1f.png"), "others");
    }

    void aBoardWithNothingToAdoptGetsNoFolder() {
        Scratch scratch;
        const Board board = boardOfPictures({scratch.write("a.png", "A")});
        NewFiles made;
        Progress progress;
        QVERIFY(adoptPictures(board, scratch.path("b.swapgrid"), {}, made, progress)->tiles ==
                board.tiles);
        QVERIFY(!QFileInfo::exists(scratch.path("b_pictures")));
    }
};

SWAPGRID_GUILESS_TEST(file_export_test, FileExportTest)
#include "file_export_test.moc"
