#include "cli/application.h"

#include "cli/console.h"
#include "cli/request.h"
#include "version.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <array>
#include <csignal>
#include <cstdlib>

namespace swapgrid {
namespace {

// Qt 6.4's file dialog asks for these in a context that its own translations lack.
struct CommentedText {
    const char* source;
    const char* comment;
};
[[maybe_unused]] constexpr CommentedText folderType =
    QT_TRANSLATE_NOOP3("QAbstractFileIconProvider", "Folder", "All other platforms");
[[maybe_unused]] constexpr std::array otherFileTypes{
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")};

/// Loads Qt's translations only for a language that we have too, so that no window mixes two.
void installTranslations(QCoreApplication& application) {
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&application);
        return translator->load(name, folder) && QCoreApplication::installTranslator(translator);
    };
    // The English file holds only plural forms, and serves every language that has no file.
    install(QStringLiteral("swapgrid_en"), QStringLiteral(":/translations"));
    // QTranslator's own search would skip English and load the user's second language.
    for (const QString& language : QLocale().uiLanguages()) {
        const QLocale wanted(language);
        if (wanted.language() == QLocale::English)
            return;
        // Singapore reads the same script as China does.
        const QString code = QLocale(wanted.language(), wanted.script()).name();
        if (install(QStringLiteral("swapgrid_") + code, QStringLiteral(":/translations"))) {
            install(QStringLiteral("qtbase_") + code,
                    QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

template <typename Application>
std::unique_ptr<Application> makeApplication(int& argc, char** argv) {
#ifdef SIGXFSZ
    // A file-size limit then fails a write, as a full disk does, instead of ending the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    auto application = std::make_unique<Application>(argc, argv);
    QCoreApplication::setOrganizationName(QStringLiteral("swapgrid"));
    QCoreApplication::setApplicationName(QStringLiteral("swapgrid"));
    QCoreApplication::setApplicationVersion(QStringLiteral(SWAPGRID_APP_VERSION));
    installTranslations(*application);
    return application;
}

/// Our advice, then what Qt said while it looked for a display.
QStringList& displayReport() {
    static QStringList lines;
    return lines;
}

/// A message handler that exits with advice when Qt finds no display. Qt would abort, and offers no
/// way to check beforehand.
void watchForDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                     const QString& message) {
    if (type != QtFatalMsg) {
        displayReport().append(message.trimmed());
        return;
    }
    complain(displayReport().mid(0, 2).join(QStringLiteral("\nQt: ")));
    std::_Exit(static_cast<int>(ExitStatus::Failed));
}

} // namespace

std::unique_ptr<QCoreApplication> consoleApplication(int& argc, char** argv) {
    auto application = makeApplication<QCoreApplication>(argc, argv);
    // Translated now, because no translator is installed while a QApplication is being constructed.
    displayReport() = {QObject::tr(
        "No window can be opened, because no display was found. Check DISPLAY or WAYLAND_DISPLAY.\n"
        "The commands new, add, list, export, rename, replay and compare need none: see "
        "'swapgrid --help'.")};
    return application;
}

std::unique_ptr<QCoreApplication> offscreenApplication() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // These name plugins that would open the display themselves.
    for (const char* name :
         {"QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE", "DISPLAY"})
        qunsetenv(name);
    // Pass no arguments: Qt would take some of our options, such as --title, for its own.
    static int argc = 1;
    static auto name = std::to_array("swapgrid");
    static std::array<char*, 2> argv{name.data(), nullptr};
    return makeApplication<QGuiApplication>(argc, argv.data());
}

std::unique_ptr<QApplication> windowApplication(int& argc, char** argv) {
    const QtMessageHandler usual = qInstallMessageHandler(watchForDisplay);
    auto application = makeApplication<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& warning : displayReport().mid(1))
        tell(warning);
    QGuiApplication::setApplicationDisplayName(QStringLiteral("SwapGrid"));
    return application;
}

} // namespace swapgrid
