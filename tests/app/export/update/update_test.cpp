#include "app/export/update/faults.h"
#include "app/export/update/project.h"
#include "test_program.h"

#include <algorithm>
#include <cstring>
#include <filesystem>

using namespace swapgrid;

/// An update never destroys what it cannot make again, and never discloses what was left out.
class UpdateTest : public QObject {
    Q_OBJECT

    using enum ExportOption;
    std::unique_ptr<Project> m_project;

    /// A tile for each letter. A capital one is a heading.
    Board boardOf(const QString& letters) {
        Board board;
        for (const QChar letter : letters) {
            const QString name = QString("in/%1.png").arg(letter);
            if (letter.isUpper()) {
                board.tiles.push_back(makeTile({.title = letter, .isHeading = true}));
                continue;
            }
            if (!QFileInfo::exists(m_project->path(name)))
                m_project->write(name, Project::pictureBytes(letter.unicode()));
            board.tiles.push_back(makeTile({.image = m_project->path(name)}));
        }
        return board;
    }

    void start(const QString& letters, const ExportOptions::Values& options = {}) {
        m_project->save(boardOf(letters));
        QCOMPARE(failureOf(m_project->copy(options)), QString());
    }

    /// The summary, or the error.
    QString update(ExportOptions::Values options = {}, const ExportScope& scope = {},
                   const QString& board = "a") {
        options.insert(Update, true);
        const Result<ExportReport> report = m_project->copy(options, scope, board);
        return report ? report->summary : report.error().message;
    }

    void reverse() { m_project->edit(std::ranges::reverse); }
    void dropTile(int slot) {
        m_project->edit([slot](auto& tiles) { tiles.erase(tiles.begin() + slot); });
    }

    /// The fixture is elsewhere than where it was made, as if its project had been moved.
    void openFixture(const QString& folder) {
        const QString fixture = SWAPGRID_FIXTURES "/copies-1.1/";
        const auto take = [&](const QString& from, const QString& to) {
            std::filesystem::copy((fixture + from).toStdString(),
                                  m_project->path(to).toStdString());
        };
        QVERIFY(QDir().mkpath(m_project->path({})));
        take("photos", "photos");
        take(folder, "out");
        take("trip.swapgrid", "a.swapgrid");
        for (const QString& name : m_project->scratch.files(m_project->root))
            m_project->setModified(name, QDateTime::fromMSecsSinceEpoch(1'714'564'800'000));
    }

private Q_SLOTS:
    void init() { m_project = std::make_unique<Project>(); }

    void aMovedProjectIsUpdatedAsBefore() {
        start("abc");
        m_project->move();
        dropTile(0);
        QCOMPARE(update(), "2 renamed · 1 removed");
        QCOMPARE(m_project->trash(), "001_a.png");
    }

    void theCopyOfALostOriginalGetsItsNewNumberAndKeepsItsSidecars() {
        m_project->write("in/a.xmp", "sidecar");
        start("abc");
        m_project->move();
        m_project->remove("in/a.png");
        m_project->remove("in/a.xmp");
        reverse();
        QVERIFY(update().contains("--skip-missing"));
        QCOMPARE(update({{SkipMissing, true}}), "3 renamed · 1 unchanged");
        QCOMPARE(m_project->copies(), "001_c.png 002_b.png 003_a.png 003_a.xmp");
        QCOMPARE(update({{SkipMissing, true}, {Size, 4}}), "2 renewed · 2 unchanged");
        QCOMPARE(m_project->copies(), "001_c.jpg 002_b.jpg 003_a.png 003_a.xmp");
    }

    void anotherBoardsFolderIsRefused_data() {
        QTest::addColumn<QString>("letters");
        QTest::newRow("other pictures") << "xy";
        QTest::newRow("some of the same") << "bx";
        QTest::newRow("a copy of the board") << "";
    }

    void anotherBoardsFolderIsRefused() {
        QFETCH(QString, letters);
        start("abc");
        Board other = letters.isEmpty() ? m_project->board() : boardOf(letters);
        other.tiles.resize(2);
        m_project->save(other, "b");
        QVERIFY(update({}, {}, "b").contains("another board"));
        QCOMPARE(m_project->copies(), "001_a.png 002_b.png 003_c.png");
        QVERIFY(update({{Force, true}}, {}, "b").contains("removed"));
        QVERIFY(m_project->trash().contains("003_c.png"));
    }

    void aSecondExportUnderOtherNamesDoesNotMixTwoOrders() {
        start("ab");
        QVERIFY(failureOf(m_project->copy({{Name, "{n}"}})).contains("two orders would mix"));
    }

