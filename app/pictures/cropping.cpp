#include "pictures/cropping.h"

#include "base/files.h"
#include "board/crop_edits.h"
#include "has_libvips.h"
#include "pictures/decode.h"
#include "pictures/decoders/vips_decoder.h"
#include "pictures/in_parallel.h"

namespace swapgrid {
namespace {

/// A pixel further in, on each side that does not lie on the picture's edge.
QRect withTrimmedSidesInset(const QRect& inside, QSize picture) {
    const auto inset = [](bool isTrimmed) { return isTrimmed ? 1 : 0; };
    return inside.marginsRemoved({inset(inside.left() > 0), inset(inside.top() > 0),
                                  inset(inside.right() < picture.width() - 1),
                                  inset(inside.bottom() < picture.height() - 1)});
}

/// The crop without the first of these borders that the picture has.
Result<QRectF> cropWithoutBorder(const EditedPicture& edited, const QList<Border>& borders) {
    constexpr QSize examined(1000, 1000);
    const Result<QImage> image = decodeEdited(edited.unrotated(), examined, Fit::Contain);
    if (!image)
        return image.error();
    const bool isShrunk =
        image->width() == examined.width() || image->height() == examined.height();
    for (const Border border : borders) {
        const Result<QRect> found = findInsideOfBorder(*image, border);
        if (!found)
            return found.error();
        QRect inside = *found;
        // Go one pixel further in. Shrinking blends the border into the first pixel inside it, and
        // for a white border findInsideOfBorder() returns a pixel too many.
        if (isShrunk || border == Border::White)
            inside = withTrimmedSidesInset(inside, image->size());
        if (inside.isEmpty() || inside == image->rect())
            continue;
        const QSizeF size = image->size();
        const QRectF part(inside.x() / size.width(), inside.y() / size.height(),
                          inside.width() / size.width(), inside.height() / size.height());
        return tidyCrop(partOfPart(part, edited.crop)).value_or(edited.crop);
    }
    return edited.crop;
}

std::vector<int> pictureSlotsAmong(const Board& board, const SlotSet& places) {
    std::vector<int> found = places.toVector();
    std::erase_if(found, [&board](int slot) { return !hasPicture(board.tiles[slot]); });
    return found;
}

Result<Trimming> trimmingOf(const Board& board, const SlotSet& places, const QList<Border>& borders,
                            Progress& progress) {
    if (!SWAPGRID_HAS_LIBVIPS)
        return Error{QObject::tr("This copy of SwapGrid was built without libvips, so it cannot "
                                 "find borders.")};
    const std::vector<int> pictures = pictureSlotsAmong(board, places);
    Trimming trimming;
    Replacements changed;
    const Status done = makeInParallel(
        std::ssize(pictures), progress,
        [&](qsizetype n) { return cropWithoutBorder(board.tiles[pictures[n]]->edited(), borders); },
        [&](qsizetype n, const Result<QRectF>& crop) {
            const TilePtr& tile = board.tiles[pictures[n]];
            if (!crop)
                trimming.problems.append(fileError(tile->image, crop.error().message).message);
            else if (*crop != tile->crop)
                changed.emplace_back(pictures[n],
                                     changedTile(tile, [&](Tile& copy) { copy.crop = *crop; }));
            return Status();
        });
    if (!done)
        return done.error();
    trimming.trimmed = static_cast<int>(changed.size());
    trimming.edit = replaceEdit(std::move(changed), places);
    return trimming;
}

} // namespace

QHash<Picture, QSize> pictureSizesOf(const Board& board, const SlotSet& places,
                                     Progress& progress) {
    QSet<Picture> pictures;
    for (const int slot : pictureSlotsAmong(board, places))
        pictures.insert(board.tiles[slot]->picture());
    const auto sizeOf = [](const Picture& picture) {
        const Result<QSize> size = pictureSize(picture);
        return size ? *size : QSize();
    };
    return readInParallel(pictures, sizeOf, progress);
}

SlotSet doublePagesAmong(const Board& board, const SlotSet& places, Progress& progress) {
    const QHash<Picture, QSize> sizes = pictureSizesOf(board, places, progress);
    std::vector<int> wide = pictureSlotsAmong(board, places);
    std::erase_if(wide, [&](int slot) {
        const Tile& tile = *board.tiles[slot];
        const QSize shown = tile.edited().shownSize(sizes.value(tile.picture()));
        return shown.width() <= shown.height();
    });
    return SlotSet::of(wide);
}

Result<Trimming> trimEdit(const EditableBoard& edited, const SlotSet& places, Progress& progress) {
    return trimmingOf(edited.board(), places, {Border::Black, Border::White}, progress);
}

// Trim black borders before splitting, since the book may lie anywhere on the scanner's glass. Trim
// white ones after it, since the fold is in the middle only while the page has its margins.
Result<QStringList> cleanUpScans(Board& board, ScanCleanup cleanup, Progress& progress) {
    if (!cleanup.splits && !cleanup.trims)
        return QStringList();
    if (cleanup.splits && board.grid.layout == LayoutKind::Cells)
        return Error{QObject::tr("Pages cannot be split in the cell layout.")};
    EditableBoard edited(board);
    const auto all = [&edited] { return SlotSet::range(0, edited.board().count()); };
    QStringList problems;
    QSet<Picture> hadBlackBorder;
    if (cleanup.trims) {
        Result<Trimming> black = cleanup.splits
                                     ? trimmingOf(board, all(), {Border::Black}, progress)
                                     : trimEdit(edited, all(), progress);
        if (!black)
            return black.error();
        problems = black->problems;
        edited.apply(black->edit.steps);
        for (int slot = 0; slot < board.count(); ++slot) {
            if (edited.board().tiles[slot] != board.tiles[slot])
                hadBlackBorder.insert(board.tiles[slot]->picture());
        }
    }
    if (cleanup.splits) {
        Result<Edit> split =
            splitEdit(edited, doublePagesAmong(edited.board(), all(), progress), {});
        if (!split)
            return split.error();
        edited.apply(split->steps);
    }
    if (cleanup.splits && cleanup.trims) {
        std::vector<int> rest = pictureSlotsAmong(edited.board(), all());
        std::erase_if(rest, [&](int slot) {
            return hadBlackBorder.contains(edited.board().tiles[slot]->picture());
        });
        Result<Trimming> white =
            trimmingOf(edited.board(), SlotSet::of(rest), {Border::White}, progress);
        if (!white)
            return white.error();
        edited.apply(white->edit.steps);
    }
    if (progress.isCancelled())
        return Progress::cancelled();
    board = edited.board();
    return problems;
}

} // namespace swapgrid
