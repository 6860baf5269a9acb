#pragma once

#include "board/crop_edits.h"
#include "pictures/cache/thumbnails.h"

#include <QWidget>

#include <optional>

namespace swapgrid {

/// Shows a picture as large as it fits, rotated, for marks to be made on it. Points and parts are
/// in fractions of what is shown.
class MarkingCanvas : public QWidget {
    Q_OBJECT

public:
    MarkingCanvas(const EditedPicture& picture, QWidget* parent);

    /// In pixels; empty until the picture has been read, and if it cannot be.
    [[nodiscard]] QSize pictureSize() const { return m_fullSize; }
    /// The marks in words, for the status line and for screen readers.
    [[nodiscard]] virtual QString description() const = 0;

Q_SIGNALS:
    /// The marks have changed, or the picture has been read.
    void changed();

protected:
    virtual void paintMarks(QPainter& painter) const = 0;
    /// Repaints, and tells of the change.
    void noteChange();
    [[nodiscard]] QRectF pictureRect() const;
    [[nodiscard]] QRectF toWidget(const QRectF& part) const;
    [[nodiscard]] QPointF toShares(QPointF point) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void load();

    EditedPicture m_picture;
    Thumbnails m_thumbnails;
    QImage m_image; // rotated, and scaled for the screen
    QSize m_fullSize;
    QString m_problem;
};

/// A rectangle with handles. Dragging moves it, its edges and its corners, or draws it anew; arrow
/// keys move it, and with Shift resize it.
class CropCanvas : public MarkingCanvas {
public:
    /// Shows the whole picture, with its present crop marked.
    CropCanvas(const EditedPicture& picture, QWidget* parent);

    [[nodiscard]] QRectF part() const { return m_part; }
    /// Holds the rectangle to a shape, as large as fits about its centre. An empty shape frees it.
    void setShape(QSizeF shape);
    [[nodiscard]] bool hasShape() const { return !m_shape.isEmpty(); }
    [[nodiscard]] QString description() const override;

protected:
    void paintMarks(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The state at the press. With no edges, the whole rectangle moves.
    struct Grip {
        Qt::Edges edges;
        QRectF part;
        QPointF pointer;
        bool drawsAnew = false;
    };

    [[nodiscard]] Grip gripAt(QPointF point) const;
    [[nodiscard]] QRectF resized(const QRectF& part, Qt::Edges edges, QPointF by) const;
    void setPart(const QRectF& part);

    QRectF m_part;
    QSizeF m_shape;
    std::optional<Grip> m_grip;
};

/// A vertical line, which the pointer or the arrow keys move, with the halves numbered.
class CutCanvas : public MarkingCanvas {
public:
    CutCanvas(const EditedPicture& picture, QWidget* parent);

    [[nodiscard]] Cut cut() const { return m_cut; }
    void setRightFirst(bool isRightFirst);
    [[nodiscard]] QString description() const override;

protected:
    void paintMarks(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCutTo(double place);

    Cut m_cut;
};

} // namespace swapgrid
