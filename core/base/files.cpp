#include "base/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace swapgrid {
namespace {

/// Qt decodes this code page only when it is built with ICU.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr std::u16string_view from0x80 =
        u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& c : text) {
        if (c.unicode() >= 0x80 && c.unicode() < 0xa0)
            c = from0x80[c.unicode() - 0x80];
    }
    return text;
}

/// Text in UTF-16 has its zero bytes on one side; text in other encodings has none, or a stray one.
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

QByteArray asUtf8(QByteArray bytes) {
    const bool isMarkedUtf8 = bytes.startsWith("\xef\xbb\xbf");
    if (isMarkedUtf8)
        bytes.remove(0, 3);
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);
    if (encoding)
        return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
    if (bytes.isValidUtf8())
        return bytes;
    return (isMarkedUtf8 ? QString::fromUtf8(bytes) : fromWindows1252(bytes)).toUtf8();
}

/// QSaveFile forgets some short writes, and would then replace a good file with a cut one.
class CheckedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;
    [[nodiscard]] const QString& failure() const { return m_failure; }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QSaveFile::writeData(data, size);
        if (written != size && m_failure.isEmpty()) {
            m_failure = error() != NoError ? errorString()
                                           : QObject::tr("Only part of it could be written. The "
                                                         "disk may be full.");
        }
        return written;
    }

private:
    QString m_failure;
};

/// Until its folder is on the disk too, a power cut can undo the file's replacement.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const int folder =
        ::open(QFile::encodeName(QFileInfo(path).absolutePath()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace

Error fileError(const QString& path, const QString& cause) {
    return {QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Result<QByteArray> readTextFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return fileError(path, QObject::tr("This is a folder, not a file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileError(path, file.errorString());

    const Error tooLarge = fileError(
        path, QObject::tr("The file is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20));
    if (file.size() > maxFileBytes)
        return tooLarge;
    // A pipe has no size, so the limit is also kept while reading.
    constexpr qint64 chunkBytes = 1 << 16;
    QByteArray bytes = file.read(file.size());
    for (QByteArray more = file.read(chunkBytes); !more.isEmpty(); more = file.read(chunkBytes)) {
        if (bytes.append(more).size() > maxFileBytes)
            return tooLarge;
    }
    if (file.error() != QFile::NoError)
        return fileError(path, file.errorString());
    return asUtf8(std::move(bytes));
}

Status replaceFile(const QString& path, const std::function<Status(QIODevice&)>& write) {
    CheckedSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return fileError(path, file.errorString());
    Status written = write(file);
    if (!file.failure().isEmpty())
        return fileError(path, file.failure());
    if (!written)
        return written;
    if (!file.flush() || !file.commit())
        return fileError(path, file.errorString());
    syncFolderOf(path);
    return {};
}

} // namespace swapgrid
