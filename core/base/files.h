#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QIODevice>
#include <QString>

#include <functional>

namespace swapgrid {

inline constexpr qint64 maxFileBytes = qint64{256} << 20;

/// "path: cause", with the path as the platform writes it.
[[nodiscard]] Error fileError(const QString& path, const QString& cause);

/// A text file of at most maxFileBytes as UTF-8 without a BOM. It may have been saved as UTF-8,
/// UTF-16 or UTF-32 (with or without a BOM for the first two) or Windows-1252.
Result<QByteArray> readTextFile(const QString& path);

/// Replaces the file whole, or leaves the old one whole and says why. `write` fills the device;
/// a failed write is noticed even if `write` does not report it.
Status replaceFile(const QString& path, const std::function<Status(QIODevice&)>& write);

} // namespace swapgrid
