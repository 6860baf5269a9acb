#include "base/files.h"
#include "cli/command.h"
#include "cli/console.h"
#include "export/new_files.h"
#include "formats/board_file.h"
#include "formats/lists.h"
#include "import/import.h"
#include "pictures/formats.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <array>
#include <utility>

namespace swapgrid {
namespace {

struct NewBoard {
    QString path;
    QStringList inputs;
    ImportOptions import;
    int columns = 0;
    bool force = false;

    Status operator()(Progress& progress) const;
};

Status NewBoard::operator()(Progress& progress) const {
    if (Status free = checkReplaceable(path, force); !free)
        return free;
    Result<Import> imported = importInputs(inputs, import, progress);
    if (!imported)
        return imported.error();
    for (const QString& problem : std::as_const(imported->problems))
        complain(problem);
    if (imported->lacksAnInput)
        return Error{QObject::tr("No board was written, because an input cannot be read.")};

    const QString summary = imported->summary();
    Board board = boardFrom(std::move(*imported));
    board.grid.columns = columns;
    if (Status written = writeBoard(board, path, &progress); !written)
        return written;
    tell(summary);
    return {};
}

Intent readNew(Arguments& arguments) {
    const QStringList operands = arguments.operands();
    arguments.expectOperands({"OUT", "INPUT"}, operands.size());
    NewBoard job{operands.value(0),
                 operands.mid(1),
                 {arguments.has("recursive")},
                 arguments.wholeNumber("columns", 0, maxColumns).value_or(0),
                 arguments.has("force")};
    if (looksLikeInput(job.path, job.inputs)) {
        arguments.noteMistake(
            QObject::tr("The first argument names the new board, but '%1' is an input.")
                .arg(job.path));
    }
    constexpr std::array<std::optional<SortKey>, 5> keys{
        SortKey::Name, SortKey::Taken, SortKey::Modified, SortKey::Color, {}};
    if (const auto key = arguments.choice("sort", {"name", "taken", "modified", "color", "none"})) {
        job.import.sort = keys[*key];
        job.import.sortLists = true;
    }
    return Job{job};
}

Intent readListing(Arguments& arguments) {
    arguments.expectOperands({"BOARD"});
    const char end = arguments.has("0") ? '\0' : '\n';
    return Job{[end, path = arguments.operands().value(0)](Progress& progress) -> Status {
        const Result<Board> board = readBoard(path, &progress);
        if (!board)
            return board.error();
        QByteArray paths;
        for (const TilePtr& tile : board->tiles) {
            if (!tile || tile->image.isEmpty())
                continue;
            if (end == '\n' && tile->image.contains(u'\n'))
                complain(fileError(tile->image, QObject::tr("The name has a line break. Use -0."))
                             .message);
            paths += QFile::encodeName(QDir::toNativeSeparators(tile->image)) + end;
        }
        return print(paths);
    }};
}

} // namespace

bool looksLikeInput(const QString& path, const QStringList& inputs) {
    const QFileInfo file(path);
    return isPictureName(path) || isListName(path) ||
           (file.exists() && std::ranges::any_of(inputs, [&](const QString& input) {
                return QFileInfo(input) == file;
            }));
}

Status checkReplaceable(const QString& path, bool force) {
    if (QFileInfo(path).isDir())
        return fileError(path, QObject::tr("This is a folder, not a file."));
    if (!force && isTaken(path))
        return fileError(path, QObject::tr("The file exists. Use --force to replace it."));
    return {};
}

Command newCommand() {
    return {"new",
            {"OUT INPUT... [OPTION...]"},
            QObject::tr("Make a board from pictures, folders and lists."),
            QObject::tr("Each INPUT is a picture, a folder of pictures, or a .csv, .tsv or .txt "
                        "list. Pictures are sorted by name; a list keeps its order unless --sort "
                        "is given."),
            {{"columns", "N",
              QObject::tr("Fix the number of columns. 0, the default, fits the window.")},
             {"sort", "KEY", QObject::tr("One of: %1.").arg("name, taken, modified, color, none")},
             {"recursive", {}, QObject::tr("Look in the folders inside folders too.")},
             {"force", {}, QObject::tr("Replace OUT if it exists.")}},
            {"wedding.swapgrid camera-a camera-b --sort taken",
             "chart.swapgrid albums.csv --columns 5"},
            readNew};
}

Command listCommand() {
    return {"list",
            {"BOARD [-0]"},
            QObject::tr("Print the pictures' paths in board order."),
            QObject::tr("The paths are absolute, one a line. Cards and empty slots are left out."),
            {{"0", {}, QObject::tr("End each path with a zero byte, for 'xargs -0'.")}},
            {"coast.swapgrid -0 | xargs -0 feh"},
            readListing};
}

} // namespace swapgrid
