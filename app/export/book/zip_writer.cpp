#include "export/book/zip_writer.h"

#include <QDateTime>

#include <algorithm>

#include <zlib.h>

namespace swapgrid {
namespace {

struct ZipField {
    quint64 value;
    int bytes;
};

/// Little-endian. A value that does not fit is written as all ones, which refers a reader to the
/// ZIP64 records.
QByteArray zipFields(std::initializer_list<ZipField> fields) {
    QByteArray packed;
    for (const ZipField& field : fields) {
        const bool fits = field.bytes == 8 || field.value >> (8 * field.bytes) == 0;
        for (int byte = 0; byte < field.bytes; ++byte)
            packed += static_cast<char>(fits ? field.value >> (8 * byte) : 0xff);
    }
    return packed;
}

quint64 dosTimeOf(const QDateTime& moment) {
    const QDate date = moment.date();
    const QTime time = moment.time();
    const quint64 years = std::clamp(date.year() - 1980, 0, 127);
    return years << 25 | date.month() << 21 | date.day() << 16 | time.hour() << 11 |
           time.minute() << 5 | time.second() / 2;
}

constexpr quint64 zip64Limit = 0xffffffff;
constexpr quint64 zip64Version = 45;

} // namespace

Status ZipWriter::add(const QByteArray& name, const QByteArray& bytes) {
    const auto size = static_cast<quint64>(bytes.size());
    const quint64 checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData()), size);
    const bool isFar = m_offset >= zip64Limit;
    const QByteArray extra = isFar ? zipFields({{1, 2}, {8, 2}, {m_offset, 8}}) : QByteArray();
    const QByteArray described = zipFields({{isFar ? zip64Version : 10, 2}, // needed to read it
                                            {0, 4},                         // flags and method
                                            {dosTimeOf(QDateTime::currentDateTime()), 4},
                                            {checksum, 4},
                                            {size, 4},
                                            {size, 4},
                                            {static_cast<quint64>(name.size()), 2}});
    m_directory += "PK\1\2" + zipFields({{zip64Version, 2}}) + described +
                   zipFields({{static_cast<quint64>(extra.size()), 2},
                              {0, 2}, // the comment's length
                              {0, 8}, // disk and attributes
                              {m_offset, 4}}) +
                   name + extra;
    ++m_count;
    const Status begun = write("PK\3\4" + described + zipFields({{0, 2}}) + name);
    return begun ? write(bytes) : begun;
}

Status ZipWriter::close() {
    const auto size = static_cast<quint64>(m_directory.size());
    QByteArray end = m_directory;
    if (m_offset >= zip64Limit || m_count >= 0xffff) {
        end += "PK\6\6" + zipFields({{44, 8}, {zip64Version, 2}, {zip64Version, 2}, {0, 8}}) +
               zipFields({{m_count, 8}, {m_count, 8}, {size, 8}, {m_offset, 8}});
        end += "PK\6\7" + zipFields({{0, 4}, {m_offset + size, 8}, {1, 4}});
    }
    return write(end + "PK\5\6" +
                 zipFields({{0, 4}, {m_count, 2}, {m_count, 2}, {size, 4}, {m_offset, 4}, {0, 2}}));
}

Status ZipWriter::write(const QByteArray& bytes) {
    m_offset += bytes.size();
    if (m_device.write(bytes) != bytes.size())
        return Error{m_device.errorString()};
    return {};
}

} // namespace swapgrid
