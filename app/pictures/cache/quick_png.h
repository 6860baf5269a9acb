#pragma once

#include <QByteArray>
#include <QImage>

// Writes the disk cache's files, with texts that other programs can read and faster than Qt does.
namespace swapgrid {

/// A whole chunk, with its length and checksum.
[[nodiscard]] QByteArray pngChunk(QByteArrayView name, const QByteArray& data);

/// A PNG of the pixels alone, with `chunks` before them. It is made for speed: one filter, where Qt
/// tries five on every row, and the lightest compression.
[[nodiscard]] QByteArray quickPng(const QImage& image, const QByteArray& chunks);

} // namespace swapgrid
