#pragma once

#include "layout/flowing_layout.h"

namespace swapgrid {

/// One section where it stands: a heading, and the layout of its tiles.
struct PlacedSection {
    int heading = -1; ///< -1 for the tiles before the first heading
    bool isFolded = false;
    double top = 0; ///< where the gap above it begins
    /// The height of its lines. An empty section has one, so that it can be dropped on.
    double tilesHeight = 0;
    const FlowingLayout* tiles = nullptr;

    /// Sets `tiles`, and the height that they need.
    void setTiles(const FlowingLayout& layout);
    [[nodiscard]] int firstTile() const { return heading + 1; }
    [[nodiscard]] int end() const { return firstTile() + tiles->count(); }
    /// Whether the heading is a label beside the tiles, and not a band across the board.
    [[nodiscard]] bool hasLabel() const;
    /// From the coordinates of `tiles` to the board's.
    [[nodiscard]] QPointF tileOffset() const;
    /// The height of the whole section, with the gap above it.
    [[nodiscard]] double height() const;
    [[nodiscard]] QRectF rect() const;
    [[nodiscard]] QRectF headingRect() const;
    /// The rectangle of its heading or of one of its tiles.
    [[nodiscard]] QRectF rectOf(int slot) const;
};

/// Sections from top to bottom. It can show a list of them with a few resized or moved, at a cost
/// that depends only on those few.
class SectionStack {
public:
    /// `sections` must outlive the stack. It is empty until they are appended.
    explicit SectionStack(const std::vector<PlacedSection>& sections) : m_sections(&sections) {}

    /// Appends the sections from `begin` to before `end`, as they are.
    void append(int begin, int end);
    /// Appends one of the sections, with other tiles and at least `leastHeight` for them.
    void appendChanged(int index, const FlowingLayout& tiles, double leastHeight);

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] PlacedSection at(int index) const;
    [[nodiscard]] int indexOfSlot(int slot) const;
    [[nodiscard]] PlacedSection sectionOf(int slot) const { return at(indexOfSlot(slot)); }
    /// The nearest section to a height on the board.
    [[nodiscard]] int indexAt(double y) const;

    // As in Arrangement, but with slots counted in the stack's own order.
    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const;
    [[nodiscard]] bool isHidden(int slot) const;
    [[nodiscard]] Placement stickyHeadingIn(const QRectF& area) const;

private:
    /// Neighbouring sections that have all moved by the same distance.
    struct Run {
        int index = 0;  // of the first in the stack
        int source = 0; // of the first in m_sections
        PlacedSection first;
    };

    [[nodiscard]] PlacedSection placedAtEnd(int source) const;

    const std::vector<PlacedSection>* m_sections;
    std::vector<Run> m_runs;
    int m_count = 0;
};

} // namespace swapgrid
