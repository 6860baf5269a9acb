#include "app/export/scratch.h"
#include "export/file_names.h"
#include "export/files/adopt_pictures.h"
#include "export/files/board_folder.h"
#include "export/files/numbered_copies.h"
#include "export/new_files.h"
#include "formats/board_file.h"

#include <QDateTime>
#include <QTest>

using namespace swapgrid;

namespace {

CopyPlan planOf(const Board& board) {
    Progress progress;
    return *planCopies(board, progress);
}

} // namespace

class FileExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiesAreNumberedInBoardOrderWithTheirSidecars() {
        Scratch scratch;
        const QByteArray large(2'500'000, 'z');
        Board board =
            boardOfPictures({scratch.write("b/z.jpg", large), scratch.write("a/z.jpg", "A"),
                             scratch.write("a/é.v2.JPG", "E")});
        board.tiles.insert(board.tiles.begin() + 1, {nullptr, makeTile({.title = "card"})});
        scratch.write("b/z.xmp", "short");
        scratch.write("b/z.jpg.xmp", "long");
        scratch.write("a/é.v2.XMP", "upper");
        Progress progress;
        QCOMPARE(failureOf(writeCopies(planOf(board), scratch.path("new/out"), progress)),
                 QString());
        QCOMPARE(scratch.files("new/out"),
                 QStringList({"001_z.jpg", "001_z.jpg.xmp", "001_z.xmp", "002_z.jpg",
                              "003_é.v2.JPG", "003_é.v2.XMP"}));
        QVERIFY(scratch.read("new/out/001_z.jpg") == large);
        QCOMPARE(scratch.read("new/out/001_z.xmp"), "short");
        QCOMPARE(scratch.read("new/out/001_z.jpg.xmp"), "long");
        QCOMPARE(scratch.read("new/out/002_z.jpg"), "A");
    }

    void aCopyKeepsTheModifiedTime() {
        Scratch scratch;
        QFile original(scratch.write("a.jpg", "A"));
        const QDateTime time = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QVERIFY(original.open(QIODevice::ReadWrite));
        QVERIFY(original.setFileTime(time, QFile::FileModificationTime));
        Progress progress;
        QVERIFY(
            writeCopies(planOf(boardOfPictures({original.fileName()})), scratch.path(), progress));
        QCOMPARE(QFileInfo(scratch.path("001_a.jpg")).lastModified(), time);
    }

    void numbersWidenWithTheCount() {
        Board board;
        board.tiles.assign(1000, makeTile({.image = "/nowhere/a.jpg"}));
        const CopyPlan plan = planOf(board);
        QCOMPARE(plan.front().files.front().name, "0001_a.jpg");
        QCOMPARE(plan.back().files.front().name, "1000_a.jpg");
    }

    void aClashStopsEverything_data() {
        QTest::addColumn<QString>("taken");
        QTest::newRow("picture") << "002_b.jpg";
        QTest::newRow("sidecar") << "002_b.xmp";
        QTest::newRow("another letter case") << "002_B.JPG";
        QTest::newRow("folder") << "002_b.jpg/inside";
        QTest::newRow("a copy from another order") << "007_b.jpg";
    }

    void aClashStopsEverything() {
        QFETCH(QString, taken);
        Scratch scratch;
        scratch.write("b.xmp", "X");
        const CopyPlan plan =
            planOf(boardOfPictures({scratch.write("a.jpg", "A"), scratch.write("b.jpg", "B")}));
        scratch.write("out/" + taken, "mine");
        scratch.write("out/001_other.jpg", "mine");
        const std::vector<Clash> clashes = clashesIn(scratch.path("out"), plan);
        QCOMPARE(std::ssize(clashes), 1);
        QCOMPARE(clashes.front().entry, 1);
        Progress progress;
        QVERIFY(failureOf(writeCopies(plan, scratch.path("out"), progress))
                    .contains(taken.section(u'/', 0, 0)));
        QCOMPARE(scratch.files("out"), QStringList({"001_other.jpg", taken}));
        QCOMPARE(scratch.read("out/" + taken), "mine");
    }

    void aFileThatAppearsMeanwhileIsNotReplaced() {
        Scratch scratch;
        QVERIFY(
            !NewFiles().copy(scratch.write("a", "new"), scratch.write("b", "mine"), Progress()));
        QCOMPARE(scratch.files(), QStringList({"a", "b"}));
        QCOMPARE(scratch.read("b"), "mine");
    }

    void aFailureHalfwayOrACancelLeavesNoCopies() {
        Scratch scratch;
        const CopyPlan plan =
            planOf(boardOfPictures({scratch.write("a.jpg", "A"), scratch.write("b.jpg", "B")}));
        QVERIFY(QFile::remove(scratch.path("b.jpg")));
        Progress progress;
        QVERIFY(failureOf(writeCopies(plan, scratch.path("x/y"), progress)).contains("b.jpg"));
        QVERIFY(!QFileInfo::exists(scratch.path("x")));
        progress.cancel();
        QCOMPARE(failureOf(writeCopies(plan, scratch.path(), progress)),
                 Progress::cancelled().message);
        QCOMPARE(scratch.files(), QStringList({"a.jpg"}));
    }

    void aMissingPictureIsNamedAndKeepsItsNumberFree() {
        Scratch scratch;
        const Board board =
            boardOfPictures({scratch.path("gone.jpg"), scratch.write("b.jpg", "B")});
        Progress progress;
        const auto missing = writeCopies(planOf(board), scratch.path("out"), progress);
        QCOMPARE(describe(*missing), QStringList({scratch.path("gone.jpg") + ": File not found"}));
        QCOMPARE(scratch.files("out"), QStringList({"002_b.jpg"}));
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
        QCOMPARE(std::ssize(*missing), 1);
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

QTEST_GUILESS_MAIN(FileExportTest)
#include "file_export_test.moc"
