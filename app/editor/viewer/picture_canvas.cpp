#include "editor/viewer/picture_canvas.h"

#include "faces/face.h"
#include "pictures/formats.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace swapgrid {

PictureCanvas::PictureCanvas(const GridSettings& grid, QWidget* parent)
    : QWidget(parent), m_grid(grid) {
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    connect(&m_pictures, &Thumbnails::pictureChanged, this, [this](const Picture& picture) {
        if (m_tile && m_tile->picture() == picture)
            update();
    });
}

void PictureCanvas::present(TilePtr tile, const std::vector<TilePtr>& neighbours) {
    m_tile = std::move(tile);
    m_fullSize = {};
    m_neighbours = neighbours;
    std::erase_if(m_neighbours, [](const TilePtr& neighbour) { return !hasPicture(neighbour); });
    QSet<EditedPicture> pictures;
    for (const TilePtr& neighbour : m_neighbours)
        pictures.insert(neighbour->edited());
    if (hasPicture(m_tile))
        pictures.insert(m_tile->edited());
    m_pictures.setVisiblePictures(pictures);
    update();
}

void PictureCanvas::setZoom(std::optional<double> zoom) {
    const QRectF before = pictureRect();
    m_zoom = zoom;
    if (!before.isEmpty()) {
        const QPointF fixed =
            (underMouse() ? QPointF(mapFromGlobal(QCursor::pos())) : QRectF(rect()).center()) *
            devicePixelRatio();
        const double growth = pictureRect().width() / before.width();
        movePictureTo({fixed + (before.topLeft() - fixed) * growth, before.size() * growth});
    }
    setCursor(m_zoom ? Qt::OpenHandCursor : Qt::ArrowCursor);
    update();
    Q_EMIT zoomChanged();
}

void PictureCanvas::zoomBy(double factor) {
    if (m_fullSize.isEmpty())
        return;
    // A PDF page is drawn afresh for each zoom, up to its full size. Beyond that it would blur.
    const double most =
        kindOfFile(m_tile->image) == FileKind::Pdf ? 1 : std::max(4.0, fittedZoom() * 2);
    const double zoom = std::min(m_zoom.value_or(fittedZoom()) * factor, most);
    setZoom(zoom > fittedZoom() * 1.001 ? std::optional(zoom) : std::nullopt);
}

void PictureCanvas::panBy(QPointF distance) {
    if (m_zoom && !m_fullSize.isEmpty())
        movePictureTo(QRectF(pictureRect()).translated(distance * devicePixelRatio()));
}

void PictureCanvas::mousePressEvent(QMouseEvent* event) {
    m_lastPointer = event->position();
    event->setAccepted(event->type() != QEvent::MouseButtonDblClick);
}

void PictureCanvas::mouseMoveEvent(QMouseEvent* event) {
    panBy(event->position() - std::exchange(m_lastPointer, event->position()));
}

/// In device pixels, as are the rectangles below.
QSize PictureCanvas::room() const {
    return size() * devicePixelRatio();
}

double PictureCanvas::fittedZoom() const {
    return std::min(static_cast<double>(room().width()) / m_fullSize.width(),
                    static_cast<double>(room().height()) / m_fullSize.height());
}

/// Each side is centred if it fits, and otherwise leaves no margin.
QRect PictureCanvas::pictureRect() const {
    if (m_fullSize.isEmpty())
        return {};
    const QSize shown = (m_fullSize * m_zoom.value_or(fittedZoom())).expandedTo({1, 1});
    const auto start = [](int available, int length, double middle) {
        return length <= available
                   ? (available - length) / 2
                   : std::clamp(qRound(available / 2.0 - middle * length), available - length, 0);
    };
    return {QPoint(start(room().width(), shown.width(), m_middle.x()),
                   start(room().height(), shown.height(), m_middle.y())),
            shown};
}

void PictureCanvas::movePictureTo(const QRectF& rect) {
    m_middle = {(room().width() / 2.0 - rect.x()) / rect.width(),
                (room().height() / 2.0 - rect.y()) / rect.height()};
    update();
}

Thumbnail PictureCanvas::bestPicture() {
    // The board's own thumbnail stands in while the large picture is decoded.
    const QSize onBoard = QSize(m_grid.tileWidth, m_grid.tileHeight) * devicePixelRatio();
    Thumbnail small = m_pictures.get(m_tile->edited(), onBoard, Fit::Contain);
    m_fullSize = rotatedSize(small.fullSize, m_tile->rotate);
    if (small.image.isNull())
        return small;
    return m_pictures.get(m_tile->edited(), rotatedSize(pictureRect().size(), m_tile->rotate),
                          Fit::Contain);
}

void PictureCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (!m_tile)
        return;
    QPainter painter(this);
    const Thumbnail picture = hasPicture(m_tile) ? bestPicture() : Thumbnail{.isFinal = true};
    if (!picture.image.isNull())
        paintPicture(painter, picture.image);
    else if (picture.isFinal)
        paintCard(painter, picture.problem);
    if (!picture.isFinal)
        return;
    // Prefetch the neighbours. They are most likely of this picture's size, and so need as large a
    // box when zoomed.
    const int side = std::max(pictureRect().width(), pictureRect().height());
    for (const TilePtr& neighbour : m_neighbours) {
        const QSize box =
            m_zoom && side > 0 ? QSize(side, side) : rotatedSize(room(), neighbour->rotate);
        static_cast<void>(m_pictures.get(neighbour->edited(), box, Fit::Contain));
    }
}

void PictureCanvas::paintCard(QPainter& painter, const QString& problem) const {
    const QSizeF shape(m_grid.tileWidth * m_tile->span.width(),
                       m_grid.tileHeight * m_tile->span.height());
    QRectF card(
        {}, shape.scaled(QSizeF(size()) * (problem.isEmpty() ? 0.8 : 0.55), Qt::KeepAspectRatio));
    card.moveCenter(QRectF(rect()).center());
    const QColor background = problem.isEmpty() ? backgroundOf({}, {}) : QColor(0x30, 0x30, 0x30);
    const FaceStyle style{card.size().toSize(), Fit::Contain, problem.isEmpty(), background,
                          font()};
    paintFace(painter, card, *m_tile, style, {}, problem);
    // Outline the card, which may be as dark as the background.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 36));
    painter.drawRoundedRect(card, cornerRadius(style), cornerRadius(style));
}

void PictureCanvas::paintPicture(QPainter& painter, const QImage& picture) {
    // Shrink with QImage, which averages where the painter would skip pixels. Leave enlarging to
    // the painter, which works only on the part that is in view.
    const QRect pixels = pictureRect();
    const QSize size = pixels.size().boundedTo(rotatedSize(picture.size(), m_tile->rotate));
    if (m_prepared.sourceKey != picture.cacheKey() || m_prepared.rotate != m_tile->rotate ||
        m_prepared.image.size() != size) {
        m_prepared = {picture.cacheKey(), m_tile->rotate,
                      picture
                          .scaled(rotatedSize(size, m_tile->rotate), Qt::IgnoreAspectRatio,
                                  Qt::SmoothTransformation)
                          .transformed(QTransform().rotate(m_tile->rotate))};
    }
    const double ratio = devicePixelRatio();
    const QRectF target(QPointF(pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio);
    if (picture.hasAlphaChannel())
        painter.fillRect(target, backgroundOf(*m_tile, {}));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, size != pixels.size());
    painter.drawImage(target, m_prepared.image);
}

} // namespace swapgrid
