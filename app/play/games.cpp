#include "play/games.h"

#include "play/game_window.h"

#include <QRandomGenerator>

namespace swapgrid {

std::optional<Game> gameNamed(const QString& name) {
    const QString lower = name.toLower();
    if (lower == u"bounce")
        return Game::Bounce;
    if (lower == u"claw")
        return Game::Claw;
    if (lower == u"bricks")
        return Game::Bricks;
    return std::nullopt;
}

QString gameTitle(Game game) {
    switch (game) {
    case Game::Bounce:
        return QObject::tr("Bounce");
    case Game::Claw:
        return QObject::tr("Claw");
    case Game::Bricks:
        break;
    }
    return QObject::tr("Bricks");
}

QWidget* openGame(Game game, const Board& board) {
    auto* window = new GameWindow(game, board, QRandomGenerator::global()->generate());
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

} // namespace swapgrid
