#pragma once

#include "base/result.h"

#include <QString>

// Patterns for the names of copies, such as "{n}_{name}".
namespace swapgrid {

inline constexpr QLatin1StringView usualNamePattern("{n}_{name}");

struct NameFields {
    QString n;
    QString name;
    QString title;
    QString section;
};

/// Fails for an empty pattern, a field that does not exist, a stray brace or a slash.
Status checkNamePattern(const QString& pattern);

/// The name without its `ending`, safe on every system. A pattern may spell that ending out.
[[nodiscard]] QString stemFromPattern(QString pattern, const NameFields& fields,
                                      const QString& ending);

} // namespace swapgrid
