#include "base/text_file.h"

#include "base/files.h"
#include "has_iconv.h"
#include "has_uchardet.h"

#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QStringDecoder>
#include <QStringTokenizer>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#if SWAPGRID_HAS_ICONV
#include <iconv.h>

#include <cerrno>
#endif
#if SWAPGRID_HAS_UCHARDET
#include <uchardet.h>
#endif

namespace swapgrid {
namespace {

constexpr QByteArrayView utf8Mark = "\xef\xbb\xbf";

/// Detects UTF-16 that has no byte-order mark. Its zero bytes are nearly all at even offsets, or
/// nearly all at odd ones; text in other encodings has none, or a stray one.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes) {
    std::array<int, 2> zeros{};
    std::array<int, 2> controls{};
    const qsizetype sampled = std::min<qsizetype>(bytes.size(), 4096);
    for (qsizetype i = 0; i < sampled; ++i) {
        const auto byte = static_cast<uchar>(bytes[i]);
        zeros[i % 2] += byte == 0 ? 1 : 0;
        controls[i % 2] += byte < 0x20 && byte != '\n' && byte != '\r' ? 1 : 0;
    }
    const int high = zeros[1] > zeros[0] ? 1 : 0;
    if (bytes.size() % 2 != 0 || zeros[high] <= 4 * zeros[1 - high])
        return std::nullopt;
    // Alphabets have high bytes below 0x20. Other scripts have a zero for each space or line break.
    const bool isAlphabetic = controls[high] > sampled / 4;
    if (!isAlphabetic && (zeros[high] < 2 || bytes.isValidUtf8()))
        return std::nullopt;
    return high == 1 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Whether the text is UTF-8 with a few stray bytes. In other encodings, few of the bytes above
/// ASCII happen to form valid UTF-8.
bool isMostlyUtf8(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    const auto beyondAscii =
        std::ranges::count_if(text, [](QChar c) { return c.unicode() > 0x7f; });
    return 2 * text.count(QChar::ReplacementCharacter) <= beyondAscii;
}

Result<QString> legacyEncodingOf([[maybe_unused]] const QByteArray& bytes) {
#if SWAPGRID_HAS_UCHARDET
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    // The detector names no Chinese or Japanese encoding until it has seen a number of common
    // characters, which a list of a few names does not have. So the sample is repeated.
    const char* const firstOdd =
        std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; });
    const qsizetype lineStart = bytes.lastIndexOf('\n', firstOdd - bytes.constData()) + 1;
    const QByteArray sample = (bytes.mid(lineStart, 1 << 18) + '\n').repeated(8).left(1 << 18);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get()));
    if (name.isEmpty()) {
        return Error{QObject::tr("The text is not Unicode, and its encoding could not be "
                                 "recognised. Save it as UTF-8.")};
    }
    return name;
#else
    return Error{QObject::tr("The text is not Unicode, and this build has no uchardet to recognise "
                             "its encoding. Save it as UTF-8.")};
#endif
}

/// Empty if the decoder had to replace nothing.
QString noteOnUnreadableLines(const QString& text, const QString& encoding) {
    constexpr int mostNamed = 10;
    QStringList lines;
    int number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        if (!line.contains(QChar::ReplacementCharacter))
            continue;
        lines.append(lines.size() < mostNamed ? QObject::tr("line %1").arg(number)
                                              : QStringLiteral("…"));
        if (lines.size() > mostNamed)
            break;
    }
    return lines.isEmpty() ? QString()
                           : QObject::tr("Bytes that are not %1 were replaced by �: %2.")
                                 .arg(encoding, lines.join(QObject::tr(", ")));
}

