#include "board/sorting.h"
#include "core/scratch_folder.h"
#include "formats/board_file.h"
#include "formats/lists.h"
#include "has_uchardet.h"
#include "test_program.h"

#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace swapgrid;

namespace {

bool isPicture(const QString& name) {
    return name.endsWith(".jpg", Qt::CaseInsensitive) || name.endsWith(".png");
}

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Result<List> read(const QString& name, const QByteArray& bytes,
                      const ListOptions& options = {}) {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            return Error{file.errorString()};
        return readList(file.fileName(), isPicture, options);
    }

    /// "title<image>color|…", with "_" for an empty slot; or the error.
    [[nodiscard]] QString described(const Result<List>& list) const {
        if (!list)
            return list.error().message.mid(m_folder.path().size() + 1);
        QStringList tiles;
        for (const TilePtr& tile : list->tiles) {
            const QString image =
                tile && !tile->image.isEmpty() ? u'<' + tile->image + u'>' : QString();
            tiles.append(tile ? QString("§").repeated(tile->isHeading) + tile->title + image +
                                    tile->color
                              : "_");
        }
        return tiles.join(u'|').remove(m_folder.path() + u'/');
    }

    static std::vector<TilePtr> cards(const QStringList& titles) {
        std::vector<TilePtr> tiles;
        for (const QString& title : titles)
            tiles.push_back(title == "_" ? nullptr : makeTile({.title = title}));
        return tiles;
    }

private Q_SLOTS:
    void aTableReadsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* tag, const QByteArray& bytes, const char* name = "a.csv") {
            QTest::newRow(tag) << name << bytes;
        };
        const QByteArray body = "Café,p/a.jpg,\nTwo,,#2A9D8F\n";
        const QByteArray clean = "title,image,color\n" + body;
        const auto with = [&clean](const char* from, const char* to) {
            return QByteArray(clean).replace(from, to);
        };
        row("clean", clean);
        row("semicolons", with(",", ";"));
        row("tabs", with(",", "\t"), "a.TSV");
        row("tabs in a text file", with(",", "\t"), "a.txt");
        row("commas in a text file", clean, "a.txt");
        row("declared separator", "sep=;\r\n" + with(",", ";"));
        row("BOM and CRLF", "\xef\xbb\xbf" + with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                     QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
#if SWAPGRID_HAS_UCHARDET
        row("Windows-1252", with("é", "\xe9"));
#endif
        row("spaces", with(",", " , "));
        row("backslashes", with("/", "\\"));
        row("colour without its sign", with("#", ""));
        row("header in capitals", "TITLE,Image,Colour\n" + body);
        row("header in other words", "Titel,Bild,Farbe\n" + body);
        row("header partly in other words", "Title,Cover,Hex\n" + body);
        row("description", "Description,Image,Colour\n" + body);
        row("no header", body);
        row("no header, other order", "1;;p/a.jpg;Café\n2;#2a9d8f;;Two");
        row("other columns",
            "no,color,name,title,image\n1,,x,Café,p/a.jpg\n2,#2a9d8f,y,Two\n,,,,\n");
        row("empty rows", "\n,,\n" + with("\n", "\n\n , ,\n"));
        row("Chinese header", "标题,图片,颜色\n" + body);
        row("all quoted", '"' + with(",", "\",\"").replace("\n", "\"\n\"").chopped(1));
    }
    void aTableReadsTheSameHoweverItWasSaved() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Result<List> list = read(name, bytes);
        QCOMPARE(described(list), "Café<p/a.jpg>|Two#2a9d8f");
        QCOMPARE(list->problems, QStringList());
    }

    void textStaysAsItWasWritten_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* tag, const char* name, const QByteArray& bytes,
                            const char* expected) {
            QTest::newRow(tag) << name << bytes << expected;
        };
        row("quoted breaks", "a.csv", "title,color\r\n\"a\r\n\r\nb, \"\"c\"\"\",red\r\n",
            "a\n\nb, \"c\"red");
        row("stray quotes", "a.csv", "title,color\n12\" single,\n\"Heroes\" live,\n\"open,\nlast,",
            R"(12" single|"Heroes" live|"open|last)");
        row("one column", "a.csv", "Films\n\nTitle\nAlien\nMe, Myself\n\"A, B\"",
            "Alien|Me, Myself|A, B");
        row("prose", "a.txt", "Lee, Ang\n\nName, Full\n\"Heroes\"\nTitle\nRed",
            "Lee, Ang|Name, Full|\"Heroes\"|Title|Red");
        row("paths and codes", "a.txt", "p/Sea, calm.JPG\n#FFF\n#1 hit",
            "Sea, calm<p/Sea, calm.JPG>|#FFF#fff|#1 hit");
        row("headings in prose", "a.txt", "Cover\nTitle, photo, intro\nEssay\nBack",
            "Cover|Title, photo, intro|Essay|Back");
        row("a comma in a folder", "a.txt", "/Paris, 2024/a.jpg\n/Paris, 2024/b.jpg",
            "a</Paris, 2024/a.jpg>|b</Paris, 2024/b.jpg>");
        row("quoted paths", "a.txt", R"("C:\My Photos\a.jpg")", "a<C:/My Photos/a.jpg>");
        row("no title", "a.csv", "image,title\na.b.png,", "a.b<a.b.png>");
        row("only a header", "a.csv", "title,image\n",
            "a.csv: The list has no rows with a title, image or color.");
    }
    void textStaysAsItWasWritten() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(described(read(name, bytes)), expected);
    }

    void nothingIsLostOrGuessedInSilence_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("told"); // a pattern
        const auto row = [](const char* tag, const QByteArray& bytes, const char* expected,
                            const char* told) { QTest::newRow(tag) << bytes << expected << told; };
        row("a heading word inside", "Intro\nIndex\nTitle\nEnd", "Intro|Index|Title|End", "^$");
        row("a heading word last", "Height\nColor", "Height|Color", "^$");
        row("a heading word first", "Photo\nVideo\nSound", "Photo|Video|Sound", "^$");
        row("an odd first colour", "Wine,claret\nSea,blue\nLeaf,green", "Wine|Seablue|Leafgreen",
            "Column 2 was taken for colours.*Line 1: “claret” is not a colour");
        row("an odd first picture", "Intro,later\nA,a.jpg\nB,b.jpg", "Intro|A<a.jpg>|B<b.jpg>",
            "Line 1: “later” is not the name of a picture");
        row("an odd first number", "Ida,none\nJo,3\nKim,4", "Ida|Jo|Kim", "^$");
        row("two odd first cells", "Intro,tbc,tbc\nA,a.jpg,#f00", "Intro|A<a.jpg>#f00", "“tbc”");
        row("surnames", "Ida,Jones\nJo,Black\nKim,Gray", "Ida|Jo|Kim",
            "titles were taken from column 1");
        row("a rank", "Pos,Band,Record,Released\n1,Can,Tago Mago,1971\n2,Low,Trust,2002", "Can|Low",
            "Line 1: “Pos, Band, Record, Released” was taken for the header.*from column 2");
        row("a count", "Nr,Vorname\n1,Ida\n2,Jo", "Ida|Jo", "taken for the header");
        row("dates", "2024-01-02,Ida\n2024-01-03,Jo", "Ida|Jo", "^$");
        row("a count beside pictures", "7,a.jpg\n8,b.jpg", "a<a.jpg>|b<b.jpg>", "^$");
        row("a name and more", "Name,Town\nIda,Oslo", "Ida", "taken for the header");
        row("a title above one heading", "Choir\n\nName\nIda\nJo", "Ida|Jo",
            "Line 1: “Choir” was passed over");
        row("lines above the header", "Draft, 2\nName\n\ntitle;color\nA;red", "Ared",
            "Line 1: .* above the header.*Line 2: ");
        row("headings among lines", "Intro\nTitle,Photo\nEnd", "Intro|Title,Photo|End", "^$");
        row("headings among pictures", "A,a.jpg\nTitle,Photo\nB,b.jpg", "A<a.jpg>|Title|B<b.jpg>",
            "“Photo”");
        row("headings in a title", "title,color\nx;name;photo;y,red", "x;name;photo;yred", "^$");
        row("an everyday word", "Text\nImage\nVideo", "Text|Image|Video", "^$");
        row("fruit", "Orange,3\nPlum,4", "Orange|Plum", "^$");
        row("a number sign", "#,Song\n1,A\n2,B", "A|B", "taken for the header");
        row("two header rows", "Who,Where,\ntitle,column,row\nA,1.0,2", "A",
            "^[^“]*“Who, Where” was passed[^“]*$");
        row("joined files", "title,color\nA,red\ntitle,color\nB,blue", "Ared|Bblue",
            "Line 3: .*repeats the header");
        row("a fence", "```csv\ntitle,color\nA,red\n```\n", "Ared", "Line 1: .*code.*Line 4: ");
        row("a row without a title", "no,title\n1,A\n2,", "A", "Line 3: “2” was passed over");
        row("a cell too many", "title,color\nA,red,late", "Ared", "Line 2: “late” was passed over");
        row("neither yes nor no", "title,pinned\nA,soon\nB,No\nC,", "A|B|C",
            "^[^“]*Line 2: “soon” is neither yes nor no.$");
        row("half a place", "title,column,row\nA,2,\nB,,\nC,1,1", "A|B|C",
            "^[^“]*Line 2: “A” needs both a column and a row[^“]*$");
        row("a stray byte", "Łódź\n東京\nCaf\xe9", "Łódź|東京|Caf\ufffd", "not UTF-8.*line 3");
        row("a workbook", "PK\x03\x04",
            "a.csv: This is a workbook. Save it as CSV, or paste its cells into the window.", "^$");
        row("sections in any order", "title,section\nA,\nB,One\nC,Two\nD,One\nE,\n,Three",
            "A|§One|B|D|E|§Two|C|§Three", "^$");
