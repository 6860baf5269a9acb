#include "board/board_layout.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QImage>
#include <QTest>

using namespace swapgrid;

class ResourcesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const Result<Board> board = readBoard(":/sample/sample.swapgrid");
        QVERIFY2(board, board ? "" : qPrintable(board.error().message));
        m_sample = *board;
    }

    void theIconIsThere() { QCOMPARE(QImage(":/icons/swapgrid.png").size(), QSize(256, 256)); }

    void theSampleFillsSixColumnsWithoutHoles() {
        Board board = m_sample;
        board.grid.columns = 6;
        int cells = 0;
        for (const TilePtr& tile : board.tiles)
            cells += tile->span.width() * tile->span.height();
        QCOMPARE(cells, 6 * cellLayoutOf(board)->rowCount());
    }

    void everyPictureIsSharpAtTwiceItsSize() {
        const GridSettings& grid = m_sample.grid;
        int pictures = 0;
        for (const TilePtr& tile : m_sample.tiles) {
            if (tile->image.isEmpty())
                continue;
            ++pictures;
            const QImage picture(tile->image);
            const int width = tile->span.width() * (grid.tileWidth + grid.gap) - grid.gap;
            const int height = tile->span.height() * (grid.tileHeight + grid.gap) - grid.gap;
            QVERIFY2(picture.width() >= 2 * width && picture.height() >= 2 * height,
                     qPrintable(tile->image));
        }
        QVERIFY(pictures > 0);
    }

private:
    Board m_sample;
};

SWAPGRID_TEST(resources_test, ResourcesTest)
#include "resources_test.moc"
