#pragma once

#include "board/board.h"

#include <QDialog>

#include <optional>
#include <vector>

class QAbstractButton;
class QLabel;

namespace swapgrid {

class PictureCanvas;

/// The large preview: one tile at a time. Arrow keys, Page Up and Down, Home, End and the wheel
/// step through the tiles; Escape, Enter, Space and a double click close it.
class PictureViewer : public QDialog {
    Q_OBJECT

public:
    /// Shows the board as it is now. From an empty slot it goes on to the next tile.
    PictureViewer(const Board& board, int slot, QWidget* parent = nullptr);

    /// The slot shown, or last shown; -1 if the board has no tile.
    [[nodiscard]] int slot() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    [[nodiscard]] std::optional<int> placeForKey(int key) const;
    [[nodiscard]] TilePtr tileAt(int place) const;
    void goTo(int place);
    void showTitle();

    std::vector<TilePtr> m_tiles;
    std::vector<int> m_stops; // the slots that hold a tile
    int m_place = 0;          // in m_stops
    int m_wheelAngle = 0;     // turned since the last step, in eighths of a degree

    PictureCanvas* m_stage;
    QLabel* m_title;
    QLabel* m_counter;
    QAbstractButton* m_previous = nullptr;
    QAbstractButton* m_next = nullptr;
};

} // namespace swapgrid
