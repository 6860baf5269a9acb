#pragma once

#include "board/board.h"

#include <QElapsedTimer>
#include <QFile>
#include <QMap>
#include <QString>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <vector>

// What the benchmarks share: timing, the printed tables, and their boards.
namespace swapgrid::bench {

template <typename Work>
double millisecondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The share by which a ratio of times may differ between two runs of the same code.
inline constexpr double timingNoise = 0.35;

struct ReleasedFigure {
    double value = 0;
    double noise = 0;
};

/// Looks a figure up in released.txt, for the pixel ratio of this run.
inline std::optional<ReleasedFigure> releasedFigure(const QString& what) {
    QFile file(SWAPGRID_FIXTURES "/../bench/released.txt");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s cannot be read", qPrintable(file.fileName()));
    const int column = qEnvironmentVariableIntValue("QT_SCALE_FACTOR") == 2 ? 2 : 1;
    while (!file.atEnd()) {
        const QStringList words = QString::fromUtf8(file.readLine()).simplified().split(u' ');
        if (words.mid(3).join(u' ') == what && words[column] != u"-") {
            return ReleasedFigure{words[column].toDouble(),
                                  words[0] == u"timed" ? timingNoise : words[0].toDouble()};
        }
    }
    return std::nullopt;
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

    /// These print a figure beside its goal and its released value, and count a step back from the
    /// released value. For a figure that has not been released, the goal stands in.
    void atMost(const QString& what, double value, std::optional<double> goal = {}) {
        judge(what, value, goal, Better::Lower);
    }
    void atLeast(const QString& what, double value, std::optional<double> goal = {}) {
        judge(what, value, goal, Better::Higher);
    }
    /// Prints a figure that is not judged.
    static void note(const QString& what, double value) {
        std::printf("%-66s %8.2f\n", qPrintable(what), value);
    }
    [[nodiscard]] int stepsBack() const { return m_stepsBack; }

private:
    enum class Better { Lower, Higher };

    void judge(const QString& what, double value, std::optional<double> goal, Better better) {
        const auto isWithin = [&](double bound, double noise) {
            return better == Better::Lower ? value <= bound * (1 + noise)
                                           : value >= bound / (1 + noise);
        };
        const std::optional<ReleasedFigure> released = releasedFigure(what);
        if (!released && !goal)
            qFatal("\"%s\" has neither a goal nor a released value", qPrintable(what));
        const bool holds =
            released ? isWithin(released->value, released->noise) : isWithin(*goal, timingNoise);
        m_stepsBack += holds ? 0 : 1;

        const QString goalText = goal ? QStringLiteral("goal %1 %2%3")
                                            .arg(better == Better::Lower ? "<=" : ">=")
                                            .arg(*goal)
                                            .arg(isWithin(*goal, 0) ? "" : ", not met")
                                      : QString();
        const QString releasedText =
            released ? QStringLiteral("released %1").arg(released->value) : QStringLiteral("new");
        std::printf("%-66s %8.2f  %-22s %s%s\n", qPrintable(what), value, qPrintable(goalText),
                    qPrintable(releasedText), holds ? "" : "  STEP BACK");
    }

    QStringList m_order;
    QMap<QString, std::vector<double>> m_samples;
    int m_stepsBack = 0;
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