/// Nothing if iconv does not know the encoding. Invalid bytes become U+FFFD.
std::optional<QString> decodedByIconv([[maybe_unused]] QByteArray bytes,
                                      [[maybe_unused]] const QString& encoding) {
#if SWAPGRID_HAS_ICONV
    // iconv calls Windows's code pages CP. Its plain Shift_JIS would read a backslash as a yen
    // sign.
    const QByteArray name =
        encoding.toLatin1().toUpper().replace("WINDOWS-", "CP").replace("SHIFT_JIS", "CP932");
    iconv_t converter = iconv_open("UTF-8", name.constData());
    if (reinterpret_cast<qintptr>(converter) == -1)
        return std::nullopt;
    QByteArray utf8;
    char* in = bytes.data();
    size_t inLeft = bytes.size();
    for (bool isFlushed = false; !isFlushed;) {
        std::array<char, 4096> buffer{};
        char* out = buffer.data();
        size_t outLeft = buffer.size();
        isFlushed = inLeft == 0;
        const size_t result = iconv(converter, isFlushed ? nullptr : &in, &inLeft, &out, &outLeft);
        const bool isBadByte = result == static_cast<size_t>(-1) && errno != E2BIG;
        utf8.append(buffer.data(), out - buffer.data());
        if (isBadByte) {
            utf8.append("\xef\xbf\xbd");
            ++in;
            --inLeft;
        }
    }
    iconv_close(converter);
    return QString::fromUtf8(utf8);
#else
    return std::nullopt;
#endif
}

Result<DecodedText> decodedAs(const QByteArray& bytes, const QString& encoding) {
    // Qt itself has the encodings of Unicode, and Latin-1.
    const auto builtIn = QStringConverter::encodingForName(encoding.toLatin1().constData());
    const std::optional<QString> read =
        builtIn ? QString(QStringDecoder(*builtIn, QStringDecoder::Flag::Stateless).decode(bytes))
                : decodedByIconv(bytes, encoding);
    if (!read) {
        return Error{
            QObject::tr("The encoding \"%1\" is unknown. Names look like UTF-8, GBK, Shift_JIS "
                        "or Windows-1252.")
                .arg(encoding.left(60))};
    }
    const QString& text = *read;
    DecodedText decoded{text.toUtf8(), encoding};
    if (const QString note = noteOnUnreadableLines(text, encoding); !note.isEmpty())
        decoded.notes.append(note);
    return decoded;
}

} // namespace

Result<QByteArray> readWholeFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return fileError(path, QObject::tr("This is a folder, not a file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileError(path, file.errorString());

    const Error tooLarge = fileError(
        path, QObject::tr("The file is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20));
    if (file.size() > maxFileBytes)
        return tooLarge;
    // A pipe has no size, so the limit is also enforced while reading.
    constexpr qint64 chunkBytes = 1 << 16;
    QByteArray bytes = file.read(file.size());
    for (QByteArray more = file.read(chunkBytes); !more.isEmpty(); more = file.read(chunkBytes)) {
        if (bytes.append(more).size() > maxFileBytes)
            return tooLarge;
    }
    if (file.error() != QFile::NoError)
        return fileError(path, file.errorString());
    return bytes;
}

Status checkEncodingName(const QString& encoding) {
    const Result<DecodedText> decoded = decodedAs({}, encoding);
    return decoded ? Status() : decoded.error();
}

Result<DecodedText> decodeText(QByteArray bytes, const QString& encoding) {
    const bool isMarkedUtf8 = bytes.startsWith(utf8Mark);
    if (isMarkedUtf8)
        bytes.remove(0, utf8Mark.size());
    if (!encoding.isEmpty())
        return decodedAs(bytes, encoding);
    auto wide = QStringConverter::encodingForData(bytes);
    if (!wide)
        wide = unmarkedUtf16(bytes);
    if (wide)
        return decodedAs(bytes, QString::fromLatin1(QStringConverter::nameForEncoding(*wide)));
    if (bytes.isValidUtf8())
        return DecodedText{std::move(bytes), QStringLiteral("UTF-8")};
    if (isMarkedUtf8 || isMostlyUtf8(bytes))
        return decodedAs(bytes, QStringLiteral("UTF-8"));

    const Result<QString> guess = legacyEncodingOf(bytes);
    if (!guess)
        return guess.error();
    Result<DecodedText> decoded = decodedAs(bytes, *guess);
    if (decoded) {
        decoded->isEncodingGuessed = true;
        decoded->notes.prepend(
            QObject::tr("The text is not Unicode, and was read as %1.").arg(*guess));
    }
    return decoded;
}

qsizetype terminalWidth(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2e80; });
}

} // namespace swapgrid
