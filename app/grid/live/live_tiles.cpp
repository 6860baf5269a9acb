#include "grid/live/live_tiles.h"

#include <QPaintEvent>
#include <QPainter>

namespace swapgrid {

namespace {

/// A transparent widget over a viewport, on which the view paints what must show above its child
/// widgets.
class Overlay : public QWidget {
public:
    Overlay(QWidget& viewport, std::function<void(QPainter&, const QRegion&)> paint)
        : QWidget(&viewport), m_paint(std::move(paint)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        // A host's rule for all widgets must not give it a background.
        setStyleSheet(QStringLiteral("background: none; border: none"));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        m_paint(painter, event->region());
    }

private:
    std::function<void(QPainter&, const QRegion&)> m_paint;
};

} // namespace

LiveTiles::LiveTiles(QAbstractItemView& view, const ModelObserver& model, const GridScene& scene,
                     std::function<QStyleOptionViewItem()> viewOption, PaintLayer paint)
    : m_view(view), m_model(model), m_scene(scene), m_viewOption(std::move(viewOption)),
      m_paint(std::move(paint)) {
    connect(&scene.dirty, &DirtyRegion::flushed, this, &LiveTiles::placeVisible);
}

LiveTiles::~LiveTiles() {
    delete m_raisedLayer;
    delete m_countLayer;
}

void LiveTiles::adopt(const QModelIndex& index) {
    QWidget* widget = m_view.indexWidget(index);
    if (!widget)
        return;
    const Tile tile{index, widget};
    m_live.insert(widget, tile);
    m_onScreen.insert(widget, tile);
    m_raised.reset();
    widget->setGeometry(m_view.visualRect(index));
    updateOverlays();
}

bool LiveTiles::isCurrent(const Tile& tile) const {
    return tile.widget && m_view.indexWidget(tile.index) == tile.widget;
}

bool LiveTiles::isLive(const QModelIndex& index) const {
    return !m_live.isEmpty() && tileHolding(m_view.indexWidget(index)).isValid();
}

SlotSet LiveTiles::rows() const {
    std::vector<int> rows;
    for (const Tile& tile : m_live) {
        if (const int row = m_model.rowOf(tile.index); row >= 0)
            rows.push_back(row);
    }
    return SlotSet::of(rows);
}

QModelIndex LiveTiles::tileHolding(const QWidget* widget) const {
    while (widget && !widget->isWindow() && widget->parentWidget() != m_view.viewport())
        widget = widget->parentWidget();
    const Tile tile = m_live.value(widget);
    return isCurrent(tile) ? QModelIndex(tile.index) : QModelIndex();
}

bool LiveTiles::areTheOnlyWidgets() const {
    return hasOverlays() &&
           std::ranges::all_of(m_view.viewport()->children(), [this](const QObject* child) {
               const auto* widget = qobject_cast<const QWidget*>(child);
               return !widget || widget->isHidden() || widget == m_raisedLayer ||
                      widget == m_countLayer || isCurrent(m_live.value(widget));
           });
}

void LiveTiles::placeAll() {
    m_live.removeIf([this](Tiles::iterator entry) { return !isCurrent(*entry); });
    updateOverlays();
    m_onScreen.insert(m_live);
    placeVisible();
    if (hasOverlays())
        m_raisedLayer->update();
}

void LiveTiles::placeVisible() {
    if (m_view.viewport()->children().isEmpty() || m_model.isChanging())
        return;
    Frame frame = m_scene.frame();
    if (frame.stickyHeading.row >= 0) {
        frame.sprites.insert(frame.sprites.end() - frame.raisedCount, frame.stickyHeading);
        ++frame.raisedCount;
    }
    const Viewpoint viewpoint = m_scene.camera.viewpoint();
    Tiles gone = std::exchange(m_onScreen, {});
    QWidgetList raised;
    QRegion reach;
    for (const QRectF& ghost : frame.ghosts)
        reach += viewpoint.toViewport(ghost);
    for (auto sprite = frame.sprites.begin(); sprite != frame.sprites.end(); ++sprite) {
        const bool isRaised = frame.sprites.end() - sprite <= frame.raisedCount;
        const QRect rect = viewpoint.toViewport(sprite->rect);
        if (isRaised)
            reach += Decorations::reachOf(rect, sprite->elevation > 0);
        const QModelIndex index = m_model.indexOf(sprite->row);
        QWidget* widget = m_view.indexWidget(index);
        if (!widget || (!isRaised && sprite->row == frame.stickyHeading.row))
            continue;
        gone.remove(widget);
        m_onScreen.insert(widget, {index, widget});
        if (isRaised)
            raised.append(widget);
        put(*widget, index, rect);
    }
    for (const Tile& tile : std::as_const(gone))
        putAway(tile);
    if (!hasOverlays())
        return;
    stack(raised, frame.stackCount > 1);
    // Update the overlay itself: a repaint of the viewport skips whatever lies over an opaque
    // widget.
    m_raisedLayer->update(reach + m_raisedReach);
    m_raisedReach = reach;
}

/// A widget is moved out of sight rather than hidden, so that it keeps the focus and the mouse.
void LiveTiles::putAway(const Tile& tile) {
    if (!isCurrent(tile))
        return;
    QRect rect = m_view.visualRect(tile.index);
    if (rect.isEmpty()) {
        tile.widget->hide();
        return;
    }
    // The tile is in a stack or outside the view, so `rect` is only its landing place. Keep the
    // widget out of sight above it.
    if (rect.intersects(m_view.viewport()->rect()))
        rect.moveBottom(-1);
    put(*tile.widget, tile.index, rect);
}

void LiveTiles::put(QWidget& widget, const QModelIndex& index, const QRect& rect) {
    if (m_live.value(&widget).widget) {
        widget.setGeometry(rect);
    } else {
        QStyleOptionViewItem option = m_viewOption();
        option.rect = rect;
        m_view.itemDelegateForIndex(index)->updateEditorGeometry(&widget, option, index);
    }
    if (widget.isHidden())
        widget.show();
}

void LiveTiles::stack(const QWidgetList& raised, bool hasCount) {
    m_countLayer->setVisible(hasCount);
    if (std::exchange(m_raised, raised) == raised)
        return;
    // The overlays keep their places, because raising one would repaint every widget beneath it.
    const QObjectList siblings = m_view.viewport()->children();
    for (QObject* above : siblings.mid(siblings.indexOf(m_raisedLayer) + 1)) {
        if (auto* widget = qobject_cast<QWidget*>(above); widget && widget != m_countLayer)
            widget->stackUnder(m_raisedLayer);
    }
    for (QWidget* widget : raised)
        widget->stackUnder(m_countLayer);
}

void LiveTiles::updateOverlays() {
    const bool hadOverlays = hasOverlays();
    if (m_live.isEmpty()) {
        delete m_raisedLayer;
        delete m_countLayer;
    } else {
        const auto cover = [this](QPointer<QWidget>& overlay, FramePainter::Layer layer) {
            if (!overlay) {
                overlay = new Overlay(*m_view.viewport(),
                                      [this, layer](QPainter& painter, const QRegion& dirty) {
                                          m_paint(painter, dirty, layer);
                                      });
                overlay->setVisible(layer == FramePainter::Layer::Raised);
            }
            overlay->setGeometry(m_view.viewport()->rect());
        };
        cover(m_raisedLayer, FramePainter::Layer::Raised);
        cover(m_countLayer, FramePainter::Layer::Count);
    }
    if (hadOverlays != hasOverlays())
        Q_EMIT overlaysChanged();
}

void LiveTiles::showMarks(const FramePainter::Marks& marks) {
    if (std::exchange(m_marks, marks) != marks && hasOverlays())
        m_raisedLayer->update();
}

} // namespace swapgrid
