#pragma once

#include "base/result.h"

#include <QFile>
#include <QTemporaryDir>

namespace swapgrid {

class ScratchFolder : public QTemporaryDir {
public:
    /// The path of a new file that holds `bytes`.
    [[nodiscard]] QString fileWith(const QByteArray& bytes, const QString& name = "file") const {
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }
};

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

/// Empty for a success.
template <typename T>
QString messageOf(const Result<T>& result) {
    return result ? QString() : result.error().message;
}

} // namespace swapgrid

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
