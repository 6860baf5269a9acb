#include "import/import.h"

#include "app/pictures/sample_pictures.h"
#include "import/relink.h"
#include "pictures/metadata.h"
#include "test_program.h"

#include <QDateTime>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <optional>

using namespace swapgrid;
using namespace swapgrid::samples;

class ImportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    Progress m_progress;

    [[nodiscard]] QString at(const QString& name) const { return m_folder->filePath(name); }

    QString photo(const QString& name, const Exif& exif = {}, const QColor& color = Qt::red) {
        return saved(at(name), withExif(encoded(flat({16, 16}, color), "jpg"), exif));
    }

    static Board boardOf(const std::vector<TilePtr>& tiles) {
        Board board;
        board.tiles = tiles;
        return board;
    }

    static void setModified(const QString& path, int year) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDate(year, 6, 1).startOfDay(), QFile::FileModificationTime));
    }

    /// The tiles' titles, or the error.
    QString titles(const QStringList& paths, const ImportOptions& options = {}) {
        const Result<Import> imported = importInputs(paths, options, m_progress);
        if (!imported)
            return imported.error().message;
        QStringList all;
        for (const TilePtr& tile : imported->tiles)
            all.append(tile ? tile->title : "_");
        return all.join(u' ');
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        qputenv("XDG_CACHE_HOME", QFile::encodeName(at(".cache")));
    }

    void aFolderGivesItsPicturesAndCountsTheRest() {
        for (const char* name :
             {"img10.jpg", "IMG2.JPG", "no suffix", ".hidden.jpg", "clip.THM", "inner/img3.jpg"})
            photo(QString("Coast/") + name);
        saved(at("Coast/phone.HEIC"), "not decoded yet");
        saved(at("Coast/raw.cr2"), "not decoded yet");
        saved(at("Coast/notes.txt"), "not read as a list");
        QCOMPARE(titles({at("Coast")}), "IMG2 img10 no suffix phone raw");
        QCOMPARE(titles({at("Coast")}, {.recursive = true}), "IMG2 img3 img10 no suffix phone raw");

        const Result<Import> imported = importInputs({at("Coast/")}, {}, m_progress);
        QVERIFY(imported);
        QCOMPARE(imported->summary(), "Added 5 picture(s). Passed over 1 hidden file(s), 2 "
                                      "non-picture file(s) and 1 subfolder(s).");
        const Board board = boardFrom(*imported);
        QCOMPARE(board.title, "Coast");
        QCOMPARE(board.drag.mode, Mode::Insert);
        QCOMPARE(board.tiles.front()->image, at("Coast/IMG2.JPG"));
    }

    void aNameThatIsNotUtf8IsReported() {
#ifdef Q_OS_LINUX
        // Wherever the system lists the odd name, some of the others are likely to follow it.
        for (const QChar letter : QStringLiteral("acdefghijklmnopqrstu"))
            photo("old/" + QString(letter) + ".jpg");
        const QByteArray odd = QFile::encodeName(at("old")) + "/caf\xe9.jpg";
        QCOMPARE(std::rename(QFile::encodeName(photo("old/b.jpg")), odd), 0);
        const Result<Import> imported = importInputs({at("old")}, {}, m_progress);
        std::remove(odd);
        QVERIFY(imported);
        QCOMPARE(std::ssize(imported->tiles), 20);
        QCOMPARE(imported->problems,
                 QStringList{at("old/café.jpg: The name is not UTF-8; rename it")});
#else
        QSKIP("Such a name cannot be made here");
#endif
    }

    void aSortedListKeepsItsPins() {
        const QString list = saved(at("l.csv"), "title,pinned\nz,yes\nc,\nb,\n");
        QCOMPARE(titles({list}, {.sortLists = true}), "z b c");
    }

    void aLinkThatLeadsInACircleIsFollowedOnce() {
        photo("loop/a.jpg");
        QVERIFY(QFile::link(at("loop"), at("loop/again")));
        QCOMPARE(titles({at("loop")}, {.recursive = true}), "a");
    }

    void badInputsAreNamedAndTheRestComeIn() {
        const QStringList paths{
            photo("good.jpg"), at("gone.jpg"), saved(at("letter.doc"), "Dear Sir"),
            saved(at("broken.png"), "oops"), saved(at("list.csv"), "image\nlost.jpg\n")};
        QCOMPARE(titles(paths), "broken good lost");
        const Result<Import> imported = importInputs(paths, {}, m_progress);
        QCOMPARE(
            imported->problems,
            (QStringList{at("gone.jpg: File not found"), at("letter.doc: Not a picture file"),
                         at("broken.png: Damaged or cut off"), at("lost.jpg: File not found")}));
    }

    void nothingToImportIsAnErrorThatSaysWhy() {
        saved(at("papers/a.doc"), "text");
        QCOMPARE(titles({at("papers")}),
                 at("papers: No pictures found. Passed over 1 non-picture file(s)."));
        QCOMPARE(titles({at("gone")}), at("gone: File not found"));
    }

    void aListKeepsItsOrderUnlessASortIsAskedFor() {
        const QStringList paths{photo("z.jpg"), photo("m.jpg"), saved(at("names.txt"), "y\nb\n")};
        QCOMPARE(titles(paths), "m z y b");
        QCOMPARE(titles(paths, {.sort = std::nullopt}), "z m y b");
        QCOMPARE(titles(paths, {.sortLists = true}), "b m y z");
        QCOMPARE(boardFrom(*importInputs({paths.last()}, {}, m_progress)).drag.mode, Mode::Swap);
    }

    void picturesSortByTheirTimes() {
        setModified(photo("a.jpg", {.taken = "2020:05:01 10:00:00", .hundredths = "50"}), 2023);
        setModified(photo("b.jpg", {.taken = "2020:05:01 10:00:00", .hundredths = "07"}), 2024);
        setModified(photo("c.jpg", {.taken = "2011:12:31 23:59:59"}), 2022);
        setModified(photo("undated.jpg"), 2015);
        QCOMPARE(titles({m_folder->path()}, {.sort = SortKey::Modified}), "undated c a b");
        const QString off = missingMetadataFeatures();
        QCOMPARE(titles({m_folder->path()}, {.sort = SortKey::Taken}),
                 off.isEmpty() ? "c undated b a" : off);
    }

    void colorsSortRoundTheRainbowThenGreys() {
        const std::vector<TilePtr> tiles{makeTile({.color = "black"}),
                                         nullptr,
                                         makeTile({.image = photo("blue.jpg", {}, Qt::blue)}),
                                         makeTile({.image = at("gone.jpg")}),
                                         makeTile({.color = "#0f0"}),
                                         makeTile({.image = photo("white.jpg", {}, Qt::white)}),
                                         makeTile({.color = "orange"}),
                                         makeTile({.color = "crimson"})};
        QCOMPARE(sortTiles(tiles, SortKey::Color, {}, m_progress)->order,
                 (std::vector{7, 6, 4, 2, 5, 0, 3, 1}));
    }

    void companionsAndRememberedFoldersMoveWithTheirPictures() {
        Board board = boardOf({makeTile(
            {.image = at("old/a.jpg"), .companions = {at("old/a.nef"), at("old/a.xmp")}})});
        board.sources = {{{at("old")}}, {{at("old/b.jpg")}}};
        photo("new/shoot/a.jpg");
        saved(at("new/shoot/A.NEF"), "raw");
        const Result<Relink> relink = findMissingPictures(board, at("new"), m_progress);
        QCOMPARE(relink->replacements.at(0).second->companions,
                 (QStringList{at("new/shoot/A.NEF"), at("old/a.xmp")}));
        QCOMPARE(relink->missing, QStringList{at("old/a.xmp")});
        QCOMPARE(relink->sources, (Sources{{{at("new/shoot")}}, {{at("new/shoot/b.jpg")}}}));
    }

    void longWorkStopsForACancel() {
        const std::vector<TilePtr> tiles{makeTile({.image = photo("a.jpg")})};
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(!importInputs({m_folder->path()}, {}, cancelled));
        QVERIFY(!sortTiles(tiles, SortKey::Color, {}, cancelled));
        QVERIFY(!findMissingPictures(boardOf(tiles), m_folder->path(), cancelled));
    }

    void missingPicturesAreFoundByTheEndOfTheirPaths_data() {
        QTest::addColumn<QStringList>("onBoard");
        QTest::addColumn<QStringList>("onDisk");
        QTest::addColumn<QStringList>("expected"); // for each tile; "-" if it is not relinked
        QTest::addColumn<int>("ambiguous");
        const auto row = [](const char* name, const QString& onBoard, const QString& onDisk,
                            const QString& expected, int ambiguous = 0) {
            QTest::newRow(name) << onBoard.split(u' ') << onDisk.split(u' ') << expected.split(u' ')
                                << ambiguous;
        };
        row("subfolder and case", "old/a.jpg old/b.jpg", "new/x/A.JPG", "new/x/A.JPG -");
        row("shown twice", "old/a.jpg old/a.jpg", "new/a.jpg", "new/a.jpg new/a.jpg");
        row("accents", "old/e\u0301.jpg", "new/\u00e9.jpg", "new/\u00e9.jpg");
        row("best tail", "old/one/a.jpg old/two/a.jpg", "new/Two/a.jpg new/one/a.jpg new/a.jpg",
            "new/one/a.jpg new/Two/a.jpg");
        row("a namesake's file", "old/one/a.jpg old/two/a.jpg", "new/one/a.jpg", "new/one/a.jpg -");
        row("another tile's file", "new/one/a.jpg old/two/a.jpg", "new/one/a.jpg", "- -");
        row("two candidates", "old/a.jpg", "new/x/a.jpg new/y/a.jpg", "-", 1);
        row("two claimants", "x/a.jpg y/a.jpg", "new/a.jpg", "- -", 2);
        row("exact spelling", "old/a.jpg", "new/x/A.jpg new/y/a.jpg", "new/y/a.jpg");
    }
    void missingPicturesAreFoundByTheEndOfTheirPaths() {
        QFETCH(QStringList, onBoard);
        QFETCH(QStringList, onDisk);
        QFETCH(QStringList, expected);
        QFETCH(int, ambiguous);
        std::vector<TilePtr> tiles;
        for (const QString& name : onBoard)
            tiles.push_back(makeTile({.image = at(name)}));
        tiles.insert(tiles.end(), {nullptr, makeTile({.title = "card"})});
        for (const QString& name : onDisk)
            photo(name);

        const Result<Relink> relink = findMissingPictures(boardOf(tiles), at("new"), m_progress);
        QVERIFY(relink);
        QStringList found(onBoard.size(), "-");
        for (const auto& [slot, tile] : relink->replacements)
            found[slot] = QDir(m_folder->path()).relativeFilePath(tile->image);
        QCOMPARE(found, expected);
        QCOMPARE(relink->ambiguous, ambiguous);
        for (qsizetype slot = 0; slot < onBoard.size(); ++slot)
            QCOMPARE(relink->missing.contains(at(onBoard[slot])),
                     found[slot] == "-" && !onDisk.contains(onBoard[slot]));
    }
};

SWAPGRID_TEST(import_test, ImportTest)
#include "import_test.moc"
