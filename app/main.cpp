#include "cli/application.h"
#include "cli/command_line.h"
#include "cli/console.h"
#include "editor/document/starting_points.h"
#include "editor/widgets/appearance.h"
#include "editor/window/editor.h"
#include "formats/board_file.h"
#include "play/games.h"

#include <QIcon>
#include <QLoggingCategory>

#include <variant>

namespace swapgrid {
namespace {

Status openRequestedGame(const GameRequest& request) {
    const Result<Board> board = request.board.isEmpty() ? sampleBoard() : readBoard(request.board);
    if (!board)
        return board.error();
    openGame(gameNamed(request.name).value_or(Game::Bounce), *board);
    return {};
}

int runWindows(const Request& request) {
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/swapgrid.png")));
    QGuiApplication::setDesktopFileName(QStringLiteral("swapgrid"));
    // A damaged picture says so on its tile; the decoders' own warnings name no file.
    QLoggingCategory::setFilterRules(QStringLiteral("qt.gui.imageio*=false"));
    adjustStyle();
    setAppearance(savedAppearance());
    if (const auto* window = std::get_if<WindowRequest>(&request)) {
        openEditor(window->inputs);
    } else if (const auto* game = std::get_if<GameRequest>(&request)) {
        if (const Status opened = openRequestedGame(*game); !opened)
            return static_cast<int>(conclude(opened));
    }
    return QApplication::exec();
}

} // namespace
} // namespace swapgrid

int main(int argc, char** argv) {
    using namespace swapgrid;
    const Request request = runCommandLine(argc, argv);
    if (const auto* status = std::get_if<ExitStatus>(&request))
        return static_cast<int>(*status);
    const std::unique_ptr<QApplication> application = windowApplication(argc, argv);
    return runWindows(request);
}
