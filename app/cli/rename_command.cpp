#include "cli/command.h"
#include "cli/console.h"
#include "export/files/copy_names.h"
#include "export/files/rename_journal.h"

#include <QDir>

namespace swapgrid {
namespace {

struct RenameRun {
    QString boardPath;
    QString pattern;
    bool isDryRun = false;
    bool isUndo = false;

    Status operator()(Progress& progress) const {
        const Result<Board> board = readBoardAndTell(boardPath, progress);
        const Result<RenameHistory> history = board ? readRenameHistory(boardPath) : board.error();
        if (!history)
            return history.error();
        const Result<RenamePlan> plan = isUndo ? planRenameUndo(*board, *history)
                                               : planRename(*board, *history, pattern, progress);
        if (!plan)
            return plan.error();
        for (const QString& remark : plan->remarks)
            complain(remark);
        if (Status free = plan->check(); !free)
            return Error{QObject::tr("Nothing was renamed.") + u' ' + free.error().message};

        QString lines;
        for (const FileMove& move : plan->moves)
            lines += QDir::toNativeSeparators(move.from) + " -> " + QFileInfo(move.to).fileName() +
                     u'\n';
        Status status = print(lines.toLocal8Bit());
        if (status && !isDryRun)
            status = runRename(*plan, boardPath, progress);
        if (status && !isDryRun)
            tell(
                QObject::tr("Renamed %Ln file(s).", nullptr, static_cast<int>(plan->moves.size())));
        return status;
    }
};

Intent readRename(Arguments& arguments) {
    arguments.expectOperands({"BOARD"});
    const RenameRun run{arguments.operands().value(0),
                        arguments.text("name").value_or(usualNamePattern), arguments.has("dry-run"),
                        arguments.has("undo")};
    if (const Status valid = checkNamePattern(run.pattern); !valid)
        arguments.noteMistake(QStringLiteral("--name: ") + valid.error().message);
    if (run.isUndo && arguments.has("name"))
        arguments.noteMistake(QObject::tr("Choose either --name or --undo."));
    return Job{run};
}

} // namespace

Command renameCommand() {
    return {
        "rename",
        {"BOARD [OPTION...]"},
        QObject::tr("Number the original files where they are."),
        QObject::tr("Prints each change and makes it. Companions and sidecars go along, the board "
                    "follows, and no file is ever replaced."),
        {{"name", "PATTERN",
          QObject::tr("The names, from {n}, {name}, {title} and {section} (default "
                      "'{n}_{name}').")},
         {"dry-run", {}, QObject::tr("Only print the changes.")},
         {"undo", {}, QObject::tr("Take the last rename back.")}},
        {"holiday.swapgrid --dry-run", "holiday.swapgrid --name 'Crete {n}'",
         "holiday.swapgrid --undo"},
        readRename};
}

} // namespace swapgrid
