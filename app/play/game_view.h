#pragma once

#include "play/motion.h"
#include "play/scene.h"

#include <QElapsedTimer>
#include <QPixmap>
#include <QSet>
#include <QTimer>
#include <QTransform>
#include <QWidget>

#include <memory>

namespace swapgrid {

/// Shows a scene as large as it fits, and gives it time and input. Its timer runs only while the
/// game does and the view is visible; hiding it or leaving its window pauses the game.
class GameView : public QWidget {
    Q_OBJECT

public:
    enum class Phase {
        Waiting, ///< at the introduction or the outcome
        Running,
        Paused,
    };

    GameView(std::unique_ptr<Scene> scene, quint32 seed);

    [[nodiscard]] Scene& scene() const { return *m_scene; }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] std::optional<Banner> banner() const;
    [[nodiscard]] QSize sizeHint() const override;

    /// Ignored while the game waits.
    void setPaused(bool paused);
    /// A new game, with the next seed.
    void restart();
    void setCollisionsShown(bool shown);
    /// Lets `time` pass in a running game, as the timer does for each frame.
    void advance(std::chrono::nanoseconds time);

Q_SIGNALS:
    void phaseChanged();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void setPhase(Phase phase);
    void goOn();
    void updateTimer();
    void paintBackdrop();

    std::unique_ptr<Scene> m_scene;
    quint32 m_seed;
    Phase m_phase = Phase::Running;
    int m_stepsSinceOutcome = 0;
    bool m_showsCollisions = false;
    QSet<int> m_arrowsDown;
    QSet<int> m_arrowsTapped; // since the last step, so that the shortest tap counts
    QTimer m_timer{this};
    QElapsedTimer m_sinceFrame;
    StepClock m_clock;
    QTransform m_toView;
    QPixmap m_backdrop;
};

} // namespace swapgrid
