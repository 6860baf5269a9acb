#pragma once

#include "board/board.h"
#include "pictures/cache/thumbnails.h"

#include <QImage>
#include <QPointer>
#include <QWidget>

#include <vector>

namespace swapgrid {

/// Shows one tile as large as it fits: a picture whole, a card in its shape on the board.
class PictureCanvas : public QWidget {
    Q_OBJECT

public:
    /// Has `pictures` deleted after it.
    PictureCanvas(const GridSettings& grid, Thumbnails* pictures, QWidget* parent);
    ~PictureCanvas() override;
    Q_DISABLE_COPY_MOVE(PictureCanvas)

    /// The neighbours' pictures are made ready once the tile's own is. Any may be null.
    void present(TilePtr tile, const std::vector<TilePtr>& neighbours);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] Thumbnail bestPicture();
    void paintCard(QPainter& painter, const QString& problem) const;
    void paintPicture(QPainter& painter, const QImage& picture) const;

    GridSettings m_grid;
    QPointer<Thumbnails> m_pictures;
    TilePtr m_tile;
    QStringList m_neighbours;
};

} // namespace swapgrid
