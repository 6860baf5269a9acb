#pragma once

#include "editor/canvas/editor_context.h"

namespace swapgrid {

/// Puts new tiles on the board, and knows where they go when the user has not pointed at a place.
class TilePlacer : public QObject {
    Q_OBJECT

public:
    explicit TilePlacer(EditorContext& editor);

    /// An empty slot that is selected, or else the place after the selection, or else the end.
    [[nodiscard]] InsertPlace nextPlace() const;
    /// Adds the tiles, and makes `moreSteps` too, as one undo step. Returns false after saying why
    /// it could not.
    bool add(const QString& text, std::vector<TilePtr> tiles, const InsertPlace& place,
             std::vector<EditStep> moreSteps = {});
    /// Call this before adding the user's own files: they replace an untouched sample.
    void leaveSample();

private:
    EditorContext& m_editor;
    bool m_followsSelection = false; // the selected empty slot was just added, and is to stay empty
};

} // namespace swapgrid
