#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/arranging.h"
#include "formats/lists_options.h"
#include "import/import_report.h"
#include "import/sort_keys.h"

#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

// Files, folders and lists become tiles here. stages.h describes the four stages.
namespace swapgrid {

struct ImportOptions {
    bool recursive = false;
    /// Without one, the inputs keep the order given, folder by folder, and a folder's pictures go
    /// by name.
    std::optional<SortKey> sort = SortKey::Name;
    /// Whether `sort` also applies to the rows of lists: set it when the user asked for a sort.
    bool sortLists = false;
    /// The files of one shot make one tile.
    bool group = false;
    /// Each folder, document and list makes a section.
    bool sections = false;
    /// There are two inputs, the fronts and the backs.
    std::optional<Interleave> interleave = {};
    /// Shifts to add to those that the board remembers.
    CameraClocks clocks = {};
    /// By a list's path; those under the empty path serve all the others.
    QMap<QString, ListOptions> lists = {};
};

struct NewBoardOptions {
    int columns = 0;
    /// Without one, the board has cells only if a list gives them.
    std::optional<LayoutKind> layout = {};
    /// If true, a folder of nothing but subfolders or documents gives an empty board, not an error.
    bool mayBeEmpty = false;
    int rows = 0; ///< GridSettings::rows
};

/// What counts as new when adding to a board.
struct Novelty {
    /// Skip what the board already knows even if it was named as an input. Within a folder it is
    /// always skipped.
    bool skipsNamedFiles = false;
    /// Pictures that were removed from the board count as new.
    bool restoresRemoved = false;
};

struct Import : ImportReport {
    std::vector<TilePtr> tiles = {};
    /// The name of the one folder, document or list that the tiles came from, or empty.
    QString title = {};
    /// For a new board.
    GridSettings grid = {};
    /// What the board is to remember from now on.
    Sources sources = {};
    /// List::tableWidth, if a list was the only input.
    int tableWidth = 0;
    /// Tiles of the board that have gained companions.
    Replacements replacements = {};
};

/// Makes tiles of picture files, documents, folders and lists (.csv, .tsv, .txt) without decoding a
/// picture. One that cannot be shown keeps its tile. Fails, saying why, if there is no tile at all
/// or there are more than a board holds.
Result<Import> importInputs(const QStringList& paths, const ImportOptions& options,
                            Progress& progress, const NewBoardOptions& shape = {});

/// Like importInputs(), but only for what `board` does not know yet, which may be nothing. With no
/// paths it looks in the board's folders again. The tiles have no cells.
Result<Import> importNew(const Board& board, const QStringList& paths, const ImportOptions& options,
                         Progress& progress, const Novelty& novelty = {});

/// Adds an import of importNew() at `place`, and selects its tiles. At the end of the board, each
/// picture joins the section that stands for its folder, and each section the one with its title.
Result<Edit> importEdit(const Board& board, const Import& imported, InsertPlace place);

/// A new board of the tiles. A sequence of pictures gets setUpForPictures().
[[nodiscard]] Board boardFrom(Import imported);

} // namespace swapgrid
