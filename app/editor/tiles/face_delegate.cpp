#include "editor/tiles/face_delegate.h"

#include "faces/badges.h"
#include "faces/heading_face.h"

#include <QPainter>

namespace swapgrid {
namespace {

/// A smaller card has no text and hardly a corner, and there are thousands on screen: a fill is
/// cheaper than a cache.
constexpr int smallestWorthCaching = 32;

int sizeKey(QSize size) {
    return size.width() << 16 | size.height();
}

qsizetype kiBOf(QSize pixels) {
    return qsizetype{pixels.width()} * pixels.height() / 256 + 1;
}

/// A ring in the accent colour with a light line inside, so that it shows on any tile.
void drawRing(QPainter& painter, const QRectF& rect, double radius, const QPalette& palette,
              bool isFocus) {
    // The ring grows with the tile, as its caption does, and so stays clear of the letters.
    const double side = std::min(rect.width(), rect.height());
    const double width = std::clamp(side / 36, std::min(side / 8, 3.0), 5.0);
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
        stroke(palette.color(QPalette::Active, QPalette::Base), width, 2, Qt::SolidLine);
        stroke(palette.color(QPalette::Active, QPalette::Highlight), width / 2, width,
               Qt::SolidLine);
    }
}

int emptySlotsUnder(const BoardModel& model, int heading) {
    const Section section = model.sectionAt(heading);
    return model.emptySlots().countBelow(section.end) -
           model.emptySlots().countBelow(section.first);
}

/// A label beside the tiles is narrow, so it has the bare number, and a line for each fact.
QString remarkOn(const Tile& heading, int tileCount, HeadingPlace place) {
    const bool isBand = place == HeadingPlace::Above;
    QStringList facts{isBand ? QObject::tr("%Ln tile(s)", nullptr, tileCount)
                             : QLocale().toString(tileCount)};
    if (heading.excluded)
        facts.append(QObject::tr("not exported"));
    return facts.join(isBand ? u" · " : u"\n");
}

} // namespace

QColor tileBackgroundOf(const QPalette& palette) {
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    return base.lightness() < 128 ? QColor(0x34, 0x38, 0x40) : FaceStyle().tileBackground;
}

FaceDelegate::FaceDelegate(TileGridView& view, const BoardModel& model, Thumbnails& thumbnails)
    : m_view(view), m_model(model), m_pictures(view, model, thumbnails), m_numbers(view, model) {
    const auto forgetContent = [this] {
        m_unfittedStyle.reset();
        // One tile's edit can change the others' numbers, counts and room for notes.
        m_view.viewport()->update();
    };
    connect(&model, &BoardModel::modelReset, this, forgetContent);
    connect(&model, &BoardModel::aboutToEditTiles, this, forgetContent);
    connect(&model, &BoardModel::settingsChanged, this, forgetContent);
    connect(&view, &TileGridView::previewChanged, this, [this] {
        // Tiles that stay put are renumbered when another section grows.
        if (!m_model.headings().isEmpty())
            m_view.viewport()->update();
    });
}

void FaceDelegate::beginFrame() {
    const Board& board = m_model.board();
    FaceStyle style = faceStyleOf(board.grid);
    style.cell = m_view.shownTileSize();
    style.tileBackground = tileBackgroundOf(m_view.palette());
    style.font = m_view.font();
    style.direction = m_view.layoutDirection();
    if (style != m_unfittedStyle) {
        m_unfittedStyle = style;
        style = fittedToBoard(style, board);
    } else {
        style = m_style;
    }
    if (style != m_style || m_view.devicePixelRatio() != m_pixelRatio ||
        m_view.palette().cacheKey() != m_paletteKey) {
        m_faces.clear();
        m_marks.clear();
    }
    m_style = style;
    m_pixelRatio = m_view.devicePixelRatio();
    m_paletteKey = m_view.palette().cacheKey();
    m_pictures.update(m_model.hasPictures() ? m_view.visibleRows() : SlotSet(), m_style,
                      m_pixelRatio);
    m_numbers.update();
}

QRect FaceDelegate::foldArrowRect(const QRect& heading) const {
    return swapgrid::foldArrowRect(partInSight(heading), m_view.layoutDirection()).toRect();
}

void FaceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const TilePtr& tile = m_model.board().tiles[index.row()];
    if (!tile)
        return;
    const QRect rect = tile->isHeading ? partInSight(option.rect) : option.rect;
    if (tile->isHeading) {
        paintHeadingFace(*painter, rect, index);
    } else {
        paintTileFace(*painter, rect, index.row());
        if (m_model.board().grid.numbers && hasRoomForText(m_style))
            paintTileNumber(*painter, rect, index);
    }
    if (option.state.testFlag(QStyle::State_Selected))
        paintMark(*painter, Mark::Selected, sizeKey(rect.size()), rect);
    if (option.state.testFlag(QStyle::State_HasFocus) && m_isFocusVisible)
        paintMark(*painter, Mark::Focused, sizeKey(rect.size()), rect);
}

QSize FaceDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& index) const {
    const TilePtr& tile = m_model.board().tiles[index.row()];
    return tile ? tile->shape() : QSize();
}

