#include "import/stages.h"

#include "formats/folder_record.h"
#include "pictures/formats.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <map>

namespace swapgrid {
namespace {

/// The pictures that a board has, or that were removed from it. Folders are compared by their
/// canonical paths, so a file is recognised through any link to its folder.
class KnownPictures {
public:
    explicit KnownPictures(const Board& board);

    /// The slot of a tile that shows the picture or has it as a companion, or -1.
    [[nodiscard]] int slotOf(const Picture& picture) {
        return m_slots.value(canonical(picture), -1);
    }
    [[nodiscard]] bool wasRemoved(const Picture& picture) {
        return m_removed.contains(canonical(picture));
    }
    /// Whether any page of the file is on the board or was removed.
    [[nodiscard]] bool knowsFile(const QString& file) {
        return m_files.contains(canonical({file}).file);
    }
    [[nodiscard]] bool hasCard(const QString& title) const { return m_cards.contains(title); }

private:
    /// The picture with its folder's canonical path. Page 1 counts as the file itself.
    Picture canonical(const Picture& picture);

    QHash<QString, QString> m_canonicalFolders;
    QHash<Picture, int> m_slots;
    QSet<Picture> m_removed;
    QSet<QString> m_files;
    QSet<QString> m_cards;
};

KnownPictures::KnownPictures(const Board& board) {
    for (int slot = 0; slot < board.count(); ++slot) {
        const TilePtr& tile = board.tiles[slot];
        if (!tile || tile->isHeading)
            continue;
        if (tile->image.isEmpty())
            m_cards.insert(tile->title);
        else
            m_files.insert(m_slots.insert(canonical(tile->picture()), slot).key().file);
        for (const QString& companion : tile->companions)
            m_files.insert(m_slots.insert(canonical({companion}), slot).key().file);
    }
    for (const Picture& picture : board.sources.removed)
        m_files.insert(m_removed.insert(canonical(picture))->file);
}

Picture KnownPictures::canonical(const Picture& picture) {
    const qsizetype nameStart = picture.file.lastIndexOf(u'/') + 1;
    const QString folder = picture.file.left(nameStart);
    QString& canonicalFolder = m_canonicalFolders[folder];
    if (canonicalFolder.isEmpty()) {
        const QString found = QFileInfo(folder).canonicalFilePath();
        canonicalFolder = found.isEmpty() ? folder : found + u'/';
    }
    return {canonicalFolder + picture.file.mid(nameStart), picture.page == 1 ? 0 : picture.page};
}

class NoveltyFilter {
public:
    NoveltyFilter(const Board& board, const Novelty& novelty, Import& imported)
        : m_board(board), m_novelty(novelty), m_import(imported), m_known(board) {}

    void run(std::vector<Batch>& batches) {
        for (Batch& batch : batches) {
            if (batch.origin != Batch::Origin::Folder && !m_novelty.skipsNamedFiles)
                continue;
            std::vector<FoundItem> kept;
            for (FoundItem& item : batch.items) {
                if (batch.origin == Batch::Origin::Folder && isUnwantedCopy(item.tile->image))
                    ++m_import.exportedCopies;
                else if (narrowToNew(item))
                    kept.push_back(std::move(item));
            }
            batch.items = std::move(kept);
        }
        m_import.documents.removeIf([this](const QString& file) {
            return m_known.knowsFile(file) || isUnwantedCopy(file);
        });
        for (const auto& [slot, companions] : m_newCompanions) {
            const auto add = [&added = companions](Tile& tile) { tile.companions += added; };
            m_import.replacements.emplace_back(slot, changedTile(m_board.tiles[slot], add));
            m_import.companions += static_cast<int>(companions.size());
        }
    }

private:
    /// Whether an export wrote the file, so that it is not a new picture. Such files do count as
    /// new in a folder that the user adds now, or that the board already shows copies from.
    bool isUnwantedCopy(const QString& file) {
        QString folder = m_copies.folderOf(file);
        if (folder.isEmpty() && !m_known.knowsFile(file) && isExportedSheet(file))
            folder = QFileInfo(file).path();
        if (folder.isEmpty())
            return false;
        if (!m_wantedCopyFolders) {
            m_wantedCopyFolders = QSet(m_import.folders.begin(), m_import.folders.end());
            for (const SourceFolder& remembered : m_board.sources.folders)
                m_wantedCopyFolders->remove(remembered.path);
            for (const TilePtr& tile : m_board.tiles) {
                if (hasPicture(tile))
                    m_wantedCopyFolders->insert(m_copies.folderOf(tile->image));
            }
        }
        return !m_wantedCopyFolders->contains(folder) &&
               !m_wantedCopyFolders->contains(QFileInfo(file).path());
    }

    /// Drops the pages of a document that are not new. Returns whether anything of the item is new.
    bool narrowToNew(FoundItem& item) {
        if (!item.tile)
            return true;
        const Tile& tile = *item.tile;
        if (tile.image.isEmpty()) {
            const bool isKnown = m_known.hasCard(tile.title);
            m_import.alreadyThere += isKnown ? 1 : 0;
            return !isKnown;
        }
        if (item.pages.isEmpty())
            return isNew(tile, tile.page);
        item.pages.removeIf([&](int page) { return !isNew(tile, page); });
        return !item.pages.isEmpty();
    }

    /// A shot is known by its picture or by its RAW file.
    bool isNew(const Tile& tile, int page) {
        QList<Picture> pictures{{tile.image, page}};
        for (const QString& companion : tile.companions) {
            if (isRawName(companion))
                pictures.append(Picture{companion});
        }
        bool wasRemoved = false;
        for (const Picture& picture : std::as_const(pictures)) {
            if (const int slot = m_known.slotOf(picture); slot >= 0) {
                ++m_import.alreadyThere;
                if (page == 0)
                    noteNewCompanions(slot, tile);
                return false;
            }
            wasRemoved = wasRemoved || (m_known.wasRemoved(picture) && !m_novelty.restoresRemoved);
        }
        m_import.removedEarlier += wasRemoved ? 1 : 0;
        return !wasRemoved;
    }

    void noteNewCompanions(int slot, const Tile& found) {
        for (const QString& file : QStringList(found.image) + found.companions) {
            if (!m_known.knowsFile(file) && !m_newCompanions[slot].contains(file))
                m_newCompanions[slot].append(file);
        }
    }

    const Board& m_board;
    const Novelty& m_novelty;
    Import& m_import;
    KnownPictures m_known;
    ExportedCopies m_copies;
    std::optional<QSet<QString>> m_wantedCopyFolders;
    std::map<int, QStringList> m_newCompanions; // by slot
};

} // namespace

void keepWhatIsNew(std::vector<Batch>& batches, const Board& board, const Novelty& novelty,
                   Import& imported) {
    if (!board.tiles.empty() || !board.sources.removed.isEmpty())
        NoveltyFilter(board, novelty, imported).run(batches);
}

} // namespace swapgrid
