#pragma once

#include "board/board.h"

#include <QRect>

#include <algorithm>

// Boards written as letters.
namespace swapgrid::rig {

/// A letter is a card, a capital a pinned one, a digit a heading, and an underscore an empty slot.
inline Board boardOf(const QString& letters) {
    Board board;
    board.grid.columns = 4;
    for (const QChar letter : letters) {
        const QString id = letter.toLower();
        board.tiles.push_back(letter == u'_' ? nullptr
                                             : makeTile({.id = id,
                                                         .title = id,
                                                         .pinned = letter.isUpper(),
                                                         .isHeading = letter.isDigit()}));
    }
    return board;
}

/// A cell board from a map such as "aab/c.D": a letter covers its tile's cells, and a dot is free.
inline Board cellBoardOf(const QString& map) {
    const QStringList rows = map.split(u'/');
    Board board;
    board.grid = {.columns = static_cast<int>(rows[0].size()),
                  .tileWidth = 96,
                  .tileHeight = 96,
                  .layout = LayoutKind::Cells};
    const QString cells = rows.join(QString());
    const auto cellAt = [&](qsizetype index) {
        return QPoint(static_cast<int>(index) % board.grid.columns,
                      static_cast<int>(index) / board.grid.columns);
    };
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const QChar letter = cells[index];
        if (letter == u'.' || cells.indexOf(letter) != index)
            continue;
        const QRect covered(cellAt(index), cellAt(cells.lastIndexOf(letter)));
        board.tiles.push_back(makeTile({.id = letter.toLower(),
                                        .title = letter.toLower(),
                                        .span = covered.size(),
                                        .pinned = letter.isUpper(),
                                        .cell = covered.topLeft()}));
    }
    return board;
}

/// The inverse of cellBoardOf(), with "?" for a tile without a title and "#" for an overlap.
inline QString mapOf(const Board& board) {
    QStringList rows;
    for (const TilePtr& tile : board.tiles) {
        const QChar letter = tile->title.isEmpty() ? u'?' : tile->title[0];
        const QRect covered(tile->cell.value(), tile->span);
        while (rows.size() <= covered.bottom())
            rows.append(QString(board.grid.columns, u'.'));
        for (int row = covered.top(); row <= covered.bottom(); ++row) {
            for (int column = covered.left(); column <= covered.right(); ++column) {
                QChar& cell = rows[row][column];
                cell = cell != u'.' ? QChar(u'#') : letter;
                cell = tile->pinned ? cell.toUpper() : cell;
            }
        }
    }
    return rows.join(u'/');
}

inline bool isInReadingOrder(const Board& board) {
    return std::ranges::is_sorted(board.tiles, {}, [](const TilePtr& tile) {
        return std::pair(tile->cell->y(), tile->cell->x());
    });
}

inline QString lettersOf(const std::vector<TilePtr>& tiles) {
    QString letters;
    for (const TilePtr& tile : tiles) {
        if (tile)
            letters += tile->pinned ? tile->title.toUpper() : tile->title;
        else
            letters += u'_';
    }
    return letters;
}

} // namespace swapgrid::rig