/// A heading can be far larger than the viewport. Only the part in sight is painted, as if it were
/// the whole, so that its title stays in sight too.
QRect FaceDelegate::partInSight(const QRect& heading) const {
    const QRect sight = m_view.viewport()->rect();
    const int tall = std::min(heading.height(), m_style.cell.height());
    const int wide = std::min(heading.width(), m_style.cell.width());
    return {QPoint(std::clamp(sight.left(), heading.left(), heading.right() + 1 - wide),
                   std::clamp(sight.top(), heading.top(), heading.bottom() + 1 - tall)),
            QPoint(std::clamp(sight.right(), heading.left() + wide - 1, heading.right()),
                   std::clamp(sight.bottom(), heading.top() + tall - 1, heading.bottom()))};
}

void FaceDelegate::paintTileFace(QPainter& painter, const QRect& rect, int row) const {
    const TilePtr& tile = m_model.board().tiles[row];
    if (tile->image.isEmpty() &&
        std::min(m_style.cell.width(), m_style.cell.height()) < smallestWorthCaching) {
        painter.fillRect(rect, backgroundOf(*tile, m_style));
        return;
    }
    const Thumbnail& thumbnail = m_pictures.thumbnailAt(row);
    const double extraAngle = m_pictures.extraAngleAt(row);
    const auto draw = [&](QPainter& target, const QRect& where) {
        paintFaceWith(target, where, *tile, m_style,
                      {thumbnail.image, thumbnail.problem, extraAngle});
        paintHiddenContentBadges(target, where, *tile, m_style);
    };
    if (extraAngle != 0) {
        draw(painter, rect);
        return;
    }
    const FaceKey key(tile->id, sizeKey(rect.size()));
    if (const Face* face = m_faces.object(key)) {
        const bool isCurrent = face->tile == tile && face->problem == thumbnail.problem &&
                               face->version == thumbnail.image.cacheKey();
        // The picture that was there is better than a blank while the next one is on its way.
        const bool isWaiting = !tile->image.isEmpty() && !thumbnail.isFinal &&
                               thumbnail.image.isNull() && face->version != 0;
        if (isCurrent || isWaiting) {
            painter.drawPixmap(rect.topLeft(), face->pixmap);
            return;
        }
    }
    paintAndCache(painter, rect, key, {tile, thumbnail.image.cacheKey(), thumbnail.problem}, draw);
}

void FaceDelegate::paintTileNumber(QPainter& painter, const QRect& rect,
                                   const QModelIndex& index) const {
    const int number = m_numbers.numberOf(index);
    if (number == 0)
        return;
    const auto stack = m_numbers.numbersOfStack(index);
    if (!stack || !paintNumberRange(painter, rect, stack->first, stack->second, m_style))
        paintMark(painter, Mark::Number, number, numberRect(rect, number, m_style).toRect());
}

void FaceDelegate::paintHeadingFace(QPainter& painter, const QRect& rect,
                                    const QModelIndex& index) const {
    const TilePtr& heading = m_model.board().tiles[index.row()];
    const int count = m_view.shownTileCount(index) - emptySlotsUnder(m_model, index.row());
    // A heading changes size as the view scrolls, so only its latest face is kept.
    const FaceKey key(heading->id, 0);
    if (const Face* face = m_faces.object(key);
        face && face->tile == heading && face->version == count && face->size == rect.size()) {
        painter.drawPixmap(rect.topLeft(), face->pixmap);
        return;
    }
    const HeadingPlace place = m_model.board().grid.headings;
    const HeadingContent content{place, remarkOn(*heading, count, place), true};
    paintAndCache(painter, rect, key, {heading, count, {}},
                  [&](QPainter& target, const QRect& where) {
                      paintHeading(target, where, *heading, m_style, content);
                  });
}

void FaceDelegate::paintAndCache(QPainter& painter, const QRect& rect, const FaceKey& key,
                                 Face face, const Draw& draw) const {
    ++m_facesDrawn;
    const qsizetype kiB = kiBOf(rect.size() * m_pixelRatio);
    if (kiB > faceKiB / 4) {
        draw(painter, rect);
        return;
    }
    face.pixmap = rendered(rect.size(), draw);
    face.size = rect.size();
    painter.drawPixmap(rect.topLeft(), face.pixmap);
    m_faces.insert(key, new Face(std::move(face)), kiB);
}

void FaceDelegate::paintMark(QPainter& painter, Mark mark, int variant, const QRect& rect) const {
    if (rect.isEmpty())
        return;
    const MarkKey key(static_cast<int>(mark), variant);
    if (const QPixmap* known = m_marks.object(key)) {
        painter.drawPixmap(rect.topLeft(), *known);
        return;
    }
    const auto draw = [&](QPainter& target, const QRect& where) {
        target.save();
        if (mark == Mark::BlankBadge) {
            paintBlankBadge(target, where);
        } else if (mark == Mark::Number) {
            paintMark(target, Mark::BlankBadge, sizeKey(where.size()), where);
            paintBadgeText(target, where, QString::number(variant), m_style);
        } else {
            drawRing(target, where, cornerRadius(m_style), m_view.palette(), mark == Mark::Focused);
        }
        target.restore();
    };
    const qsizetype kiB = kiBOf(rect.size() * m_pixelRatio);
    if (kiB > markKiB / 4) {
        draw(painter, rect);
        return;
    }
    const QPixmap pixmap = rendered(rect.size(), draw);
    painter.drawPixmap(rect.topLeft(), pixmap);
    m_marks.insert(key, new QPixmap(pixmap), kiB);
}

QPixmap FaceDelegate::rendered(QSize size, const Draw& draw) const {
    QPixmap pixmap(size * m_pixelRatio);
    pixmap.setDevicePixelRatio(m_pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    draw(painter, QRect({}, size));
    painter.end();
    return pixmap;
}

} // namespace swapgrid
