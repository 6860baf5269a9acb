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

/// Migrates a file's top-level object to the newest version, and removes "format" and "version". If
/// the file uses a key that only a later version defines, the key belongs to another program and is
/// renamed with an "x-" prefix. A file with no "version" counts as the newest. Fails for another
/// format, or for a newer version.
Result<QJsonObject> migrated(QJsonObject root, FileFormat format, int* storedVersion = nullptr);

/// Another program's keys, with "x-" before each that a reader would take for one of `ours`.
[[nodiscard]] QJsonObject withoutClashes(QJsonObject foreign, std::span<const QLatin1String> ours);

} // namespace swapgrid
