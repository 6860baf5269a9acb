#include "layout/lines/line_breaking.h"

namespace swapgrid {

namespace {

using LineStart = LineLayout::LineStart;

QSize wrappedSize(QSize own, const GridMetrics& metrics) {
    return (own.isEmpty() ? metrics.tile : own)
        .boundedTo({metrics.lineWidth(), TileSizes::maxSide});
}

/// A tile's width for each pixel of height.
double aspectOf(QSize own, const GridMetrics& metrics) {
    constexpr double mostExtreme = 100;
    const QSizeF shape = own.isEmpty() ? metrics.tile : own;
    return std::clamp(shape.width() / shape.height(), 1 / mostExtreme, mostExtreme);
}

/// The gap between `count` justified tiles. It narrows where gaps would take over half of the line.
double gapAmong(int count, const GridMetrics& metrics) {
    return count < 2 ? 0 : std::min<double>(metrics.gap, metrics.lineWidth() / 2.0 / (count - 1));
}

/// The height at which `count` tiles, whose aspects add up to `aspects`, fill a line.
double fillingHeight(int count, double aspects, const GridMetrics& metrics) {
    return (metrics.lineWidth() - (count - 1) * gapAmong(count, metrics)) / aspects;
}

double inWholePixels(double height) {
    return std::max(1.0, std::round(height));
}

/// Gives the last of `lines` its height, and begins the next at the slot `end`.
void endLine(LineStarts& lines, int end, double height, const GridMetrics& metrics) {
    LineStart& line = lines.back();
    line.height = static_cast<float>(height);
    const double next = line.top + metrics.gap + inWholePixels(line.height);
    lines.push_back({end, 0, next});
}

/// The first slots of `rows` lines, and then the slot count. `before` has the sum of the aspects
/// before each slot. The lines begin at even shares of the whole, and then each break moves to the
/// middle between its neighbours until none can.
std::vector<int> evenBreaks(const std::vector<double>& before, int rows) {
    const int count = static_cast<int>(before.size()) - 1;
    const auto nearest = [&](double sum, int lowest, int highest) {
        const auto above = static_cast<int>(
            std::lower_bound(before.begin() + lowest, before.begin() + highest, sum) -
            before.begin());
        return above > lowest && sum - before[above - 1] <= before[above] - sum ? above - 1 : above;
    };
    std::vector<int> breaks{0};
    for (int line = 1; line < rows; ++line)
        breaks.push_back(
            nearest(before.back() * line / rows, breaks.back() + 1, count - (rows - line)));
    breaks.push_back(count);

    constexpr int mostPasses = 16;
    bool hasMoved = true;
    for (int pass = 0; hasMoved && pass < mostPasses; ++pass) {
        hasMoved = false;
        for (int line = 1; line < rows; ++line) {
            const int above = breaks[line - 1];
            const int below = breaks[line + 1];
            const int middle = nearest((before[above] + before[below]) / 2, above + 1, below - 1);
            hasMoved = std::exchange(breaks[line], middle) != middle || hasMoved;
        }
    }
    return breaks;
}

LineStarts collageLines(const TileSizes& sizes, const GridMetrics& metrics) {
    TileSizes::Reader reader(sizes);
    std::vector<double> before{0};
    for (int slot = 0; slot < sizes.count(); ++slot)
        before.push_back(before.back() + aspectOf(reader.at(slot), metrics));
    const std::vector<int> breaks =
        evenBreaks(before, std::min(metrics.minimumRows, sizes.count()));
    LineStarts lines(1);
    for (size_t n = 1; n < breaks.size(); ++n) {
        const int first = breaks[n - 1];
        const int end = breaks[n];
        endLine(lines, end, fillingHeight(end - first, before[end] - before[first], metrics),
                metrics);
    }
    return lines;
}

} // namespace

LineStart afterWrappedLine(const LineStart& line, const TileSizes& sizes,
                           const GridMetrics& metrics) {
    TileSizes::Reader reader(sizes);
    int slot = line.first;
    int tallest = 0;
    for (int room = metrics.lineWidth(); slot < sizes.count(); ++slot) {
        const QSize size = wrappedSize(reader.at(slot), metrics);
        if (size.width() > room)
            break;
        room -= size.width() + metrics.gap;
        tallest = std::max(tallest, size.height());
    }
    return {slot, 0, line.top + metrics.gap + tallest};
}

LineStarts wrappedLines(const TileSizes& sizes, const GridMetrics& metrics) {
    LineStarts lines(1);
    while (lines.back().first < sizes.count())
        lines.push_back(afterWrappedLine(lines.back(), sizes, metrics));
    return lines;
}

LineStarts justifiedLines(const TileSizes& sizes, const GridMetrics& metrics) {
    const int count = sizes.count();
    if (metrics.minimumRows > 0 && count > 0)
        return collageLines(sizes, metrics);
    const double aim = metrics.tile.height();
    TileSizes::Reader reader(sizes);
    LineStarts lines(1);
    for (int slot = 0; slot < count;) {
        const int first = slot;
        double aspects = aspectOf(reader.at(slot++), metrics);
        double height = fillingHeight(1, aspects, metrics);
        for (; slot < count && height > aim; ++slot) {
            aspects += aspectOf(reader.at(slot), metrics);
            const double lower = fillingHeight(slot + 1 - first, aspects, metrics);
            if (aim - lower > height - aim)
                break;
            height = lower;
        }
        endLine(lines, slot, slot == count ? std::min(height, aim) : height, metrics);
    }
    return lines;
}

std::vector<Placement> wrappedTiles(const LineStart& line, int end, const TileSizes& sizes,
                                    const GridMetrics& metrics) {
    TileSizes::Reader reader(sizes);
    std::vector<Placement> tiles;
    QPointF corner(metrics.gap, line.top + metrics.gap);
    for (int slot = line.first; slot < end; ++slot) {
        const QSize size = wrappedSize(reader.at(slot), metrics);
        tiles.push_back({slot, {corner, QSizeF(size)}});
        corner.rx() += size.width() + metrics.gap;
    }
    return tiles;
}

std::vector<Placement> justifiedTiles(const LineStart& line, int end, const TileSizes& sizes,
                                      const GridMetrics& metrics) {
    TileSizes::Reader reader(sizes);
    std::vector<Placement> tiles;
    const int count = end - line.first;
    if (count == 0)
        return tiles;
    double aspects = 0;
    for (int slot = line.first; slot < end; ++slot)
        aspects += aspectOf(reader.at(slot), metrics);
    const float height =
        std::min(line.height, static_cast<float>(fillingHeight(count, aspects, metrics)));
    const double top = line.top + metrics.gap +
                       std::floor((inWholePixels(line.height) - inWholePixels(height)) / 2);

    const double gap = gapAmong(count, metrics);
    double left = metrics.gap;
    for (int slot = line.first; slot < end; ++slot) {
        const double right = left + aspectOf(reader.at(slot), metrics) * height;
        // The edges are rounded, and not the widths, so the gaps are even and a full line ends
        // flush.
        // A tile thinner than a pixel takes one from the gap.
        const double width = std::max(std::round(right) - std::round(left), gap >= 1 ? 1.0 : 0.0);
        tiles.push_back({slot, {std::round(left), top, width, inWholePixels(height)}});
        left = right + gap;
    }
    return tiles;
}

} // namespace swapgrid
