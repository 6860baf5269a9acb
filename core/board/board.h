#pragma once

#include "base/result.h"
#include "board/picture.h"

#include <swapgrid/drag_options.h>
#include <swapgrid/grid_limits.h>

#include <QJsonObject>
#include <QMap>
#include <QPoint>
#include <QSize>
#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace swapgrid {

inline constexpr int maxSlots = 1'000'000;

/// An entry of a board: a picture, a card, or the heading of a section.
struct Tile {
    QString id = {};
    QString title = {};
    /// The picture's absolute path with forward slashes, a Qt resource (":/…"), or empty for a
    /// card.
    QString image = {};
    /// "#rrggbb", "#rgb" or an SVG colour name, in lower case; or empty.
    QString color = {};
    QSize span{1, 1};
    bool pinned = false;
    /// The keys of the file that this version does not know.
    QJsonObject unknown = {};
    /// Plain text of any number of lines.
    QString note = {};
    /// The files that travel with `image`, such as a RAW file and its sidecars; absolute paths.
    QStringList companions = {};
    /// Picture::page.
    int page = 0;
    /// 0, 90, 180 or 270 degrees clockwise, after the file's own orientation.
    int rotate = 0;
    /// The column and the row of the top-left cell. Only the tiles of a cell board have one.
    std::optional<QPoint> cell = {};
    /// Whether the entry begins a section. A heading has a title, a colour and the two flags below.
    bool isHeading = false;
    bool folded = false;
    /// The section is left out of the numbering and of exports.
    bool excluded = false;
    /// The part that is shown and exported, in fractions of the upright picture, before `rotate`.
    QRectF crop = uncropped;
    /// In the same fractions as `crop`: the point that Fit::Cover keeps nearest the tile's centre.
    /// Without one, that is the middle of the crop.
    std::optional<QPointF> focus = {};
    /// The pixel size of the upright picture, stored so that layout needs to read no file. Empty
    /// until it has been read.
    QSize size = {};

    [[nodiscard]] Picture picture() const { return {image, page}; }
    [[nodiscard]] EditedPicture edited() const { return {picture(), rotate, crop}; }
    /// The size of the picture as it is shown. Empty for a card, and until `size` is known.
    [[nodiscard]] QSize shape() const {
        return image.isEmpty() || size.isEmpty() ? QSize() : edited().shownSize(size);
    }
    /// The focus in fractions of the crop.
    [[nodiscard]] QPointF focusInCrop() const {
        const QPointF inside = focus.value_or(crop.center()) - crop.topLeft();
        return {inside.x() / crop.width(), inside.y() / crop.height()};
    }

    bool operator==(const Tile&) const = default;
};

/// What a slot holds; null is an empty slot. Tiles never change once shared, so undo steps and
/// background work keep them without copying, and a reorder moves only pointers.
using TilePtr = std::shared_ptr<const Tile>;

} // namespace swapgrid

Q_DECLARE_TYPEINFO(swapgrid::TilePtr, Q_RELOCATABLE_TYPE);

namespace swapgrid {

enum class Fit { Contain, Cover };
enum class Numbering { Board, Section };
enum class CaptionPlace { Over, Below };

struct GridSettings {
    int columns = 0; ///< 0: as many as fit the window
    int tileWidth = 160;
    int tileHeight = 160;
    int gap = 12;
    Fit fit = Fit::Contain;
    bool captions = true;
    bool numbers = true;
    LayoutKind layout = LayoutKind::Flow; ///< Cells needs `columns` of 1 or more
    /// In the cell layout, the fewest rows shown and exported. In the justified layout, the exact
    /// number of lines, or 0 for as many as are needed.
    int rows = 0;
    HeadingPlace headings = HeadingPlace::Above;
    Numbering numbering = Numbering::Board;
    CaptionPlace captionPlace = CaptionPlace::Over;

    [[nodiscard]] bool isCollage() const { return layout == LayoutKind::Justified && rows > 0; }

    bool operator==(const GridSettings&) const = default;
};

/// A folder that pictures were taken from, and that is searched again for new ones.
struct SourceFolder {
    QString path = {}; ///< absolute
    bool recursive = false;
    bool grouped = false; ///< the files of one shot make one tile

    bool operator==(const SourceFolder&) const = default;
};

/// The seconds to add to the capture times of each camera model.
using CameraClocks = QMap<QString, qint64>;
inline constexpr qint64 maxClockShift = qint64{200} * 366 * 24 * 3600;

/// What a board remembers about where its pictures come from.
struct Sources {
    QList<SourceFolder> folders = {};
    /// The pictures that were deleted from the board, and so are not new. It may hold repeats and
    /// pictures that are back on the board: see removedPictures().
    QList<Picture> removed = {};
    CameraClocks clocks = {};

    bool operator==(const Sources&) const = default;
};

/// A document's fingerprint from when its pages were imported, to detect later changes.
struct DocumentPrint {
    QByteArray digest = {};    ///< of the whole file
    QByteArrayList pages = {}; ///< a short digest of each, or unknownPageDigest

    bool operator==(const DocumentPrint&) const = default;
};

inline constexpr const char* unknownPageDigest = "?";
/// By the document's absolute path.
using DocumentPrints = QMap<QString, DocumentPrint>;

struct Board {
    QString title;
    GridSettings grid;
    DragOptions drag;
    /// In reading order. On a cell board every tile has a cell, no two overlap, and there are no
    /// empty slots or headings.
    std::vector<TilePtr> tiles;
    /// The keys of the file that this version does not know. Unknown keys inside "grid" and "drag"
    /// are kept in objects of those names.
    QJsonObject unknown;
    Sources sources = {};
    DocumentPrints documents = {};
    /// What was last chosen in each export dialog, under the options' names.
    QJsonObject exports = {};

    [[nodiscard]] int count() const { return static_cast<int>(tiles.size()); }
};

/// Applies the defaults for a new board that is a sequence of pictures: insert mode, and captions
/// that do not cover the pictures.
void setUpForPictures(GridSettings& grid, DragOptions& drag);
/// Applies the defaults for a new collage: bare pictures, which swap with the one under the
/// pointer. Among such different shapes, the nearest corner is often that of another picture.
void setUpAsCollage(GridSettings& grid, DragOptions& drag);

/// Fails if a board cannot have that many slots.
Status checkSlotCount(qsizetype count);

/// False for a card, a heading and an empty slot.
[[nodiscard]] inline bool hasPicture(const TilePtr& tile) {
    return tile && !tile->image.isEmpty();
}

/// Makes the tile immutable and shareable, giving it a fresh id if it has none.
[[nodiscard]] TilePtr makeTile(Tile tile);

/// A copy of the tile, with its id, after `change` has run on it; or the tile itself, if that
/// changes nothing.
template <typename Change>
[[nodiscard]] TilePtr changedTile(const TilePtr& tile, const Change& change) {
    Tile copy = *tile;
    change(copy);
    return copy == *tile ? tile : makeTile(std::move(copy));
}

/// The tile in another cell, or in none. An empty slot stays empty.
[[nodiscard]] TilePtr withCell(const TilePtr& tile, std::optional<QPoint> cell);
/// Turns a picture clockwise by a multiple of 90 degrees, and leaves a card as it is.
void rotateTile(Tile& tile, int degrees);

/// The title that a picture gets from its file: the name without the suffix.
[[nodiscard]] QString titleFromFileName(const QString& path);
/// The title that a page gets: "scan, page 3".
[[nodiscard]] QString titleOfPage(const QString& path, int page);

} // namespace swapgrid
