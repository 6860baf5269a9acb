#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QIODevice>

namespace swapgrid {

/// Writes a ZIP file whose members are stored as they are, since pictures are compressed already.
/// libarchive would put each member's checksum after its data, which Java's reader refuses.
class ZipWriter {
public:
    explicit ZipWriter(QIODevice& device) : m_device(device) {}

    /// `name` is ASCII, and there are under 4 GiB of `bytes`.
    Status add(const QByteArray& name, const QByteArray& bytes);
    Status close();

private:
    Status write(const QByteArray& bytes);

    QIODevice& m_device;
    quint64 m_offset = 0;
    quint64 m_count = 0;
    QByteArray m_directory;
};

} // namespace swapgrid
