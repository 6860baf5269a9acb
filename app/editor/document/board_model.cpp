#include "editor/document/board_model.h"

#include "board/edits.h"
#include "editor/document/tile_mime.h"

#include <swapgrid/tile_grid_view.h>

#include <QDir>
#include <QFileInfo>
#include <QMimeData>

#include <numeric>

namespace swapgrid {
namespace {

constexpr int mostCharactersInTip = 600;

/// Qt guesses whether a tooltip is markup, so it is always given markup, with the text escaped.
QString toolTipOf(const Tile& tile) {
    QStringList lines{tile.title.left(mostCharactersInTip), tile.note.left(mostCharactersInTip)};
    if (!tile.image.startsWith(u':'))
        lines.append(QDir::toNativeSeparators(tile.image));
    lines.removeAll(QString());
    if (lines.isEmpty())
        return {};
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>")
        .arg(lines.join(u'\n').toHtmlEscaped());
}

QString accessibleNameOf(const Tile& tile) {
    if (!tile.title.isEmpty())
        return tile.title;
    return tile.image.isEmpty() ? tile.color : QFileInfo(tile.image).fileName();
}

} // namespace

SlotSet BoardModel::specialSlots() const {
    std::vector<int> spanning;
    spanning.reserve(attributes()->spans.size());
    for (const SlotAttributes::Span& span : attributes()->spans)
        spanning.push_back(span.slot);
    return SlotSet::of(spanning)
        .united(attributes()->pinned)
        .united(emptySlots())
        .united(headings());
}

void BoardModel::setBoard(Board board) {
    Q_EMIT aboutToEditTiles();
    beginResetModel();
    EditableBoard::setBoard(std::move(board));
    endResetModel();
    Q_EMIT settingsChanged();
}

void BoardModel::changeSettings(const std::function<void(Board&)>& change) {
    EditableBoard::changeSettings(change);
    Q_EMIT settingsChanged();
}

void BoardModel::exchange(Replacements& replacements) {
    if (replacements.empty())
        return;
    Q_EMIT aboutToEditTiles();
    EditableBoard::exchange(replacements);
    Q_EMIT dataChanged(index(replacements.front().first), index(replacements.back().first));
}

void BoardModel::reorder(const Reorder& reorder) {
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    EditableBoard::reorder(reorder);
    movePersistentIndexes([&](int slot) { return reorder.destinationOf(slot); });
    Q_EMIT layoutChanged({}, VerticalSortHint);
    Q_EMIT reordered(reorder);
}

void BoardModel::permute(const Permutation& permutation) {
    Q_EMIT aboutToEditTiles();
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    EditableBoard::permute(permutation);
    std::vector<int> destinations(board().count());
    std::iota(destinations.begin(), destinations.end(), 0);
    for (size_t n = 0; n < permutation.from.size(); ++n)
        destinations[permutation.from[n]] = permutation.to[n];
    movePersistentIndexes([&](int slot) { return destinations[slot]; });
    Q_EMIT layoutChanged({}, VerticalSortHint);
}

void BoardModel::append(std::vector<TilePtr> tiles) {
    Q_EMIT aboutToEditTiles();
    beginInsertRows({}, board().count(), board().count() + static_cast<int>(tiles.size()) - 1);
    EditableBoard::append(std::move(tiles));
    endInsertRows();
}

std::vector<TilePtr> BoardModel::takeLast(int count) {
    Q_EMIT aboutToEditTiles();
    beginRemoveRows({}, board().count() - count, board().count() - 1);
    std::vector<TilePtr> taken = EditableBoard::takeLast(count);
    endRemoveRows();
    return taken;
}

int BoardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : board().count();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Tile* tile = board().tiles[index.row()].get();
    if (!tile)
        return role == EmptyRole ? QVariant(true) : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return tile->title;
    case Qt::ToolTipRole:
        return toolTipOf(*tile);
    case Qt::AccessibleTextRole:
        return accessibleNameOf(*tile);
    case Qt::AccessibleDescriptionRole:
        return tile->note.left(mostCharactersInTip);
    case PinnedRole:
        return tile->pinned;
    case SpanRole:
        return tile->span;
    case CellRole:
        return tile->cell ? QVariant(*tile->cell) : QVariant();
    case SectionRole:
        return tile->isHeading;
    case FoldedRole:
        return tile->folded;
    default:
        return {};
    }
}

Qt::ItemFlags BoardModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractListModel::flags(index);
    return index.isValid() ? flags | Qt::ItemIsDragEnabled : flags | Qt::ItemIsDropEnabled;
}

Qt::DropActions BoardModel::supportedDropActions() const {
    return Qt::CopyAction | Qt::MoveAction;
}

QStringList BoardModel::mimeTypes() const {
    return {tilesMimeType, "text/uri-list", "application/x-qt-image", "application/x-color",
            "text/plain"};
}

QMimeData* BoardModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<int> rows;
    for (const QModelIndex& index : indexes)
        rows.push_back(index.row());
    const std::vector<TilePtr> tiles = tilesIn(board(), SlotSet::of(rows).toVector());
    auto* data = new QMimeData;
    putTiles(*data, tiles);
    putFiles(*data, tiles);
    return data;
}

bool BoardModel::canDropMimeData(const QMimeData* data, Qt::DropAction action, int /*row*/,
                                 int /*column*/, const QModelIndex& /*parent*/) const {
    // After a move the source deletes what it gave. So files are only ever copied, and so is a
    // section that would lose its heading among cells.
    if (action == Qt::MoveAction)
        return data->hasFormat(tilesMimeType) && !(hasCells() && data->hasFormat(headingsMimeType));
    return action == Qt::CopyAction && (data->hasFormat(tilesMimeType) || data->hasUrls() ||
                                        data->hasImage() || data->hasText() || data->hasColor());
}

void BoardModel::movePersistentIndexes(const std::function<int(int)>& destinationOf) {
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from)
        to.append(index(destinationOf(old.row())));
    changePersistentIndexList(from, to);
}

} // namespace swapgrid
