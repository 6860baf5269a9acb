#pragma once

#include <QAccessibleWidget>
#include <QHash>
#include <QModelIndex>

namespace swapgrid {

class TileGridView;

/// The view as a screen reader sees it: a list whose children are the tiles in reading order. It
/// makes a tile's interface only when that is asked for.
class AccessibleGrid : public QAccessibleWidget {
public:
    explicit AccessibleGrid(TileGridView* view);
    ~AccessibleGrid() override { forgetAllBut(-1); }
    Q_DISABLE_COPY_MOVE(AccessibleGrid)

    [[nodiscard]] int childCount() const override;
    [[nodiscard]] QAccessibleInterface* child(int position) const override;
    int indexOfChild(const QAccessibleInterface* other) const override;
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override;
    [[nodiscard]] QAccessibleInterface* focusChild() const override;
    [[nodiscard]] QAccessible::State state() const override;

    /// The model row's index; invalid if there is no such row.
    [[nodiscard]] QModelIndex indexOf(int row) const;
    /// `news` takes the place of the description of one tile at a time; -1 clears it.
    void setNews(int row, const QString& news);
    [[nodiscard]] bool hasNews() const { return m_newsRow >= 0; }
    /// A screen reader keeps the texts of each interface, so they go when those may be out of date.
    void forgetAllBut(int row);

private:
    class Tile;

    /// Null once the view is being destroyed.
    [[nodiscard]] TileGridView* view() const;
    [[nodiscard]] Tile* tileIn(int row) const;

    mutable QHash<int, QAccessible::Id> m_tiles; // by model row
    int m_newsRow = -1;
};

} // namespace swapgrid
