#pragma once

#include "board/board_layout.h"
#include "board/sections.h"

#include <swapgrid/reorder.h>

#include <QAbstractListModel>

#include <utility>

namespace swapgrid {

/// BoardModel::sectionAt() for a board of `count` slots with these headings.
[[nodiscard]] Section sectionAmong(const SlotSet& headings, int count, int slot);

/// A board as a list model. It changes only through the few steps below, each of which gives back
/// what is needed to undo it.
class BoardModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Replacements = std::vector<std::pair<int, TilePtr>>;

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] const std::shared_ptr<const SlotAttributes>& attributes() const {
        return m_attributes;
    }
    [[nodiscard]] const SlotSet& headings() const { return m_attributes->headings; }
    [[nodiscard]] bool hasCells() const { return m_board.grid.layout == LayoutKind::Cells; }
    [[nodiscard]] bool hasPictures() const { return m_hasPictures; }
    /// Those of `places` that hold a tile, rather than a heading or nothing.
    [[nodiscard]] SlotSet tilesAmong(const SlotSet& places) const;
    /// The section that holds `slot`, or that the heading in `slot` begins. Slot -1 gives the slots
    /// before the first heading, even if there are none.
    [[nodiscard]] Section sectionAt(int slot) const {
        return sectionAmong(headings(), m_board.count(), slot);
    }
    /// The pinned, spanning and empty slots, and the headings.
    [[nodiscard]] SlotSet specialSlots() const;

    void setBoard(Board board);
    /// Runs `change`, which may change anything but the tiles.
    void changeSettings(const std::function<void(Board&)>& change);

    void reorder(const Reorder& reorder);
    /// Each slot `to[n]` gets the tile that was in slot `from[n]`; both list the same slots.
    void permute(const std::vector<int>& from, const std::vector<int>& to);
    void append(std::vector<TilePtr> tiles);
    [[nodiscard]] std::vector<TilePtr> takeLast(int count);
    /// Exchanges the listed slots' tiles with those in the list, which is in order of slot.
    void exchange(Replacements& replacements);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    [[nodiscard]] bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row,
                                       int column, const QModelIndex& parent) const override;

Q_SIGNALS:
    /// Another window has taken these slots' tiles in a drag, so they are to be removed here.
    void tilesTaken(const swapgrid::SlotSet& places) const;
    void reordered(const swapgrid::Reorder& reorder);
    /// Before any change to the tiles but a reorder.
    void aboutToEditTiles();
    /// After a change to anything but the tiles, and after a reset.
    void settingsChanged();

private:
    /// Works out again what is kept about the tiles as a whole.
    void surveyTiles();
    void setAttributes(SlotAttributes attributes);
    void movePersistentIndexes(const std::function<int(int)>& destinationOf);

    Board m_board;
    bool m_hasPictures = false;
    std::shared_ptr<const SlotAttributes> m_attributes = std::make_shared<const SlotAttributes>();
};

} // namespace swapgrid