    void aRenamedBoardKeepsItsFolder() {
        start("ab");
        QVERIFY(QFile::rename(m_project->path("a.swapgrid"), m_project->path("b.swapgrid")));
        QCOMPARE(update({}, {}, "b"), "2 unchanged");
    }

    void aSpoiltOriginalDoesNotReplaceItsCopy_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("size");
        const QByteArray whole = Project::pictureBytes('a');
        for (const int size : {0, 4}) {
            QTest::addRow("empty, %d", size) << QByteArray() << size;
            QTest::addRow("cut off, %d", size) << whole.left(whole.size() / 2) << size;
            QTest::addRow("zeroed, %d", size) << QByteArray(whole.size(), 0) << size;
        }
    }

    void aSpoiltOriginalDoesNotReplaceItsCopy() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, size);
        start("ab", {{Size, size}});
        const QString ending = size > 0 ? ".jpg" : ".png";
        const QByteArray good = m_project->read("out/001_a" + ending);
        m_project->write("in/a.png", bytes);
        reverse();
        QVERIFY(update().contains("a.png"));
        QCOMPARE(update({{SkipMissing, true}}), "2 renamed");
        QCOMPARE(m_project->read("out/002_a" + ending), good);

        dropTile(1);
        QVERIFY(update().contains("the last ones"));
    }

    void aCutOffCompanionDoesNotReplaceItsCopy() {
        m_project->write("in/a.xmp", "a whole sidecar");
        start("a");
        m_project->write("in/a.xmp", "a whole");
        QVERIFY(update().contains("cut off"));
        m_project->write("in/a.xmp", "edited");
        QCOMPARE(update(), "1 renewed · 1 unchanged");
    }

    void aLastCopyGoesOnlyByForceAndToTheTrash() {
        start("ab");
        m_project->remove("in/a.png");
        dropTile(0);
        const QString failure = update({{SkipMissing, true}});
        QVERIFY2(failure.contains("001_a.png") && failure.contains("--force"), qPrintable(failure));
        QCOMPARE(m_project->copies(), "001_a.png 002_b.png");
        QCOMPARE(update({{Force, true}}), "1 renamed · 1 removed");
        QCOMPARE(m_project->trash(), "001_a.png");
    }

    void aCopyCannotVouchForItself() {
        Board board = boardOf("ab");
        board.sources.folders = {{m_project->path({}).chopped(1), true}};
        m_project->save(board);
        QVERIFY(m_project->copy({}));
        m_project->remove("in/a.png");
        QVERIFY(QFile::link(m_project->path("out/001_a.png"), m_project->path("in/a.png")));
        dropTile(0);
        QVERIFY(update().contains("the last ones"));
    }

    void aPartTouchesOnlyThatPart() {
        start("AabBcd");
        m_project->write("in/a.png", Project::pictureBytes(1));
        m_project->write("in/d.png", Project::pictureBytes(2));
        QCOMPARE(update({}, {.selection = std::vector{1}}), "1 renewed");
        dropTile(4);
        dropTile(2);
        QCOMPARE(update({}, {{"B"}}), "1 renewed · 1 removed");
        QCOMPARE(m_project->copies(), "001_a.png 002_b.png 002_d.png");
        QCOMPARE(update(), "1 removed · 2 unchanged");
    }

    void aPartThatRepeatsANumberSaysSo() {
        start("abc");
        m_project->edit([](auto& tiles) { std::swap(tiles[0], tiles[2]); });
        const auto remarksOf = [this](std::vector<int> selection) {
            return m_project->copy({{Update, true}}, {.selection = std::move(selection)})
                ->remarks.join(u' ');
        };
        QCOMPARE(remarksOf({0}).section(u':', 1), " “001_a.png”");
        QCOMPARE(remarksOf({2}), "");
    }

    void aFolderOfOneSectionLosesWhatLeavesTheSection() {
        m_project->save(boardOf("AabBc"));
        QVERIFY(m_project->copy({}, {{"A"}}));
        m_project->edit([](auto& tiles) { std::swap(tiles[2], tiles[3]); });
        QCOMPARE(update({}, {{"A"}}), "1 removed · 1 unchanged");
    }

    void anUpdateRepeatsTheOptionsUnlessGivenOthers() {
        start("Aab", {{Size, 4}, {Name, "web {n}"}, {SectionFolders, true}});
        QCOMPARE(update(), "2 unchanged");
        QCOMPARE(update({{Name, "{n}"}}), "2 renamed");
        QCOMPARE(update(), "2 unchanged");
        QCOMPARE(m_project->copies(), "A/001.jpg A/002.jpg");
        QCOMPARE(update({{ForgetOptions, true}}), "2 renewed");
        QCOMPARE(m_project->copies(), "001_a.png 002_b.png");
    }

    void webCopiesThatWereDeletedComeBackAsWebCopies() {
        start("ab", {{Size, 4}});
        m_project->remove("out/001_a.jpg");
        m_project->remove("out/002_b.jpg");
        QCOMPARE(update(), "2 new");
        QCOMPARE(m_project->copies(), "001_a.jpg 002_b.jpg");
    }

    void aFullPartDoesNotMakeTheWebCopiesFull() {
        start("AaBb", {{Size, 4}});
        QCOMPARE(update({{ForgetOptions, true}}, {{"B"}}), "1 renewed");
        QCOMPARE(update({}, {{"B"}}), "1 unchanged");
        update();
        QVERIFY(m_project->copies().startsWith("001_a.jpg"));
    }

    void copiesAreSyncedBeforeTheirRecord() {
        if (!faults::areAvailable())
            QSKIP("The system's calls cannot be watched here");
        m_project->save(boardOf("ab"));
        QString failure;
        const auto run = [&] { failure = failureOf(m_project->copy({})); };
        faults::callsOf(run, "-new-1");
        QVERIFY2(failure.contains("002_b.png") && failure.contains(std::strerror(EDQUOT)),
                 qPrintable(failure));
        QCOMPARE(m_project->copies(), "");

        const QString calls = faults::callsOf(run).join(u'\n');
        const auto sync = [this](const QString& name) {
            return faults::syncOf(m_project->path(name));
        };
        const auto naming = [this](const QString& name) { return "name " + m_project->path(name); };
        const auto cameInOrder = [&calls](const QStringList& steps) {
            qsizetype place = -1;
            return std::ranges::all_of(steps, [&](const QString& step) {
                place = calls.indexOf(step, place + 1);
                return place >= 0;
            });
        };
        const QString record = "out/.swapgrid-copies";
        for (const QString copy : {"out/001_a.png", "out/002_b.png"})
            QVERIFY2(cameInOrder({sync(copy), naming(copy), sync("out"), naming(record)}),
                     qPrintable(calls));
        QVERIFY2(cameInOrder({sync(record), naming(record), sync("out")}), qPrintable(calls));
    }

    void anEmptyOrShortCopyIsMadeAgain() {
        start("abc");
        m_project->write("out/001_a.png", {});
        m_project->write("out/002_b.png", m_project->read("in/b.png").chopped(9));
        m_project->write("out/003_c.png", "edited");
        QCOMPARE(update(), "2 renewed · 1 unchanged");
        QCOMPARE(m_project->read("out/001_a.png"), m_project->read("in/a.png"));
        QCOMPARE(m_project->read("out/002_b.png"), m_project->read("in/b.png"));
        QCOMPARE(m_project->read("out/003_c.png"), "edited");
    }

    void anOriginalThatChangesUnderItsOldTimeAndSizeIsRenewed() {
        start("ab");
        const QDateTime time = QFileInfo(m_project->path("in/a.png")).lastModified();
        m_project->write("in/a.png", Project::pictureBytes(1));
        m_project->setModified("in/a.png", time);
        QCOMPARE(update(), "1 renewed · 1 unchanged");
        QCOMPARE(m_project->read("out/001_a.png"), Project::pictureBytes(1));
    }

    void aFolderOfFullCopiesFromVersion11IsUpdated() {
        openFixture("full");
        m_project->remove("photos/red.jpg");
        m_project->remove("photos/red.xmp");
        dropTile(1);
        reverse();
        QCOMPARE(update({{SkipMissing, true}}), "3 renamed · 1 removed");
        QCOMPARE(m_project->copies(), "001_blue.jpg 002_red.jpg 002_red.xmp");
        QCOMPARE(update({{SkipMissing, true}}), "3 unchanged");
    }

    void aFolderOfWebCopiesFromVersion11StaysResized() {
        openFixture("web");
        reverse();
        QCOMPARE(update(), "3 renewed");
        QCOMPARE(m_project->copies(), "001_blue.jpg 002_green.jpg 003_red.jpg");
        QCOMPARE(QImage(m_project->path("out/003_red.jpg")).size(), QSize(24, 16));
    }

    void aFolderFromVersion11IsNotTakenByAnotherBoard() {
        openFixture("full");
        m_project->save(boardOf("xy"));
        QVERIFY(update().contains("another board"));
    }
};

SWAPGRID_TEST(update_test, UpdateTest)
#include "update_test.moc"
