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
    /// The same for folders, which have no final slash. The file's own folder is written as ".".
    [[nodiscard]] QString resolvedFolder(const QString& written) const;
    [[nodiscard]] QString writtenFolder(const QString& absolute) const;

private:
    QString m_prefix; // the folder, ending in a slash
    // ".." leaves a linked folder by its real place. So paths that climb out of the last link on
    // the way to the folder count from `m_real`. Both end in a slash.
    QString m_link;
    QString m_real;
};

/// The folder that a file's paths count from. For a link, that is the folder of what it leads to.
[[nodiscard]] QString folderOfFile(const QString& path);

} // namespace swapgrid
