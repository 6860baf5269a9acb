#include "formats/board_file.h"

#include "base/files.h"
#include "board/board_layout.h"
#include "board/colors.h"
#include "core/scratch_folder.h"
#include "formats/picture_paths.h"
#include "has_uchardet.h"
#include "test_program.h"

#include <QColor>
#include <QDir>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace swapgrid;

namespace {

constexpr const char* fixturePath = SWAPGRID_FIXTURES "/v1/board.swapgrid";
/// The same board in the newest version.
constexpr const char* migratedPath = SWAPGRID_FIXTURES "/v3/board.swapgrid";

/// Apostrophes stand for quotation marks.
QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

/// The board as it would be saved, or the error.
QString savedAs(const Result<Board>& board, const QString& folder) {
    return board ? QString::fromUtf8(boardText(*board, folder)) : board.error().message;
}

Board cards(int count) {
    Board board;
    for (int n = 0; n < count; ++n)
        board.tiles.push_back(makeTile({.title = QString::number(n)}));
    return board;
}

} // namespace

class BoardFileTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private Q_SLOTS:
    void versionOneOpensWhole() {
        const Result<Board> board = readBoard(fixturePath);
        QCOMPARE(messageOf(board), "");
        QCOMPARE(board->title, "Côte 海岸");
        QCOMPARE(board->grid, (GridSettings{3, 200, 120, 8, Fit::Cover, false, false}));
        QCOMPARE(board->drag,
                 (DragOptions{Strategy::Rectangle, Mode::Insert, Guard::RepeatLock, 0.25, 80}));
        QCOMPARE(board->count(), 6);
        QCOMPARE(*board->tiles[0], (Tile{"a",
                                         "Harbour",
                                         SWAPGRID_FIXTURES "/v1/photos/harbour.jpg",
                                         "",
                                         {2, 1},
                                         false,
                                         {{"rating", 5}}}));
        QVERIFY(!board->tiles[1]);
        QCOMPARE(*board->tiles[2], (Tile{"b", "Day \"two\"\n<b>", "", "#2a9d8f", {1, 1}, true}));
        QCOMPARE(board->tiles[3]->color, "teal");
        QCOMPARE(board->tiles[4]->image, SWAPGRID_FIXTURES "/dunes.png");
        QCOMPARE(*board->tiles[5], Tile{"e"});
        QCOMPARE(attributesOf(board->tiles),
                 (SlotAttributes{6, SlotSet::of({2}), SlotSet::of({1}), {{0, {2, 1}}}}));
    }

    void aSaveKeepsEverythingUnknownKeysIncluded() {
        const Result<Board> board = readBoard(m_folder.fileWith(bytesOf(fixturePath)));
        QCOMPARE(messageOf(board), "");
        QVERIFY(writeBoard(*board, m_folder.filePath("copy")));
        QCOMPARE(bytesOf(m_folder.filePath("copy")), bytesOf(migratedPath));
    }

    void aSwapChangesTwoLines() {
        Board board = cards(20);
        const QByteArrayList before = boardText(board, "/").split('\n');
        std::swap(board.tiles[3], board.tiles[11]);
        const QByteArrayList after = boardText(board, "/").split('\n');
        QCOMPARE(after.size(), before.size());
        int changed = 0;
        for (qsizetype line = 0; line < after.size(); ++line)
            changed += after[line] == before[line] ? 0 : 1;
        QCOMPARE(changed, 2);
    }

    void anyTitleSurvives() {
        QString title = "%1 %2 \\n </script> 😀 \u2028\ufeff";
        for (char16_t c = 0; c < 0x100; ++c)
            title += c;
        for (const QString& text : {title, QString("\ufeffmark"), QString(" x "), QString("007")}) {
            Board board;
            board.title = text;
            board.tiles = {makeTile({text, text})};
            QVERIFY(writeBoard(board, m_folder.filePath("titles")));
            const Result<Board> read = readBoard(m_folder.filePath("titles"));
            QCOMPARE(messageOf(read), "");
            QCOMPARE(read->title, text);
            QCOMPARE(*read->tiles.at(0), *board.tiles[0]);
        }
    }

    void onlyTilesAreRequiredAndIdsAreGenerated() {
        const Result<Board> board = parseBoard(json("{'tiles': [{}, {'id': ''}]}"), "/");
        QCOMPARE(messageOf(board), "");
        QCOMPARE(board->grid, (GridSettings{0, 160, 160, 12, Fit::Contain, true, true}));
        QCOMPARE(board->drag,
                 (DragOptions{Strategy::NearestCorner, Mode::Swap, Guard::Steady, 0.5, 150}));
        QVERIFY(!board->tiles[0]->id.isEmpty() && !board->tiles[1]->id.isEmpty());
        QVERIFY(board->tiles[0]->id != board->tiles[1]->id);
    }

    void generatedIdsFollowThePositionAndAvoidTheGivenOnes() {
        const Result<Board> board =
            parseBoard(json("{'tiles': [{}, null, {}, {'id': 'tile-1'}]}"), "/");
        QCOMPARE(board->tiles[0]->id, "tile-1-2");
        QCOMPARE(board->tiles[2]->id, "tile-3");
    }

    void withoutAWindowTheBoardIsSquare() {
        for (const auto& [count, columns] : {std::pair{0, 1}, {9, 3}, {10, 4}, {maxSlots, 1000}})
            QCOMPARE(metricsOf({}, count).columns, columns);
    }

    void everyEncodingOpensTheSame() {
        const QString clean = QString::fromUtf8(bytesOf(migratedPath));
        const QString typed = QString(clean).replace("\n", "\r\n");
        using Converter = QStringConverter;
        for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE}) {
            for (const auto flag : {Converter::Flag::Default, Converter::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, flag).encode(typed);
                QCOMPARE(savedAs(readBoard(m_folder.fileWith(bytes)), m_folder.path()), clean);
            }
        }
    }

    void textIsTakenForWhatItIs_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, QStringConverter::Encoding as, const QString& text) {
            QTest::newRow(name) << QByteArray(QStringEncoder(as).encode(text)) << text;
        };
        const QString nul(QChar(0));
        row("a stray NUL, odd", QStringConverter::Utf8, "one" + nul + "\ntwo");
        row("a stray NUL, even", QStringConverter::Utf8, "on" + nul + "e\ntwo");
        row("a stray NUL, accents", QStringConverter::Utf8, "café\nthé" + nul + "\n");
        row("UTF-16, Russian", QStringConverter::Utf16LE, "Москва\nВладивосток");
        row("UTF-16, Chinese", QStringConverter::Utf16BE, "海岸的照片\n港口\n沙丘");
