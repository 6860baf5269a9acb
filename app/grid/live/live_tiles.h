#pragma once

#include "grid/render/frame_painter.h"

#include <QPointer>

namespace swapgrid {

/// Keeps index widgets, and open editors, on their tiles wherever those are seen. A frame of an
/// animation moves only the widgets on screen; scrolling places them all.
///
/// From the bottom up, the viewport holds the resting widgets, an overlay with the raised tiles,
/// the widgets of those tiles, and an overlay with the count on a stack.
class LiveTiles : public QObject {
    Q_OBJECT

public:
    using PaintLayer = std::function<void(QPainter&, const QRegion&, FramePainter::Layer)>;

    LiveTiles(QAbstractItemView& view, const ModelObserver& model, const GridScene& scene,
              std::function<QStyleOptionViewItem()> viewOption, PaintLayer paint);
    ~LiveTiles() override;
    Q_DISABLE_COPY_MOVE(LiveTiles)

    /// Takes charge of the widget that setIndexWidget() has just given `index`.
    void adopt(const QModelIndex& index);
    /// Also brings the widgets that are out of sight up to date.
    void placeAll();
    /// Repaints what shows above the widgets, if `marks` are new.
    void showMarks(const FramePainter::Marks& marks);

    /// Whether the layers above the board are painted on overlays, and not on the viewport.
    [[nodiscard]] bool hasOverlays() const { return !m_raisedLayer.isNull(); }
    [[nodiscard]] bool isLive(const QModelIndex& index) const;
    /// The model rows that have live tiles.
    [[nodiscard]] SlotSet rows() const;
    /// The live tile that is `widget` or holds it; invalid if there is none.
    [[nodiscard]] QModelIndex tileHolding(const QWidget* widget) const;
    /// Whether there are live tiles, and the viewport shows no other widget such as an editor.
    [[nodiscard]] bool areTheOnlyWidgets() const;

Q_SIGNALS:
    void overlaysChanged();

private:
    struct Tile {
        QPersistentModelIndex index;
        QPointer<QWidget> widget;
    };
    using Tiles = QHash<const QWidget*, Tile>;

    [[nodiscard]] bool isCurrent(const Tile& tile) const;
    void placeVisible();
    void putAway(const Tile& tile);
    void put(QWidget& widget, const QModelIndex& index, const QRect& rect);
    void stack(const QWidgetList& raised, bool hasCount);
    void updateOverlays();

    QAbstractItemView& m_view;
    const ModelObserver& m_model;
    const GridScene& m_scene;
    std::function<QStyleOptionViewItem()> m_viewOption;
    PaintLayer m_paint;
    Tiles m_live;
    Tiles m_onScreen;                    // at the last frame, editors included
    std::optional<QWidgetList> m_raised; // as last stacked; never dereferenced
    QRegion m_raisedReach;
    FramePainter::Marks m_marks;
    QPointer<QWidget> m_raisedLayer;
    QPointer<QWidget> m_countLayer;
};

} // namespace swapgrid
