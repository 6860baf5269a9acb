#pragma once

#include "editor/canvas/editor_context.h"

namespace swapgrid {

/// Puts new tiles on the board, and knows where they go when the user has not pointed at a place.
class TilePlacer : public QObject {
    Q_OBJECT

public:
    explicit TilePlacer(EditorContext& editor);

    /// An empty slot that is selected, or else the place after the selection, or else the end. On a
    /// cell board it is the free cell under the pointer, or else the first after the selection.
    [[nodiscard]] InsertPlace nextPlace() const;
    /// Adds the tiles as one undo step. Returns false after saying why it could not.
    bool add(const QString& text, const std::vector<TilePtr>& tiles, const InsertPlace& place);
    /// The same, where the caller has made the edit that adds them.
    bool add(const QString& text, const std::vector<TilePtr>& tiles, const InsertPlace& place,
             Result<Edit> edit);
    /// While a context menu is open, `point` in the viewport stands for the pointer.
    void pointAt(std::optional<QPoint> point) { m_menuPoint = point; }
    /// Call this before adding the user's own files: they replace an untouched sample.
    void leaveSample();

private:
    [[nodiscard]] QPoint nextCell() const;
    /// Offers the flow layout after a cell board has taken `tiles` without their headings.
    void offerFlowFor(const std::vector<TilePtr>& tiles);

    EditorContext& m_editor;
    std::optional<QPoint> m_menuPoint;
    bool m_followsSelection = false; // the selected empty slot was just added, and is to stay empty
};

} // namespace swapgrid
