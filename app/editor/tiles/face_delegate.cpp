#include "editor/tiles/face_delegate.h"

#include "faces/badges.h"

#include <QPainter>

namespace swapgrid {
namespace {

/// A smaller card has no text and hardly a corner, and there are thousands on screen: a fill is
/// cheaper than a cache.
constexpr int smallestWorthCaching = 32;
/// More detail than this is not worth a thumbnail's memory.
constexpr QSize largestThumbnail(4096, 4096);

int sizeKey(QSize size) {
    return size.width() << 16 | size.height();
}

qsizetype kiBOf(QSize pixels) {
    return qsizetype{pixels.width()} * pixels.height() / 256 + 1;
}

/// A ring in the accent colour with a light line inside, so that it shows on any tile.
void drawRing(QPainter& painter, const QRectF& rect, double radius, const QPalette& palette,
              bool isFocus) {
    const double width = std::min(3.0, std::min(rect.width(), rect.height()) / 8);
    const auto stroke = [&](const QColor& color, double inset, double thick, Qt::PenStyle style) {
        const double corner = std::max(0.0, radius - inset);
        painter.setPen(QPen(color, thick, style));
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), corner, corner);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (isFocus) {
        stroke(Qt::white, width + 0.5, 1.5, Qt::SolidLine);
        stroke(Qt::black, width + 0.5, 1.5, Qt::DotLine);
    } else {
        stroke(palette.color(QPalette::Active, QPalette::Base), width, width * 0.6, Qt::SolidLine);
        stroke(palette.color(QPalette::Active, QPalette::Highlight), width / 2, width,
               Qt::SolidLine);
    }
}

} // namespace

QColor paperColor(const QPalette& palette) {
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    return base.lightness() < 128 ? QColor(0x34, 0x38, 0x40) : FaceStyle().paper;
}

FaceDelegate::FaceDelegate(TileGridView& view, const BoardModel& model, Thumbnails& thumbnails)
    : m_view(view), m_model(model), m_thumbnails(thumbnails) {}

void FaceDelegate::beginFrame() {
    FaceStyle style = faceStyleOf(m_model.board().grid);
    style.cell = m_view.shownTileSize();
    style.paper = paperColor(m_view.palette());
    style.font = m_view.font();
    style.direction = m_view.layoutDirection();
    if (style != m_style || m_view.devicePixelRatio() != m_pixelRatio ||
        m_view.palette().cacheKey() != m_paletteKey) {
        m_faces.clear();
        m_marks.clear();
    }
    m_style = style;
    m_pixelRatio = m_view.devicePixelRatio();
    m_paletteKey = m_view.palette().cacheKey();
    m_picturesPainted.clear();
    m_metProblem = false;
}

void FaceDelegate::endFrame(bool wasWhole) {
    if (wasWhole && m_picturesPainted != m_picturesOnScreen) {
        m_picturesOnScreen.swap(m_picturesPainted);
        m_thumbnails.keepOnly(m_picturesOnScreen);
    }
}

void FaceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const TilePtr& tile = m_model.board().tiles[index.row()];
    if (!tile)
        return;
    paintFaceOf(*painter, option.rect, tile);
    if (m_model.board().grid.numbers) {
        const int number = m_view.shownSlot(index) + 1;
        const QRect badge = numberRect(option.rect, number, m_style).toRect();
        if (!badge.isEmpty())
            paintMark(*painter, Mark::Number, number, badge);
    }
    if (option.state.testFlag(QStyle::State_Selected))
        paintMark(*painter, Mark::Selected, sizeKey(option.rect.size()), option.rect);
    if (option.state.testFlag(QStyle::State_HasFocus) && m_isFocusVisible)
        paintMark(*painter, Mark::Focused, sizeKey(option.rect.size()), option.rect);
}

QSize FaceDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*index*/) const {
    return m_style.cell;
}

void FaceDelegate::paintFaceOf(QPainter& painter, const QRect& rect, const TilePtr& tile) const {
    Thumbnail thumbnail{.isFinal = true};
    const QSize pixels = rect.size() * m_pixelRatio;
    if (!tile->image.isEmpty()) {
        m_picturesPainted.insert(tile->image);
        thumbnail = m_thumbnails.get(tile->image, pixels.boundedTo(largestThumbnail), m_style.fit);
        m_metProblem = m_metProblem || !thumbnail.problem.isEmpty();
    } else if (std::min(m_style.cell.width(), m_style.cell.height()) < smallestWorthCaching) {
        painter.fillRect(rect, backgroundOf(*tile, m_style));
        return;
    }

    const FaceKey key(tile->id, sizeKey(rect.size()));
    if (const Face* face = m_faces.object(key)) {
        const bool isCurrent = face->tile == tile && face->problem == thumbnail.problem &&
                               face->pictureKey == thumbnail.image.cacheKey();
        // The picture that was there is better than a blank while the next one is on its way.
        const bool isWaiting =
            !thumbnail.isFinal && thumbnail.image.isNull() && face->pictureKey != 0;
        if (isCurrent || isWaiting) {
            painter.drawPixmap(rect.topLeft(), face->pixmap);
            return;
        }
    }
    ++m_facesDrawn;
    if (kiBOf(pixels) > faceKiB / 4) {
        paintFace(painter, rect, *tile, m_style, thumbnail.image, thumbnail.problem);
        return;
    }
    const QPixmap pixmap = rendered(rect.size(), [&](QPainter& onPixmap) {
        paintFace(onPixmap, QRect({}, rect.size()), *tile, m_style, thumbnail.image,
                  thumbnail.problem);
    });
    painter.drawPixmap(rect.topLeft(), pixmap);
    m_faces.insert(key, new Face{tile, thumbnail.image.cacheKey(), thumbnail.problem, pixmap},
                   kiBOf(pixels));
}

void FaceDelegate::paintMark(QPainter& painter, Mark mark, int variant, const QRect& rect) const {
    const MarkKey key(static_cast<int>(mark), variant);
    if (const QPixmap* known = m_marks.object(key)) {
        painter.drawPixmap(rect.topLeft(), *known);
        return;
    }
    const auto draw = [&](QPainter& target, const QRect& where) {
        target.save();
        if (mark == Mark::Number)
            paintNumber(target, where, variant, m_style);
        else
            drawRing(target, where, cornerRadius(m_style), m_view.palette(), mark == Mark::Focused);
        target.restore();
    };
    const qsizetype kiB = kiBOf(rect.size() * m_pixelRatio);
    if (kiB > markKiB / 4) {
        draw(painter, rect);
        return;
    }
    const QPixmap pixmap =
        rendered(rect.size(), [&](QPainter& onPixmap) { draw(onPixmap, QRect({}, rect.size())); });
    painter.drawPixmap(rect.topLeft(), pixmap);
    m_marks.insert(key, new QPixmap(pixmap), kiB);
}

QPixmap FaceDelegate::rendered(QSize size, const std::function<void(QPainter&)>& draw) const {
    QPixmap pixmap(size * m_pixelRatio);
    pixmap.setDevicePixelRatio(m_pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    draw(painter);
    painter.end();
    return pixmap;
}

} // namespace swapgrid
