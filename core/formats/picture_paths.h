#pragma once

#include <QString>

namespace swapgrid {

/// Converts between pictures' absolute paths and the way a file in `folder` writes them.
/// It does not look at the pictures, unless a name holds a control character or an accent.
class PicturePaths {
public:
    explicit PicturePaths(const QString& folder);

    /// Takes backslashes and "file:" URLs too. Empty stays empty.
    [[nodiscard]] QString resolved(QString written) const;
    /// Relative with forward slashes, or absolute where no relative path exists.
    [[nodiscard]] QString written(const QString& absolute) const;
    /// Like resolved() and written(), for folders, which have no final slash. The file's own folder
    /// is written as ".".
    [[nodiscard]] QString resolvedFolder(const QString& written) const;
    [[nodiscard]] QString writtenFolder(const QString& absolute) const;

private:
    QString m_prefix; // the folder, ending in a slash
    // The system resolves ".." from a symbolic link's target. So a path that climbs out of
    // `m_link`, the last link on the way to the folder, is relative to `m_real`, the canonical
    // folder. Both end in a slash.
    QString m_link;
    QString m_real;
};

/// The folder that a file's paths are relative to. For a symbolic link, that is its target's
/// folder.
[[nodiscard]] QString folderOfFile(const QString& path);

} // namespace swapgrid
