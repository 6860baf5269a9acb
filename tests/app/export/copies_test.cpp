#include "app/export/run_export.h"
#include "app/export/scratch.h"
#include "export/files/folder_writer.h"
#include "has_exiv2.h"
#include "test_program.h"

#include <QDateTime>
#include <QImageReader>
#include <QLockFile>
#include <QRandomGenerator>
#include <QTest>

using namespace swapgrid;

namespace {

using enum ExportOption;
using Options = ExportOptions::Values;

Result<CopiesPlan> planOf(const Board& board, const Options& options = {},
                          const ExportScope& scope = {}) {
    Progress progress;
    const Result<ExportPlan> plan =
        ExportJob(board, "/b.swapgrid").prepare(copiesRequest({}, options, scope), progress);
    return plan ? Result<CopiesPlan>(std::get<CopiesPlan>(plan->work)) : plan.error();
}

Result<ExportReport> writePlan(const FolderPlan& plan, const QString& folder, Progress& progress) {
    KnownContents known;
    FolderRecordReader records;
    return writeFolder(plan, folder, known, records, progress);
}

/// The planned names, or the error.
QString namesOf(const Board& board, const Options& options = {}, const ExportScope& scope = {}) {
    const Result<CopiesPlan> plan = planOf(board, options, scope);
    if (!plan)
        return plan.error().message;
    QStringList names;
    for (const PlannedFile& file : plan->folder.files)
        names.append(file.name());
    return names.join(u' ');
}

Result<ExportReport> copyTo(const QString& folder, const Board& board,
                            const Options& options = {}) {
    return runExport(board, "/b.swapgrid", copiesRequest(folder, options));
}

TilePtr heading(const QString& title, bool excluded = false) {
    return makeTile({.title = title, .isHeading = true, .excluded = excluded});
}

/// Red on the left, blue on the right.
QImage halves(int width, int height) {
    QImage image(width, height, QImage::Format_RGB32);
    for (int i = 0; i < width * height; ++i)
        image.setPixel(i % width, i / width, i % width < width / 2 ? 0xffff0000 : 0xff0000ff);
    return image;
}

void setModified(const QString& path, const QDateTime& time) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
}

} // namespace

class CopiesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QString m_out;

    /// A tile for each letter, whose file holds that letter. "#" starts a section.
    Board boardOf(const QString& letters) {
        Board board;
        for (const QChar letter : letters) {
            const QString name = QString("in/%1.jpg").arg(letter);
            if (letter == u'#') {
                board.tiles.push_back(heading(QString("S%1").arg(sectionsOf(board).size() + 1)));
                continue;
            }
            if (!QFileInfo::exists(m_scratch->path(name)))
                m_scratch->write(name, QString(letter).toUtf8());
            board.tiles.push_back(makeTile({.image = m_scratch->path(name)}));
        }
        return board;
    }

    /// "name=contents" of each file in the folder.
    [[nodiscard]] QString contents() const {
        QStringList files;
        for (const QString& name : m_scratch->files("out"))
            files.append(name + u'=' + m_scratch->read("out/" + name));
        return files.join(u' ');
    }

    QString update(const Board& board) {
        const Result<ExportReport> report =
            copyTo(m_out, board, {{Update, true}, {SkipMissing, true}});
        return report ? report->summary : report.error().message;
    }

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_out = m_scratch->path("out");
    }

    void copiesAreNumberedInBoardOrderWithTheirSidecars() {
        Scratch& scratch = *m_scratch;
        const QByteArray large(2'500'000, 'z');
        Board board =
            boardOfPictures({scratch.write("b/z.jpg", large), scratch.write("a/z.jpg", "A"),
                             scratch.write("a/é.v2.JPG", "E")});
        board.tiles.insert(board.tiles.begin() + 1, {nullptr, makeTile({.title = "card"})});
        scratch.write("b/z.xmp", "short");
        scratch.write("b/z.jpg.xmp", "long");
        scratch.write("a/é.v2.XMP", "upper");
        QCOMPARE(failureOf(copyTo(scratch.path("new/out"), board)), QString());
        QCOMPARE(scratch.files("new/out"),
                 QStringList({"001_z.jpg", "001_z.jpg.xmp", "001_z.xmp", "002_z.jpg",
                              "003_é.v2.JPG", "003_é.v2.XMP"}));
        QVERIFY(scratch.read("new/out/001_z.jpg") == large);
        QCOMPARE(scratch.read("new/out/001_z.xmp"), "short");
        QCOMPARE(scratch.read("new/out/001_z.jpg.xmp"), "long");
        QCOMPARE(scratch.read("new/out/002_z.jpg"), "A");
        QVERIFY(!scratch.read("new/out/.swapgrid-copies").contains(scratch.path().toUtf8()));
    }

    void companionsAndDarktablesSidecarsShareTheNumber() {
        for (const char* name : {"I.NEF", "I.JPG", "I.MOV", "I.xmp", "I.NEF.xmp", "I_01.NEF.xmp",
                                 "I_02.NEF", "I_02.NEF.xmp"})
            m_scratch->write(name, name);
        Board board = boardOfPictures({m_scratch->path("I.NEF")});
        QCOMPARE(namesOf(board), "001_I.NEF 001_I.xmp 001_I.NEF.xmp 001_I_01.NEF.xmp");
        board.tiles = {makeTile({.image = m_scratch->path("I.JPG"),
                                 .companions = {m_scratch->path("I.NEF"), m_scratch->path("I.MOV"),
                                                m_scratch->path("I.xmp")}})};
        QCOMPARE(namesOf(board, {{Name, "{n}"}}),
                 "001.JPG 001.NEF 001.MOV 001.xmp 001.NEF.xmp 001_01.NEF.xmp");
        QCOMPARE(namesOf(board, {{Size, 100}}), "001_I.jpg");
        QVERIFY(planOf(board, {{Size, 100}})->remarks.join(u' ').contains("5 companion"));
        QVERIFY(QFile::remove(m_scratch->path("I.MOV")));
        QVERIFY(describe(missingFrom(planOf(board)->folder.files)).join(u' ').contains("I.MOV"));
    }

    void aCopyKeepsTheModifiedTime() {
        const Board board = boardOf("a");
        const QDateTime time = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        setModified(board.tiles[0]->image, time);
        QVERIFY(copyTo(m_out, board));
        QCOMPARE(QFileInfo(m_out + "/001_a.jpg").lastModified(), time);
    }

    void onlyOurOwnNumbersAreReplaced_data() {
        QTest::addColumn<QString>("result");
        QTest::newRow("016_b 003_002_a") << "001_b.jpg 002_a.jpg";
        QTest::newRow("100_0001 100_0002") << "001_100_0001.jpg 002_100_0002.jpg";
        QTest::newRow("2024_trip 0412_fair") << "001_2024_trip.jpg 002_0412_fair.jpg";
        QTest::newRow("001_front 001_back") << "001_001_front.jpg 002_001_back.jpg";
    }

    void onlyOurOwnNumbersAreReplaced() {
        Board board;
        for (const QString& stem : QString(QTest::currentDataTag()).split(u' '))
            board.tiles.push_back(makeTile({.image = m_scratch->write(stem + ".jpg", "x")}));
        QTEST(namesOf(board), "result");
    }

    void numbersWidenWithTheCount() {
        const QString names = namesOf(boardOf(QString(1000, u'a')));
        QVERIFY(names.startsWith("0001_a.jpg ") && names.endsWith(" 1000_a.jpg"));
    }

    void patternsNameTheCopies_data() {
        QTest::addColumn<QString>("result");
        QTest::newRow("{section} {n} {title}") << "A_B 001 x_{n}.jpg A_B 002 b.jpg";
        QTest::newRow("{name}.JPG") << "a.jpg b.jpg";
        QTest::newRow("..{n}") << "_..001.jpg _..002.jpg";
        QTest::newRow("{section}") << "Two files would be named “A_B.jpg”. Put {n} into the name.";
        QTest::newRow("../{n}") << "A name cannot hold a slash.";
        QTest::newRow("{n}{date}")
            << "A name can hold {n}, {name}, {title} and {section}, but not {date}.";
        QTest::newRow(" ") << "The name pattern is empty.";
    }

    void patternsNameTheCopies() {
        Board board = boardOf("b");
        board.tiles.insert(
            board.tiles.begin(),
            {heading("A/B"), makeTile({.title = "x/{n}", .image = m_scratch->write("a.jpg", "")})});
        QTEST(namesOf(board, {{Name, QTest::currentDataTag()}}), "result");
    }

    void sectionsGetSafeFoldersAndKeepTheBoardsNumbers() {
        Board board = boardOf("a#b#c#d#e");
        board.tiles[1] = heading("../Day");
        board.tiles[3] = heading("Pool", true);
        board.tiles[5] = heading("End");
        board.tiles[7] = heading("END");
        QCOMPARE(namesOf(board, {{SectionFolders, true}}),
                 "001_a.jpg _.._Day/002_b.jpg End/003_d.jpg END-2/004_e.jpg");
        QCOMPARE(namesOf(board, {}, {{"end"}}), "003_d.jpg 004_e.jpg");
        QCOMPARE(planOf(board)->remarks, QStringList());

        board.grid.numbering = Numbering::Section;
        QVERIFY(namesOf(board, {{SectionFolders, true}}).endsWith("END-2/001_e.jpg"));
        QCOMPARE(planOf(board, {{SectionFolders, true}})->remarks, QStringList());
        QCOMPARE(namesOf(board, {}, {{"../Day"}}), "001_b.jpg");
        QCOMPARE(namesOf(board), "001_a.jpg 002_b.jpg 003_d.jpg 004_e.jpg");
        QVERIFY(planOf(board)->remarks.value(0).contains("Section folders"));
    }

    void resizedCopiesAreUprightAndNeverEnlarged() {
        QImage clear(30, 20, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        clear.setText("Comment", "taken at home");
        Board board = boardOfPictures({m_scratch->picture("clear.png", clear)});
        board.tiles.push_back(
            makeTile({.image = m_scratch->picture("wide.png", halves(400, 200)), .rotate = 90}));
        QCOMPARE(failureOf(copyTo(m_out, board, {{Size, 100}})), QString());
        const QImage small(m_out + "/001_clear.jpg", "jpeg");
        QCOMPARE(small.size(), QSize(30, 20));
        QCOMPARE(small.pixelColor(5, 5), QColor(Qt::white));
        QVERIFY(!m_scratch->read("out/001_clear.jpg").contains("at home"));
        const QImage turned(m_out + "/002_wide.jpg", "jpeg");
        QCOMPARE(turned.size(), QSize(50, 100));
        QVERIFY(turned.pixelColor(25, 10).red() > 240);
    }

    void aRotatedJpegGetsATagAndOtherFormatsBecomePng() {
        QVERIFY(halves(64, 32).save(m_scratch->path("a.jpg")));
        QVERIFY(halves(64, 32).save(m_scratch->path("b.bmp")));
        Board board;
        for (const char* name : {"a.jpg", "b.bmp"})
            board.tiles.push_back(makeTile({.image = m_scratch->path(name), .rotate = 270}));
        QVERIFY(planOf(board)->remarks.value(0).contains("“b.bmp”"));
        const QString failure = failureOf(copyTo(m_out, board));
        if (!SWAPGRID_HAS_EXIV2) {
            QVERIFY2(failure.contains("Exiv2"), qPrintable(failure));
            return;
        }
        QCOMPARE(failure, QString());
        const QByteArray original = m_scratch->read("a.jpg");
        QVERIFY(
            m_scratch->read("out/001_a.jpg").endsWith(original.mid(original.indexOf("\xff\xda"))));
        QCOMPARE(QImageReader(m_out + "/001_a.jpg").transformation(),
                 QImageIOHandler::TransformationRotate270);
        QCOMPARE(QImage(m_out + "/002_b.png").convertToFormat(QImage::Format_RGB32),
                 halves(64, 32).transformed(QTransform().rotate(270)));
    }

    void aClashStopsEverything_data() {
        QTest::addColumn<QString>("taken");
        QTest::addColumn<QString>("cause");
        QTest::newRow("picture") << "002_b.jpg" << "in the way";
        QTest::newRow("sidecar") << "002_b.xmp" << "in the way";
        QTest::newRow("another letter case") << "002_B.JPG" << "in the way";
        QTest::newRow("folder") << "002_b.jpg/inside" << "in the way";
        QTest::newRow("a copy from another order") << "007_b.jpg" << "under other numbers";
    }

    void aClashStopsEverything() {
        QFETCH(QString, taken);
        QFETCH(QString, cause);
        m_scratch->write("in/b.xmp", "X");
        m_scratch->write("out/" + taken, "mine");
        m_scratch->write("out/001_other.jpg", "mine");
        for (const bool updates : {false, true}) {
            const QString failure = failureOf(copyTo(m_out, boardOf("ab"), {{Update, updates}}));
            QVERIFY2(failure.contains(taken.section(u'/', 0, 0)) && failure.contains(cause),
                     qPrintable(failure));
            QCOMPARE(contents(), "001_other.jpg=mine " + taken + "=mine");
        }
    }

    void aFailureHalfwayOrACancelLeavesNoCopies() {
        const FolderPlan plan = planOf(boardOf("ab"))->folder;
        QVERIFY(QFile::remove(m_scratch->path("in/b.jpg")));
        Progress progress;
        QVERIFY(failureOf(writePlan(plan, m_out + "/x", progress)).contains("b.jpg"));
        QVERIFY(!QFileInfo::exists(m_out));
        progress.cancel();
        QCOMPARE(failureOf(writePlan(plan, m_scratch->path(), progress)),
                 Progress::cancelled().message);
        QCOMPARE(m_scratch->files(), QStringList({"in/a.jpg"}));
    }

    void aFailureAtTheLastStepPutsEveryFileBack() {
        QVERIFY(copyTo(m_out, boardOf("abc")));
        FolderPlan plan = planOf(boardOf("dba"), {{Update, true}})->folder;
        plan.files.front().make = [this] {
            QFile::remove(m_out + "/.swapgrid-copies");
            QDir(m_out).mkdir(".swapgrid-copies");
            return Result<QByteArray>(QByteArray("d"));
        };
        Progress progress;
        QVERIFY(!writePlan(plan, m_out, progress));
        QCOMPARE(contents(), "001_a.jpg=a 002_b.jpg=b 003_c.jpg=c");
    }

    void aNameThatIsTakenAtTheLastMomentPutsEveryFileBack() {
        const Options numbers{{Name, "{n}"}, {Update, true}};
        QVERIFY(copyTo(m_out, boardOf("abc"), numbers));
        FolderPlan plan = planOf(boardOf("cabd"), numbers)->folder;
        plan.files.back().make = [this] {
            m_scratch->write("out/004.jpg", "mine");
            return Result<QByteArray>(QByteArray("d"));
        };
        Progress progress;
        QVERIFY(failureOf(writePlan(plan, m_out, progress)).contains("004.jpg"));
        QCOMPARE(contents(), "001.jpg=a 002.jpg=b 003.jpg=c 004.jpg=mine");
        QCOMPARE(update(boardOf("abc")), "3 unchanged");
    }

    void aMissingPictureIsNamedAndKeepsItsNumberFree() {
        const Board board =
            boardOfPictures({m_scratch->path("gone.jpg"), m_scratch->write("b.jpg", "B")});
        QCOMPARE(describe(copyTo(m_out, board, {{SkipMissing, true}})->missing),
                 QStringList({m_scratch->path("gone.jpg") + ": File not found"}));
        QCOMPARE(contents(), "002_b.jpg=B");
    }

    void anUpdateRenamesAddsAndRemoves() {
        QVERIFY(copyTo(m_out, boardOf("abcd")));
        m_scratch->write("out/notes.txt", "mine");
        QVERIFY(!copyTo(m_out, boardOf("ebac")));
        QCOMPARE(update(boardOf("ebac")), "1 new · 2 renamed · 1 removed · 1 unchanged");
        QCOMPARE(contents(), "001_e.jpg=e 002_b.jpg=b 003_a.jpg=a 004_c.jpg=c notes.txt=mine");
        m_scratch->write("in/b.jpg", "retouched");
        QCOMPARE(update(boardOf("eb")), "1 renewed · 2 removed · 1 unchanged");
        QCOMPARE(contents(), "001_e.jpg=e 002_b.jpg=retouched notes.txt=mine");
    }

    void anUpdateSparesWhatWasEdited() {
        QVERIFY(copyTo(m_out, boardOf("abc")));
        m_scratch->write("out/001_a.jpg", "longer");
        m_scratch->write("out/002_b.jpg", "B");
        setModified(m_out + "/002_b.jpg", QDateTime::fromSecsSinceEpoch(1'000'000'000));
        const QDateTime time = QFileInfo(m_out + "/003_c.jpg").lastModified();
        setModified(m_scratch->write("out/003_c.jpg", "C"), time);
        for (int run = 0; run < 2; ++run) {
            const Result<ExportReport> report = copyTo(m_out, boardOf("adb"), {{Update, true}});
            QCOMPARE(failureOf(report), QString());
            QVERIFY(report->remarks.value(0).contains("“001_a.jpg”, “002_b.jpg”, “003_c.jpg”"));
            QCOMPARE(contents(),
                     "001_a.jpg=longer 002_b.jpg=B 002_d.jpg=d 003_b.jpg=b 003_c.jpg=C");
        }
    }

    void anUpdateSparesInputsAndTheLastCopyOfAMissingPicture() {
        QVERIFY(copyTo(m_out, boardOf("abc")));
        Board board = boardOf("ca");
        board.tiles.push_back(makeTile({.image = m_out + "/002_b.jpg"}));
        QVERIFY(QFile::remove(m_scratch->path("in/a.jpg")));
        update(board);
        QCOMPARE(contents(), "001_c.jpg=c 002_a.jpg=a 002_b.jpg=b 003_b.jpg=b");
    }

    void aRecordIsBelievedOnlyAboutItsOwnFolder() {
        QVERIFY(copyTo(m_out, boardOf("ab")));
        m_scratch->write("001_a.jpg", "a");
        m_scratch->write("out/.swapgrid-copies",
                         m_scratch->read("out/.swapgrid-copies").replace("001_a", "../001_a"));
        QCOMPARE(update(boardOf("c")), "1 new · 1 removed");
        QCOMPARE(m_scratch->read("001_a.jpg"), "a");
    }

    void twoExportsCannotShareAFolder() {
        QVERIFY(QDir().mkpath(m_out + "/.swapgrid-part"));
        QLockFile other(m_out + "/.swapgrid-part/lock");
        QVERIFY(other.tryLock());
        QVERIFY(update(boardOf("a")).contains("Another export"));
    }

    void anyUpdateEndsAsAFreshExportWould() {
        QRandomGenerator random(15);
        for (int round = 0; round < 40; ++round) {
            QString letters = "a";
            for (int count = random.bounded(9); count > 0; --count)
                letters.insert(random.bounded(letters.size() + 1), "abcde#"[random.bounded(6)]);
            const Board board = boardOf(letters);
            const Options options{{Name, random.bounded(2) == 0 ? "{n}" : "{n}_{name}"},
                                  {SectionFolders, random.bounded(2) == 0},
                                  {Update, true}};
            QCOMPARE(failureOf(copyTo(m_out, board, options)), QString());
            QStringList expected;
            const CopiesPlan plan = *planOf(board, options);
            for (const PlannedFile& file : plan.folder.files)
                expected.append(file.name() + u'=' + QFileInfo(file.source.file).baseName());
            expected.sort();
            QCOMPARE(contents(), expected.join(u' '));
            for (const QString& folder :
                 QDir(m_out).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot))
                QVERIFY2(contents().contains(folder + u'/'), qPrintable(folder));
        }
    }
};

SWAPGRID_TEST(copies_test, CopiesTest)
#include "copies_test.moc"
