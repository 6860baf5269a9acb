#pragma once

#include "import/import.h"
#include "import/known_pictures.h"
#include "import/shots.h"

class QFileInfo;

namespace swapgrid {

struct FolderContents;

/// Gathers the inputs of one import, and then sorts them.
class Importer {
public:
    /// `board` is the one being added to, and is empty for a new one. All three must outlive this.
    Importer(const Board& board, const ImportOptions& options, Progress& progress);

    Status add(const QString& path);
    Status addRememberedFolders();
    /// The tiles of the inputs since the last call: sorted, and with a tile for each page.
    Result<std::vector<TilePtr>> takeTiles();
    /// Everything but the tiles.
    [[nodiscard]] Import finish();

private:
    /// Tiles that are sorted among themselves. A document is one tile until after the sort.
    struct Part {
        TilePtr heading = {};
        bool keepsOrder = false;
        bool staysIfEmpty = false; ///< the heading is a list's own
        std::vector<TilePtr> tiles = {};
    };

    Status addFolder(SourceFolder root);
    void addFolderContents(const FolderContents& contents, bool group, const QString& title);
    void addFile(const QFileInfo& info);
    Status addList(const QString& path);
    void checkListedFiles(const Tile& tile, QSet<QString>& checked);
    /// The shot that a named file is part of, by a look at its folder.
    const Shot* shotAround(const QFileInfo& file);
    /// Null if the board knows all of it, or if it is a document that cannot be read.
    TilePtr tileOf(const Shot& shot, bool skipsKnown);
    bool isNew(const Shot& shot, int page);
    void addNewCompanions(int slot, const Shot& shot);

    /// Where the next tiles go. With a title, that is a new section if sections were asked for.
    Part& partFor(const QString& title, bool keepsOrder = false);
    Status sortParts();
    void appendPages(const TilePtr& tile, std::vector<TilePtr>& tiles);
    void complain(const QString& problem);
    void complain(const QString& path, const QString& cause);
    [[nodiscard]] Status mayGoOn() const;

    const Board& m_board;
    const ImportOptions& m_options;
    Progress& m_progress;
    KnownPictures m_known;
    Import m_import;
    std::vector<Part> m_parts{1};
    qsizetype m_slotCount = 0;
    QHash<QString, QList<int>> m_pagesByTileId;
    QHash<QString, QHash<QString, Shot>> m_shotsByFolder;
    QSet<QString> m_takenShots;
    QHash<QString, bool> m_visitedFolders; ///< by real path: whether their subfolders were too
    QSet<QString> m_sectionTitles;
    QMap<int, Tile> m_completedTiles;
    int m_unnamedProblems = 0;
};

} // namespace swapgrid
