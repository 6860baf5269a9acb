#pragma once

#include <QString>
#include <QStringList>

#include <vector>

namespace swapgrid {

/// A picture that an export had to do without.
struct MissingPicture {
    QString path;
    QString cause;
};

/// In board order.
using MissingPictures = std::vector<MissingPicture>;

/// Why the file cannot be copied, or nothing if it can.
[[nodiscard]] QString whyUnreadable(const QString& path);

/// "path: cause", once for each picture however many tiles show it.
[[nodiscard]] QStringList describe(const MissingPictures& missing);

} // namespace swapgrid
