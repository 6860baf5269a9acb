#pragma once

#include "board/board.h"
#include "pictures/cache/thumbnails.h"

#include <QImage>
#include <QWidget>

#include <optional>
#include <vector>

namespace swapgrid {

/// Shows one tile as large as it fits: a picture whole, a card in its shape on the board. A picture
/// can be zoomed and dragged about. The zoom and the place stay for the next picture, so that
/// similar shots can be compared.
class PictureCanvas : public QWidget {
    Q_OBJECT

public:
    PictureCanvas(const GridSettings& grid, QWidget* parent);

    /// The neighbours' pictures are made ready once the tile's own is. Any may be null.
    void present(TilePtr tile, const std::vector<TilePtr>& neighbours);

    /// The screen's pixels for each of the picture's; nothing while the picture is fitted.
    [[nodiscard]] std::optional<double> zoom() const { return m_zoom; }
    /// What is under the pointer stays there; if the pointer is elsewhere, the middle does.
    void setZoom(std::optional<double> zoom);
    /// Zooming out ends at the fitted picture.
    void zoomBy(double factor);
    /// Moves the picture by that many logical pixels.
    void panBy(QPointF distance);

Q_SIGNALS:
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QSize room() const;
    [[nodiscard]] double fittedZoom() const;
    [[nodiscard]] QRect pictureRect() const;
    void movePictureTo(const QRectF& rect);
    [[nodiscard]] Thumbnail bestPicture();
    void paintCard(QPainter& painter, const QString& problem) const;
    void paintPicture(QPainter& painter, const QImage& picture);

    GridSettings m_grid;
    Thumbnails m_pictures;
    TilePtr m_tile;
    std::vector<TilePtr> m_neighbours;

    QSize m_fullSize; // of the rotated picture; empty while none is shown
    std::optional<double> m_zoom;
    QPointF m_middle{0.5, 0.5}; // the point of the picture that is in the middle, from 0 to 1
    QPointF m_lastPointer;

    /// The picture scaled and rotated for the screen, so that dragging it about only copies.
    struct Prepared {
        qint64 sourceKey = 0;
        int rotate = 0;
        QImage image = {};
    };
    Prepared m_prepared;
};

} // namespace swapgrid
