#include "editor/document/board_model.h"

#include "editor/document/dragged_tiles.h"
#include "editor/document/tile_mime.h"

#include <swapgrid/tile_grid_view.h>

#include <QDir>
#include <QFileInfo>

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

Section sectionAmong(const SlotSet& headings, int count, int slot) {
    const int before = headings.countBelow(slot + 1);
    const int heading = before > 0 ? headings.nth(before - 1) : -1;
    return {heading, heading + 1, before < headings.size() ? headings.nth(before) : count};
}

SlotSet BoardModel::tilesAmong(const SlotSet& places) const {
    return places.without(m_attributes->undraggable).without(headings());
}

SlotSet BoardModel::specialSlots() const {
    std::vector<int> spanning;
    spanning.reserve(m_attributes->spans.size());
    for (const SlotAttributes::Span& span : m_attributes->spans)
        spanning.push_back(span.slot);
    return SlotSet::of(spanning)
        .united(m_attributes->pinned)
        .united(m_attributes->undraggable)
        .united(headings());
}

void BoardModel::setBoard(Board board) {
    Q_EMIT aboutToEditTiles();
    beginResetModel();
    m_board = std::move(board);
    surveyTiles();
    endResetModel();
    Q_EMIT settingsChanged();
}

void BoardModel::changeSettings(const std::function<void(Board&)>& change) {
    change(m_board);
    Q_EMIT settingsChanged();
}

void BoardModel::reorder(const Reorder& reorder) {
    if (reorder.isIdentity())
        return;
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    reorder.apply(m_board.tiles);
    setAttributes(swapgrid::reordered(*m_attributes, reorder));
    movePersistentIndexes([&](int slot) { return reorder.destinationOf(slot); });
    Q_EMIT layoutChanged({}, VerticalSortHint);
    Q_EMIT reordered(reorder);
}

void BoardModel::permute(const std::vector<int>& from, const std::vector<int>& to) {
    if (from.empty())
        return;
    Q_EMIT aboutToEditTiles();
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    std::vector<int> destinations(m_board.count());
    std::iota(destinations.begin(), destinations.end(), 0);
    std::vector<TilePtr> lifted;
    lifted.reserve(from.size());
    for (const int slot : from)
        lifted.push_back(std::move(m_board.tiles[slot]));
    for (size_t n = 0; n < to.size(); ++n) {
        m_board.tiles[to[n]] = std::move(lifted[n]);
        destinations[from[n]] = to[n];
    }
    surveyTiles();
    movePersistentIndexes([&](int slot) { return destinations[slot]; });
    Q_EMIT layoutChanged({}, VerticalSortHint);
}

void BoardModel::append(std::vector<TilePtr> tiles) {
    if (tiles.empty())
        return;
    Q_EMIT aboutToEditTiles();
    beginInsertRows({}, m_board.count(), m_board.count() + static_cast<int>(tiles.size()) - 1);
    std::ranges::move(tiles, std::back_inserter(m_board.tiles));
    surveyTiles();
    endInsertRows();
}

std::vector<TilePtr> BoardModel::takeLast(int count) {
    if (count == 0)
        return {};
    Q_EMIT aboutToEditTiles();
    const int first = m_board.count() - count;
    beginRemoveRows({}, first, m_board.count() - 1);
    std::vector<TilePtr> taken(std::make_move_iterator(m_board.tiles.begin() + first),
                               std::make_move_iterator(m_board.tiles.end()));
    m_board.tiles.resize(first);
    surveyTiles();
    endRemoveRows();
    return taken;
}

void BoardModel::exchange(Replacements& replacements) {
    if (replacements.empty())
        return;
    Q_EMIT aboutToEditTiles();
    for (auto& [slot, tile] : replacements)
        std::swap(m_board.tiles[slot], tile);
    surveyTiles();
    Q_EMIT dataChanged(index(replacements.front().first), index(replacements.back().first));
}

int BoardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_board.count();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Tile* tile = m_board.tiles[index.row()].get();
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

QStringList BoardModel::mimeTypes() const {
    return {tilesMimeType, "text/uri-list", "application/x-qt-image", "application/x-color",
            "text/plain"};
}

QMimeData* BoardModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<int> rows;
    for (const QModelIndex& index : indexes)
        rows.push_back(index.row());
    return new DraggedTiles(*this, SlotSet::of(rows));
}

bool BoardModel::canDropMimeData(const QMimeData* data, Qt::DropAction action, int /*row*/,
                                 int /*column*/, const QModelIndex& /*parent*/) const {
    // Never a move: the source would then delete the originals.
    return action == Qt::CopyAction && (data->hasFormat(tilesMimeType) || data->hasUrls() ||
                                        data->hasImage() || data->hasText() || data->hasColor());
}

void BoardModel::surveyTiles() {
    setAttributes(attributesOf(m_board.tiles));
    m_hasPictures = std::ranges::any_of(m_board.tiles, hasPicture);
}

void BoardModel::setAttributes(SlotAttributes attributes) {
    // Each reorder on the undo stack holds the pins, and copies of one set share their memory.
    if (attributes.pinned == m_attributes->pinned)
        attributes.pinned = m_attributes->pinned;
    m_attributes = std::make_shared<const SlotAttributes>(std::move(attributes));
}

void BoardModel::movePersistentIndexes(const std::function<int(int)>& destinationOf) {
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from)
        to.append(index(destinationOf(old.row())));
    changePersistentIndexList(from, to);
}

} // namespace swapgrid
