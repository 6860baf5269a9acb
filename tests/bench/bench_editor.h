#pragma once

#include "bench/grid_peers.h"
#include "editor/window/main_window.h"
#include "grid/scene/frame_clock.h"

#include <QMenuBar>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTest>
#include <QToolBar>

namespace swapgrid::bench {

/// Paints what is pending, and waits until the X server has drawn it.
inline void present() {
    QGuiApplication::sync();
}

/// The whole editor, with only its board on show, driven by pointer events through the window.
class Editor : public MainWindow {
public:
    explicit Editor(Board board) {
        setWindowFlags(Qt::Widget);
        for (QWidget* part :
             std::initializer_list<QWidget*>{menuBar(), findChild<QToolBar*>(), &status(),
                                             findChild<QDockWidget*>("settings")}) {
            part->hide();
        }
        board.grid.columns = benchColumns;
        board.grid.gap = 12;
        board.drag.lockMs = 0;
        document().reset(std::move(board), {}, Document::State::Clean);
        view().setAnimationMs(150);
        view().setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    void setMode(Mode mode) { view().setMode(mode); }
    void step(int ms = 16) {
        view().findChild<FrameClock*>()->advance(ms);
        present();
    }
    void showAtTop(int slot) {
        view().scrollTo(document().model().index(slot), QAbstractItemView::PositionAtTop);
        step();
    }
    /// A point in the tile at that place on the screen, clear of the edges that scroll.
    [[nodiscard]] static QPoint cell(int column, int row) {
        return {76 + column * benchPitch, std::min(72 + row * benchPitch, 730)};
    }
    [[nodiscard]] QPoint gripOf(int slot) {
        return view().visualRect(document().model().index(slot)).topLeft() + QPoint(64, 60);
    }
    void lift(QPoint point) {
        QTest::mousePress(window()->windowHandle(), Qt::LeftButton, {}, point);
        moveTo(point + QPoint(8, 8));
    }
    void moveTo(QPoint point) {
        m_pointer = point;
        QTest::mouseMove(window()->windowHandle(), point);
    }
    void release() { QTest::mouseRelease(window()->windowHandle(), Qt::LeftButton, {}, m_pointer); }
    void cancel() {
        view().cancelDrag();
        release();
        view().clearSelection();
        step(200);
    }

private:
    QPoint m_pointer;
};

/// One 1280×800 window, in which the contenders take turns, and their times.
class Arena {
public:
    [[nodiscard]] bool open() {
        window.setGeometry(0, 0, 1280, 800);
        window.show();
        return QTest::qWaitForWindowExposed(&window);
    }

    template <typename Widget>
    Widget* add(Widget* widget) {
        window.addWidget(widget);
        return widget;
    }

    template <typename Widget>
    Widget& bringUp(Widget* widget) {
        window.setCurrentWidget(widget);
        present();
        return *widget;
    }

    /// The first runs fill the caches, and are not counted.
    template <typename Work>
    void sample(const QString& name, int runs, Work work) {
        constexpr int warmUps = 4;
        for (int run = 0; run < warmUps + runs; ++run) {
            const double ms = millisecondsFor([&] { work(run); });
            if (run >= warmUps)
                results.add(name, ms);
        }
    }

    /// Each move goes to the opposite corner of the screen, and must change the preview.
    void sampleFrames(const QString& name, Editor& editor, int spread = 1) {
        int changes = 0;
        const QObject counting;
        QObject::connect(&editor.view(), &TileGridView::previewChanged, &counting,
                         [&] { ++changes; });
        QObject::connect(&editor.view(), &TileGridView::cellPreviewChanged, &counting,
                         [&] { ++changes; });
        sample(name, framesPerTurn, [&](int run) {
            const int shift = run / 2 % spread;
            editor.moveTo(run % 2 == 0 ? Editor::cell(8 - shift, 5) : Editor::cell(shift, 0));
            editor.step();
        });
        editor.cancel();
        QVERIFY2(changes >= framesPerTurn, qPrintable(name));
    }

    static constexpr int turns = 21;
    static constexpr int framesPerTurn = 24;

    QStackedWidget window;
    Results results;
};

} // namespace swapgrid::bench