#if SWAPGRID_HAS_UCHARDET
        row("GBK", "title\n\xd5\xc5\xc8\xfd\n\xc0\xee\xcb\xc4\n\xcd\xf5\xce\xe5", "张三|李四|王五",
            "read as GB18030");
#else
        row("GBK", "\xd5\xc5\xc8\xfd",
            "a.csv: The text is not Unicode, and this build has no uchardet "
            "to recognise its encoding. Save it as UTF-8.",
            "^$");
#endif
    }
    void nothingIsLostOrGuessedInSilence() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, told);
        const Result<List> list = read("a.csv", bytes);
        QTEST(described(list), "expected");
        VERIFY_CONTAINS(list ? (list->guesses + list->problems).join(u' ') : QString(),
                        QRegularExpression(told));
    }

    void aFilledColumnWithNoUseIsNamed() {
        const Result<List> list = read("a.csv", "Name,Table,Seat,Diet,Notes\nAnn,1,,vegan,late\n");
        VERIFY_CONTAINS(list->guesses.join(u' '), "These columns are not used: Table, Diet");
    }

    void theUserOverrulesEveryGuess() {
        const QByteArray bands = "Band,Record\nCan,Tago Mago\n";
        QCOMPARE(described(read("a.csv", bands)), "Band|Can");
        QCOMPARE(described(read("a.csv", bands, {.hasHeader = true})), "Can");
        QCOMPARE(described(read("a.csv", bands, {.titleColumn = "record"})), "Tago Mago");
        QCOMPARE(described(read("a.txt", bands, {.titleColumn = "2"})), "Record|Tago Mago");
        VERIFY_CONTAINS(described(read("a.csv", bands, {.titleColumn = "3"})), "no column “3”");
        QCOMPARE(described(read("a.csv", "title\nA", {.hasHeader = false})), "title|A");
        QCOMPARE(described(read("a.txt", "Guests\nA", {.hasHeader = true})), "A");
        QCOMPARE(
            described(read("a.csv", bands,
                           {.hasHeader = true, .uses = {ColumnUse::Section, ColumnUse::Title}})),
            "§Can|Tago Mago");
        const Result<List> latin = read("a.csv", "Caf\xc3\xa9", {.encoding = "Latin1"});
        QCOMPARE(described(latin), "CafÃ©");
        QCOMPARE(latin->guesses, QStringList());
        VERIFY_CONTAINS(described(read("a.csv", "A", {.encoding = "Klingon"})), "is unknown");
    }

    void anEncodingIsKnownByTheNameThatWindowsGivesIt() {
        QCOMPARE(described(read("a.csv", "\xc0\xcc\xb8\xa7", {.encoding = "Windows-949"})), "이름");
        QCOMPARE(described(read("a.csv", "\x87\x40\\~", {.encoding = "Shift_JIS"})), "①\\~");
        QCOMPARE(described(read("a.csv", "a\x81z\xe9", {.encoding = "Windows-1252"})), "a\ufffdzé");
    }

    void aCropAndAFocusAreReadHoweverTheyAreWritten() {
        const Result<List> list = read("a.csv", "image;crop;focus\n"
                                                "a.jpg;0 0.25 0.5 0.75;1 .5\n"
                                                "a.jpg;0 0,25 0,5 0,75;1 0,5\n"
                                                "a.jpg;[0,0.25,0.5,0.75];1,0.5\n"
                                                "a.jpg;0 0 400 300;left\n");
        for (int row = 0; row < 3; ++row) {
            QCOMPARE(list->tiles[row]->crop, QRectF(0, 0.25, 0.5, 0.75));
            QCOMPARE(list->tiles[row]->focus, QPointF(1, 0.5));
        }
        QCOMPARE(list->tiles[3]->crop, uncropped);
        VERIFY_CONTAINS(list->problems.join(u' '), QRegularExpression("not a crop.*not a focus"));
    }

    void aNameIsFoundHoweverItsAccentsAreStored() {
        const QString onDisk = "\u00e9t\u00e9/cafe\u0301.jpg";
        QVERIFY(QDir(m_folder.path()).mkdir("\u00e9t\u00e9"));
        QVERIFY(QFile(m_folder.filePath(onDisk)).open(QIODevice::WriteOnly));
        const Result<List> list = read("a.csv", "title,image\nA,e\u0301te\u0301/caf\u00e9.jpg");
        QCOMPARE(described(list), "A<" + onDisk + ">");
    }

    void aCsvCarriesEverythingOfVersionTwo() {
        for (const QString name : {"sections", "cells"}) {
            Board board = *parseBoard(bytesOf(SWAPGRID_FIXTURES "/v2/" + name + ".swapgrid"),
                                      m_folder.path());
            if (name == "sections") {
                for (const char* title : {"Scene 1", "", "=Sum "}) {
                    board.tiles.push_back(makeTile({.title = title, .isHeading = true}));
                    board.tiles.push_back(
                        makeTile({.image = m_folder.filePath("a\nb.jpg"),
                                  .note = " -1,\n\"2\"",
                                  .companions = {m_folder.filePath("=a\nb.xmp")}}));
                    board.tiles.emplace_back();
                }
            }
            QVERIFY(writeCsv(board, m_folder.filePath("v2.csv")));
            const Result<List> list = readList(m_folder.filePath("v2.csv"), isPicture);
            QCOMPARE(list->guesses + list->problems, QStringList());
            QCOMPARE(described(list), described(List{board.tiles}));
            for (int slot = 0; slot < board.count(); ++slot) {
                Tile read = list->tiles[slot] ? *list->tiles[slot] : Tile();
                const Tile written = board.tiles[slot] ? *board.tiles[slot] : Tile();
                read.id = written.id;
                read.unknown = written.unknown;
                QCOMPARE(read, written);
            }
        }
    }

    void fullWidthValuesAreUnderstood() {
        const Result<List> list =
            read("a.csv", "title,column,row,span,pinned\n桌１,３,２,２ｘ１,是");
        QCOMPARE(described(list), "桌１");
        QCOMPARE(list->problems, QStringList());
        const Tile& tile = *list->tiles.front();
        QCOMPARE(tile.cell, QPoint(2, 1));
        QCOMPARE(tile.span, QSize(2, 1));
        QVERIFY(tile.pinned);
    }

    void aBadValueIsNamedWithItsLineAndTheTileStays() {
        const Result<List> list = read("a.csv", "title,color\n\"two\nlines\",red\nSky,bleu\n");
        QCOMPARE(described(list), "two\nlinesred|Sky");
        QCOMPARE(list->problems.size(), 1);
        QVERIFY(list->problems.first().contains("a.csv: Line 4: “bleu” is not a colour"));
    }

    void pastedTextBecomesTiles_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("lines") << "Title\r\n\r\n Lee, Ang \r\nOrange\r\ncover.jpg"
                               << "Title|Lee, Ang|Orange|cover.jpg";
        QTest::newRow("palette") << "#F00, #00ff00\n#123456"
                                 << "#F00#f00|#00ff00#00ff00|#123456#123456";
        QTest::newRow("paths") << "/p/a.png\nfile:///p/b%20c.png" << "a</p/a.png>|b c</p/b c.png>";
        QTest::newRow("a chart with gaps") << "A\t\tC\n\t\t\n\"D\nd\"\t\"E\"\t\n"
                                           << "A|_|C|_|_|_|D\nd|\"E\"|_";
        QTest::newRow("one row") << "Name\tRank\tNumber" << "Name|Rank|Number";
        QTest::newRow("a table") << "Title\tColor\nSea\tteal\n" << "Seateal";
        QTest::newRow("a table without header") << "Sea\t#00f\nSun\t#ff0\n" << "Sea#00f|Sun#ff0";
        QTest::newRow("an indented line") << "A\n\tB\nC" << "A|B|C";
        QTest::newRow("all indented") << "\tA\n\tB" << "A|B";
        QTest::newRow("padded with NUL") << QString::fromLatin1("A\0\nB", 4) << "A|B";
        QTest::newRow("nothing") << " \n\n" << "";
    }
    void pastedTextBecomesTiles() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(described(readList(PastedText{text}, isPicture)), expected);
    }

    void aWrittenCsvImportsBackUnchangedAndHoldsNoFormula() {
        Board board;
        board.tiles = cards({"_", "=1+1", "+1", "-1", "@x", "'=kept", "'tis", " =a ", "\t=b",
                             "a,b;c", "\"q\"", "two\nlines", "title", "#fff", "写真", "", "_"});
        board.tiles.push_back(makeTile({.image = m_folder.filePath("=a, b.jpg"), .span = {2, 3}}));
        board.tiles.push_back(makeTile({.color = "teal", .pinned = true}));
        board.tiles.emplace_back();
        QFile file(m_folder.filePath("out.csv"));
        QVERIFY(writeCsv(board, file.fileName()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray csv = file.readAll();
        QVERIFY(csv.startsWith("\xef\xbb\xbftitle,image,color,"));
        for (const char* formula : {"\n=", "\n+", "\n-", "\n@", ",=", "\"=", "\"\t", "\" ="})
            QVERIFY2(!csv.contains(formula), formula);

        const Result<List> list = readList(file.fileName(), isPicture);
        QVERIFY(list);
        QCOMPARE(described(list), described(List{board.tiles, {}}));
        QCOMPARE(list->tiles[17]->span, QSize(2, 3));
        QVERIFY(list->tiles[18]->pinned && !list->tiles[17]->pinned);
    }

    void namesSortNaturallyInEveryLocale() {
        const QStringList sorted{"2",
                                 "10",
                                 "a",
                                 "Émile",
                                 "img",
                                 "IMG1b",
                                 "img2",
                                 "img٣",
                                 "img010",
                                 "img99999999999999999999",
                                 "img100000000000000000000",
                                 "Zoe"};
        for (const char* locale : {"C", "en_US", "de_DE", "ar_EG", "ja_JP"}) {
            const NaturalKeys key{QLocale(locale)};
            for (qsizetype i = 1; i < sorted.size(); ++i)
                QVERIFY2(key(sorted[i - 1]) < key(sorted[i]),
                         qPrintable(sorted[i] + u' ' + locale));
        }
        std::vector<TilePtr> tiles = cards({"_", "b", "", "B", "a"});
        tiles.push_back(makeTile({.image = "/z/a2.jpg"}));
        Progress progress;
        QCOMPARE(*orderByName(tiles, progress), (std::vector{4, 5, 1, 3, 2, 0}));
    }

    void aLongSortIsStable() {
        QRandomGenerator random(1);
        const std::vector<TilePtr> tiles(20'001, makeTile({}));
        std::vector<std::optional<qint64>> keys(tiles.size());
        std::ranges::generate(keys, [&random] { return random.bounded(50); });
        Progress progress;
        const std::vector<int> order = *orderByKeys(tiles, keys, progress);
        QCOMPARE(order.size(), tiles.size());
        for (size_t i = 1; i < order.size(); ++i)
            QVERIFY(std::pair(*keys[order[i - 1]], order[i - 1]) <
                    std::pair(*keys[order[i]], order[i]));
    }
};

SWAPGRID_GUILESS_TEST(lists_test, ListsTest)
#include "lists_test.moc"
