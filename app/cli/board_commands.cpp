#include "base/files.h"
#include "board/sections.h"
#include "cli/command.h"
#include "cli/console.h"
#include "export/files/rename_journal.h"
#include "export/new_files.h"
#include "formats/lists.h"
#include "pictures/formats.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace swapgrid {
namespace {

Intent readListing(Arguments& arguments) {
    arguments.expectOperands({"BOARD"});
    const char end = arguments.has("0") ? '\0' : '\n';
    return Job{[end, path = arguments.operands().value(0)](Progress& progress) -> Status {
        const Result<Board> board = readBoardAndTell(path, progress);
        if (!board)
            return board.error();
        QByteArray paths;
        bool isExcluded = false;
        for (const TilePtr& tile : board->tiles) {
            if (isHeading(tile))
                isExcluded = tile->excluded;
            if (!tile || tile->image.isEmpty() || isExcluded)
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

Result<Board> readBoardAndTell(const QString& path, Progress& progress, FileTurn* turn) {
    QStringList notes;
    Result<Board> board = readBoardAfterRename(path, progress, notes, turn);
    for (const QString& note : std::as_const(notes))
        complain(note);
    return board;
}

bool looksLikeInput(const QString& path, const QStringList& inputs) {
    return isPictureName(path) || isDocumentName(path) || isListName(path) ||
           isWorkbookName(path) || std::ranges::any_of(inputs, [&](const QString& input) {
               return isSameFile(input, path);
           });
}

Command listCommand() {
    return {"list",
            {"BOARD [-0]"},
            QObject::tr("Print the pictures' paths in board order."),
            QObject::tr("The paths are absolute, one a line. Cards, empty slots and excluded "
                        "sections are left out."),
            {{"0", {}, QObject::tr("End each path with a zero byte, for 'xargs -0'.")}},
            {"coast.swapgrid -0 | xargs -0 feh"},
            readListing};
}

} // namespace swapgrid
