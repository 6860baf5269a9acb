#pragma once

#include "base/latest_task.h"
#include "editor/recording/drag_recorder.h"

#include <swapgrid/collision.h>

#include <QObject>

// What is painted over the board to explain the strategies.
namespace swapgrid {

class BoardView;

/// Names a target for the user: by the number on its tile, as in "tile 7".
using TargetNamer = std::function<QString(int target)>;
/// For a drag on `edited` as it stands, which must outlive the function.
[[nodiscard]] TargetNamer targetNamerFor(const EditableBoard& edited);
/// The number that the tile of a replayed drag on `edited` shows after its last drop; or 0.
[[nodiscard]] int numberAfter(const Replay& replay, const EditableBoard& edited);

/// What the overlay writes beside a hit: its share against the threshold, or its length.
[[nodiscard]] QString hitLabel(const SlotHit& hit, const Probe& probe, const TargetNamer& nameOf);
/// The wish, the target shown, the lock and the hold, in one line.
[[nodiscard]] QString lockLabel(const Evaluation& evaluation, const TargetNamer& nameOf);

/// While it is switched on, shows during a drag why a target wins. It draws the shapes that the
/// strategy returned, and measures nothing.
class CollisionLayer : public QObject {
    Q_OBJECT

public:
    CollisionLayer(BoardView& view, const EditableBoard& edited);

    void setShown(bool shown);

Q_SIGNALS:
    void shownChanged(bool shown);

private:
    BoardView& m_view;
    Evaluation m_evaluation;
    TargetNamer m_nameOf; // made when a drag first needs it
    bool m_isShown = false;
};

/// While it is switched on, marks after each drop where each strategy would have put the tile. The
/// marks go when the tiles next move.
class LandingMarks : public QObject {
    Q_OBJECT

public:
    struct Landing {
        Strategy strategy = Strategy::NearestCorner;
        QRectF rect; ///< in board coordinates
        int number = 0;
    };

    LandingMarks(BoardView& view, const BoardModel& model, const DragRecorder& recorder,
                 QObject* parent);

    void setShown(bool shown);
    /// One for each strategy, or none.
    [[nodiscard]] const std::vector<Landing>& landings() const { return m_landings; }

Q_SIGNALS:
    void changed();

private:
    void replayLastDrag();
    void setLandings(std::vector<Landing> landings);
    void paint() const;

    BoardView& m_view;
    const BoardModel& m_model;
    const DragRecorder& m_recorder;
    std::vector<Landing> m_landings;
    bool m_isShown = false;
    bool m_isBoardAsDropped = false;
    LatestTask m_replays;
};

} // namespace swapgrid
