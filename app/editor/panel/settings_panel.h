#pragma once

#include "editor/canvas/board_view.h"
#include "editor/canvas/collision_layer.h"
#include "editor/recording/drag_recorder.h"

#include <QScrollArea>

namespace swapgrid {

/// The strategy, the mode and the columns, with all other settings folded away below them.
class SettingsPanel : public QScrollArea {
    Q_OBJECT

public:
    SettingsPanel(Document& document, BoardView& view, CollisionLayer& collisions,
                  const DragRecorder& recorder);

    [[nodiscard]] QSize sizeHint() const override;
};

} // namespace swapgrid
