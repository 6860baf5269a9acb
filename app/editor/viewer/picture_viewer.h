#pragma once

#include "board/board.h"
#include "editor/viewer/picture_details.h"
#include "editor/viewer/viewer_button.h"

#include <QDialog>

#include <optional>
#include <vector>

class QBoxLayout;
class QLabel;

namespace swapgrid {

class PictureCanvas;

/// The background of the large preview: dark and neutral in any theme, so that colours can be
/// judged.
inline constexpr QColor largePreviewGround(0x1c, 0x1c, 0x1c);
[[nodiscard]] QSize largePreviewSize(const QWidget& onItsScreen);

/// The large preview: one tile at a time. Arrow keys, Page Up and Down, Home, End and the wheel
/// step through the tiles; Z, plus, minus and Ctrl with the wheel zoom; Escape, Enter, Space and a
/// double click close it. It edits nothing itself: its owner adds commands that do.
class PictureViewer : public QDialog {
    Q_OBJECT

public:
    PictureViewer(const Board& board, int slot, QWidget* parent = nullptr);

    /// Shows the board as it is now, at `slot`. If that is an empty slot, a heading or in a folded
    /// section, it shows the next tile.
    void setBoard(const Board& board, int slot);

    /// The slot shown, or last shown; -1 if the board has no tile.
    [[nodiscard]] int slot() const;
    /// The tile `steps` further on; null past either end.
    [[nodiscard]] TilePtr tile(int steps = 0) const;

    /// Gives the action a button below the picture, and makes its keys work.
    void addCommand(QAction* action, ViewerButton::Drawing drawing);
    /// A line of plain text, which stays until the user steps to another tile.
    void showMessage(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void addZoomActions();
    [[nodiscard]] std::optional<int> placeForKey(int key) const;
    [[nodiscard]] bool panForKey(const QKeyEvent& event);
    void goTo(int place);
    [[nodiscard]] QString positionText() const;
    void showTexts();

    Board m_board;
    std::vector<int> m_numbers; // of each slot, as the board shows them
    std::vector<int> m_stops;   // the slots that can be shown
    int m_place = 0;            // in m_stops
    int m_wheelAngle = 0;       // turned since the last step, in eighths of a degree
    PictureDetails m_detailsReader;
    QStringList m_details;
    QString m_message;

    PictureCanvas* m_canvas;
    QLabel* m_title;
    QLabel* m_counter;
    QLabel* m_status;
    QBoxLayout* m_commands = nullptr;
    QAction* m_previous = nullptr;
    QAction* m_next = nullptr;
};

} // namespace swapgrid
