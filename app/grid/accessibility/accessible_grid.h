#pragma once

#include <QAccessibleWidget>
#include <QHash>
#include <QModelIndex>

namespace swapgrid {

class TileGridView;

// The texts that a screen reader speaks for a tile.
[[nodiscard]] QString spokenName(const QModelIndex& index);
/// Where the tile is shown, in the preview if there is one.
[[nodiscard]] QString spokenPosition(const TileGridView& view, const QModelIndex& index);
[[nodiscard]] QString spokenSpan(QSize span);
[[nodiscard]] QString spokenDescription(const TileGridView& view, const QModelIndex& index);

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
    /// Gives the row a new interface, whose description is `news` until clearNews() or other news.
    void setNews(int row, const QString& news);
    void clearNews();
    [[nodiscard]] bool hasNews() const { return m_newsRow >= 0; }
    /// Deletes the other rows' interfaces, because a screen reader caches the texts of each.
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
