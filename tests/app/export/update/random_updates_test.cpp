#include "app/export/update/faults.h"
#include "app/export/update/project.h"
#include "board/sources.h"
#include "test_program.h"

#include <QRandomGenerator>

#include <algorithm>

using namespace swapgrid;

namespace {

/// A careless person with two boards and one folder of copies, on a machine that often crashes.
class CarelessUser {
public:
    explicit CarelessUser(int seed) : m_random(seed) {
        for (const char* name : {"a", "b"}) {
            Board board;
            for (const char* title : {"One", "Two"}) {
                board.tiles.push_back(makeTile({.title = title, .isHeading = true}));
                for (int i = 0; i < 2; ++i)
                    board.tiles.push_back(newTile());
            }
            m_project.save(board, name);
        }
    }

    void meddle() {
        const QString name = m_random.bounded(4) == 0 ? "b" : "a";
        Board board = m_project.board(name);
        const auto anySlot = [&] { return board.tiles.begin() + m_random.bounded(board.count()); };
        const auto slot = anySlot();
        const QString original = hasPicture(*slot) ? (*slot)->image : QString();
        switch (const int deed = m_random.bounded(9); original.isEmpty() ? deed % 3 : deed) {
        case 0:
            std::shuffle(board.tiles.begin(), board.tiles.end(), m_random);
            break;
        case 1:
            board.tiles.insert(anySlot(), newTile());
            break;
        case 2:
            m_project.move();
            return;
        case 3:
            board.sources.removed += picturesToRemember({*slot});
            [[fallthrough]];
        case 4:
            board.tiles.erase(slot);
            break;
        case 5:
            QFile::remove(original);
            break;
        case 6:
            QFile::resize(original, m_random.bounded(2) == 0 ? 0 : 40);
            break;
        case 7:
            QFile::remove(original);
            board.tiles.erase(slot);
            break;
        default:
            retouch((*slot)->id, QFileInfo(original).fileName());
        }
        m_project.save(board, name);
    }

    /// Returns whether the export was killed.
    bool exportSomehow() {
        using enum ExportOption;
        const QString name = m_random.bounded(5) == 0 ? "b" : "a";
        const ExportOptions::Values options{{Update, m_random.bounded(8) > 0},
                                            {SkipMissing, m_random.bounded(5) > 0},
                                            {Force, m_random.bounded(6) == 0},
                                            {Name, m_random.bounded(2) == 0 ? "{n}" : "{n}_{name}"},
                                            {SectionFolders, m_random.bounded(4) == 0}};
        ExportScope scope;
        if (const int part = m_random.bounded(6); part == 0)
            scope.sections = {"Two"};
        else if (part == 1)
            scope.selection = std::vector{m_random.bounded(m_project.board(name).count())};
        m_wasForced = options[Force].toBool();
        const auto run = [&] { std::ignore = m_project.copy(options, scope, name); };
        if (m_random.bounded(3) == 0)
            return faults::killAtRename(1 + m_random.bounded(10), run);
        run();
        return false;
    }

    /// Renames the originals or undoes that, and may be killed. No file's contents are lost, and
    /// each tile goes on showing what it showed.
    void renameSomehow() {
        const auto state = [this] {
            QByteArrayList shown;
            for (const TilePtr& tile : m_project.board().tiles) {
                if (hasPicture(tile))
                    shown.append(m_project.scratch.read(tile->image));
            }
            QByteArrayList files;
            for (const QString& name : m_project.scratch.files(m_project.root + "in"))
                files.append(m_project.read("in/" + name));
            std::ranges::sort(files);
            return shown + files;
        };
        const QByteArrayList before = state();
        const QString pattern = QStringList{"", "{n}", "{n}_{name}"}[m_random.bounded(3)];
        faults::killAtRename(1 + m_random.bounded(20),
                             [&] { std::ignore = m_project.rename(pattern); });
        QCOMPARE(state(), before);
    }

