#pragma once

#include <QHash>
#include <QString>

namespace swapgrid {

/// A file's name in two parts.
struct FileName {
    QString stem;
    QString ending; ///< with its dot, or empty

    [[nodiscard]] QString whole() const { return stem + ending; }
    /// "name.jpg" for 1, "name-2.jpg" for 2, and so on.
    [[nodiscard]] QString variant(int number) const;
};

/// `text` as a stem that Linux, macOS and Windows all accept, with room left for a number before
/// it and endings after it. Never empty.
[[nodiscard]] QString safeStem(const QString& text);
/// The last part of `path`, made safe in the same way.
[[nodiscard]] FileName safeNameOf(const QString& path);

/// Hands out names that differ even on a disk that ignores letter case.
class UniqueNames {
public:
    [[nodiscard]] QString take(const FileName& wanted);

private:
    QHash<QString, int> m_lastVariant; // by folded name; every name handed out is a key
};

} // namespace swapgrid
