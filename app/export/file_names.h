#pragma once

#include <QHash>
#include <QStringList>

namespace swapgrid {

/// A file's name in two parts.
struct FileName {
    QString stem;
    QString ending; ///< with its dot, or empty

    [[nodiscard]] QString whole() const { return stem + ending; }
    /// "name.jpg" for 1, "name-2.jpg" for 2, and so on.
    [[nodiscard]] QString variant(int number) const;
};

/// File systems allow names of 255 bytes. A stem leaves room for a number such as "1000000_", a
/// variant such as "-1000000", and an ending such as "_01.NEF.xmp".
inline constexpr int mostStemBytes = 200;

/// `text` as a stem that Linux, macOS and Windows all accept, with room left for a number before
/// it and endings after it. Never empty.
[[nodiscard]] QString safeStem(const QString& text, int mostBytes = mostStemBytes);
/// The last part of `path`, made safe in the same way.
[[nodiscard]] FileName safeNameOf(const QString& path);

/// Equal for names that a disk which ignores letter case takes for the same.
[[nodiscard]] QString foldedName(const QString& name);

/// Hands out names that differ even on a disk that ignores letter case.
class UniqueNames {
public:
    [[nodiscard]] QString take(const FileName& wanted);
    /// A variant of the stem that is free with the wanted ending and with all of `otherEndings`.
    [[nodiscard]] QString takeStem(const FileName& wanted, const QStringList& otherEndings);

private:
    QHash<QString, int> m_lastVariant; // by folded name; every name handed out is a key
};

} // namespace swapgrid
