#pragma once

#include "base/result.h"
#include "board/board.h"

#include <QColor>
#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QImage>
#include <QTemporaryDir>

#include <initializer_list>

namespace swapgrid {

/// A folder of one test's own. Names may hold subfolders, which are made as needed.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name = {}) const {
        return QDir(QFileInfo(m_folder.path()).canonicalFilePath()).filePath(name);
    }

    /// Returns the path, as picture() does.
    QString write(const QString& name, const QByteArray& bytes) {
        QFile file(prepared(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(name));
        return path(name);
    }

    QString picture(const QString& name, const QImage& image) {
        if (!image.save(prepared(name), "png"))
            qFatal("Cannot write %s", qPrintable(name));
        return path(name);
    }

    QString picture(const QString& name, const QColor& color) {
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(color);
        return picture(name, image);
    }

    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Every file under `folder`, relative to it and sorted. Hidden ones count too, except the
    /// record that numbered copies come with, and the mark on pictures saved with a board.
    [[nodiscard]] QStringList files(const QString& folder = {}) const {
        QStringList names;
        QDirIterator entries(path(folder), QDir::Files | QDir::Hidden | QDir::System,
                             QDirIterator::Subdirectories);
        while (entries.hasNext())
            names.append(QDir(path(folder)).relativeFilePath(entries.next()));
        names.removeIf([](const QString& name) {
            return name.endsWith(".swapgrid-copies") || name.endsWith(".swapgrid-saved");
        });
        names.sort();
        return names;
    }

private:
    [[nodiscard]] QString prepared(const QString& name) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        return path(name);
    }

    QTemporaryDir m_folder;
};

inline Board boardOfPictures(std::initializer_list<QString> paths) {
    Board board;
    for (const QString& path : paths)
        board.tiles.push_back(makeTile({.image = path}));
    return board;
}

/// The error's message; empty for a success.
template <typename T>
QString failureOf(const Result<T>& result) {
    return result ? QString() : result.error().message;
}

} // namespace swapgrid
