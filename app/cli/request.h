#pragma once

#include <QString>
#include <QStringList>

#include <variant>

namespace swapgrid {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

struct WindowRequest {
    QStringList inputs; ///< as typed; they may not exist
};

struct GameRequest {
    QString name;  ///< "bounce", "claw" or "bricks"
    QString board; ///< empty for the sample
};

/// The outcome of a command line: the status of finished work, or a window or a game to open.
using Request = std::variant<ExitStatus, WindowRequest, GameRequest>;

} // namespace swapgrid
