#include "app/import/camera_files.h"
#include "core/scratch_folder.h"
#include "formats/folder_record.h"
#include "has_exiv2.h"
#include "has_libvips.h"
#include "has_poppler.h"
#include "import/capture_times.h"
#include "import/import.h"
#include "import/shots.h"
#include "pictures/formats.h"
#include "test_program.h"

#include <QTest>

#include <optional>

using namespace swapgrid;
using namespace swapgrid::samples;

/// Imports of several folders and documents, and of the same folders again.
class FoldersTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    Progress m_progress;

    [[nodiscard]] QString at(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QStringList all(const QString& names) const {
        QStringList paths = names.split(u' ', Qt::SkipEmptyParts);
        for (QString& path : paths)
            path = at(path);
        return paths;
    }
    void make(const QString& names) const {
        for (const QString& path : all(names))
            saved(path, encoded(flat({4, 4}, Qt::red), "jpg"));
    }

    /// "§heading", or "path#page+companions".
    [[nodiscard]] QString described(const std::vector<TilePtr>& tiles) const {
        QStringList words;
        for (const TilePtr& tile : tiles) {
            words.append(tile->isHeading ? "§" + tile->title
                                         : tile->image.mid(m_folder->path().size() + 1));
            if (tile->page > 0)
                words.last() += QString("#%1").arg(tile->page);
            words.last() += QString("+").repeated(tile->companions.size());
        }
        return words.join(u' ');
    }
    QString imported(const QString& names, const ImportOptions& options = {}) {
        const Result<Import> result = importInputs(all(names), options, m_progress);
        return result ? described(result->tiles) : result.error().message;
    }
    Board boardOf(const QString& names, const ImportOptions& options = {},
                  const NewBoardOptions& shape = {}) {
        return boardFrom(*importInputs(all(names), options, m_progress, shape));
    }
    Board withAdded(const Board& board, const QString& names, const ImportOptions& options = {},
                    const Novelty& novelty = {}) {
        const Import found = *importNew(board, all(names), options, m_progress, novelty);
        Edit edit = *importEdit(board, found, {board.count()});
        EditableBoard edited(board);
        edited.apply(edit.steps);
        return edited.board();
    }
    QString afterAdding(const Board& board, const QString& names, const ImportOptions& options = {},
                        const Novelty& novelty = {}) {
        return described(withAdded(board, names, options, novelty).tiles);
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void foldersStayTogetherUnlessSortedByName() {
        make("b/10/1.jpg b/2/10.jpg b/2/9.jpg b/2/in/1.jpg b/z.jpg a/1.jpg");
        const QString b = "b/z.jpg b/2/9.jpg b/2/10.jpg b/2/in/1.jpg b/10/1.jpg";
        QCOMPARE(imported("b a", {.recursive = true, .sort = std::nullopt}), b + " a/1.jpg");
        QCOMPARE(imported("b a", {.recursive = true, .sort = SortKey::Path}), "a/1.jpg " + b);
        QVERIFY(importInputs(all("b"), {.recursive = true}, m_progress)->mixesFolders);
        QVERIFY(!importInputs(all("b"), {.recursive = true, .sections = true}, m_progress)
                     ->mixesFolders);
        QVERIFY(!importInputs(all("b a"), {}, m_progress)->mixesFolders);
    }

    void eachFolderIsASectionAndLoosePicturesHaveNone() {
        make("two/DCIM/b.jpg two/DCIM/a.jpg one/DCIM/c.jpg loose.jpg book/ch1/a.jpg");
        QCOMPARE(
            imported("two/DCIM loose.jpg one/DCIM book", {.recursive = true, .sections = true}),
            "loose.jpg §DCIM two/DCIM/a.jpg two/DCIM/b.jpg §one/DCIM one/DCIM/c.jpg §ch1 "
            "book/ch1/a.jpg");
    }

    void aShotIsARawFileItsJpegAndWhatBearsTheirName() {
        QStringList shots;
        for (const Shot& shot :
             groupShots({"/a.CR2", "/a.jpg", "/a.tif", "/b.heic", "/c.nef", "/c_01.nef"},
                        {"/a.CR2.xmp", "/A.XMP", "/a_02.CR2.xmp", "/a.doc", "/a.tif.xmp", "/b.MOV",
                         "/c_01.nef.xmp", "/d.mov"}))
            shots.append((QStringList(shot.image) + shot.companions).join(u'+'));
        QCOMPARE(shots,
                 (QStringList{"/a.jpg+/a.CR2+/a.CR2.xmp+/A.XMP+/a_02.CR2.xmp", "/a.tif+/a.tif.xmp",
                              "/b.heic+/b.MOV", "/c.nef", "/c_01.nef+/c_01.nef.xmp"}));
    }

    void aPixelPhoneAndGoogleTakeoutNameTheirFilesInTheirOwnWays() {
        const QString portrait = "/PXL_20240101_101010101.PORTRAIT-01.COVER~22.jpg";
        const QList<QStringList> expected{
            {"/P1.RAW-01.MP.COVER.jpg", "/P1.RAW-02.ORIGINAL.dng"},
            {"/P2.MP.jpg", "/P2.MP", "/P2.MP.jpg.supplemental-met.json"},
            {"/a.JPG", "/a.JPG.supplemental-metadata.json", "/a.MOV", "/a.MOV.json"},
            {"/a(1).JPG", "/a.JPG.supplemental-metadata(1).json"},
            {portrait, portrait.left(47) + ".json"}};
        QStringList pictures;
        QStringList others{"/metadata.json"};
        for (const QStringList& shot : expected) {
            for (const QString& path : shot)
                (isCompanionName(path) ? others : pictures).append(path);
        }
        QList<QStringList> shots;
        for (const Shot& shot : groupShots(pictures, others))
            shots.append(QStringList(shot.image) + shot.companions);
        QCOMPARE(shots, expected);
    }

    void filesAreGroupedOnlyOnRequestHoweverTheyAreNamed() {
        make("s/a.jpg s/a.nef s/a.txt s/b.nef");
        QCOMPARE(imported("s"), "s/a.jpg s/a.nef s/b.nef");
        QCOMPARE(imported("s", {.group = true}), "s/a.jpg++ s/b.nef");
        QCOMPARE(imported("s/a.nef s/a.txt s/a.jpg", {.group = true}), "s/a.jpg++");
        saved(at("s/a.txt"), "b.nef");
        QCOMPARE(imported("s/a.txt", {.group = true}), "s/b.nef");
    }

    void frontsAndBacksTakeTurns() {
        make("f/1.jpg f/2.jpg b/1.jpg b/2.jpg odd/1.jpg");
        QCOMPARE(imported("f b", {.interleave = Interleave::Forward}),
                 "f/1.jpg b/1.jpg f/2.jpg b/2.jpg");
        QCOMPARE(imported("f b", {.interleave = Interleave::Reverse}),
                 "f/1.jpg b/2.jpg f/2.jpg b/1.jpg");
        VERIFY_CONTAINS(imported("f odd", {.interleave = Interleave::Reverse}),
                        "number 2 and the backs 1");
    }

    void aDocumentGivesATileAPageUnlessItLiesInAFolder() {
        make("s/a.jpg");
        saved(at("s/d.pdf"), blankPdf(2));
        saved(at("bad.pdf"), "%PDF-1.4 and no more");
        QCOMPARE(importInputs(all("s"), {}, m_progress)->documents, all("s/d.pdf"));
        const Result<Import> damaged = importInputs(all("s/a.jpg bad.pdf"), {}, m_progress);
        QVERIFY(damaged->lacksAnInput && damaged->problems.value(0).startsWith(at("bad.pdf: ")));
#if SWAPGRID_HAS_POPPLER
        QCOMPARE(imported("s/d.pdf s", {.sections = true}), "§d s/d.pdf#1 s/d.pdf#2 §s s/a.jpg");
        Board board = boardOf("s/d.pdf");
        board.sources.removed.append(board.tiles.back()->picture());
        board.tiles.pop_back();
        saved(at("s/d.pdf"), blankPdf(3));
        QCOMPARE(afterAdding(board, "s/d.pdf", {}, {.skipsNamedFiles = true}),
                 "s/d.pdf#1 s/d.pdf#3");
#endif
#if SWAPGRID_HAS_LIBVIPS
        const TiffTags page = tiffPage(flat({4, 4}, Qt::red));
        saved(at("t/one.tif"), tiffOf(page));
        saved(at("t/two.tif"), TiffWriter().addPage(page).addPage(page).file());
        QCOMPARE(imported("t"), "t/one.tif t/two.tif#1 t/two.tif#2");
#endif
    }

    void aFileIsWhatItHoldsWhateverItsName() {
        if (!SWAPGRID_HAS_POPPLER)
            QSKIP("This build reads no PDF");
        saved(at("s/doc.jpg"), blankPdf(3));
        make("s/scan.pdf");
        const QString expected = "s/doc.jpg#1 s/doc.jpg#2 s/doc.jpg#3 s/scan.pdf";
        QCOMPARE(imported("s/doc.jpg s/scan.pdf"), expected);
        QCOMPARE(imported("s"), expected);
    }

    void aCellBoardKeepsAListsPlacesOrThoseOfTheFlow() {
        const auto cellsOf = [](const Board& board) {
            QList<QPoint> cells;
            for (const TilePtr& tile : board.tiles)
                cells.append(tile->cell.value_or(QPoint(-1, -1)));
            return cells;
        };
        saved(at("flow.csv"), "title,kind,span\nA,,2x1\n,empty,\nB,,\n");
        const Board flowed = boardOf("flow.csv", {}, {.columns = 3, .layout = LayoutKind::Cells});
        QCOMPARE(cellsOf(flowed), (QList<QPoint>{{0, 0}, {0, 1}}));
        make("s/a.jpg");
        QCOMPARE(cellsOf(withAdded(flowed, "s")), (QList<QPoint>{{0, 0}, {2, 0}, {0, 1}}));

        saved(at("seats.csv"), "title,column,row\nA,4,2\nB,,\n");
        QCOMPARE(boardOf("seats.csv").grid.columns, 4);
        QCOMPARE(cellsOf(boardOf("seats.csv")), (QList<QPoint>{{0, 0}, {3, 1}}));
        QCOMPARE(cellsOf(boardOf("seats.csv", {}, {.layout = LayoutKind::Flow})),
                 QList<QPoint>(2, QPoint(-1, -1)));
        saved(at("clash.csv"), "title,column,row\nA,1,1\nB,1,1\n");
        VERIFY_CONTAINS(imported("clash.csv"), R"(("B") overlaps tile 1 ("A"))");
    }

    void offsetsCountOnlyIfEveryDatedPictureHasOne() {
        constexpr qint64 hour = 3'600'000;
        QHash<QString, Metadata> files{{"paris", {CaptureTime{10 * hour, 7200}, "A"}},
                                       {"london", {CaptureTime{9 * hour, 3600}, "B"}},
                                       {"undated", {}}};
        QCOMPARE(CaptureTimes(files).timeOf("paris", {}), 8 * hour);
        QCOMPARE(CaptureTimes(files).timeOf("london", {{"b", -3600}}), 7 * hour);
        QCOMPARE(CaptureTimes(files).undatedCount(), 1);
        files.insert("nowhere", {CaptureTime{0}, "B"});
        const CaptureTimes times(files);
        QCOMPARE(times.timeOf("paris", {}), 10 * hour);
        QCOMPARE(*times.shiftToMatch("london", "paris", {{"A", 60}, {"B", 5}}), 3660);
        VERIFY_CONTAINS(messageOf(times.shiftToMatch("london", "nowhere", {})), "same camera");
        QVERIFY(!times.shiftToMatch("london", "undated", {}));
    }

    void aShiftIsHoursAndMinutes() {
        const QMap<QString, qint64> shifts{
            {"+1:00", 3600},       {"1:00", 3600},    {"-0:02:30", -150},    {"0", 0},
            {" ＋１：００", 3600}, {"-2d", -172'800}, {"+1d 25:00", 176'400}};
        for (const auto& [text, seconds] : shifts.asKeyValueRange()) {
            QCOMPARE(*parseClockShift(text), seconds);
            QCOMPARE(*parseClockShift(clockShiftText(seconds)), seconds);
        }
        for (const char* text : {"", "+", "90", "1:60", "1:5", "soon", "999999d"})
            QVERIFY2(!parseClockShift(text), text);
    }

    void aShiftedClockInterleavesTwoCamerasAndIsRemembered() {
        saved(at("s/a1.jpg"), photoBy("Main", "10:00:00"));
        saved(at("s/a2.jpg"), photoBy("Main", "10:20:00"));
        saved(at("s/b1.jpg"), photoBy("Second", "09:10:00"));
        make("s/scan.jpg");
        const ImportOptions options{.sort = SortKey::Taken, .clocks = {{"second", 3600}}};
#if SWAPGRID_HAS_EXIV2
        QCOMPARE(imported("s", options), "s/a1.jpg s/b1.jpg s/a2.jpg s/scan.jpg");
        VERIFY_CONTAINS(importInputs(all("s"), options, m_progress)->summary(),
                        "1 picture(s) had no date");
        const Board board = boardOf("s", options);
        saved(at("s/a3.jpg"), photoBy("Main", "12:00:00"));
        saved(at("s/b2.jpg"), photoBy("Second", "11:10:00"));
        QVERIFY(afterAdding(board, "", {.sort = SortKey::Taken}).endsWith("s/a3.jpg s/b2.jpg"));
#else
        QCOMPARE(imported("s", options), missingMetadataFeatures());
#endif
    }

    void onlyWhatIsNewIsAddedByWhateverWayTheFolderIsReached() {
        make("s/a.jpg s/b.jpg s/b.nef s/c.jpg");
        Board board = boardOf("s", {.group = true});
        board.sources.removed = {{at("s/b.jpg")}, {at("s/b.nef")}};
        board.tiles = {board.tiles[2], board.tiles[0]};
        make("s/0.jpg s/0.nef s/a.xmp");
        QCOMPARE(afterAdding(board, ""), "s/c.jpg s/a.jpg+ s/0.jpg+");
        QCOMPARE(afterAdding(board, "", {}, {.restoresRemoved = true}),
                 "s/c.jpg s/a.jpg+ s/0.jpg+ s/b.jpg+");
        QVERIFY(QFile::remove(at("s/b.jpg")) && QFile::link(at("s"), at("link")));
        QCOMPARE(afterAdding(board, "link", {.group = true}), "s/c.jpg s/a.jpg+ link/0.jpg+");
    }

    void exportedCopiesAreNotNewUnlessTheyAreAskedFor() {
        make("s/a.jpg");
        const Board board = boardOf("s", {.recursive = true});
        make("s/b.jpg s/001_a.jpg s/out/Day/001_a.jpg");
        QVERIFY(writeRecord({.files = {{"001_a.jpg", {}}}}, at("s/.swapgrid-copies")));
        QVERIFY(writeRecord({.files = {{"Day/001_a.jpg", {}}}}, at("s/out/.swapgrid-copies")));
        QCOMPARE(afterAdding(board, ""), "s/a.jpg s/b.jpg");
        QCOMPARE(afterAdding(board, "s"), "s/a.jpg s/b.jpg");
        QCOMPARE(afterAdding(board, "s/out/Day"), "s/a.jpg s/out/Day/001_a.jpg");

        const Board ofCopies = boardOf("s/out/Day");
        make("s/out/Day/002_b.jpg");
        QVERIFY(writeRecord({.files = {{"Day/001_a.jpg", {}}, {"Day/002_b.jpg", {}}}},
                            at("s/out/.swapgrid-copies")));
        QCOMPARE(afterAdding(ofCopies, ""), "s/out/Day/001_a.jpg s/out/Day/002_b.jpg");
    }

    void picturesSavedWithABoardAndPicturesOfABoardAreNotNew() {
        make("s/a.jpg");
        const Board board = boardOf("s", {.recursive = true});
        make("s/b.jpg s/sent/pictures/a.jpg s/sent/pictures/.swapgrid-saved");
        QImage sheet(8, 8, QImage::Format_RGB32);
        sheet.fill(Qt::white);
        markAsExportedSheet(sheet);
        QVERIFY(sheet.save(at("s/sheet.png")) && sheet.save(at("s/sheet.jpg")));
        QCOMPARE(afterAdding(board, ""), "s/a.jpg s/b.jpg");
        QCOMPARE(afterAdding(board, "s/sheet.png"), "s/a.jpg s/sheet.png");
        QCOMPARE(afterAdding(board, "s/sent/pictures"), "s/a.jpg s/sent/pictures/a.jpg");
    }

    void newPicturesJoinTheSectionOfTheirFolder() {
        make("one/a.jpg two/a.jpg");
        const Board board = boardOf("one two", {.sections = true});
        make("one/b.jpg two/b.jpg three/a.jpg");
        QCOMPARE(afterAdding(board, ""), "§one one/a.jpg one/b.jpg §two two/a.jpg two/b.jpg");
        QCOMPARE(afterAdding(board, "three two", {.sections = true}),
                 "§one one/a.jpg §two two/a.jpg two/b.jpg §three three/a.jpg");
    }
};

SWAPGRID_TEST(folders_test, FoldersTest)
#include "folders_test.moc"
