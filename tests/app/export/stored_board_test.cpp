#include "export/stored_board.h"

#include "app/export/scratch.h"
#include "app/pictures/sample_files.h"
#include "has_libarchive.h"
#include "has_libtiff.h"
#include "pictures/documents.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;
using namespace swapgrid::samples;

class StoredBoardTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The pages that a board of that version shows, if it names pages 1, 2 and 3 of `file`.
    std::vector<int> pagesShown(const QByteArray& file, int version) {
        QByteArrayList tiles;
        for (const char* page : {"1", "2", "3"})
            tiles.append(R"({"image": ")" + file + R"(", "page": )" + page + "}");
        const Result<Board> board = readStoredBoard(
            m_scratch.write("b.swapgrid", R"({"version": )" + QByteArray::number(version) +
                                              R"(, "tiles": [)" + tiles.join(',') + "]}"));
        std::vector<int> pages;
        for (const TilePtr& tile : board->tiles)
            pages.push_back(tile->page);
        return pages;
    }

private Q_SLOTS:
    void anOldBoardShowsTheSamePagesOfAComic() {
        if (!SWAPGRID_HAS_LIBARCHIVE)
            QSKIP("Built without libarchive");
        const QString comic = m_scratch.write(
            "c.cbz", zipOf({{"ch 2/1.png", "a"}, {"ch 2.5/1.png", "b"}, {"z.png", "c"}}));
        QByteArray shown;
        for (const int page : pagesShown("c.cbz", 2))
            shown += readComicPage({comic, page})->bytes;
        QCOMPARE(shown, "bac");
        QCOMPARE(pagesShown("c.cbz", 3), std::vector({1, 2, 3}));
    }

    void anOldBoardShowsTheSamePagesOfATiffWithAThumbnail() {
        if (!SWAPGRID_HAS_LIBTIFF)
            QSKIP("Built without libtiff");
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        TiffWriter writer;
        writer.addPage(withTags(tiffPage(image), {{254, TiffValue::longs({1})}}));
        writer.addPage(tiffPage(image));
        m_scratch.write("t.tif", writer.addPage(tiffPage(image)).file());
        QCOMPARE(pagesShown("t.tif", 2), std::vector({1, 1, 2}));
    }
};

SWAPGRID_TEST(stored_board_test, StoredBoardTest)
#include "stored_board_test.moc"
