#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QImage>

#include <optional>

// What Qt's PNG code does not do, or does wrong.
namespace swapgrid {

struct PngChunk {
    qint64 start = 0; ///< of its length field
    QByteArray data;
};

/// The first chunk of that name, cut to `mostBytes`. Moves the file's position.
[[nodiscard]] std::optional<PngChunk> findPngChunk(QIODevice& file, QByteArrayView name,
                                                   qint64 mostBytes);
/// A whole chunk, with its length and checksum.
[[nodiscard]] QByteArray pngChunk(QByteArrayView name, const QByteArray& data);

/// A PNG of the pixels alone, with `chunks` before them. It is made for speed: one filter, where Qt
/// tries five on every row, and the lightest compression.
[[nodiscard]] QByteArray quickPng(const QImage& image, const QByteArray& chunks);

/// Qt 6.4 garbles a 16-bit RGB PNG in which one colour is transparent. This reads such a file,
/// giving a null image if it is damaged. For any other it gives nothing and keeps the position.
[[nodiscard]] std::optional<QImage> readColorKeyedPng(QIODevice& file);

} // namespace swapgrid
