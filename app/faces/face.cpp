#include "faces/face.h"

#include "faces/face_text.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace swapgrid {
namespace {

/// How a tile's text is shared between its frame, which holds the picture or the card, and the
/// panel below that.
struct TextPlan {
    QString frameTitle = {};
    QString frameNote = {};
    QString panelTitle = {};
    QString panelNote = {};
    bool hasPanel = false;
    double panelHeight = 0; ///< taken from the tile's own rectangle
};

TextPlan planText(const Tile& tile, const FaceStyle& style) {
    if (!showsText(tile, style) || !hasRoomForText(style))
        return {};
    const bool isCard = tile.image.isEmpty();
    // Among pictures with notes a card gets a panel too, so that the frames of a row line up.
    if (style.captions && style.captionPlace == CaptionPlace::Below &&
        (!isCard || style.roomForNotes)) {
        TextPlan plan{.panelNote = style.roomForNotes || style.printsNotes ? tile.note : QString(),
                      .hasPanel = true,
                      .panelHeight = panelHeightOnScreen(style)};
        (isCard ? plan.frameTitle : plan.panelTitle) = tile.title;
        return plan;
    }
    if (style.printsNotes && !isCard)
        return {.frameTitle = tile.title, .panelNote = tile.note, .hasPanel = !tile.note.isEmpty()};
    return {.frameTitle = tile.title, .frameNote = isCard ? tile.note : QString()};
}

QColor edgeColor(const FaceStyle& style, float strength) {
    return mixed(style.tileBackground, inkOn(style.tileBackground), strength);
}

/// Where a picture goes that fits or covers the frame when it is turned by `angle` about the
/// frame's centre. That centre is the origin, and the rectangle is from before the turn.
QRectF unturnedTarget(QSizeF picture, QSizeF frame, double angle, Fit fit, QPointF focus) {
    const auto bounds = [turn = QTransform().rotate(angle)](QSizeF size) {
        return turn.mapRect(QRectF({}, size)).size();
    };
    QSizeF size = picture.scaled(bounds(frame), Qt::KeepAspectRatioByExpanding);
    QPointF middle = coveringPart(picture, bounds(frame), focus).center();
    if (fit == Fit::Contain) {
        const QSizeF turned = bounds(picture);
        size = picture * std::min(frame.width() / turned.width(), frame.height() / turned.height());
        middle = uncropped.center();
    }
    return {QPointF(-middle.x() * size.width(), -middle.y() * size.height()), size};
}

void paintPicture(QPainter& painter, const QRectF& frame, QImage picture, double angle, Fit fit,
                  QPointF focus) {
    const QRectF target = unturnedTarget(picture.size(), frame.size(), angle, fit, focus);
    // The painter's own filter skips pixels when it shrinks; QImage's averages them.
    const QSize pixels = painter.deviceTransform().mapRect(target).size().toSize();
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (raster && !pixels.isEmpty() && pixels.width() < picture.width())
        picture = picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (fit == Fit::Cover)
        painter.setClipRect(frame, Qt::IntersectClip);
    painter.translate(frame.center());
    painter.rotate(angle);
    painter.drawImage(target, picture);
    // Draw a hairline round the picture, or a pale scan would melt into its tile. A picture with
    // transparency has no rectangular edge, so it gets none.
    if (fit == Fit::Contain && !picture.hasAlphaChannel()) {
        painter.setPen(QPen(QColor(128, 128, 128, 110), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(target.adjusted(0.5, 0.5, -0.5, -0.5));
    }
    painter.restore();
}

bool paintFrame(QPainter& painter, const QRectF& frame, const Tile& tile, const FaceStyle& style,
                const FaceContent& content, const TextPlan& plan) {
    const QColor background = backgroundOf(tile, style);
    const QImage& picture = content.picture;
    painter.setPen(inkOn(background));
    // Skip the background under an opaque picture that fills the tile: it would fringe the corners.
    if (picture.isNull() || picture.hasAlphaChannel() || style.fit == Fit::Contain)
        painter.fillRect(frame, background);
    if (tile.image.isEmpty())
        return paintCardText(painter, frame, plan.frameTitle, plan.frameNote, style);
    if (!picture.isNull())
        paintPicture(painter, frame, picture, tile.rotate + content.extraAngle, style.fit,
                     tile.focusInCrop());
    else if (hasRoomForText(style) && !content.problem.isEmpty())
        paintProblem(painter, frame, tile.image, content.problem, style);
    return plan.frameTitle.isEmpty() || paintCaption(painter, frame, plan.frameTitle, style);
}

} // namespace

bool paintFaceWith(QPainter& painter, const QRectF& rect, const Tile& tile, const FaceStyle& style,
                   const FaceContent& content) {
    const TextPlan plan = planText(tile, style);
    // A plain card fills its rectangle, so that the cards of a row that has grown are equally tall.
    const bool isPlainCard = tile.image.isEmpty() && !plan.hasPanel;
    const QRectF frame =
        isPlainCard ? rect : rect.adjusted(0, 0, 0, -content.addedHeight - plan.panelHeight);
    QPainterPath outline;
    outline.addRoundedRect(plan.hasPanel ? rect : frame, cornerRadius(style), cornerRadius(style));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    bool isWhole = true;
    if (isPlainCard) {
        // A plain card needs no clip, which is the slowest part of a face.
        painter.fillPath(outline, backgroundOf(tile, style));
        if (style.outlinesPlainCards && tile.color.isEmpty()) {
            const double radius = std::max(0.0, cornerRadius(style) - 0.5);
            painter.setPen(edgeColor(style, 0.25F));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        }
        painter.setPen(inkOn(backgroundOf(tile, style)));
        isWhole = paintCardText(painter, frame, plan.frameTitle, plan.frameNote, style,
                                content.addedHeight);
    } else {
        painter.setClipPath(outline, Qt::IntersectClip);
        if (plan.hasPanel) {
            const QColor ground =
                tile.image.isEmpty() ? style.tileBackground : backgroundOf(tile, style);
            const QRectF panel(frame.bottomLeft(), rect.bottomRight());
            // The panel's background reaches under the frame, so that no seam shows between the
            // two.
            painter.fillRect(panel.adjusted(0, -1, 0, 0), ground);
            isWhole = paintPanel(painter, panel, ground, plan.panelTitle, plan.panelNote, style);
        }
        isWhole = paintFrame(painter, frame, tile, style, content, plan) && isWhole;
        // Outline the tile, or a drawing on white would have no edge on a white page. The clip
        // keeps the inner half of the stroke.
        if (plan.hasPanel)
            painter.strokePath(outline, QPen(edgeColor(style, 0.13F), 2));
    }
    painter.restore();
    const bool hidesTitle = !hasRoomForText(style) && !tile.title.isEmpty();
    return !showsText(tile, style) || (isWhole && !hidesTitle && !hidesNote(tile, style));
}

void paintFace(QPainter& painter, const QRectF& rect, const Tile& tile, const FaceStyle& style,
               const QImage& picture, const QString& problem) {
    paintFaceWith(painter, rect, tile, style, {picture, problem});
}

FaceStyle fittedToBoard(FaceStyle style, const Board& board) {
    // Small tiles make room for notes only if many have one, since that shrinks every picture.
    constexpr int tallTile = 200;
    const auto hasNote = [](const TilePtr& tile) {
        return tile && !tile->isHeading && !tile->note.isEmpty();
    };
    if (style.captionPlace == CaptionPlace::Below) {
        const auto notes = std::ranges::count_if(board.tiles, hasNote);
        style.roomForNotes =
            notes > 0 && (board.grid.tileHeight >= tallTile || notes * 5 > board.count());
        if (style.captions && board.grid.numbers && !style.roomForNotes)
            style.digitsBelow = static_cast<int>(QString::number(board.count()).size());
    }
    style.cardScale = cardScaleFor(board, style);
    return style;
}

bool showsText(const Tile& tile, const FaceStyle& style) {
    return style.captions || tile.image.isEmpty();
}

QSizeF pictureBox(QSizeF size, const Tile& tile, const FaceStyle& style) {
    size.rheight() -= planText(tile, style).panelHeight;
    return tile.rotate % 180 == 0 ? size : size.transposed();
}

QRectF pictureRect(const QRectF& rect, const Tile& tile, const FaceStyle& style, QSizeF picture) {
    const QRectF frame = pictureFrame(rect, tile, style);
    const QRectF target =
        unturnedTarget(picture, frame.size(), tile.rotate, style.fit, tile.focusInCrop());
    return QTransform().rotate(tile.rotate).mapRect(target).translated(frame.center());
}

QRectF pictureFrame(const QRectF& rect, const Tile& tile, const FaceStyle& style) {
    return rect.adjusted(0, 0, 0, -planText(tile, style).panelHeight);
}

double heightToAdd(QSizeF size, const Tile& tile, const FaceStyle& style) {
    const TextPlan plan = planText(tile, style);
    if (!plan.frameNote.isEmpty())
        return cardHeightFor(plan.frameTitle, plan.frameNote, size, style) - size.height();
    if (!plan.hasPanel)
        return 0;
    const double needed = panelHeightFor(plan.panelTitle, plan.panelNote, size.width(), style);
    return std::max(0.0, needed - plan.panelHeight);
}

bool hidesNote(const Tile& tile, const FaceStyle& style) {
    const TextPlan plan = planText(tile, style);
    return !tile.note.isEmpty() && plan.frameNote.isEmpty() && plan.panelNote.isEmpty();
}

} // namespace swapgrid
