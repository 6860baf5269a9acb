#include "app/export/sample_pdf.h"
#include "app/export/scratch.h"
#include "formats/board_file.h"
#include "has_cbz_writer.h"
#include "has_poppler.h"
#include "has_qpdf.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "program_path.h"
#include "test_program.h"

#include <QProcess>
#include <QTest>

#include <cstring>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace swapgrid;

constexpr bool writesAndReadsPdf = SWAPGRID_HAS_QPDF + SWAPGRID_HAS_POPPLER == 2;

/// Runs the real program's `export`.
class ExportCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    Board m_board;
    QString m_errors;

    void start(QProcess& process, const QString& line) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("LANGUAGE");
        environment.insert("LC_ALL", "C.UTF-8");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch->path());
        process.start(SWAPGRID_PROGRAM, QProcess::splitCommand("export " + line));
    }

    /// Returns the exit status.
    int run(const QString& line, const std::function<void()>& inChild = {}) {
        QProcess process;
#ifdef Q_OS_UNIX
        process.setChildProcessModifier(inChild);
#endif
        start(process, line);
        const bool ended =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        m_errors = QString::fromUtf8(process.readAllStandardError());
        return ended ? process.exitCode() : -1;
    }

    /// Kills the program as soon as `isTime`. Returns false if it had finished by then.
    bool killWhen(const QString& line, const std::function<bool()>& isTime) {
        QProcess process;
        start(process, line);
        while (process.state() != QProcess::NotRunning && !isTime() && !process.waitForFinished(0))
            QThread::yieldCurrentThread();
        process.kill();
        process.waitForFinished();
        return process.exitStatus() == QProcess::CrashExit;
    }

    void save() { QVERIFY(writeBoard(m_board, m_scratch->path("b.swapgrid"))); }

    /// Each picture holds its own name.
    void useManyPictures() {
        m_board = {};
        for (int n = 0; n < 400; ++n) {
            const QString name = QString("many/p%1.jpg").arg(n);
            m_board.tiles.push_back(makeTile({.image = m_scratch->write(name, name.toUtf8())}));
        }
        save();
    }

    void verifyCopiesMatchTheBoard() {
        QStringList names;
        for (const TilePtr& tile : m_board.tiles) {
            names.append(QString("%1.jpg").arg(names.size() + 1, 3, 10, QChar(u'0')));
            QCOMPARE(m_scratch->read("out/" + names.last()), m_scratch->read(tile->image));
        }
        QCOMPARE(m_scratch->files("out"), names);
    }

    [[nodiscard]] std::function<bool()> appears(const QString& name) const {
        return [path = m_scratch->path(name)] { return QFileInfo::exists(path); };
    }

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        QImage wide(40, 20, QImage::Format_RGB32);
        wide.fill(Qt::blue);
        m_board = {};
        m_board.tiles = {makeTile({.title = "One", .isHeading = true}),
                         makeTile({.image = m_scratch->picture("a.png", Qt::red)}),
                         makeTile({.title = "Memo"}),
                         makeTile({.title = "Two", .isHeading = true}),
                         makeTile({.image = m_scratch->picture("b.png", wide), .rotate = 90}),
                         nullptr,
                         makeTile({.title = "Pool", .isHeading = true, .excluded = true}),
                         makeTile({.image = m_scratch->picture("c.png", Qt::green)})};
        save();
    }

    void wrongUsageWritesNothing_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--copies d --name {x}") << 2 << "not {x}";
        QTest::newRow("--copies d --size 0") << 2 << "whole number";
        QTest::newRow("--copies d --quality 80") << 2 << "needs --size";
        QTest::newRow("o.pdf --pages --landscape") << 2 << "needs --paper";
        QTest::newRow("--copies d --name x") << 1 << "Two files";
        QTest::newRow("--copies d --section Three") << 1 << "no section";
    }

    void wrongUsageWritesNothing() {
        QFETCH(QString, message);
        const QStringList before = m_scratch->files();
        QTEST(run(QString("b.swapgrid ") + QTest::currentDataTag()), "status");
        QVERIFY2(m_errors.contains(message), qPrintable(m_errors));
        QCOMPARE(m_scratch->files(), before);
    }

    void aCbzHoldsTheOriginalsUnderNumbers() {
        QCOMPARE(run("b.swapgrid o.cbz"), SWAPGRID_HAS_CBZ_WRITER ? 0 : 1);
        QVERIFY2(m_errors.contains(SWAPGRID_HAS_CBZ_WRITER ? "“Memo”" : "zlib"),
                 qPrintable(m_errors));
        if (!SWAPGRID_HAS_CBZ_WRITER)
            return;
        const QString comic = m_scratch->path("o.cbz");
        QCOMPARE(*pageCount(comic), 3);
        QCOMPARE(readComicPage({comic, 1})->name, "001.png");
        QCOMPARE(readComicPage({comic, 1})->bytes, m_scratch->read("a.png"));
        QCOMPARE(QImage::fromData(readComicPage({comic, 2})->bytes).size(), QSize(20, 40));
        const QImage blank = QImage::fromData(readComicPage({comic, 3})->bytes);
        QCOMPARE(blank.size(), QSize(20, 40));
        QCOMPARE(blank.pixelColor(1, 1), QColor(Qt::white));
        QVERIFY(m_scratch->read("o.cbz").contains(R"(Image="1" Bookmark="Two")"));

        m_board.tiles = {makeTile({.image = comic, .page = 1})};
        save();
        QCOMPARE(run("b.swapgrid --copies out"), 0);
        QCOMPARE(m_scratch->read("out/001_o-p1.png"), m_scratch->read("a.png"));
    }

    void pagesNeedEveryPictureUnlessToldToSkip() {
        QVERIFY(QFile::remove(m_scratch->path("a.png")));
        QCOMPARE(run("b.swapgrid o.pdf --pages"), 1);
        QVERIFY2(m_errors.contains(SWAPGRID_HAS_QPDF ? "a.png" : "qpdf"), qPrintable(m_errors));
        if (!writesAndReadsPdf)
            return;
        QCOMPARE(run("b.swapgrid o.pdf --pages --skip-missing"), 0);
        QVERIFY(m_errors.contains("a.png"));
        QCOMPARE(run("b.swapgrid o.pdf --pages --force --section two --paper a5 --margin 5"), 0);
        QCOMPARE(m_errors, QString());
        QCOMPARE(*pageCount(m_scratch->path("o.pdf")), 2);
    }

    void aPdfPageIsCopiedAsAPdfOfItsOwn() {
        if (!writesAndReadsPdf)
            QSKIP("Built without qpdf or Poppler");
        m_board.tiles = {makeTile({.image = m_scratch->write("d.pdf", samplePdf()), .page = 3})};
        save();
        QCOMPARE(run("b.swapgrid --copies out"), 0);
        QCOMPARE(*pageCount(m_scratch->path("out/001_d-p3.pdf")), 1);
        QCOMPARE(run("b.swapgrid --copies out --size 80 --update"), 0);
        QCOMPARE(m_scratch->files("out"), QStringList("001_d-p3.jpg"));
        QCOMPARE(QImage(m_scratch->path("out/001_d-p3.jpg")).size(), QSize(40, 80));
    }

    void aBoardIsSentWithOnlyThePagesThatItShows() {
        if (!writesAndReadsPdf)
            QSKIP("Built without the PDF libraries");
        const QString document = m_scratch->write("d.pdf", samplePdf());
        m_board.tiles = {makeTile({.image = document, .page = 3}),
                         makeTile({.image = document, .page = 1}),
                         makeTile({.image = document, .page = 3})};
        save();
        QCOMPARE(run("b.swapgrid --with-pictures sent"), 0);
        const Board sent = *readBoard(m_scratch->path("sent/sent.swapgrid"));
        QCOMPARE(*pageCount(sent.tiles[0]->image), 2);
        for (int slot = 0; slot < sent.count(); ++slot) {
            QCOMPARE(*decodePicture(sent.tiles[slot]->picture(), {90, 90}, Fit::Contain),
                     *decodePicture(m_board.tiles[slot]->picture(), {90, 90}, Fit::Contain));
        }
    }

    void anUpdateNamesWhatItRemoves() {
        QCOMPARE(run("b.swapgrid --copies out"), 0);
        m_board.tiles.erase(m_board.tiles.begin() + 1);
        save();
        QCOMPARE(run("b.swapgrid --copies out --update"), 0);
        QVERIFY2(m_errors.contains("001_a.png"), qPrintable(m_errors));
        QCOMPARE(m_scratch->files("out"), QStringList("001_b.png"));
    }

    void noOutputReplacesAnInput() {
        m_board.tiles.push_back(makeTile({.image = m_scratch->write("d.pdf", samplePdf()),
                                          .companions = {m_scratch->write("raw.cbz", "raw")},
                                          .page = 1}));
        save();
        const auto pathOf = [this](const char* name) {
            return m_scratch->path(name).toStdString();
        };
        std::filesystem::create_symlink(pathOf("b.swapgrid"), pathOf("soft.csv"));
        std::filesystem::create_hard_link(pathOf("a.png"), pathOf("hard.png"));
        for (const QString target :
             {"soft.csv", "hard.png", "c.png", "d.pdf", "d.pdf --pages", "raw.cbz"}) {
            const QString name = target.section(u' ', 0, 0);
            const QByteArray before = m_scratch->read(name);
            QCOMPARE(run("b.swapgrid --force " + target), 1);
            QVERIFY2(m_errors.contains(name), qPrintable(m_errors));
            QCOMPARE(m_scratch->read(name), before);
        }
    }

    void aFailedWriteNamesItsCause() {
#ifdef Q_OS_UNIX
        const auto limit = [] {
            const rlimit bytes{100, 100};
            setrlimit(RLIMIT_FSIZE, &bytes);
        };
        QStringList targets{"o.png",
                            "o.pdf",
                            "o.csv",
                            "--copies out",
                            "--copies out --size 9",
                            "--with-pictures sent"};
        if (SWAPGRID_HAS_QPDF)
            targets.append("o.pdf --pages");
        if (SWAPGRID_HAS_CBZ_WRITER)
            targets.append("o.cbz");
        const QStringList before = m_scratch->files();
        for (const QString& target : std::as_const(targets)) {
            QCOMPARE(run("b.swapgrid " + target, limit), 1);
            QVERIFY2(m_errors.contains(std::strerror(EFBIG)), qPrintable(target + m_errors));
            const QString output =
                target.section(u' ', target.startsWith(u'-') ? 1 : 0).section(u' ', 0, 0);
            QVERIFY2(m_errors.contains(output), qPrintable(target + m_errors));
            QCOMPARE(m_scratch->files(), before);
        }
#else
        QSKIP("There is no limit on file size to set here");
#endif
    }

    void aSecondExportPointsToUpdate() {
        QCOMPARE(run("b.swapgrid --copies out"), 0);
        m_board.tiles.insert(m_board.tiles.begin(), makeTile({.image = m_scratch->path("c.png")}));
        save();
        QCOMPARE(run("b.swapgrid --copies out"), 1);
        QVERIFY2(m_errors.contains("other numbers") && m_errors.contains("--update"),
                 qPrintable(m_errors));
        QCOMPARE(run("b.swapgrid --copies out --update --section-folders"), 0);
        QCOMPARE(m_scratch->files("out"),
                 QStringList({"001_c.png", "One/002_a.png", "Two/003_b.png"}));
    }

    void aKilledExportDoesNotBlockItsRerun_data() {
        QTest::addColumn<QString>("sign");
        QTest::newRow("while copying") << ".swapgrid-part/lock";
        QTest::newRow("while naming") << ".swapgrid-part/journal";
    }

    void aKilledExportDoesNotBlockItsRerun() {
        QFETCH(QString, sign);
        useManyPictures();
        const QString copies = "b.swapgrid --copies out --name {n}";
        if (killWhen(copies, appears("out/" + sign)) && appears("out/.swapgrid-part/lock")())
            QCOMPARE(run(copies), 0);
        verifyCopiesMatchTheBoard();
        const QString send = "b.swapgrid --with-pictures sent";
        if (killWhen(send, appears("sent/" + sign)) && appears("sent/.swapgrid-part/lock")())
            QCOMPARE(run(send), 0);
        QCOMPARE(m_scratch->files("sent").size(), m_board.count() + 1);
    }

    void aKilledUpdateFinishesOnTheNextRun() {
        useManyPictures();
        const QString update = "b.swapgrid --copies out --name {n} --update";
        QCOMPARE(run(update), 0);
        const std::function<bool()> hasFirst = appears("out/001.jpg");
        const auto whileMovingIn = [&] { return !hasFirst(); };
        bool hasGone = false;
        const auto whileMovingOut = [&] {
            hasGone = hasGone || !hasFirst();
            return hasGone && hasFirst();
        };
        for (const auto& isTime :
             {std::function<bool()>(whileMovingIn), std::function<bool()>(whileMovingOut)}) {
            std::ranges::reverse(m_board.tiles);
            save();
            killWhen(update, isTime);
            m_board.tiles.erase(m_board.tiles.begin() + 7); // the board can change meanwhile
            save();
            QCOMPARE(run(update), 0);
            QVERIFY2(!m_errors.contains("new"), qPrintable(m_errors));
            verifyCopiesMatchTheBoard();
        }
    }
};

SWAPGRID_GUILESS_TEST(export_command_test, ExportCommandTest)
#include "export_command_test.moc"
