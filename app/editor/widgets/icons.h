#pragma once

#include <QIcon>

#include <functional>

class QPainter;

namespace swapgrid {

enum class Glyph {
    New,
    Open,
    Save,
    Export,
    Undo,
    Redo,
    AddPictures,
    AddCard,
    AddSection,
    Delete,
    Pin,
    Sort,
    ZoomIn,
    ZoomOut,
    Settings,
    More,
    Close,
};

/// A line icon in the palette's text colour, sharp at any size.
[[nodiscard]] QIcon iconOf(Glyph glyph);

/// An icon that is painted afresh at each size, on a canvas of `canvas` units, given the ink.
[[nodiscard]] QIcon drawnIcon(QSizeF canvas, std::function<void(QPainter&, const QColor&)> draw);

} // namespace swapgrid
