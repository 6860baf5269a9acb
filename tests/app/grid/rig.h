#pragma once

#include "grid/scene/frame_clock.h"

#include <swapgrid/tile_grid_view.h>

#include <QAbstractListModel>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTest>

#include <map>
#include <memory>

namespace swapgrid::rig {

inline constexpr auto alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

inline void failOnWarnings() {
    // The offscreen platform complains of what it cannot do for a tooltip.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
}

/// One tile for each letter: a small one is pinned, and `_` is an empty slot.
class Letters : public QAbstractListModel {
public:
    explicit Letters(QString text) : letters(std::move(text)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(letters.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const QChar letter = letters.at(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return QString(letter);
        case PinnedRole:
            return letter.isLower();
        case EmptyRole:
            return letter == u'_';
        case SpanRole:
            return spans.value(letter);
        default:
            return {};
        }
    }
    bool moveRows(const QModelIndex& from, int first, int count, const QModelIndex& to,
                  int before) override {
        if (count > mostAtOnce || moves++ == refusedMove ||
            !beginMoveRows(from, first, first + count - 1, to, before)) {
            return false;
        }
        const QString moved = letters.mid(first, count);
        letters.remove(first, count).insert(before > first ? before - count : before, moved);
        endMoveRows();
        return true;
    }
    void insert(int row, QChar letter) {
        beginInsertRows({}, row, row);
        letters.insert(row, letter);
        endInsertRows();
    }
    void remove(int row) {
        beginRemoveRows({}, row, row);
        letters.remove(row, 1);
        endRemoveRows();
    }
    void reset(const QString& text) {
        beginResetModel();
        letters = text;
        endResetModel();
    }

    QString letters;
    QHash<QChar, QSize> spans;
    int mostAtOnce = 1000;
    int refusedMove = -1;
    int moves = 0;
};

/// Fills each tile with a colour of its own, and notes what it was asked to paint.
class Spy : public QStyledItemDelegate {
public:
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        last = index.data().toString();
        painted[last] = option;
        ++calls;
        const int value = option.state.testFlag(QStyle::State_Selected) ? 150 : 250;
        painter->fillRect(option.rect,
                          QColor::fromHsv(static_cast<int>(qHash(last) % 360), 200, value));
    }

    mutable std::map<QString, QStyleOptionViewItem> painted;
    mutable QString last;
    mutable int calls = 0;
};

/// An active window that shows four columns and three rows of 60 px tiles, 10 px apart, with an
/// injected clock.
struct Rig {
    explicit Rig(const QString& letters = alphabet) : model(letters) {
        view->setFrameShape(QFrame::NoFrame);
        view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view->setTileSize({60, 60});
        view->setGap(10);
        view->setItemDelegate(&spy);
        view->setModel(&model);
        view->resize(290, 220);
        clock->advance(0);
        const auto note = [this](const char* name) { return [this, name] { log.append(name); }; };
        QObject::connect(view.get(), &TileGridView::dragStarted, note("started"));
        QObject::connect(view.get(), &TileGridView::dropped, note("dropped"));
        QObject::connect(view.get(), &TileGridView::dropRefused, note("refused"));
        QObject::connect(view.get(), &TileGridView::dragCancelled, note("cancelled"));
        view->show();
        activate();
    }

    void activate() const {
        view->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(view.get()));
        view->setFocus();
        wait(0);
    }
    void wait(int ms) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        clock->advance(ms);
        QCoreApplication::processEvents();
    }

    [[nodiscard]] QModelIndex index(int row) const {
        return view->model()->index(row, 0, view->rootIndex());
    }
    /// The middle of a slot of the plain grid, in the viewport.
    [[nodiscard]] QPoint at(int slot) const {
        const int x = 40 + 70 * (slot % 4);
        return {view->isRightToLeft() ? 289 - x : x, 40 + 70 * (slot / 4) - scrolled()};
    }
    [[nodiscard]] int scrolled() const { return view->verticalScrollBar()->value(); }
    [[nodiscard]] QStringList titles() const {
        QStringList all;
        for (int row = 0; row < view->model()->rowCount(view->rootIndex()); ++row)
            all.append(index(row).data().toString());
        return all;
    }
    [[nodiscard]] QString order() const { return titles().join(QString()); }
    [[nodiscard]] QString preview() const {
        const QStringList all = titles();
        QStringList shown = all;
        for (int row = 0; row < all.size(); ++row)
            shown[view->shownSlot(index(row))] = all[row];
        return shown.join(QString());
    }
    [[nodiscard]] QString selected() const {
        QString text;
        for (const int row : view->selectedSlots().toVector())
            text += index(row).data().toString();
        return text;
    }
    /// How the delegate is asked to paint a tile just now.
    [[nodiscard]] QStyleOptionViewItem painted(const QString& title) const {
        spy.painted.clear();
        view->viewport()->grab();
        return spy.painted[title];
    }
    [[nodiscard]] QPoint seen(const QString& title) const {
        return QRectF(painted(title).rect).center().toPoint();
    }
    /// Whether the window, repainted bit by bit, shows what one whole repaint would.
    [[nodiscard]] bool isFresh() const {
        const auto pixels = [](const QPixmap& pixmap) {
            return pixmap.toImage().convertToFormat(QImage::Format_RGB32);
        };
        return pixels(view->screen()->grabWindow(view->winId())) == pixels(view->grab());
    }

    void mouse(QEvent::Type type, QPoint point, Qt::MouseButton button) {
        pointer = point;
        if (button != Qt::NoButton)
            buttons.setFlag(button, type != QEvent::MouseButtonRelease);
        QMouseEvent event(type, point, view->viewport()->mapToGlobal(point), button, buttons,
                          modifiers);
        QApplication::sendEvent(view->viewport(), &event);
    }
    void press(QPoint point, Qt::MouseButton button = Qt::LeftButton) {
        mouse(QEvent::MouseButtonPress, point, button);
    }
    void move(QPoint point) { mouse(QEvent::MouseMove, point, Qt::NoButton); }
    void release(Qt::MouseButton button = Qt::LeftButton) {
        mouse(QEvent::MouseButtonRelease, pointer, button);
    }
    void click(int slot, Qt::KeyboardModifiers held = {}) {
        modifiers = held;
        press(at(slot));
        release();
        modifiers = {};
    }
    void carry(int from, int to) {
        press(at(from));
        move(at(to));
    }
    void drag(int from, int to) {
        carry(from, to);
        release();
        wait(200);
    }
    /// Down by `pixels`, or with Ctrl a zoom by `notches`.
    void wheel(int pixels, int notches = 0) const {
        QWheelEvent event(pointer, view->viewport()->mapToGlobal(pointer), {0, -pixels},
                          {0, 120 * notches}, buttons, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view->viewport(), &event);
    }
    void shift(bool isDown) {
        modifiers.setFlag(Qt::ShiftModifier, isDown);
        QKeyEvent event(isDown ? QEvent::KeyPress : QEvent::KeyRelease, Qt::Key_Shift, modifiers);
        QApplication::sendEvent(view.get(), &event);
    }
    void keys(std::initializer_list<Qt::Key> pressed, Qt::KeyboardModifiers held = {}) const {
        for (const Qt::Key key : pressed)
            QTest::keyClick(view.get(), key, held);
    }

    Letters model;
    Spy spy;
    QStringList log;
    std::unique_ptr<TileGridView> view = std::make_unique<TileGridView>();
    FrameClock* clock = view->findChild<FrameClock*>();
    QPoint pointer;
    Qt::MouseButtons buttons;
    Qt::KeyboardModifiers modifiers;
};

} // namespace swapgrid::rig
