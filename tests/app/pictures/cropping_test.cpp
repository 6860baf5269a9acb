#include "pictures/cropping.h"

#include "app/pictures/decoding.h"
#include "has_libvips.h"
#include "test_program.h"

using namespace swapgrid;
using namespace swapgrid::samples;

class CroppingTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    /// 600 × 400 pixels of `ground`, with rectangles painted on it in turn.
    TilePtr scan(const QColor& ground, const QList<std::pair<QRect, QColor>>& parts) {
        QImage image = flat({600, 400}, ground);
        QPainter painter(&image);
        for (const auto& [rect, color] : parts)
            painter.fillRect(rect, color);
        painter.end();
        return makeTile({.image = file("png", encoded(image, "png"))});
    }

    static QList<QRect> cropsOf(const Board& board) {
        QList<QRect> crops;
        for (const TilePtr& tile : board.tiles)
            crops.append(pixelsOfPart(tile->crop, {600, 400}));
        return crops;
    }

public:
    SampleFolder file;

private Q_SLOTS:
    void init() { SKIP_WITHOUT(LIBVIPS); }

    void blackBordersGoFirstAndWhiteOnesNext() {
        Board board;
        board.tiles = {scan({30, 30, 30}, {{{0, 20, 500, 360}, {245, 243, 236}},
                                           {{570, 200, 1, 1}, Qt::white},
                                           {{60, 70, 300, 200}, Qt::blue},
                                           {{200, 350, 12, 1}, Qt::black}}),
                       scan(Qt::white, {}), scan(Qt::red, {}), makeTile({.image = "/gone.png"})};
        const QRect whole(0, 0, 600, 400);
        EditableBoard edited(board);
        for (const QRect& expected : {QRect(0, 20, 500, 360), QRect(60, 70, 300, 281)}) {
            Result<Trimming> trimming = trimEdit(edited, SlotSet::range(0, 4), m_progress);
            QCOMPARE(trimming->trimmed, 1);
            QCOMPARE(trimming->problems, QStringList{"/gone.png: File not found"});
            edited.apply(trimming->edit.steps);
            QCOMPARE(cropsOf(edited.board()), (QList{expected, whole, whole, whole}));
        }
    }

    void aBookIsCutAtItsFoldWhereverItLies() {
        Board board;
        board.tiles = {scan(Qt::black, {{{100, 0, 200, 300}, Qt::white}}),
                       scan(Qt::black, {{{20, 50, 400, 300}, Qt::white}}),
                       scan(Qt::white, {{{350, 50, 200, 100}, Qt::blue}})};
        QVERIFY(cleanUpScans(board, {.splits = true, .trims = true}, m_progress));
        QCOMPARE(cropsOf(board), (QList<QRect>{{100, 0, 200, 300},
                                               {20, 50, 200, 300},
                                               {220, 50, 200, 300},
                                               {0, 0, 300, 400},
                                               {350, 50, 200, 100}}));
    }
};

SWAPGRID_TEST(cropping_test, CroppingTest)
#include "cropping_test.moc"
