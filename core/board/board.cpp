#include "board/board.h"

#include <QRandomGenerator>

#include <random>
#include <utility>

namespace swapgrid {

void setUpForPictures(GridSettings& grid, DragOptions& drag) {
    grid.captionPlace = CaptionPlace::Below;
    drag.mode = Mode::Insert;
}

void setUpAsCollage(GridSettings& grid, DragOptions& drag) {
    grid.captions = grid.numbers = false;
    drag.mode = Mode::Swap;
    drag.strategy = Strategy::PointerInside;
}

Status checkSlotCount(qsizetype count) {
    if (count > maxSlots)
        return Error{QObject::tr("A board has at most %L1 slots.").arg(maxSlots)};
    return {};
}

TilePtr makeTile(Tile tile) {
    if (tile.id.isEmpty()) {
        // 64 random bits: a clash on the largest board is a chance of one in thirty million.
        static thread_local std::mt19937_64 random(QRandomGenerator::system()->generate64());
        tile.id = QString::number(random(), 36);
    }
    return std::make_shared<const Tile>(std::move(tile));
}

TilePtr withCell(const TilePtr& tile, std::optional<QPoint> cell) {
    if (!tile || tile->cell == cell)
        return tile;
    return changedTile(tile, [cell](Tile& moved) { moved.cell = cell; });
}

void rotateTile(Tile& tile, int degrees) {
    if (!tile.image.isEmpty())
        tile.rotate = (tile.rotate + degrees + 360) % 360;
}

QString titleOfPage(const QString& path, int page) {
    return QObject::tr("%1, page %2").arg(titleFromFileName(path), QString::number(page));
}

QString titleFromFileName(const QString& path) {
    const QStringView name = QStringView(path).mid(path.lastIndexOf(u'/') + 1);
    const qsizetype dot = name.lastIndexOf(u'.');
    return (dot > 0 ? name.left(dot) : name).toString();
}

} // namespace swapgrid
