#pragma once

#include "e2e/desktop.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

// What runs on a Desktop beside the program under test: a screen reader, or a Wayland compositor.

namespace swapgrid::e2e {

/// A process that is asked to end when it goes out of scope.
class Service : public QProcess {
public:
    Service() = default;
    ~Service() override {
        terminate();
        waitForFinished(3000);
    }
    Q_DISABLE_COPY_MOVE(Service)
};

/// Orca, on a session bus of its own. It has no voice, and its log tells what it would say.
class ScreenReader {
public:
    explicit ScreenReader(const Desktop& desktop)
        : m_desktop(desktop), m_log(desktop.home().filePath("orca.log")) {}

    [[nodiscard]] static bool isInstalled() {
        return !QStandardPaths::findExecutable("orca").isEmpty() &&
               !QStandardPaths::findExecutable("dbus-daemon").isEmpty();
    }

    [[nodiscard]] bool start(int patienceMs) {
        const QString bus = "unix:path=" + m_desktop.home().filePath("bus");
        m_variables.insert("DBUS_SESSION_BUS_ADDRESS", bus);
        m_variables.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        m_variables.insert("GSETTINGS_BACKEND", "memory");
        m_variables.insert("SPEECHD_CMD", "/bin/false");
        m_desktop.launch(m_bus, "dbus-daemon",
                         {"--session", "--nofork", "--print-address", "--address", bus},
                         m_variables);
        if (!m_bus.waitForReadyRead(patienceMs) || !unbufferLog())
            return false;
        m_orca.setProcessChannelMode(QProcess::MergedChannels);
        m_desktop.launch(m_orca, "orca", {"--debug-file", m_log}, m_variables);
        const auto isDecided = [this] {
            return !heard().isEmpty() || m_orca.state() == QProcess::NotRunning;
        };
        return QTest::qWaitFor(isDecided, patienceMs) && !heard().isEmpty();
    }

    /// Why it did not start; for instance, the user is running an Orca already.
    [[nodiscard]] QByteArray complaint() { return m_orca.readAll(); }
    /// What a program needs in its environment to be heard.
    [[nodiscard]] const QProcessEnvironment& variables() const { return m_variables; }

    /// All that has been said, an utterance to a line.
    [[nodiscard]] QString heard() const {
        static const QRegularExpression speech(R"(SPEECH OUTPUT: '(.*?)' ?(\{|voice))");
        QFile log(m_log);
        const QString text = log.open(QIODevice::ReadOnly) ? log.readAll() : QByteArray();
        QString said;
        for (const QRegularExpressionMatch& match : speech.globalMatch(text))
            said += match.captured(1) + u'\n';
        return said;
    }

private:
    [[nodiscard]] bool unbufferLog() const {
        const QDir settings(m_desktop.home().filePath("XDG_DATA_HOME/orca"));
        QFile script(settings.filePath("orca-customizations.py"));
        return settings.mkpath(".") && script.open(QIODevice::WriteOnly) &&
               script.write("from orca import debug\n"
                            "debug.debugFile.reconfigure(line_buffering=True)\n") > 0;
    }

    const Desktop& m_desktop;
    QString m_log;
    QProcessEnvironment m_variables;
    Service m_bus;
    Service m_orca;
};

/// Weston, in a window that fills the desktop and takes its pointer and keyboard.
class Compositor {
public:
    explicit Compositor(const Desktop& desktop) : m_desktop(desktop) {
        m_variables.insert("WAYLAND_DISPLAY", "weston");
        m_variables.insert("QT_QPA_PLATFORM", "wayland");
    }

    [[nodiscard]] static bool isInstalled() {
        return !QStandardPaths::findExecutable("weston").isEmpty();
    }

    [[nodiscard]] bool start(int patienceMs) {
        m_desktop.launch(m_weston, "weston",
                         {"--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman",
                          "--no-config", "--socket=weston", "--width=1200", "--height=800"});
        const auto isUp = [this] {
            return QFile::exists(m_desktop.home().filePath("weston")) &&
                   m_desktop.activeTitle().startsWith("Weston");
        };
        return QTest::qWaitFor(isUp, patienceMs);
    }

    /// What a program needs in its environment to be a client.
    [[nodiscard]] const QProcessEnvironment& variables() const { return m_variables; }

private:
    const Desktop& m_desktop;
    QProcessEnvironment m_variables;
    Service m_weston;
};

} // namespace swapgrid::e2e
