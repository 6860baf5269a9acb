#pragma once

#include "board/board.h"

// Boards for the tests of the sheet exports.
namespace swapgrid {

inline TilePtr card(const QString& color, QSize span = {1, 1}) {
    return makeTile({.color = color, .span = span});
}

inline TilePtr heading(const QString& title, const QString& color = {}, bool excluded = false) {
    return makeTile({.title = title, .color = color, .isHeading = true, .excluded = excluded});
}

inline Board cards(int count, int columns) {
    Board board;
    board.grid.columns = columns;
    for (int i = 0; i < count; ++i)
        board.tiles.push_back(makeTile({.title = QStringLiteral("card%1").arg(i)}));
    return board;
}

/// Words that are all different, to about that length.
inline QString words(const QString& stem, int length) {
    QString text;
    for (int n = 0; text.size() < length; ++n)
        text += stem + QString::number(n) + u' ';
    return text.trimmed();
}

} // namespace swapgrid
