#pragma once

#include "base/result.h"

#include <QJsonObject>

#include <span>

// The versions of the board and trace formats. Files are always written in the newest, and the
// readers see only the newest: an older file is migrated first.
namespace swapgrid {

inline constexpr int formatVersion = 3;

enum class FileFormat { Board, Trace };

/// The value of a file's "format" key.
[[nodiscard]] QString formatName(FileFormat format);

/// A file's top-level object as the newest version has it, less "format" and "version". A key that
/// a later version took was another program's in this file, so it gets "x-" before its name. A file
/// with no "version" is of the newest. Fails for another format, or for a newer version.
Result<QJsonObject> migrated(QJsonObject root, FileFormat format, int* storedVersion = nullptr);

/// Another program's keys, with "x-" before each that a reader would take for one of `ours`.
[[nodiscard]] QJsonObject withoutClashes(QJsonObject foreign, std::span<const QLatin1String> ours);

} // namespace swapgrid
