#pragma once

#include "base/result.h"

#include <QString>
#include <QWidget>

class QLineEdit;

namespace swapgrid {

/// A folder's path, typed or browsed for. The folder need not exist.
class FolderField : public QWidget {
    Q_OBJECT

public:
    /// What a folder picked by browsing stands for.
    enum class Picks {
        TheFolder,
        ItsParent, ///< unless it is empty, a new folder inside it
    };

    FolderField(const QString& folder, Picks picks, QWidget* parent = nullptr);

    /// An absolute path, or why the text is none. Relative text starts beside the first folder.
    Result<QString> folder() const;

Q_SIGNALS:
    void changed();

private:
    void browse();

    QString m_first;
    Picks m_picks;
    QLineEdit* m_path;
};

/// "name" in `parent`, or "name 2" and so on if that is taken.
[[nodiscard]] QString unusedPath(const QString& parent, const QString& name);

} // namespace swapgrid
