#pragma once

#include "base/latest_task.h"
#include "editor/document/document.h"
#include "pictures/cache/thumbnails.h"
#include "pictures/picture_sizes.h"

#include <swapgrid/tile_grid_view.h>

#include <QTimer>

namespace swapgrid {

/// Gives the tiles of a justified board the sizes of their pictures, without an undo step.
///
/// Every picture's header is read once in the background, whether or not the board remembers its
/// size, and again when its file changes. The pictures on screen come first, and each later batch
/// is as large as all before it, so that a large board is laid out only a few times. Sizes that
/// arrive during a drag, or while a task reads the board, wait for its end.
class SizeReader : public QObject {
public:
    SizeReader(Document& document, const TileGridView& view, const Thumbnails& thumbnails);

private:
    void scheduleStep();
    void step();
    void readAgain(const Picture& picture);
    [[nodiscard]] bool isUnread(int slot) const;
    [[nodiscard]] QSet<Picture> nextBatch() const;

    Document& m_document;
    const TileGridView& m_view;
    const Thumbnails& m_thumbnails;
    PictureSizes m_known;
    QSet<Picture> m_doubted; // known, but being read again
    QTimer m_nextStep;
    LatestTask m_reading;
    LatestTask m_readingAgain;
};

} // namespace swapgrid
