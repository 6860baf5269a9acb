#pragma once

#include "board/board.h"

#include <QElapsedTimer>
#include <QMap>
#include <QString>

#include <algorithm>
#include <cstdio>
#include <vector>

// What the grid's and the files' benchmarks share: timing, the printed tables, and their boards.
namespace swapgrid::bench {

template <typename Work>
double millisecondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

class Results {
public:
    void add(const QString& name, double ms) {
        if (!m_samples.contains(name))
            m_order.append(name);
        m_samples[name].push_back(ms);
    }

    [[nodiscard]] double percentile(const QString& name, double share) const {
        std::vector<double> sorted = m_samples.value(name);
        std::ranges::sort(sorted);
        return sorted.at(static_cast<size_t>(share * static_cast<double>(sorted.size())));
    }
    [[nodiscard]] double ratio(const QString& over, const QString& under) const {
        return percentile(over, 0.5) / percentile(under, 0.5);
    }

    void printTimes() const {
        std::printf("%-58s %10s %10s %6s\n", "milliseconds", "median", "99th", "runs");
        for (const QString& name : m_order) {
            std::printf("%-58s %10.2f %10.2f %6zu\n", qPrintable(name), percentile(name, 0.5),
                        percentile(name, 0.99), m_samples[name].size());
        }
        std::printf("\n");
    }

    void atMost(const QString& what, double value, double target) {
        judge(what, value, "at most", target, value <= target);
    }
    void atLeast(const QString& what, double value, double target) {
        judge(what, value, "at least", target, value >= target);
    }
    static void note(const QString& what, double value) {
        std::printf("%-66s %8.2f\n", qPrintable(what), value);
    }
    [[nodiscard]] int missed() const { return m_missed; }

private:
    void judge(const QString& what, double value, const char* bound, double target, bool isMet) {
        std::printf("%-66s %8.2f  %s %g%s\n", qPrintable(what), value, bound, target,
                    isMet ? "" : "  MISSED");
        m_missed += isMet ? 0 : 1;
    }

    QStringList m_order;
    QMap<QString, std::vector<double>> m_samples;
    int m_missed = 0;
};

/// Captioned cards of 128 px, no two alike.
inline Board cardBoard(int count) {
    Board board;
    board.grid.tileWidth = board.grid.tileHeight = 128;
    board.tiles.reserve(count);
    for (int n = 0; n < count; ++n) {
        const unsigned color = (static_cast<unsigned>(n) * 2654435761U) >> 8;
        board.tiles.push_back(
            makeTile({.id = QStringLiteral("t%1").arg(n),
                      .title = QStringLiteral("Tile %1").arg(n + 1),
                      .color = QStringLiteral("#%1").arg(color, 6, 16, QChar(u'0'))}));
    }
    return board;
}

} // namespace swapgrid::bench