#if SWAPGRID_HAS_UCHARDET
        row("a stray NUL, Latin-1", QStringConverter::Latin1, "café\nthé" + nul + "\n");
        for (const char* names : {"Jürgen Müller\nKäthe Weiß", "François\nHélène\nAmélie",
                                  "José García\nMaría Muñoz", "Søren\nBjørn\nÅse"})
            row(names, QStringConverter::Latin1, names);
        QTest::newRow("Baltic") << QByteArray("P\xe7teris K\xe2rkli\xf2\xf0\nR\xfbta Z\xe2l\xeete")
                                << "Pēteris Kārkliņš\nRūta Zālīte";
        QTest::newRow("Polish") << QByteArray("Pawe\xb3 D\xb9"
                                              "browski\nMa\xb3gorzata Wi\x9cniewska")
                                << "Paweł Dąbrowski\nMałgorzata Wiśniewska";
        QTest::newRow("Korean") << QByteArray::fromHex("c0ccb8a7 0a c3d6c1f6bfec 0a c1a4c7cfc0ba")
                                << "이름\n최지우\n정하은";
        QTest::newRow("Windows-1252") << QByteArray("\x80 caf\xe9 \x97") << "€ café —";
        QTest::newRow("GBK, one word") << QByteArray("\xba\xa3\xb0\xb6") << "海岸";
