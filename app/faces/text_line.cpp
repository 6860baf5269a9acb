#include "faces/text_line.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QStyle>
#include <QTextLayout>

#include <algorithm>
#include <map>

// A PDF maps each glyph to one character for searching and copying, which fails for conjuncts and
// joined letters. Qt also leaves coloured emoji out of a PDF. So such a line is painted as shapes,
// under invisible text that has one plain glyph for each character.
namespace swapgrid {
namespace {

/// Glyphs are laid out and outlined at this size, where rounding does not show.
constexpr int outlinePixels = 256;

bool needsShapes(char32_t character) {
    constexpr char32_t firstArrow = 0x2190;
    if (character >= firstArrow && QChar::category(character) == QChar::Symbol_Other)
        return true;
    using enum QChar::Script;
    const QChar::Script script = QChar::script(character);
    return script > Script_Armenian && script != Script_Han && script != Script_Hiragana &&
           script != Script_Katakana && script != Script_Hangul;
}

bool isColored(const QRawFont& font) {
    return !font.fontTable("CBLC").isEmpty() || !font.fontTable("CPAL").isEmpty();
}

void paintAsImage(QPainter& painter, const QGlyphRun& run) {
    constexpr int margin = outlinePixels / 8;
    const QRect rect = run.boundingRect().toRect().adjusted(-margin, -margin, margin, margin);
    QImage image(rect.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter(&image).drawGlyphRun(-rect.topLeft(), run);
    painter.drawImage(rect, image);
}

void paintOutlines(QPainter& painter, const QGlyphRun& run) {
    const QRawFont font = run.rawFont();
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> places = run.positions();
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    for (qsizetype n = 0; n < glyphs.size(); ++n)
        outlines.addPath(font.pathForGlyph(glyphs[n]).translated(places[n]));
    painter.fillPath(outlines, painter.pen().brush());
}

/// The characters in visual order, left to right, which is what PDF readers expect of any script.
QList<uint> charactersAsShown(const QTextLayout& layout) {
    const QTextLine line = layout.lineAt(0);
    std::multimap<double, QList<uint>> clusters;
    for (int first = 0, end = 0; first < line.textLength(); first = end) {
        end = layout.nextCursorPosition(first);
        QList<uint> cluster = layout.text().mid(first, end - first).toUcs4();
        const double start = line.cursorToX(first, QTextLine::Leading);
        const bool runsLeft = line.cursorToX(first, QTextLine::Trailing) < start ||
                              layout.text().mid(first, end - first).isRightToLeft();
        if (runsLeft)
            std::ranges::reverse(cluster);
        clusters.emplace(start + (runsLeft ? -1 : 1), cluster);
    }
    QList<uint> characters;
    for (const auto& [place, cluster] : clusters)
        characters += cluster;
    return characters;
}

void paintTypedText(QPainter& painter, const QTextLayout& layout, const QList<QGlyphRun>& shaped) {
    QList<QGlyphRun> plain;
    double width = 0;
    for (const char32_t character : charactersAsShown(layout)) {
        const auto run = std::ranges::find_if(shaped, [character](const QGlyphRun& candidate) {
            return candidate.rawFont().supportsCharacter(character);
        });
        if (run == shaped.end() || QChar::requiresSurrogates(character))
            continue;
        const QRawFont font = run->rawFont();
        QGlyphRun& glyph = plain.emplace_back();
        glyph.setRawFont(font);
        glyph.setGlyphIndexes(font.glyphIndexesForString(QString::fromUcs4(&character, 1)));
        glyph.setPositions({{width, layout.lineAt(0).ascent()}});
        width += font.advancesForGlyphIndexes(glyph.glyphIndexes()).value(0).x();
    }
    painter.setPen(Qt::transparent);
    painter.scale(layout.lineAt(0).naturalTextWidth() / std::max(width, 1.0), 1);
    for (const QGlyphRun& glyph : std::as_const(plain))
        painter.drawGlyphRun({}, glyph);
}

void paintShapedLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                     const QString& text) {
    QFont font = painter.font();
    const double scale = static_cast<double>(font.pixelSize()) / outlinePixels;
    font.setPixelSize(outlinePixels);
    QTextLayout layout(text, font, painter.device());
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(painter.layoutDirection());
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();

    const QSizeF spare = rect.size() - line.naturalTextRect().size() * scale;
    const Qt::Alignment side = QStyle::visualAlignment(painter.layoutDirection(), alignment);
    const auto share = [side](Qt::AlignmentFlag middle, Qt::AlignmentFlag end) {
        return (side.testFlag(middle) ? 0.5 : 0) + (side.testFlag(end) ? 1 : 0);
    };
    const double across = share(Qt::AlignHCenter, Qt::AlignRight);
    const double down = share(Qt::AlignVCenter, Qt::AlignBottom);
    painter.save();
    painter.translate(rect.x() + spare.width() * across, rect.y() + spare.height() * down);
    painter.scale(scale, scale);
    const QList<QGlyphRun> runs = layout.glyphRuns();
    for (const QGlyphRun& run : runs) {
        if (isColored(run.rawFont()))
            paintAsImage(painter, run);
        else
            paintOutlines(painter, run);
    }
    paintTypedText(painter, layout, runs);
    painter.restore();
}

} // namespace

void paintTextLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                   const QString& text, Qt::LayoutDirection direction) {
    if (direction == Qt::LayoutDirectionAuto)
        direction = text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
    painter.setLayoutDirection(direction);
    if (painter.paintEngine()->type() == QPaintEngine::Pdf &&
        std::ranges::any_of(text.toUcs4(), needsShapes)) {
        paintShapedLine(painter, rect, alignment, text);
    } else {
        painter.drawText(rect, alignment.toInt() | Qt::TextSingleLine | Qt::TextDontClip, text);
    }
}

} // namespace swapgrid
