// Tiles in their own sizes: a list of a million mixed heights, and justified lines.
#include "bench/measure.h"
#include "grid/scene/frame_clock.h"

#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QListView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTest>

#include <malloc.h>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr int million = 1'000'000;

/// Numbered rows with sizes from 24 to 96 pixels, which repeat after 25 rows.
class MixedRows : public QAbstractListModel {
public:
    explicit MixedRows(int count) : m_count(count) {}

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return m_count; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const int row = index.row();
        if (role == Qt::SizeHintRole)
            return QSize(40 + row % 5 * 14, 24 + row % 25 * 7 % 25 * 3 + (row == m_grown ? 30 : 0));
        return role == Qt::DisplayRole ? QVariant(row % 100) : QVariant();
    }
    void toggleSizeOf(int row) {
        m_grown = m_grown == row ? -1 : row;
        Q_EMIT dataChanged(index(row), index(row), {Qt::SizeHintRole});
    }

private:
    int m_count;
    int m_grown = -1;
};

/// Both views paint and measure through Qt's own delegate.
template <typename View>
void setUp(View& view, MixedRows& rows) {
    view.setItemDelegate(new QStyledItemDelegate(&view));
    view.setModel(&rows);
    view.resize(1280, 800);
}

class Lines : public TileGridView {
public:
    Lines(MixedRows& rows, LayoutKind kind) {
        setLayoutKind(kind);
        setMode(Mode::Insert);
        setLockMs(0);
        setUp(*this, rows);
    }

    /// One frame, until the X server has drawn it.
    void step(int ms = 16) {
        findChild<FrameClock*>()->advance(ms);
        QGuiApplication::sync();
    }

    /// Shows the middle of the list, and returns the row at the top.
    int showMiddle() {
        show();
        const int row = model()->rowCount() / 2;
        scrollTo(model()->index(row, 0), PositionAtTop);
        std::ignore = QTest::qWaitForWindowExposed(this);
        step(200);
        return row;
    }

    /// Scrolls through all the rows, so that every one is measured.
    void visitEveryRow() {
        for (int row = 0; row < model()->rowCount(); row += 40)
            scrollTo(model()->index(row, 0));
    }
};

template <typename MakeView>
double firstScreenMs(MakeView make) {
    std::unique_ptr<QAbstractItemView> view;
    return millisecondsFor([&] {
        view = make();
        view->grab();
    });
}

} // namespace

class LinesBench : public QObject {
    Q_OBJECT

    Results m_results;
    MixedRows m_few{100};
    MixedRows m_many{million};

private Q_SLOTS:
    void theFirstScreen() {
        MixedRows photos(5000);
        const auto time = [&](const char* name, MixedRows& rows, LayoutKind kind) {
            m_results.add(name, firstScreenMs([&] { return std::make_unique<Lines>(rows, kind); }));
        };
        for (int turn = 0; turn < 5; ++turn) {
            m_results.add("first screen, QListView", firstScreenMs([&] {
                              auto view = std::make_unique<QListView>();
                              setUp(*view, m_many);
                              return view;
                          }));
            for (int round = 0; round < 12; ++round) {
                time("first screen, list", m_many, LayoutKind::List);
                time("first screen, flow", photos, LayoutKind::Flow);
                time("first screen, justified", photos, LayoutKind::Justified);
            }
        }
        m_results.atMost("first screen of 1,000,000 mixed heights / QListView",
                         m_results.ratio("first screen, list", "first screen, QListView"), 0.1);
        m_results.atMost("first screen of 5,000 justified tiles / flow",
                         m_results.ratio("first screen, justified", "first screen, flow"), 1.25);
    }

    void framesAndMemory() {
        const auto heap = [] {
            return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
        };
        Lines few(m_few, LayoutKind::List);
        const double before = heap();
        Lines many(m_many, LayoutKind::List);
        many.visitEveryRow();
        m_results.atMost("a list's bytes a row, with every row measured",
                         (heap() - before) / million, 16);
        for (int turn = 0; turn < 10; ++turn) {
            timeFrames(few, m_few, "100");
            timeFrames(many, m_many, "1,000,000");
        }
        m_results.printTimes();
        m_results.atMost("drag frame in a list, 1,000,000 rows / 100",
                         m_results.ratio("drag frame, 1,000,000", "drag frame, 100"), 1.25);
        m_results.atMost("one row's new size, 1,000,000 rows / 100",
                         m_results.ratio("new size, 1,000,000", "new size, 100"), 2);
    }

    void cleanupTestCase() { QCOMPARE(m_results.stepsBack(), 0); }

private:
    void timeFrames(Lines& list, MixedRows& rows, const QString& count) {
        const int top = list.showMiddle();
        for (int change = 0; change < 20; ++change) {
            m_results.add("new size, " + count, millisecondsFor([&] {
                              rows.toggleSizeOf(top + 2);
                              list.step();
                          }));
            list.step(200);
        }
        QPoint pointer = list.visualRect(rows.index(top + 1)).center();
        QTest::mousePress(list.windowHandle(), Qt::LeftButton, {}, pointer);
        for (int frame = 0; frame < 40; ++frame) {
            pointer.ry() += 15;
            m_results.add("drag frame, " + count, millisecondsFor([&] {
                              QTest::mouseMove(list.windowHandle(), pointer);
                              list.step();
                          }));
        }
        QVERIFY(list.shownSlot(rows.index(top + 1)) > top + 6);
        list.cancelDrag();
        QTest::mouseRelease(list.windowHandle(), Qt::LeftButton, {}, pointer);
        list.step(200);
        list.hide();
    }
};

QTEST_MAIN(LinesBench)
#include "lines_bench.moc"
