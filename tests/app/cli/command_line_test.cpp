#include "app/export/sample_pdf.h"
#include "app/export/scratch.h"
#include "app/pictures/sample_pictures.h"
#include "base/files.h"
#include "formats/board_file.h"
#include "has_libvips.h"
#include "has_poppler.h"
#include "has_qpdf.h"
#include "program_path.h"
#include "test_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <array>
#include <csignal>
#include <functional>
#include <memory>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace swapgrid;

namespace {

struct Run {
    int status = -1; ///< after a crash too
    QByteArray out;
    QString errors;
};

QString orderIn(const Run& run) {
    QString order;
    for (const auto& id : QJsonDocument::fromJson(run.out)["order"].toArray())
        order += id.toString("_");
    return order;
}

} // namespace

/// Runs the real program, with no display although the environment asks for one.
class CommandLineTest : public QObject {
    Q_OBJECT

    Run run(const QString& line, const std::function<void(QProcess&)>& prepare = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "LANGUAGE", "QT_LOGGING_RULES"})
            environment.remove(name);
        environment.insert("QT_QPA_PLATFORM", "xcb");
        environment.insert("LC_ALL", "C");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch->path());
        if (prepare)
            prepare(process);
        process.start(m_program, QProcess::splitCommand(line));
        const bool ended =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    QString titlesIn(const QString& name) {
        const Result<Board> board = readBoard(m_scratch->path(name));
        if (!board)
            return board.error().message;
        QStringList titles;
        for (const TilePtr& tile : board->tiles)
            titles.append(tile ? tile->title : "_");
        return titles.join(u' ');
    }

    std::unique_ptr<Scratch> m_scratch;
    QString m_program;

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_program = SWAPGRID_PROGRAM;
        m_scratch->write("b.swapgrid", R"({"grid": {"columns": 4}, "tiles": [
            {"id": "a", "title": "A", "color": "red"}, {"id": "b", "title": "=1+1"}, null,
            {"id": "d", "title": "D", "image": "in/海 10.png"}]})");
        m_scratch->write("t.json", R"({"format": "swapgrid-trace", "version": 1, "events": [
            {"t": 0, "type": "press", "x": 92, "y": 92}, {"t": 16, "type": "move", "x": 608, "y": 92},
            {"t": 400, "type": "release", "x": 608, "y": 92}]})");
        m_scratch->write("empty.csv", "");
        m_scratch->write("guests.xlsx", "PK");
        m_scratch->picture("in/海 10.png", Qt::green);
        m_scratch->picture("in/海 2.png", Qt::blue);
        m_scratch->picture("in/deep/z.png", Qt::red);
    }

    void everyCommandHasHelpWithAnExample() {
        const QByteArray overview = run("--help").out;
        for (const char* name : {"new", "add", "list", "export", "replay", "compare", "play"}) {
            QVERIFY(overview.contains(QByteArray("\n  ") + name + ' '));
            const Run help = run(QString(name) + " --help");
            QCOMPARE(help.status, 0);
            QCOMPARE(help.errors, QString());
            QVERIFY(help.out.contains(QByteArray("Examples:\n  swapgrid ") + name));
            for (const QByteArray& line : help.out.split('\n'))
                QVERIFY2(line.size() <= 80, line);
        }
        QCOMPARE(run("help list").out, run("list -h").out);
        QVERIFY(QString(run("--version").out)
                    .contains(QRegularExpression(R"(^swapgrid \d+\.\d+\.\d+\n$)")));
    }

    void troubleIsExplainedAndWritesNothing_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int status, const char* message) {
            QTest::newRow(line) << status << message;
        };
        row("exprot b.swapgrid o.png", 2, "Did you mean 'export'?");
        row("--frobnicate", 2, "no option '--frobnicate'");
        row("export b.swapgrid o.png --scael 2", 2, "Did you mean '--scale'?");
        row("export b.swapgrid o.png --scale", 2, "--scale");
        row("export b.swapgrid o.png --scale nan", 2, "not 'nan'");
        row("export b.swapgrid o.png --background bleu", 2, "'bleu'");
        row("export b.swapgrid o.gif", 2, ".png");
        row("export b.swapgrid", 2, "OUT is missing");
        row("export b.swapgrid o.png --copies d", 2, "'o.png' is one argument too many");
        row("replay b.swapgrid t.json --strategy best", 2, "nearest-corner");
        row("replay b.swapgrid t.json --overlap 1", 2, "0.95");
        row("compare b.swapgrid", 2, "TRACE is missing");
        row("new o.swapgrid", 2, "INPUT is missing");
        row("new o.swapgrid in --columns 2.5", 2, "whole number");
        row("new in/deep/z.png in --force", 2, "names the new board");
        row("new raw.CR2 in --force", 2, "names the new board");
        row("new one.csv in --force", 2, "names the new board");
        row("replay b.swapgrid t.json --save in/deep/z.png", 2, "is an input");
        row("replay b.swapgrid t.json --save t.json", 2, "is an input");
        row("export b.swapgrid o.png --background #ff000080", 2, "'#ff000080'");
        row("new o.swapgrid in empty.csv", 1, "empty.csv");
        row("new o.swapgrid in --interleave reverse", 2, "two inputs");
        row("new o.swapgrid in in/deep --interleave forward", 1, "fronts number 2 and the backs 1");
        row("new o.swapgrid in --layout cells --sections", 2, "flow layout");
        row("new o.swapgrid in --clock +1:00", 2, "camera model");
        row("new o.swapgrid in --clock X=90", 2, "hours and minutes");
        row("new o.swapgrid in --encoding Klingon", 2, "is unknown");
        row("new o.swapgrid in --header perhaps", 2, "yes");
        row("new o.swapgrid guests.xlsx", 1, "Save it as CSV");
        row("new scan.pdf in --force", 2, "names the new board");
        row("add b.swapgrid", 1, "remembers no folder");
        row("add b.swapgrid in gone", 1, "gone");
        row("play chess", 2, "bricks");
        row("list none.swapgrid", 1, "none.swapgrid");
        row("replay b.swapgrid none.json --save o.swapgrid", 1, "none.json");
        row("new o.swapgrid in gone.jpg", 1, "gone.jpg");
        row("new b.swapgrid in", 1, "--force");
        row("export b.swapgrid o.png --scale 500", 1, "250 megapixels");
        row("export b.swapgrid none/o.pdf", 1, "o.pdf");
        row("export b.swapgrid --with-pictures in", 1, "not empty");
        row("b.swapgrid", 1, "no display");
        row("play claw", 1, "no display");
    }

    void troubleIsExplainedAndWritesNothing() {
        QFETCH(QString, message);
        const QStringList before = m_scratch->files();
        const Run result = run(QTest::currentDataTag());
        QTEST(result.status, "status");
        QVERIFY2(result.errors.startsWith("swapgrid: ") && result.errors.contains(message),
                 qPrintable(result.errors));
        QCOMPARE(result.out, "");
        QCOMPARE(m_scratch->files(), before);
    }

    void replayPrintsTheOrderAndSavesIt() {
        const Run result = run("replay b.swapgrid t.json --save b.swapgrid");
        QCOMPARE(result.errors, QString());
        QCOMPARE(QJsonDocument::fromJson(result.out),
                 QJsonDocument::fromJson(
                     R"({"order": ["d", "b", null, "a"], "changes": [{"t": 16, "slot": 3}]})"));
        QCOMPARE(titlesIn("b.swapgrid"), "D =1+1 _ A");
    }

    void flagsOverrideTheTraceWhichOverridesTheBoard() {
        m_scratch->write("t.json", m_scratch->read("t.json").replace(
                                       R"("events")", R"("drag": {"mode": "insert"}, "events")"));
        QCOMPARE(orderIn(run("replay b.swapgrid t.json")), "b_da");
        QCOMPARE(orderIn(run("replay --mode swap b.swapgrid t.json")), "db_a");
    }

    void compareHasARowForEachStrategyAndGuard() {
        const Run result = run("compare b.swapgrid t.json");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out.count("pointer-inside"), 3);
        QCOMPARE(result.out.count("repeat-lock"), 3);
    }

    void newSortsPicturesButKeepsAListsOrder() {
        QCOMPARE(run("new n.swapgrid in --columns 7").status, 0);
        QCOMPARE(titlesIn("n.swapgrid"), "海 2 海 10");
        QCOMPARE(readBoard(m_scratch->path("n.swapgrid"))->grid.columns, 7);
        QCOMPARE(run("new n.swapgrid in --recursive --force").status, 0);
        QCOMPARE(readBoard(m_scratch->path("n.swapgrid"))->count(), 3);
        m_scratch->write("l.txt", "pear\napple\n");
        QCOMPARE(run("new n.swapgrid l.txt --force").status, 0);
        QCOMPARE(titlesIn("n.swapgrid"), "pear apple");
        QCOMPARE(run("new n.swapgrid l.txt --force --sort name").status, 0);
        QCOMPARE(titlesIn("n.swapgrid"), "apple pear");
    }

    void newMakesACollageThatKnowsItsPicturesSizes() {
        QCOMPARE(run("new n.swapgrid in --rows 2").status, 2);
        QCOMPARE(run("new n.swapgrid in --layout justified --rows 2").status, 0);
        m_scratch->picture("in/a.png", Qt::black);
        QCOMPARE(run("add n.swapgrid").status, 0);
        const Board board = *readBoard(m_scratch->path("n.swapgrid"));
        QVERIFY(board.grid.isCollage() && board.grid.rows == 2 && board.count() == 3);
        for (const TilePtr& tile : board.tiles)
            QCOMPARE(tile->size, QImage(tile->image).size());
    }

    void newNeverWritesOverAPictureThroughALink() {
        const QByteArray picture = m_scratch->read("in/海 2.png");
        QVERIFY(QFile::link(m_scratch->path("in/海 2.png"), m_scratch->path("l.swapgrid")));
        const Run result = run("new l.swapgrid in --force");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains("would destroy"), qPrintable(result.errors));
        QCOMPARE(m_scratch->read("in/海 2.png"), picture);
    }

    void newTellsItsGuessesAndIsOverruled() {
        m_scratch->write("l.csv", "Pos,Band,Record\n1,Can,Tago Mago\n");
        QVERIFY(run("new n.swapgrid l.csv").errors.contains("taken from column 2"));
        const Run told = run("new n.swapgrid l.csv --force --title-column Record --encoding utf-8");
        QCOMPARE(told.errors, "Added 1 card.\n");
        QCOMPARE(titlesIn("n.swapgrid"), "Tago Mago");
        QCOMPARE(run("new n.swapgrid l.csv --force --header no --title-column 2").status, 0);
        QCOMPARE(titlesIn("n.swapgrid"), "Band Can");
    }

    void addTakesOnlyWhatIsNew() {
        QCOMPARE(run("new n.swapgrid in").status, 0);
        Board board = *readBoard(m_scratch->path("n.swapgrid"));
        board.sources.removed.append(board.tiles.front()->picture());
        board.tiles.erase(board.tiles.begin());
        QVERIFY(writeBoard(board, m_scratch->path("n.swapgrid")));
        m_scratch->picture("in/a.png", Qt::black);
        const QString told = run("add n.swapgrid").errors;
        QVERIFY2(told.contains("1 already on the board and 1 removed earlier") &&
                     told.contains("--restore"),
                 qPrintable(told));
        QCOMPARE(titlesIn("n.swapgrid"), "海 10 a");
        QCOMPARE(run("add n.swapgrid in in/a.png").status, 0);
        QCOMPARE(titlesIn("n.swapgrid"), "海 10 a");
        QCOMPARE(run("add n.swapgrid --restore").status, 0);
        QCOMPARE(titlesIn("n.swapgrid"), "海 10 a 海 2");
    }

    void listLeavesOutExcludedSections() {
        m_scratch->write("s.swapgrid",
                         R"({"version": 2, "tiles": [{"kind": "section", "excluded": true},
            {"image": "/a.png"}, {"kind": "section"}, {"image": "/b.png"}]})");
        QCOMPARE(run("list s.swapgrid").out, "/b.png\n");
    }

    void listPrintsOnlyPictures() {
        const QByteArray path = m_scratch->path("in/海 10.png").toUtf8();
        QCOMPARE(run("list b.swapgrid").out, path + '\n');
        QCOMPARE(run("list b.swapgrid -0").out, path + '\0');
    }

    void exportsAreQuietAndReplaceOnlyByForce() {
        for (const QString name : {"o.png", "o.JPG", "o.pdf", "o.csv"}) {
            m_scratch->write(name, "mine");
            QCOMPARE(run("export b.swapgrid " + name).status, 1);
            QCOMPARE(m_scratch->read(name), "mine");
            const Run result = run("export b.swapgrid --force " + name);
            QCOMPARE(result.errors + result.out, QString());
            QCOMPARE(result.status, 0);
        }
        QCOMPARE(QImage(m_scratch->path("o.png")).pixelColor(608, 60), QColor(Qt::green));
        QCOMPARE(QImage(m_scratch->path("o.JPG")).size(), QSize(700, 184));
        QVERIFY(m_scratch->read("o.pdf").startsWith("%PDF"));
        QCOMPARE(run("new again.swapgrid o.csv").status, 0);
        QCOMPARE(titlesIn("again.swapgrid"), titlesIn("b.swapgrid"));
    }

    void optionsShapeThePictureAndThePages() {
        QCOMPARE(
            run("export b.swapgrid o.png --scale 2 --columns 2 --rtl --background black").status,
            0);
        const QImage image(m_scratch->path("o.png"));
        QCOMPARE(image.size(), QSize(712, 712));
        QCOMPARE(image.pixelColor(2, 2), QColor(Qt::black));
        QCOMPARE(image.pixelColor(528, 100), QColor(Qt::red));
        const Run pdf =
            run("export b.swapgrid o.pdf --paper Letter --landscape --title T --scale 2");
        QCOMPARE(pdf.errors, "swapgrid: --scale has no effect on this kind of export.\n");
        QVERIFY(QString::fromLatin1(m_scratch->read("o.pdf"))
                    .contains(QRegularExpression(R"(MediaBox \[0 0 792[.0]* 612)")));
    }

    void copiesNeverReplaceEvenByForce() {
        QCOMPARE(run("export b.swapgrid --copies out").status, 0);
        QCOMPARE(m_scratch->read("out/001_海 10.png"), m_scratch->read("in/海 10.png"));
        const Run again = run("export b.swapgrid --copies out --force");
        QCOMPARE(again.status, 1);
        QVERIFY(again.errors.contains("001_海 10.png"));
    }

    void noExportIntoASourceFolderComesBackAsNew() {
        QCOMPARE(run("new own.swapgrid in --recursive").status, 0);
        const QByteArray before = run("list own.swapgrid").out;
        for (const QString target :
             {"in/o.png", "in/o.jpg", "--with-pictures in/sent", "--copies in/out"})
            QCOMPARE(run("export own.swapgrid " + target).status, 0);
        QCOMPARE(run("add own.swapgrid").status, 0);
        QCOMPARE(run("list own.swapgrid").out, before);
    }

    void everyExportNamesAMissingPicture() {
        QCOMPARE(run("new n.swapgrid in").status, 0);
        QVERIFY(QFile::remove(m_scratch->path("in/海 2.png")));
        QCOMPARE(run("export n.swapgrid --copies out").status, 1);
        QVERIFY(!QFileInfo::exists(m_scratch->path("out")));
        for (const QString target :
             {"o.png", "o.pdf", "o.csv", "--with-pictures sent", "--copies out --skip-missing"}) {
            const Run result = run("export n.swapgrid " + target);
            QCOMPARE(result.status, 0);
            QVERIFY2(result.errors.contains("海 2.png"), qPrintable(target));
        }
        QCOMPARE(m_scratch->files("out"), QStringList({"002_海 10.png"}));
    }

    void anInterruptedExportLeavesNothing() {
#ifdef Q_OS_UNIX
        Board board;
        for (int n = 0; n < 50'000; ++n)
            board.tiles.push_back(makeTile({.image = m_scratch->path("in/deep/z.png")}));
        QVERIFY(writeBoard(board, m_scratch->path("many.swapgrid")));
        const QStringList before = m_scratch->files();
        const auto interruptOnceBegun = [this](QProcess& process, int signal) {
            process.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
            connect(&process, &QProcess::started, [this, &process, signal] {
                if (QTest::qWaitFor([this] { return !m_scratch->files("out").isEmpty(); }, 60'000))
                    kill(static_cast<pid_t>(process.processId()), signal);
            });
        };
        for (const int signal : {SIGINT, SIGHUP}) {
            const auto interrupt = [&](QProcess& process) { interruptOnceBegun(process, signal); };
            QCOMPARE(run("export many.swapgrid --copies out", interrupt).status, 1);
            QCOMPARE(m_scratch->files(), before);
        }
#else
        QSKIP("There is no interrupt to send here");
#endif
    }

    void onlyPicturesThatNeedLibvipsNeedItsPlugin() {
        if (!SWAPGRID_HAS_LIBVIPS)
            QSKIP("Built without libvips");
        m_scratch->write("ink.tif", samples::flatCmykTiff(QByteArray(4, '\0'), 8, false, {}));
        QCOMPARE(run("new t.swapgrid ink.tif").status, 0);
        QCOMPARE(run("export t.swapgrid t.png").errors, QString());

        m_program = m_scratch->path("swapgrid");
        QVERIFY(QFile::copy(SWAPGRID_PROGRAM, m_program));
        QCOMPARE(run("export b.swapgrid b.png").errors, QString());
        const QString errors = run("export t.swapgrid alone.png").errors;
        QVERIFY2(errors.contains("ink.tif") && errors.contains("swapgrid_vips"),
                 qPrintable(errors));
    }

    void aFullDiskFailsAndLeavesNothing() {
#ifdef Q_OS_UNIX
        const auto limit = [](QProcess& process) {
            process.setChildProcessModifier([] {
                const rlimit bytes{40, 40};
                setrlimit(RLIMIT_FSIZE, &bytes);
            });
        };
        const QStringList before = m_scratch->files();
        for (const QString target :
             {"o.png", "o.jpg", "o.pdf", "o.csv", "--copies out", "--with-pictures sent"}) {
            QCOMPARE(run("export b.swapgrid " + target, limit).status, 1);
            QCOMPARE(m_scratch->files(), before);
        }
        const auto intoFile = [&](QProcess& process) {
            limit(process);
            process.setStandardOutputFile(m_scratch->path("order.json"));
        };
        QCOMPARE(run("replay b.swapgrid t.json", intoFile).status, 1);
#else
        QSKIP("There is no limit on file size to set here");
#endif
    }

    void twoAddsAtOnceAreBothKept() {
        constexpr int programs = 4;
        m_scratch->picture("first.png", Qt::red);
        QCOMPARE(run("new both.swapgrid first.png").status, 0);
        // Held until all have started, so that they meet.
        auto turn = std::make_unique<FileTurn>(m_scratch->path("both.swapgrid"));
        QVERIFY(turn->wait(Progress()));
        std::array<QProcess, programs> adds;
        for (int i = 0; i < programs; ++i) {
            adds[i].start(SWAPGRID_PROGRAM,
                          {"add", m_scratch->path("both.swapgrid"),
                           m_scratch->picture(QString("%1.png").arg(i), Qt::red)});
        }
        QVERIFY(!adds.back().waitForFinished(1000));
        turn.reset();
        for (QProcess& add : adds) {
            add.waitForFinished();
            QCOMPARE(add.exitCode(), 0);
        }
        QCOMPARE(titlesIn("both.swapgrid").split(u' ').size(), programs + 1);
    }

    void anExportStopsUntilAChangedDocumentsPagesAreTaken() {
        if (SWAPGRID_HAS_QPDF + SWAPGRID_HAS_POPPLER < 2)
            QSKIP("Built without qpdf or Poppler");
        m_scratch->write("d.pdf", pdfOfLetters("abc"));
        QCOMPARE(run("new d.swapgrid d.pdf").status, 0);
        Board board = *readBoard(m_scratch->path("d.swapgrid"));
        board.tiles.erase(board.tiles.begin() + 1);
        QVERIFY(writeBoard(board, m_scratch->path("d.swapgrid")));
        m_scratch->write("d.pdf", pdfOfLetters("xabc"));
        for (const QString target : {"o.pdf --pages", "o.png", "--copies o", "--with-pictures o"}) {
            const Run refused = run("export d.swapgrid " + target);
            QCOMPARE(refused.status, 1);
            QVERIFY2(refused.errors.contains("d.pdf: Its pages have changed"),
                     qPrintable(refused.errors));
        }
        QVERIFY(run("add d.swapgrid").errors.contains("Added 1 new page"));
        QCOMPARE(titlesIn("d.swapgrid"), "d, page 1 d, page 2 d, page 4");
        QCOMPARE(run("export d.swapgrid o.pdf --pages").status, 0);
    }

    void renamePrintsEachChangeAndCanBeUndone() {
        m_scratch->picture("tv/b.png", Qt::red);
        QCOMPARE(run("new tv.swapgrid tv").status, 0);
        QVERIFY(run("rename tv.swapgrid --dry-run").out.endsWith("b.png -> 001_b.png\n"));
        QCOMPARE(m_scratch->files("tv"), QStringList("b.png"));
        QCOMPARE(run("rename tv.swapgrid").status, 0);
        QVERIFY(run("list tv.swapgrid").out.endsWith("001_b.png\n"));
        QCOMPARE(run("rename tv.swapgrid --undo").status, 0);
        QCOMPARE(m_scratch->files("tv"), QStringList("b.png"));
    }
};

SWAPGRID_GUILESS_TEST(command_line_test, CommandLineTest)
#include "command_line_test.moc"
