#include "grid/scene/scrolling.h"

namespace swapgrid {

Scrolling::Scrolling(const ViewLayout& layout, Camera& camera, FrameClock& clock)
    : m_layout(layout), m_camera(camera), m_clock(clock) {
    camera.setBoardSizeFunction([this] { return boardSize(); });
    connect(&clock, &FrameClock::ticked, this, [this](Millis now) {
        if (m_camera.advance(now))
            m_clock.requestFrame();
    });
}

QSizeF Scrolling::boardSize() const {
    QSizeF size =
        m_heldSize.value_or(m_layout.committed()->size()).expandedTo({0, m_previewBottom});
    // Lines that fill the view never scroll across, even if a style's bar takes more room than it
    // asked for.
    if (m_layout.metrics().fixedLineWidth > 0)
        size.setWidth(std::min<double>(size.width(), m_camera.pageSize().width()));
    return size;
}

void Scrolling::holdSizeIfItFits() {
    if (boardSize().height() <= m_camera.pageSize().height())
        m_heldSize = boardSize();
}

void Scrolling::endPreview() {
    m_previewBottom = 0;
    m_heldSize.reset();
}

void Scrolling::followPreview() {
    // A scroll bar that appeared during a drag would shift the whole board.
    if (boardSize().height() > m_camera.pageSize().height())
        reachDownTo(m_layout.shown().size().height());
}

void Scrolling::reachDownTo(double bottom) {
    if (bottom > boardSize().height()) {
        m_previewBottom = bottom;
        m_camera.updateScrollBars();
    }
}

void Scrolling::reveal(int row, QAbstractItemView::ScrollHint hint, int durationMs) {
    if (row < 0 || row >= m_layout.committed()->count())
        return;
    Q_EMIT aboutToReveal(row);
    const Arrangement& shown = m_layout.shown();
    const int heading = shown.headingOf(row);
    const double gap = m_layout.metrics().gap;
    QRectF rect = shown.rectOf(shown.isHidden(row) ? heading : row).adjusted(-gap, -gap, gap, gap);
    // The section's heading stays at the top of the viewport, where it would hide the tile.
    if (heading >= 0 && heading != row && m_layout.metrics().headings == HeadingPlace::Above)
        rect.setTop(rect.top() - shown.rectOf(heading).height());
    reachDownTo(rect.bottom());
    m_camera.glideTo(m_camera.offsetShowing(rect, hint), m_clock.now(), durationMs);
    if (m_camera.advance(m_clock.now()))
        m_clock.requestFrame();
}

void Scrolling::keepAnchor(const Layout& before, double scrolledTo, int y) {
    if (scrolledTo == 0 && y == 0)
        return;
    if (!m_anchor || m_anchor->scrolledTo != scrolledTo || m_anchor->y != y ||
        m_anchor->onBoard.slot >= before.count()) {
        m_anchor = Anchor{before.anchorAt(scrolledTo + y), y};
    }
    if (m_anchor->onBoard.slot >= 0)
        m_camera.moveTo(
            {m_camera.offset().x(), m_layout.committed()->heightOf(m_anchor->onBoard) - y});
    m_anchor->scrolledTo = m_camera.offset().y();
}

} // namespace swapgrid
