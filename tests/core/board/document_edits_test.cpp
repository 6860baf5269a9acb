#include "board/document_edits.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;

class DocumentEditsTest : public QObject {
    Q_OBJECT

    static DocumentPrint printOf(const QByteArray& letters) {
        DocumentPrint print{letters, {}};
        for (const char letter : letters)
            print.pages.append(QByteArray(1, letter));
        return print;
    }

private Q_SLOTS:
    void tilesGoOnShowingTheSamePages_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("shown"); // the other pages were removed
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QByteArray>("result");
        QTest::addColumn<bool>("warns");
        const auto row = [](const char* name, const QByteArray& words, bool warns = false) {
            const QByteArrayList parts = words.split(' ');
            QTest::newRow(name) << parts[0] << parts[1] << parts[2] << parts[3] << warns;
        };
        row("inserted", "abc ca axbc cax");
        row("inserted first", "abc ca xyabc cxya");
        row("deleted", "abcd dab acd da");
        row("reordered", "abc ab cba ab");
        row("edited", "abc ba aBc Ba");
        row("a removed page is edited", "abc ac aBc ac");
        row("blank pages", "a_b_ ba a_xb_ bax");
        row("nothing recognised, as many pages", "??? ?? ??? ??");
        row("nothing recognised, one more", "abc ac wxyz wxyz", true);
    }

    void tilesGoOnShowingTheSamePages() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, shown);
        QFETCH(QByteArray, after);
        const QString file = "/d.pdf";
        Board board;
        board.documents.insert(file, printOf(before));
        QByteArray unshown = before;
        for (const char letter : std::as_const(shown)) {
            const int page = static_cast<int>(unshown.indexOf(letter)) + 1;
            unshown[page - 1] = ' ';
            board.tiles.push_back(
                makeTile({.title = titleOfPage(file, page), .image = file, .page = page}));
        }
        for (int page = 1; page <= unshown.size(); ++page) {
            if (unshown[page - 1] != ' ')
                board.sources.removed.append({file, page});
        }

        Result<TakenPages> taken = takePagesEdit(board, {{file, printOf(after)}});
        EditableBoard edited(board);
        edited.apply(taken->edit.steps);
        QByteArray result;
        for (const TilePtr& tile : edited.board().tiles) {
            result += after[tile->page - 1];
            QCOMPARE(tile->title, titleOfPage(file, tile->page));
            QVERIFY(!edited.board().sources.removed.contains(tile->picture()));
        }
        QTEST(result, "result");
        QTEST(taken->mayRestoreRemoved, "warns");
        QVERIFY(edited.board().documents[file] == printOf(after));

        edited.apply(taken->edit.steps);
        QVERIFY(edited.board().tiles == board.tiles);
        QVERIFY(edited.board().sources == board.sources);
        QVERIFY(edited.board().documents == board.documents);
    }
};

SWAPGRID_GUILESS_TEST(document_edits_test, DocumentEditsTest)
#include "document_edits_test.moc"
