#include "editor/canvas/size_reader.h"

#include "editor/widgets/run_task.h"

namespace swapgrid {

SizeReader::SizeReader(Document& document, const TileGridView& view, const Thumbnails& thumbnails)
    : m_document(document), m_view(view), m_thumbnails(thumbnails) {
    m_nextStep.setSingleShot(true);
    connect(&m_nextStep, &QTimer::timeout, this, &SizeReader::step);
    // An undo can bring back a tile from before its size was known.
    connect(&document.model(), &BoardModel::aboutToEditTiles, this, &SizeReader::scheduleStep);
    connect(&document, &Document::settingsChanged, this, &SizeReader::scheduleStep);
    connect(&document, &Document::opened, this, [this] {
        m_reading.cancel();
        m_readingAgain.cancel();
        m_known.clear();
        m_doubted.clear();
    });
    connect(&thumbnails, &Thumbnails::pictureChanged, this, &SizeReader::readAgain);
}

void SizeReader::scheduleStep() {
    if (m_document.board().grid.layout == LayoutKind::Justified && !m_nextStep.isActive())
        m_nextStep.start(0);
}

void SizeReader::step() {
    constexpr int retryMs = 100;
    if (m_document.board().grid.layout != LayoutKind::Justified)
        return;
    if (m_view.isDragging() || isTaskRunning()) {
        m_nextStep.start(retryMs);
        return;
    }
    Replacements renewed = withPictureSizes(m_document.board(), m_known);
    m_document.model().exchange(renewed);
    m_nextStep.stop();
    const QSet<Picture> batch = m_reading.isPending() ? QSet<Picture>() : nextBatch();
    if (batch.isEmpty())
        return;
    // The thumbnails on screen come before the sizes of pictures that are not.
    const std::vector<int> visible = m_view.visibleRows().toVector();
    if (m_thumbnails.isBusy() &&
        std::ranges::none_of(visible, [this](int slot) { return isUnread(slot); })) {
        m_nextStep.start(retryMs);
        return;
    }
    m_reading.start([batch](Progress& progress) { return readPictureSizes(batch, progress); },
                    [this](const PictureSizes& sizes) {
                        m_known.insert(sizes);
                        step();
                    });
}

/// Reads the picture's size again, because a new thumbnail may mean that its file has changed.
void SizeReader::readAgain(const Picture& picture) {
    if (!m_known.contains(picture))
        return;
    m_doubted.insert(picture);
    m_readingAgain.start(
        [doubted = m_doubted](Progress& progress) { return readPictureSizes(doubted, progress); },
        [this](const PictureSizes& sizes) {
            m_doubted.clear();
            for (const auto& [read, size] : sizes.asKeyValueRange()) {
                if (std::exchange(m_known[read], size) != size)
                    scheduleStep();
            }
        });
}

bool SizeReader::isUnread(int slot) const {
    const TilePtr& tile = m_document.board().tiles[slot];
    return hasPicture(tile) && !m_known.contains(tile->picture());
}

QSet<Picture> SizeReader::nextBatch() const {
    const Board& board = m_document.board();
    const SlotSet visible = m_view.visibleRows();
    const int first = visible.isEmpty() ? 0 : visible.nth(0);
    // Read twice as many as are visible: tiles that turn out to be portraits make room for more.
    const qsizetype most = std::max({qsizetype{32}, qsizetype{2} * visible.size(), m_known.size()});
    QSet<Picture> batch;
    for (int n = 0; n < board.count() && batch.size() < most; ++n) {
        if (const int slot = (first + n) % board.count(); isUnread(slot))
            batch.insert(board.tiles[slot]->picture());
    }
    return batch;
}

} // namespace swapgrid
