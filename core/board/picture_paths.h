#pragma once

#include <QDir>
#include <QString>

namespace swapgrid {

/// Converts between pictures' absolute paths and the way a file in `folder` writes them.
/// It never looks at the pictures.
class PicturePaths {
public:
    explicit PicturePaths(const QString& folder);

    /// Takes backslashes and "file:" URLs too. Empty stays empty.
    [[nodiscard]] QString resolved(QString written) const;
    /// Relative with forward slashes, or absolute where no relative path exists.
    [[nodiscard]] QString written(const QString& absolute) const;

private:
    QDir m_folder;
    QString m_prefix; // the folder, ending in a slash
};

} // namespace swapgrid
