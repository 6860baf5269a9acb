#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "base/result.h"
#include "cli/arguments.h"
#include "cli/request.h"
#include "export/new_files.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <functional>
#include <variant>

namespace swapgrid {

/// Work for the console.
struct Job {
    std::function<Status(Progress&)> run;
    bool needsFonts = false;
};

/// What a command's arguments ask for. It is ignored if Arguments::mistake() is set.
using Intent = std::variant<Job, WindowRequest, GameRequest>;

/// One subcommand: its help, and how it reads its arguments.
struct Command {
    QString name;      ///< empty for the window
    QStringList forms; ///< what may follow the name
    QString summary;
    QString details;
    QList<Option> options;
    QStringList examples; ///< what follows the name
    /// Parses the arguments and notes any mistake in them. It has no other side effect.
    Intent (*read)(Arguments&) = nullptr;
};

[[nodiscard]] Command newCommand();
[[nodiscard]] Command addCommand();
[[nodiscard]] Command listCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command renameCommand();
[[nodiscard]] Command replayCommand();
[[nodiscard]] Command compareCommand();

/// readBoard(), with its notes on standard error. It first finishes any interrupted rename.
Result<Board> readBoardAndTell(const QString& path, Progress& progress, FileTurn* turn = nullptr);
/// Whether a board written to `path` would take the place of a picture, a list or one of `inputs`,
/// as when OUT is forgotten.
[[nodiscard]] bool looksLikeInput(const QString& path, const QStringList& inputs);

} // namespace swapgrid
