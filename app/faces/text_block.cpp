#include "faces/text_block.h"

#include "faces/text_line.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

/// QTextLayout slows down badly on a long paragraph, so it gets this many characters at a time.
constexpr qsizetype pieceLength = 1000;

enum class IfTooLarge { BreakAndCut, Stop };

/// Returns the width of the widest line.
double breakLines(QTextLayout& layout, double width, QTextOption::WrapMode mode) {
    QTextOption option;
    option.setWrapMode(mode);
    layout.setTextOption(option);
    layout.beginLayout();
    double widest = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        widest = std::max(widest, line.naturalTextWidth());
    }
    layout.endLayout();
    return widest;
}

/// The lengths of the first few lines of `text`, each with its line break or trailing spaces.
std::vector<qsizetype> nextLineLengths(QStringView text, double width, IfTooLarge ifTooLarge,
                                       TextBlock& block) {
    const QStringView piece = text.left(pieceLength);
    const qsizetype lineBreak = piece.indexOf(u'\n');
    QString paragraph = (lineBreak < 0 ? piece : piece.left(lineBreak)).toString();
    QTextLayout layout(paragraph.replace(u'\t', u' '), block.font);
    if (const double widest = breakLines(layout, width, QTextOption::WordWrap);
        widest > width + 0.5) {
        block.brokenWordWidth = std::max(block.brokenWordWidth, widest);
        if (ifTooLarge == IfTooLarge::BreakAndCut)
            breakLines(layout, width, QTextOption::WrapAtWordBoundaryOrAnywhere);
    }
    std::vector<qsizetype> lengths(std::max(1, layout.lineCount()));
    for (int line = 0; line < layout.lineCount(); ++line)
        lengths[line] = layout.lineAt(line).textLength();
    if (lineBreak >= 0)
        ++lengths.back();
    else if (piece.size() < text.size() && lengths.size() > 1)
        lengths.pop_back(); // the next piece may continue this line
    return lengths;
}

QString lastLineOf(QStringView rest, double width, TextBlock& block) {
    const QString whole = rest.left(pieceLength).toString().simplified();
    QString shown = QFontMetricsF(block.font).elidedText(whole, Qt::ElideRight, width);
    block.isCut = shown != whole || rest.size() > pieceLength;
    return shown;
}

TextBlock wrap(QStringView text, const QFont& font, QSizeF room, double spacing,
               IfTooLarge ifTooLarge) {
    TextBlock block{font, std::max(QFontMetricsF(font).height(), spacing * font.pixelSize())};
    const double mostLines = std::floor(room.height() / block.lineHeight + 1e-6);
    QStringView rest = text.trimmed();
    bool startsParagraph = true;
    Qt::LayoutDirection direction = Qt::LeftToRight;
    while (!rest.isEmpty()) {
        for (const qsizetype length : nextLineLengths(rest, room.width(), ifTooLarge, block)) {
            if (ifTooLarge == IfTooLarge::Stop && !block.isWhole())
                return block;
            if (startsParagraph)
                direction =
                    rest.left(pieceLength).isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
            if (length < rest.size() && static_cast<double>(block.lines.size() + 1) >= mostLines) {
                block.lines.push_back({lastLineOf(rest, room.width(), block), direction});
                return block;
            }
            const QStringView line = rest.left(length);
            block.lines.push_back({line.trimmed().toString().replace(u'\t', u' '), direction});
            startsParagraph = line.endsWith(u'\n');
            rest = rest.mid(length);
        }
    }
    return block;
}

} // namespace

TextBlock wrapText(QStringView text, const QFont& font, QSizeF room, double spacing) {
    return wrap(text, font, room, spacing, IfTooLarge::BreakAndCut);
}

TextBlock tryWrapText(QStringView text, const QFont& font, QSizeF room) {
    return wrap(text, font, room, 1, IfTooLarge::Stop);
}

void paintText(QPainter& painter, const QRectF& room, Qt::Alignment alignment,
               const TextBlock& block) {
    const double spare = alignment.testFlag(Qt::AlignVCenter) ? room.height() - block.height() : 0;
    QRectF rect(room.x(), room.y() + spare / 2, room.width(), block.lineHeight);
    painter.setFont(block.font);
    for (const TextBlock::Line& line : block.lines) {
        paintTextLine(painter, rect, (alignment & Qt::AlignHorizontal_Mask) | Qt::AlignVCenter,
                      line.text, line.direction);
        rect.translate(0, block.lineHeight);
    }
}

QString excerptOf(QStringView text, qsizetype mostCharacters) {
    QString start = text.left(mostCharacters).toString().simplified();
    if (text.size() <= mostCharacters)
        return start;
    if (!start.isEmpty() && start.back().isHighSurrogate())
        start.chop(1);
    return start + u'…';
}

} // namespace swapgrid
