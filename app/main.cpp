#include "cli/application.h"
#include "cli/command_line.h"
#include "cli/console.h"

#include <variant>

int main(int argc, char** argv) {
    using namespace swapgrid;
    const Request request = runCommandLine(argc, argv);
    if (const auto* status = std::get_if<ExitStatus>(&request))
        return static_cast<int>(*status);

    const std::unique_ptr<QApplication> application = windowApplication(argc, argv);
    if (std::holds_alternative<GameRequest>(request))
        return static_cast<int>(conclude(Error{QObject::tr("This build has no games.")}));
    return static_cast<int>(conclude(Error{QObject::tr("This build has no window.")}));
}
