#pragma once

#include "play/game_piece_cache.h"
#include "play/games.h"

#include <QMainWindow>

class QToolBar;

namespace swapgrid {

class BounceScene;
class GameView;

/// A game's view, with its controls above and its hint below.
class GameWindow : public QMainWindow {
    Q_OBJECT

public:
    GameWindow(Game game, const Board& board, quint32 seed);
    ~GameWindow() override;
    Q_DISABLE_COPY_MOVE(GameWindow)

    [[nodiscard]] GameView& view() const { return *m_view; }

private:
    QAction* addCommand(const QString& text, const QList<QKeySequence>& keys);
    void addCommonControls();
    void addBallCount(BounceScene& scene);
    void addResponses(BounceScene& scene);

    GamePieceCache m_pieceCache;
    GameView* m_view;
    QToolBar* m_toolBar;
};

} // namespace swapgrid
