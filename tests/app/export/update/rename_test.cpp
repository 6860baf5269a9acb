#include "app/export/update/faults.h"
#include "app/export/update/project.h"
#include "test_program.h"

#include <algorithm>

using namespace swapgrid;

class RenameTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Project> m_project;

    /// "name=contents" of each original.
    [[nodiscard]] QString files() const {
        QStringList lines;
        for (const QString& name : m_project->scratch.files(m_project->root + "in"))
            lines.append(name + u'=' + m_project->read("in/" + name));
        return lines.join(u' ');
    }

    /// What the tiles' files hold, in board order.
    [[nodiscard]] QByteArray shown() const {
        QByteArray contents;
        for (const TilePtr& tile : m_project->board().tiles) {
            for (const QString& path : QStringList(tile->image) + tile->companions)
                contents += m_project->scratch.read(path);
        }
        return contents;
    }

    QString rename(const QString& pattern = "{n}_{name}") {
        return failureOf(m_project->rename(pattern));
    }
    QString undo() { return rename({}); }

private Q_SLOTS:
    void init() {
        m_project = std::make_unique<Project>();
        Board board;
        board.tiles = {makeTile({.image = m_project->write("in/b.jpg", "B"),
                                 .companions = {m_project->write("in/b.NEF", "R")}}),
                       makeTile({.image = m_project->write("in/x/c.jpg", "C")}),
                       makeTile({.image = m_project->write("in/a.jpg", "A")})};
        m_project->write("in/b.NEF.xmp", "X");
        m_project->save(board);
    }

    void filesAreNumberedWhereTheyAreAndTheBoardFollows() {
        QCOMPARE(rename(), "");
        QCOMPARE(files(), "001_b.NEF=R 001_b.NEF.xmp=X 001_b.jpg=B 003_a.jpg=A x/002_c.jpg=C");
        QCOMPARE(shown(), "BRCA");
    }

    void anEarlierNumberIsReplacedWhateverThePatternWas() {
        QCOMPARE(rename("Crete {n}"), "");
        m_project->edit(std::ranges::reverse);
        QCOMPARE(rename(), "");
        m_project->edit(std::ranges::reverse);
        QCOMPARE(rename(), "");
        QCOMPARE(files(), "001_b.NEF=R 001_b.NEF.xmp=X 001_b.jpg=B 003_a.jpg=A x/002_c.jpg=C");
    }

    void renamesAreUndoneOneByOneEvenAfterAMove() {
        const QString before = files();
        QCOMPARE(rename("{n}"), "");
        const QString between = files();
        m_project->edit(std::ranges::reverse);
        QCOMPARE(rename("{n}"), "");
        QCOMPARE(shown(), "ACBR");
        m_project->move();
        QCOMPARE(undo(), "");
        QCOMPARE(files(), between);
        m_project->write("in/003.xmp", "new");
        QCOMPARE(undo(), "");
        QCOMPARE(files(), QString(before).replace("a.jpg=A", "a.jpg=A a.xmp=new"));
        QCOMPARE(shown(), "ACBR");
        QVERIFY(undo().contains("no rename"));
        QVERIFY(!m_project->scratch.files().join(u' ').contains(".renames"));
    }

    void noFileIsReplacedInAnyLetterCase() {
        m_project->write("in/003_A.JPG", "mine");
        const QString before = files();
        QVERIFY(rename().contains("003_a.jpg"));
        QVERIFY(rename("same").contains("Two files"));
        QCOMPARE(files(), before);

        QCOMPARE(rename("{n}"), "");
        m_project->write("in/a.jpg", "another");
        QVERIFY(undo().contains("a.jpg"));
    }

    void aFileThatAppearsMeanwhilePutsEverythingBack() {
        QCOMPARE(rename("{n}"), "");
        m_project->edit([](auto& tiles) { std::ranges::rotate(tiles, tiles.begin() + 2); });
        Progress progress;
        const Result<RenamePlan> plan = planRename(m_project->board(), {}, "{n}", progress);
        m_project->write("in/x/003.jpg", "mine");
        const QString before = files();
        QVERIFY(!runRename(*plan, m_project->path("a.swapgrid"), progress));
        QCOMPARE(files(), before);
        QCOMPARE(shown(), "ABRC");
        QCOMPARE(std::ssize(*readRenameHistory(m_project->path("a.swapgrid"))), 1);
    }

    void documentsAndExcludedSectionsKeepTheirNames() {
        m_project->edit([this](auto& tiles) {
            tiles[1] = makeTile({.image = m_project->write("in/d.pdf", "D"), .page = 1});
            tiles.insert(tiles.begin() + 2, makeTile({.isHeading = true, .excluded = true}));
        });
        QCOMPARE(rename("{n}"), "");
        QCOMPARE(files(), "001.NEF=R 001.NEF.xmp=X 001.jpg=B a.jpg=A d.pdf=D x/c.jpg=C");
    }

    void aJournalFromAnotherComputerRenamesNothing() {
        m_project->write(".a.swapgrid.renames", R"({"format": "swapgrid-renames", "version": 1,
            "computer": "another", "outwards": [["in/a.jpg", "taken.jpg"]]})");
        const QString before = files();
        QCOMPARE(shown(), "BRCA");
        QCOMPARE(files(), before);
    }

    void aKillAtAnyStepIsFinishedOnOpening() {
        if (!faults::areAvailable())
            QSKIP("A rename cannot be killed at a chosen step here");
        int step = 1;
        for (bool wasKilled = true; wasKilled; ++step) {
            init();
            const QString first = files();
            QCOMPARE(rename("{n}"), "");
            m_project->edit(std::ranges::reverse);
            wasKilled = faults::killAtRename(step, [this] { rename("{n}"); });
            QCOMPARE(shown(), "ACBR");
            while (undo().isEmpty()) {
            }
            QCOMPARE(files(), first);
        }
        QVERIFY(step > 10);
    }
};

SWAPGRID_TEST(rename_test, RenameTest)
#include "rename_test.moc"
