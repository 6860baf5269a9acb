#pragma once

#include "grid/scene/scene.h"

namespace swapgrid {

/// The part of each tile by which a pointer may lift it.
class DragHandle {
public:
    using Function = std::function<QRect(const QModelIndex&, QSize)>;

    DragHandle(const ModelObserver& model, const GridScene& scene)
        : m_model(model), m_scene(scene) {}

    void setFunction(Function handleOf) { m_handleOf = std::move(handleOf); }

    /// Whether `pointer`, in the viewport, is on a handle that the host has named.
    [[nodiscard]] bool isAt(QPointF pointer) const {
        if (!m_handleOf)
            return false;
        const Sprite sprite = m_scene.spriteAt(pointer);
        const QModelIndex index = m_model.indexOf(sprite.row);
        const QRect tile = m_scene.camera.viewpoint().toViewport(sprite.rect);
        return index.isValid() &&
               m_handleOf(index, tile.size()).contains(pointer.toPoint() - tile.topLeft());
    }
    /// Where the host names no handles, any part of a tile will do.
    [[nodiscard]] bool allowsLiftAt(QPointF pointer) const { return !m_handleOf || isAt(pointer); }

private:
    const ModelObserver& m_model;
    const GridScene& m_scene;
    Function m_handleOf;
};

} // namespace swapgrid
