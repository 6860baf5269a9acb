#include "cli/command_line.h"

#include "cli/application.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/help.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

#include <tuple>

namespace swapgrid {
namespace {

QList<Command> subcommands();

/// Qt reads these itself when it opens the display; a session manager passes the last.
QList<Option> displayOptions() {
    return {{"platform", "NAME", {}},
            {"style", "NAME", {}},
            {"reverse", {}, {}},
            {"session", "ID", {}}};
}

Intent readPlay(Arguments& arguments) {
    arguments.expectOperands({"bounce|claw|bricks"}, 1);
    const QStringList games{"bounce", "claw", "bricks"};
    const Result<int> game = indexOfName(arguments.operands().value(0), games);
    if (!game)
        arguments.noteMistake(game.error().message);
    return GameRequest{game ? games[*game] : QString(), arguments.operands().value(1)};
}

Command playCommand() {
    return {
        "play",
        {"bounce|claw|bricks [BOARD]"},
        QObject::tr("Play a game with a board's tiles."),
        QObject::tr("Without BOARD the game uses the sample board. It never changes the board."),
        displayOptions(),
        {"claw", "bricks coast.swapgrid"},
        readPlay};
}

Intent readWindow(Arguments& arguments) {
    if (arguments.has("version")) {
        return Job{[](Progress& /*progress*/) {
            return print("swapgrid " + QCoreApplication::applicationVersion().toUtf8() + '\n');
        }};
    }
    // A bare word that is no file was meant as a command. The window names other missing inputs.
    const QString first = QDir::fromNativeSeparators(arguments.operands().value(0));
    if (!first.isEmpty() && !first.contains(u'.') && !first.contains(u'/') &&
        !QFileInfo::exists(first)) {
        QStringList names;
        for (const Command& command : subcommands())
            names.append(command.name);
        arguments.noteMistake(QObject::tr("'%1' is neither a command nor a file.").arg(first) +
                              suggestion(first, names));
    }
    return WindowRequest{arguments.operands()};
}

Command windowCommand() {
    return {{},
            {"[BOARD | FOLDER | PICTURE...]", "COMMAND ARGUMENT..."},
            QObject::tr("SwapGrid puts pictures and cards in order by eye."),
            QObject::tr("Without a command it opens the window. Only the window and 'play' need a "
                        "display. 'swapgrid COMMAND --help' says more about each command. The exit "
                        "status is 0 when done, 1 after a failure and 2 for wrong usage."),
            displayOptions() << Option{"version", {}, QObject::tr("Show the version.")},
            {"~/Pictures/coast", "new coast.swapgrid ~/Pictures/coast --sort taken",
             "export coast.swapgrid --copies handover"},
            readWindow};
}

QList<Command> subcommands() {
    return {newCommand(),    addCommand(),    listCommand(),    exportCommand(),
            renameCommand(), replayCommand(), compareCommand(), playCommand()};
}

/// Takes the command's name off `words`.
Command takeCommand(QStringList& words) {
    if (words.value(0) == u"help" && !QFileInfo::exists(words.first()))
        words = words.mid(1) << QStringLiteral("--help");
    for (const Command& command : subcommands()) {
        if (words.value(0) == command.name) {
            words.removeFirst();
            return command;
        }
    }
    return windowCommand();
}

ExitStatus wrongUsage(const Command& command, const QString& mistake) {
    complain(mistake);
    tell(usageText(command));
    tell(QObject::tr("See '%1' for more.")
             .arg(QStringLiteral("swapgrid %1 --help").arg(command.name).simplified()));
    return ExitStatus::WrongUsage;
}

/// A message handler that hides Qt's warnings. A user cannot act on those about locales, fonts and
/// colour profiles, and real failures are returned as errors.
void dropWarnings(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg || qEnvironmentVariableIsSet("QT_LOGGING_RULES"))
        tell(message);
}

} // namespace

Request runCommandLine(int argc, char** argv) {
    const QtMessageHandler usual = qInstallMessageHandler(dropWarnings);
    const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
    std::unique_ptr<QCoreApplication> application = consoleApplication(argc, argv);

    QStringList words = QCoreApplication::arguments().mid(1);
    const Command command = takeCommand(words);
    Arguments arguments(words, command.options);
    if (arguments.has("help")) {
        const QList<Command> listed = command.name.isEmpty() ? subcommands() : QList<Command>();
        return conclude(print(helpText(command, listed).toLocal8Bit()));
    }
    const Intent intent = command.read(arguments);
    if (!arguments.mistake().isEmpty())
        return wrongUsage(command, arguments.mistake());
    if (const auto* window = std::get_if<WindowRequest>(&intent))
        return *window;
    if (const auto* game = std::get_if<GameRequest>(&intent))
        return *game;

    const Job& job = std::get<Job>(intent);
    if (job.needsFonts) {
        application = nullptr; // Qt allows one application object at a time
        application = offscreenApplication();
    }
    // The application lasts until the process ends. Destroying an offscreen one would load the
    // system's font configuration only to free it.
    std::ignore = application.release();
    return runWatched(job.run);
}

} // namespace swapgrid
