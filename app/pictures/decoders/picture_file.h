#pragma once

#include <QBuffer>
#include <QByteArray>
#include <QFile>
#include <QString>

#include <memory>
#include <optional>

namespace swapgrid {

/// What a decoder reads: a file on disk, or the bytes of a resource or of an archive's member.
struct PictureFile {
    /// An absolute path; with `bytes`, only a name.
    QString path = {};
    std::optional<QByteArray> bytes = {};

    /// The device is closed if the file cannot be opened, and then has the reason.
    [[nodiscard]] std::unique_ptr<QIODevice> open() const {
        std::unique_ptr<QIODevice> device;
        if (bytes) {
            auto buffer = std::make_unique<QBuffer>();
            buffer->setData(*bytes);
            device = std::move(buffer);
        } else {
            device = std::make_unique<QFile>(path);
        }
        static_cast<void>(device->open(QIODevice::ReadOnly));
        return device;
    }
};

} // namespace swapgrid
