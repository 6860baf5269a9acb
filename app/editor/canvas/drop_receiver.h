#pragma once

#include "editor/canvas/board_view.h"
#include "editor/document/tile_mime.h"

namespace swapgrid {

/// Takes drops from other programs, and marks where they will go.
class DropReceiver : public QObject {
    Q_OBJECT

public:
    explicit DropReceiver(BoardView& view);

    /// The slot that something dropped at `point` takes: the nearest, or the one after the last.
    [[nodiscard]] int slotForDrop(QPoint point) const;

Q_SIGNALS:
    void received(const swapgrid::PastedContent& content, const swapgrid::InsertPlace& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setDropSlot(int slot);
    void paintDropMark() const;

    BoardView& m_view;
    int m_dropSlot = -1;
};

} // namespace swapgrid
