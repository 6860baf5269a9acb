#include "export/sheet/pdf_text.h"

#include <QGlyphRun>
#include <QRawFont>
#include <QRegularExpression>
#include <QTextLayout>

namespace swapgrid {
namespace {

/// Unicode has no decomposition for many radicals, but the font knows whose glyph each shares.
QString ideographFor(QChar radical) {
    QTextLayout layout{QString(radical)};
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QGlyphRun run = layout.glyphRuns().value(0);
    QString ideographs;
    for (char16_t code = 0x4e00; code <= 0x9fff; ++code)
        ideographs.append(QChar(code));
    const quint32 glyph = run.glyphIndexes().value(0);
    const qsizetype found = run.rawFont().glyphIndexesForString(ideographs).indexOf(glyph);
    return glyph != 0 && found >= 0 ? ideographs.mid(found, 1)
                                    : QString(radical).normalized(QString::NormalizationForm_KC);
}

QString typedFormOf(QChar shown, bool mayGrow) {
    const char16_t code = shown.unicode();
    if (shown == u'\t')
        return QStringLiteral(" ");
    if (code >= 0x2e80 && code <= 0x2fdf)
        return ideographFor(shown);
    const bool isLatinLigature = code >= 0xfb00 && code <= 0xfb06;
    return isLatinLigature && mayGrow ? QString(shown).normalized(QString::NormalizationForm_KC)
                                      : QString(shown);
}

/// Mends "<first> <last> [<code> …]" and "<only> <only> <code>", and drops the spaces to make room.
QString mendedRange(const QString& line, bool mayGrow) {
    static const QRegularExpression range(R"(^(<\w{4}>) (<\w{4}>) (\[?)((?:<\w{4}> ?)+)(\]?)$)");
    const QRegularExpressionMatch match = range.match(line);
    if (!match.hasMatch() ||
        (match.captured(3).isEmpty() && match.captured(1) != match.captured(2)))
        return line;
    QString mended = match.captured(1) + match.captured(2) + match.captured(3);
    const QString codes = match.captured(4).remove(u' ');
    for (qsizetype at = 0; at < codes.size(); at += 6) {
        mended += u'<';
        for (const QChar typed :
             typedFormOf(QChar(codes.mid(at + 1, 4).toUShort(nullptr, 16)), mayGrow))
            mended += QString::number(typed.unicode(), 16).rightJustified(4, u'0');
        mended += u'>';
    }
    return mended + match.captured(5);
}

} // namespace

QByteArray withSearchableText(const QByteArray& written) {
    if (!written.startsWith("/CIDInit /ProcSet findresource begin"))
        return written;
    for (const bool mayGrow : {true, false}) {
        QStringList lines = QString::fromLatin1(written).split(u'\n');
        for (QString& line : lines)
            line = mendedRange(line, mayGrow);
        const QByteArray mended = lines.join(u'\n').toLatin1();
        if (mended.size() <= written.size())
            return mended.leftJustified(written.size(), '\n');
    }
    return written;
}

} // namespace swapgrid
