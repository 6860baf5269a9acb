#pragma once

#include <QToolButton>

namespace swapgrid {

/// A round button with a line drawing. A style's own would not suit a ground that is always dark.
class ViewerButton : public QToolButton {
public:
    enum class Drawing {
        Back,
        Forward,
        Cross,
        Zoom,
        RotateLeft,
        RotateRight,
        Crop,
        Section,
        Delete,
        Undo
    };

    /// The button triggers `action`, and takes its name, its state and its menu from it.
    ViewerButton(Drawing drawing, QAction* action, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_drawing;
};

} // namespace swapgrid
