#pragma once

#include "editor/canvas/board_view.h"
#include "import/sort_keys.h"

namespace swapgrid {

/// What the menus do to the tiles that are on the board.
class TileCommands : public QObject {
    Q_OBJECT

public:
    TileCommands(Document& document, BoardView& view) : m_document(document), m_view(view) {}

    void preview(int slot);
    void edit();
    void copy();
    void cut();
    void remove();
    /// Takes the tiles away and leaves their slots empty.
    void clear();
    void setPinned(bool pinned);
    void setSpan(QSize span);
    void askSpan();
    void moveTo(int slot);
    void askPosition();

    void sort(SortKey key);
    void reverse();
    void shuffle();
    void findMissingPictures();

Q_SIGNALS:
    void reported(const QString& message);

private:
    /// The first selected tile, or null.
    [[nodiscard]] TilePtr firstSelected() const;
    void change(const QString& text, const std::function<void(Tile&)>& change);
    /// `reorder` is given the slots to arrange, and puts them in the order that their tiles are to
    /// have; it runs in the background.
    void arrange(const QString& text,
                 const std::function<Status(std::vector<int>&, Progress&)>& reorder);

    Document& m_document;
    BoardView& m_view;
};

} // namespace swapgrid