    /// The pictures of which the folder holds a whole version, though their originals are spoilt.
    [[nodiscard]] QSet<QString> lastCopies() const {
        QSet<QString> pictures = picturesIn(m_project.root + "out");
        return pictures.subtract(picturesIn(m_project.root + "in"));
    }

    /// The pictures that the last export has left where the user can have them.
    [[nodiscard]] QSet<QString> survivors() const {
        const QSet<QString> kept = picturesIn(m_project.root + "out");
        return m_wasForced ? kept + picturesIn("data/Trash/files") : kept;
    }

    /// Whatever has gone before, a forced update ends with a copy of each original that is whole.
    void verifyThatAnUpdateMendsAll() {
        using enum ExportOption;
        Board board = m_project.board();
        board.tiles.push_back(newTile());
        m_project.save(board);
        QCOMPARE(failureOf(m_project.copy({{Update, true},
                                           {Force, true},
                                           {SkipMissing, true},
                                           {ForgetOptions, true},
                                           {Name, "{n}"}})),
                 QString());
        QVERIFY2(!m_project.copies().contains(stagingName), qPrintable(m_project.copies()));
        std::erase_if(board.tiles, isHeading);
        QStringList unexpected = m_project.copies().split(u' ');
        for (int slot = 0; slot < board.count(); ++slot) {
            const QString name = QFileInfo(board.tiles[slot]->image).fileName();
            const QString copy = QString("%1.png").arg(slot + 1, 3, 10, QChar(u'0'));
            unexpected.removeAll(copy);
            if (m_pictureOfBytes.contains(m_project.read("in/" + name)))
                QCOMPARE(m_project.read("out/" + copy), m_project.read("in/" + name));
        }
        QVERIFY2(unexpected.isEmpty(), qPrintable(unexpected.join(u' ')));
    }

private:
    QString retouch(const QString& picture, const QString& name) {
        const QByteArray bytes = Project::pictureBytes(static_cast<int>(m_pictureOfBytes.size()));
        m_pictureOfBytes.insert(bytes, picture);
        return m_project.write("in/" + name, bytes);
    }

    TilePtr newTile() {
        const QString id = QString("p%1").arg(m_pictureOfBytes.size());
        return makeTile({.id = id, .image = retouch(id, id + ".png")});
    }

    [[nodiscard]] QSet<QString> picturesIn(const QString& folder) const {
        QSet<QString> pictures;
        const FolderRecord record = FolderRecordReader().read(m_project.scratch.path(folder));
        for (const QString& name : m_project.scratch.files(folder)) {
            // A file that a killed export was still making has never been a copy.
            if (!name.contains("-new-") || record.files.contains(name))
                pictures.insert(
                    m_pictureOfBytes.value(m_project.scratch.read(folder + u'/' + name)));
        }
        pictures.remove({});
        return pictures;
    }

    QRandomGenerator m_random;
    Project m_project;
    QHash<QByteArray, QString> m_pictureOfBytes; // every whole version that there has been
    bool m_wasForced = false;
};

} // namespace

class RandomUpdatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noPicturesLastGoodCopyIsEverLost() {
        if (!faults::areAvailable())
            QSKIP("An export cannot be killed at a chosen step here");
        qsizetype kills = 0;
        qsizetype lastCopies = 0;
        for (int seed = 0; seed < 20; ++seed) {
            CarelessUser user(seed);
            for (int step = 0; step < 20; ++step) {
                const QSet<QString> atRisk = user.lastCopies();
                kills += user.exportSomehow() ? 1 : 0;
                lastCopies += atRisk.size();
                QVERIFY2(user.survivors().contains(atRisk),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                user.meddle();
                if (step % 4 == 0)
                    user.renameSomehow();
            }
            user.verifyThatAnUpdateMendsAll();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
        QVERIFY2(kills > 20 && lastCopies > 60,
                 qPrintable(QString("%1 kills, %2 last copies").arg(kills).arg(lastCopies)));
    }
};

SWAPGRID_TEST(random_updates_test, RandomUpdatesTest)
#include "random_updates_test.moc"
