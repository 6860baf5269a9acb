#include "formats/lists.h"

#include "board/sorting.h"

#include <QFile>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace swapgrid;

class ListsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Result<List> read(const QString& name, const QByteArray& bytes) {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            return Error{file.errorString()};
        return readList(file.fileName());
    }

    /// "title<image>color|…", with "_" for an empty slot; or the error.
    [[nodiscard]] QString described(const Result<List>& list) const {
        if (!list)
            return list.error().message.mid(m_folder.path().size() + 1);
        QStringList tiles;
        for (const TilePtr& tile : list->tiles) {
            const QString image =
                tile && !tile->image.isEmpty() ? u'<' + tile->image + u'>' : QString();
            tiles.append(tile ? tile->title + image + tile->color : "_");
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
        row("Markdown fence", "```csv\n" + clean + "```\n");
        row("CR", with("\n", "\r"));
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                     QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        row("Windows-1252", with("é", "\xe9"));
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
            "no,color,name,title,image\n1,,x,Café,p/a.jpg\n2,#2a9d8f,y,Two\n3,,,,\n");
        row("empty rows", "\n,,\n" + with("\n", "\n\n , ,\n"));
        row("title above", "Storyboard, second draft\nName\n\n" + with(",", ";"));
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
        QCOMPARE(described(parsePastedText(text)), expected);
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

        const Result<List> list = readList(file.fileName());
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

QTEST_GUILESS_MAIN(ListsTest)
#include "lists_test.moc"