#endif
        QTest::newRow("UTF-8 with a stray byte")
            << QByteArray("Zo\xc3\xab\nCaf\xe9") << "Zoë\nCaf\ufffd";
        QTest::newRow("marked UTF-8 with a bad byte")
            << QByteArray("\xef\xbb\xbfZo\xc3\xab \xe9!") << "Zoë \ufffd!";
        QTest::newRow("UTF-32") << QByteArray("\xff\xfe\0\0a\0\0\0", 8) << "a";
    }
    void textIsTakenForWhatItIs() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        const Result<QByteArray> read = readTextFile(m_folder.fileWith(bytes));
        QCOMPARE(messageOf(read), "");
        QCOMPARE(*read, text.toUtf8());
    }

    void aBoardTypedByHandOpensLikeACleanOne() {
        const QByteArray typed = json(R"({'Format': 'SwapGrid', 'version': '1', 'title': 2024,
            'GRID': {'columns': ' 3 ', 'TileWidth': 2e2, 'fit': 'Ｃｏｖｅｒ', 'captions': 'No', 'gap': null},
            'drag': {'strategy': ' Pointer Inside ', 'guard': 'REPEAT_LOCK', 'overlap': '0.25'},
            'Tiles': [{'ID': 7, 'Color': ' #ABC', 'span': ['2', 1.0], 'pinned': 'true'},
                      {'id': 9007199254740993, 'color': 'Sky Blue', 'image': '.\\a\\b.jpg'},
                      {'id': 0, 'color': '', 'title': null}]})");
        const QByteArray clean = json(R"({'title': '2024',
            'grid': {'columns': 3, 'tileWidth': 200, 'fit': 'cover', 'captions': false},
            'drag': {'strategy': 'pointer-inside', 'guard': 'repeat-lock', 'overlap': 0.25},
            'tiles': [{'id': '7', 'color': '#abc', 'span': [2, 1], 'pinned': true},
                      {'id': '9007199254740993', 'color': 'skyblue', 'image': 'a/b.jpg'},
                      {'id': '0'}]})");
        QVERIFY(parseBoard(clean, "/b"));
        QCOMPARE(savedAs(parseBoard(typed, "/b"), "/b"), savedAs(parseBoard(clean, "/b"), "/b"));
    }

    void anErrorNamesTheFileThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << json(text) << QString::fromUtf8(json(expected));
        };
        row("empty", " \n", "The file is empty.");
        row("no comma", "{'tiles': [\n {'id': 'é'} {}]}",
            "line 2, column 14: this is not valid JSON; a comma");
        row("last comma", "{'tiles': [\n{},\n]}", "line 3, column 1: this is not valid JSON");
        row("cut short", "{'tiles': [\n{'id': 'a", "line 2, column ");
        row("a comment", "// mine\n{}",
            "line 1, column 1: this is not valid JSON; it cannot have comments");
        row("an inner comment", "{'tiles': [],\n/* x */ 'a': 1}",
            "line 2, column 1: this is not valid JSON; it cannot have comments");
        row("a list", "[1, 2]", "not a board");
        row("other JSON", "{'name': 'x'}", "not a board");
        row("tiles are no list", "{'tiles': {}}", "not a board");
        row("a trace", "{'format': 'swapgrid-trace'}", "format is 'swapgrid-trace'");
        row("newer", "{'version': 4, 'pages': []}", "version 4, from a newer SwapGrid");
        row("duplicate", "{'tiles': [{'id': 1}, null, {'id': '1'}]}",
            "tile 3: duplicate id '1', which tile 1");
        row("strategy", "{'drag': {'strategy': 'x'}, 'tiles': []}",
            "'drag': 'strategy': 'x' is unknown; the valid values are rectangle, nearest-corner, "
            "pointer-inside.");
        row("grid", "{'grid': 3, 'tiles': []}", "'grid': expected an object");
        row("fraction", "{'grid': {'gap': 1.5}, 'tiles': []}", "'gap': expected a whole number");
        row("not finite", "{'drag': {'overlap': 'nan'}, 'tiles': []}", "expected a finite number");
        row("tile", "{'tiles': [{}, 'x']}", "tile 2: expected an object");
        row("colour", "{'tiles': [{'color': '%1'}]}", "tile 1: 'color': '%1' is not a colour");
        row("span", "{'tiles': [{'span': [2]}]}", "tile 1: 'span': expected a width and a height");
        row("pin", "{'tiles': [{'pinned': 'maybe'}]}", "tile 1: 'pinned': expected true or false");
        row("title", "{'tiles': [{'title': []}]}", "tile 1: 'title': expected text");
    }
    void anErrorNamesTheFileThePlaceAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString path = m_folder.fileWith(text);
        const QString message = messageOf(readBoard(path));
        VERIFY_CONTAINS(message, QDir::toNativeSeparators(path) + ": ");
        VERIFY_CONTAINS(message, expected);
    }

    void aLimitIsAllowedAndOnePastItIsNot() {
        const auto check = [](const QString& pattern, double low, double high, double step = 1) {
            const auto message = [&](double value) {
                return messageOf(parseBoard(json(pattern.arg(value).toUtf8()), "/"));
            };
            QCOMPARE(message(low) + message(high), "");
            const QString limits = QString("limits of %1 to %2").arg(low).arg(high);
            VERIFY_CONTAINS(message(low - step), limits);
            VERIFY_CONTAINS(message(high + step), limits);
        };
        check("{'grid': {'columns': %1}, 'tiles': []}", 0, 1000);
        check("{'grid': {'tileWidth': %1}, 'tiles': []}", 16, 1024);
        check("{'grid': {'tileHeight': %1}, 'tiles': []}", 16, 1024);
        check("{'grid': {'gap': %1}, 'tiles': []}", 0, 256);
        check("{'drag': {'overlap': %1}, 'tiles': []}", 0, 0.95, 0.01);
        check("{'drag': {'lockMs': %1}, 'tiles': []}", 0, 1000);
        check("{'tiles': [{'span': [%1, 1]}]}", 1, 8);
        check("{'tiles': [{'span': [1, %1]}]}", 1, 8);
    }

    void aMillionSlotsAreTheMost() {
        const QByteArray nulls = QByteArray("null,").repeated(maxSlots - 1) + "null]}";
        Result<Board> board = parseBoard("{\"tiles\": [" + nulls, "/");
        QCOMPARE(messageOf(board), "");
        VERIFY_CONTAINS(messageOf(parseBoard("{\"tiles\": [null," + nulls, "/")), "the limit is");
        board->tiles.emplace_back();
        VERIFY_CONTAINS(messageOf(writeBoard(*board, m_folder.filePath("large"))), "at most");
    }

    void whatIsNoReadableFileIsRefused() {
        const QString path = m_folder.fileWith("{");
        QVERIFY(QFile::resize(path, maxFileBytes + 1));
        VERIFY_CONTAINS(messageOf(readBoard(path)), "limit of 256 MiB");
        VERIFY_CONTAINS(messageOf(readBoard(m_folder.path())), "a folder");
        VERIFY_CONTAINS(messageOf(readBoard(m_folder.filePath("absent"))), "absent: ");
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        // From a board that fits Qt's write buffer to one of several chunks.
        for (const int count : {50, 1000, 20'000}) {
            const ScratchFolder folder;
            const QString path = folder.fileWith("old");
            const Board board = cards(count);
            const auto size = static_cast<rlim_t>(boardText(board, folder.path()).size());
            for (const rlim_t room : {rlim_t{0}, size / 2, size - 1}) {
                rlimit usual{};
                QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
                const rlimit tight{room, usual.rlim_max};
                const auto handler = std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &tight);
                const Status saved = writeBoard(board, path);
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
                QCOMPARE(messageOf(saved), path + ": " + qt_error_string(EFBIG));
                QCOMPARE(bytesOf(path), "old");
                QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
            }
        }
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

    void aReadOnlyFolderLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        // Root may write anywhere, so it acts as the user "nobody" meanwhile.
        const bool actsAsNobody = geteuid() == 0 && seteuid(65534) == 0;
        const auto beRoot = qScopeGuard([&] { QVERIFY(!actsAsNobody || seteuid(0) == 0); });
#endif
        const ScratchFolder folder;
        const QString path = folder.fileWith("old");
        const QFile::Permissions usual = QFile::permissions(folder.path());
        const auto restore = qScopeGuard([&] { QFile::setPermissions(folder.path(), usual); });
        QVERIFY(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        if (QDir(folder.path()).mkdir("probe"))
            QSKIP("This user may write anywhere.");
        VERIFY_CONTAINS(messageOf(writeBoard(cards(1), path)), path + ": ");
        QCOMPARE(bytesOf(path), "old");
    }

    void aSaveThatCannotBeginOrIsCancelledChangesNothing() {
        VERIFY_CONTAINS(messageOf(writeBoard(cards(1), m_folder.filePath("no/such"))), "such: ");
        const QString path = m_folder.fileWith("old");
        Progress progress;
        progress.cancel();
        QVERIFY(!writeBoard(cards(1), path, &progress));
        QCOMPARE(bytesOf(path), "old");
        QVERIFY(!readBoard(fixturePath, &progress));
    }

    void picturesAreStillFoundAfterSavingElsewhere() {
        QVERIFY(QDir(m_folder.path()).mkpath("other/place"));
        const Result<Board> board = parseBoard(bytesOf(fixturePath), m_folder.filePath("first"));
        const QString path = m_folder.filePath("other/place/board");
        QVERIFY(writeBoard(*board, path));
        QVERIFY(bytesOf(path).contains("\"../../first/photos/harbour.jpg\""));
        QCOMPARE(readBoard(path)->tiles[4]->image, m_folder.filePath("dunes.png"));
    }

    void picturesAreFoundByEveryWayToTheBoard() {
#ifdef Q_OS_UNIX
        const ScratchFolder folder;
        QVERIFY(QDir(folder.path()).mkpath("disk/deep/trip/boards"));
        QVERIFY(QFile::link(folder.filePath("disk/deep/trip"), folder.filePath("trip")));
        const QString real = folder.filePath("disk/deep/trip/boards/b");
        QVERIFY(QFile::link(real, folder.filePath("shortcut")));
        Board board;
        board.tiles = {makeTile({.image = folder.fileWith("outside", "a.jpg")}),
                       makeTile({.image = folder.fileWith("inside", "trip/b.jpg")})};
        const QStringList ways{folder.filePath("shortcut"), real, folder.filePath("trip/boards/b")};
        for (const QString& written : ways) {
            QVERIFY(writeBoard(board, written));
            for (const QString& read : ways) {
                QCOMPARE(bytesOf(readBoard(read)->tiles[0]->image), "outside");
                QCOMPARE(bytesOf(readBoard(read)->tiles[1]->image), "inside");
            }
        }
        QVERIFY(bytesOf(real).contains("\"../b.jpg\""));
#else
        QSKIP("It needs symbolic links.");
#endif
    }

    void aBackslashTypedOnceIsABackslash() {
        QVERIFY(QDir(m_folder.path()).mkpath("photos/new"));
        const QString table = m_folder.fileWith("picture", "photos/new/table.jpg");
        const QByteArray typed =
            json("{'tiles': [{'image': 'photos\\harbour\\north.jpg', 'title': 'a\\nb'},"
                 "{'image': 'C:\\users\\x.jpg', 'title': 'AC\\DC \\'live\\''},"
                 "{'image': 'photos\\new\\table.jpg'}, {'image': 'two\\nlines.jpg'}]}");
        const Result<Board> board = parseBoard(typed, m_folder.path());
        QCOMPARE(messageOf(board), "");
        QCOMPARE(board->tiles[0]->image, m_folder.filePath("photos/harbour/north.jpg"));
        QCOMPARE(board->tiles[0]->title, "a\nb");
        QCOMPARE(board->tiles[1]->image, "C:/users/x.jpg");
        QCOMPARE(board->tiles[1]->title, "AC\\DC \"live\"");
        QCOMPARE(board->tiles[2]->image, table);
        QCOMPARE(board->tiles[3]->image, m_folder.filePath("two\nlines.jpg"));
    }

    void aPicturesPathSurvivesASave_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("absolute");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* typed, const char* absolute, const char* written) {
            QTest::newRow(typed) << typed << absolute << written;
        };
        row("/a/b/.x y.jpg", "/a/b/.x y.jpg", ".x y.jpg");
        row("/a/bc/x.jpg", "/a/bc/x.jpg", "../bc/x.jpg");
        row("c//d/../x.jpg", "/a/b/c/x.jpg", "c/x.jpg");
        row("file:///a/b/x%20y.jpg", "/a/b/x y.jpg", "x y.jpg");
        row("file:///a/b/x%5Cy.jpg", "/a/b/x\\y.jpg", "file:///a/b/x%5Cy.jpg");
        row("file://localhost/a/b/x.jpg", "/a/b/x.jpg", "x.jpg");
        row(":/sample/x.png", ":/sample/x.png", ":/sample/x.png");
        row("C:\\Photos\\x.jpg", "C:/Photos/x.jpg", "C:/Photos/x.jpg");
        row(R"(\\nas\photos\x.jpg)", "//nas/photos/x.jpg", "//nas/photos/x.jpg");
        row("./C:/x.jpg", "/a/b/C:/x.jpg", "./C:/x.jpg");
    }
    void aPicturesPathSurvivesASave() {
        QFETCH(QString, typed);
        QFETCH(QString, absolute);
        QFETCH(QString, written);
        const PicturePaths paths("/a/b");
        QCOMPARE(paths.resolved(typed), absolute);
        QCOMPARE(paths.written(absolute), written);
        QCOMPARE(paths.resolved(written), absolute);
    }

    void colourNamesAreThoseOfQtThatFillACard() {
        for (const QString& name : QColor::colorNames())
            QCOMPARE(cleanColor(name.toUpper()).value_or("transparent"), name);
        for (const char* text : {"", "#", "#12", "#1234", "#12345g", "tael", "transparent"})
            QVERIFY2(!cleanColor(text), text);
    }
};

SWAPGRID_GUILESS_TEST(board_file_test, BoardFileTest)
#include "board_file_test.moc"
