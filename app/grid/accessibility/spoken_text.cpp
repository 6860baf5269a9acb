#include "grid/accessibility/spoken_text.h"

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

QString spokenName(const QModelIndex& index) {
    if (index.data(EmptyRole).toBool())
        return TileGridView::tr("Empty slot");
    for (const int role : {Qt::AccessibleTextRole, Qt::DisplayRole}) {
        if (QString text = index.data(role).toString(); !text.isEmpty())
            return text;
    }
    return TileGridView::tr("Untitled tile");
}

QString spokenPosition(const TileGridView& view, const QModelIndex& index) {
    const int position = view.shownSlot(index);
    if (const QRect cells = view.shownCells(index); !cells.isEmpty())
        return TileGridView::tr("column %1, row %2").arg(cells.x() + 1).arg(cells.y() + 1);
    const QModelIndex heading = view.shownHeading(index);
    if (!heading.isValid() || heading == index)
        return TileGridView::tr("position %1 of %2")
            .arg(position + 1)
            .arg(view.model()->rowCount(view.rootIndex()));
    return TileGridView::tr("position %1 of %2 in %3")
        .arg(QString::number(position - view.shownSlot(heading)),
             QString::number(view.shownTileCount(heading)), spokenName(heading));
}

QString spokenSpan(QSize span) {
    return TileGridView::tr("%1 by %2 cells").arg(span.width()).arg(span.height());
}

QString spokenDescription(const TileGridView& view, const QModelIndex& index) {
    QStringList parts{spokenPosition(view, index)};
    if (view.shownHeading(index) == index) {
        parts.prepend(
            TileGridView::tr("section, tile count %Ln", nullptr, view.shownTileCount(index)));
        if (index.data(FoldedRole).toBool())
            parts.append(TileGridView::tr("folded"));
    }
    if (index.data(PinnedRole).toBool())
        parts.append(TileGridView::tr("pinned"));
    const QSize span = index.data(SpanRole).toSize();
    if (span.width() > 1 || span.height() > 1)
        parts.append(spokenSpan(span));
    parts.append(index.data(Qt::AccessibleDescriptionRole).toString());
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

} // namespace swapgrid
