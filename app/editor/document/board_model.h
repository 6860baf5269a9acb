#pragma once

#include "board/editable_board.h"

#include <QAbstractListModel>

namespace swapgrid {

/// A board as a list model, which tells its views of each step of an edit.
class BoardModel : public QAbstractListModel, public EditableBoard {
    Q_OBJECT

public:
    /// The pinned, spanning and empty slots, and the headings.
    [[nodiscard]] SlotSet specialSlots() const;

    void setBoard(Board board) override;
    void changeSettings(const std::function<void(Board&)>& change) override;
    void exchange(Replacements& replacements) override;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// These serve for drags out too. TileTransfer lets only another window of this program move
    /// tiles.
    [[nodiscard]] Qt::DropActions supportedDropActions() const override;
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    [[nodiscard]] bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row,
                                       int column, const QModelIndex& parent) const override;

Q_SIGNALS:
    void reordered(const swapgrid::Reorder& reorder);
    /// Before any change to the tiles but a reorder.
    void aboutToEditTiles();
    /// After a change to anything but the tiles, and after a reset.
    void settingsChanged();

protected:
    void reorder(const Reorder& reorder) override;
    void permute(const Permutation& permutation) override;
    void append(std::vector<TilePtr> tiles) override;
    [[nodiscard]] std::vector<TilePtr> takeLast(int count) override;

private:
    void movePersistentIndexes(const std::function<int(int)>& destinationOf);
};

} // namespace swapgrid
