#pragma once

#include "editor/canvas/editor_context.h"

#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace swapgrid {

/// A mode of the board in which dragging and the arrow keys move the picture inside a filled tile,
/// rather than the tile. A move begins at a press, is painted over the board while it lasts, and at
/// the release becomes one undo step for all the selected pictures.
class FrameTool : public QObject {
    Q_OBJECT

public:
    explicit FrameTool(EditorContext& editor);

    [[nodiscard]] static bool suits(const EditorContext& editor);
    [[nodiscard]] bool isOn() const { return m_isOn; }
    void setOn(bool isOn);

Q_SIGNALS:
    void toggled(bool isOn);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Move {
        int slot = 0;
        QImage picture; ///< cropped, not rotated
        QPointF pressedAt = {};
        QPointF distance = {}; ///< by which the picture has been pulled, in logical pixels
    };

    bool filterMouse(const QMouseEvent& event);
    bool filterKey(const QKeyEvent& event);
    void stepToPicture(int way);
    [[nodiscard]] bool begin(int slot);
    void finish();
    void cancel();
    [[nodiscard]] QRectF rectOf(int slot) const;
    /// In fractions of the cropped, rotated picture.
    [[nodiscard]] QPointF focusAfter(const Move& move) const;
    void paintMove() const;

    EditorContext& m_editor;
    bool m_isOn = false;
    std::optional<Move> m_move;
};

} // namespace swapgrid
