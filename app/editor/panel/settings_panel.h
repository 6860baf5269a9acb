#pragma once

#include "editor/canvas/editor_context.h"
#include "editor/recording/collision_overlay.h"
#include "editor/recording/drag_recorder.h"

#include <QScrollArea>

namespace swapgrid {

/// The strategy, the mode, the layout and the tiles' look, with all other settings folded away
/// below them.
class SettingsPanel : public QScrollArea {
    Q_OBJECT

public:
    SettingsPanel(EditorContext& editor, CollisionLayer& collisions, const DragRecorder& recorder);

    [[nodiscard]] QSize sizeHint() const override;
};

} // namespace swapgrid
