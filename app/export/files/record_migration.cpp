#include "export/files/record_migration.h"

#include "base/files.h"
#include "board/sections.h"
#include "export/file_names.h"
#include "export/files/originals.h"
#include "pictures/decode.h"
#include "pictures/file_stamp.h"

#include <algorithm>

namespace swapgrid {
namespace {

bool isOfVersion1(const WrittenFile& file) {
    return !file.recipe.isEmpty();
}

QByteArray oldRecipeOf(const Picture& source, const QString& treatment) {
    const FileStamp stamp = stampOf(source.file);
    return digestOfText(QStringList{source.file, QString::number(source.page),
                                    QString::number(stamp.size), QString::number(stamp.modified),
                                    treatment}
                            .join(u'\n'));
}

/// Finds the tile of a copy by its original's path or, if the project has moved, by its name.
class CopyOwners {
public:
    struct Owner {
        const Tile* tile = nullptr;
        QByteArray section = {};
    };

    explicit CopyOwners(const Board& board) {
        QByteArray section = sectionDigest({});
        for (const TilePtr& tile : board.tiles) {
            if (isHeading(tile))
                section = sectionDigest(tile->title);
            if (!hasPicture(tile))
                continue;
            const QString page = tile->page > 0 ? QStringLiteral("-p%1").arg(tile->page) : "";
            m_byOrigin.insert(originDigest(tile->picture()), {tile.get(), section});
            m_byStem.insert(foldedName(safeNameOf(tile->image).stem + page), {tile.get(), section});
        }
    }

    [[nodiscard]] Owner ownerOf(const QString& stem, const WrittenFile& file) const {
        if (m_byOrigin.contains(file.origin))
            return m_byOrigin[file.origin];
        // Namesakes are told apart by the modified time, which a copy has from its original.
        Owner missing;
        for (const Owner& owner : m_byStem.values(withoutNumber(stem.section(u'/', -1)))) {
            const FileStamp stamp = stampOf(owner.tile->image);
            if ((stamp.exists() && stamp.modified == file.modified) ||
                (stamp.size == file.size && digestOfFile(owner.tile->image) == file.digest))
                return owner;
            if (stamp.size <= 0)
                missing = owner;
        }
        return missing;
    }

private:
    QHash<QByteArray, Owner> m_byOrigin;
    QMultiHash<QString, Owner> m_byStem;
};

int longSideOf(const Picture& picture) {
    const Result<QSize> size = pictureSize(picture);
    return size ? std::max(size->width(), size->height()) : 0;
}

/// A plain copy has its original's size in bytes. The others of version 1 have its size in pixels.
bool isFullCopy(const WrittenFile& copy, int longSide, const Tile* tile) {
    if (!tile)
        return false;
    const FileStamp original = stampOf(tile->image);
    const bool isUnchangedPlain =
        tile->rotate == 0 && tile->page == 0 && original.modified == copy.modified;
    return original.size == copy.size ||
           (!isUnchangedPlain && longSide == longSideOf(tile->picture()));
}

/// Invalid if the recipe does not tell.
QVariant oldQualityOf(const WrittenFile& copy, const Tile& tile, int side) {
    for (int quality = 1; quality <= 100; ++quality) {
        const QString treatment =
            QStringLiteral("resized %1 %2 %3").arg(side).arg(quality).arg(tile.rotate);
        if (copy.recipe == oldRecipeOf(tile.picture(), treatment))
            return quality;
    }
    return {};
}

} // namespace

void identifyOldCopies(FolderRecord& record, const Board& board) {
    if (std::ranges::none_of(record.files, isOfVersion1))
        return;
    const CopyOwners owners(board);
    QHash<QString, CopyOwners::Owner> ownerOfStem;
    for (const auto& [name, file] : std::as_const(record.files).asKeyValueRange()) {
        const QString stem = name.chopped(safeNameOf(name).ending.size());
        if (const CopyOwners::Owner owner = owners.ownerOf(stem, file); owner.tile)
            ownerOfStem.insert(stem, owner);
    }
    for (auto file = record.files.begin(); file != record.files.end(); ++file) {
        if (!isOfVersion1(*file))
            continue;
        file->content = contentDigest(file->size, file->digest);
        const QString& name = file.key();
        for (qsizetype end = name.size(); end > 0 && file->tile.isEmpty(); --end) {
            const bool endsStem = end == name.size() || name[end] == u'.' || name[end] == u'_';
            const CopyOwners::Owner owner = ownerOfStem.value(name.left(end));
            if (endsStem && owner.tile) {
                file->tile = tileDigest(*owner.tile);
                file->section = owner.section;
                file->ending = name.mid(end);
            }
        }
    }
}

bool hasOldRecipeOf(const WrittenFile& copy, const PlannedFile& planned) {
    return isOfVersion1(copy) && !planned.treatment.isEmpty() &&
           copy.recipe == oldRecipeOf(planned.source, QString::fromUtf8(planned.treatment));
}

ExportOptions optionsOfOldCopies(FolderRecord record, const QString& folder, const Board& board) {
    ExportOptions options(ExportKind::Copies);
    identifyOldCopies(record, board);
    QHash<QByteArray, const Tile*> tiles;
    for (const TilePtr& tile : board.tiles) {
        if (hasPicture(tile))
            tiles.insert(tileDigest(*tile), tile.get());
    }
    // Full copies would disclose what resized ones left out, so JPEGs count as resized unless one
    // of them shows that it is not.
    bool isResized = true;
    int side = 0;
    for (const auto& [name, file] : record.files.asKeyValueRange()) {
        if (!file.options.isEmpty() || name.startsWith(stagingName))
            continue;
        if (name.contains(u'/'))
            options.set(ExportOption::SectionFolders, true);
        isResized = isResized && name.endsWith(u".jpg");
        const int ownSide = isResized ? longSideOf({folder + u'/' + name}) : 0;
        side = std::max(side, ownSide);
        isResized = ownSide > 0 && !isFullCopy(file, ownSide, tiles.value(file.tile));
    }
    if (!isResized || side == 0)
        return options;
    options.set(ExportOption::Size, side);
    const auto identified = std::ranges::find_if(
        record.files, [&](const WrittenFile& file) { return tiles.contains(file.tile); });
    if (identified != record.files.end())
        options.set(ExportOption::Quality,
                    oldQualityOf(*identified, *tiles[identified->tile], side));
    return options;
}

} // namespace swapgrid
