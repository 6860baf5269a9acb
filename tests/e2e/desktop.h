#pragma once

#include <QColor>
#include <QFile>
#include <QProcess>
#include <QRect>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtEndian>

namespace swapgrid::e2e {

/// A private X server with a window manager and a home folder, a real pointer and keyboard, and a
/// look at the screen's pixels.
class Desktop {
public:
    Desktop() = default;
    ~Desktop() {
        for (QProcess* process : {&m_manager, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(Desktop)

    [[nodiscard]] static bool isInstalled() {
        const QStringList tools{"Xvfb", "openbox", "xdotool"};
        return std::ranges::none_of(tools, [](const QString& tool) {
            return QStandardPaths::findExecutable(tool).isEmpty();
        });
    }

    bool start() {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset",
                                "-nolisten", "tcp", "-fbdir", m_home.path()});
        while (!m_server.canReadLine()) {
            if (!m_server.waitForReadyRead())
                return false;
        }
        m_environment.insert("DISPLAY", ':' + QString::fromLatin1(m_server.readLine().trimmed()));
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("LC_ALL", "C.UTF-8");
        // Neither the real desktop's bus nor a new one: libdbus leaks when it fails to start one.
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            m_environment.insert(name, m_home.filePath(name));
        m_environment.insert("XDG_RUNTIME_DIR", m_home.path());
        for (const char* name : {"LANGUAGE", "QT_SCALE_FACTOR", "QT_QPA_PLATFORMTHEME",
                                 "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS"})
            m_environment.remove(name);
        launch(m_manager, "openbox", {"--sm-disable"});
        return m_manager.waitForStarted();
    }

    /// Openbox announces itself before it listens, and would never show a window opened in between.
    /// So this asks it for something, and looks for the answer.
    [[nodiscard]] bool hasWindowManager() const {
        send({"set_num_desktops", "7"});
        return xdotool({"get_num_desktops"}) == "7";
    }
    [[nodiscard]] const QTemporaryDir& home() const { return m_home; }

    /// `variables` are added to the desktop's environment.
    void launch(QProcess& process, const QString& program, const QStringList& arguments,
                const QProcessEnvironment& variables = {}) const {
        QProcessEnvironment environment = m_environment;
        environment.insert(variables);
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
    }

    void send(const QStringList& command) const { static_cast<void>(xdotool(command)); }
    void moveTo(QPoint point) const {
        send({"mousemove", QString::number(point.x()), QString::number(point.y())});
    }
    [[nodiscard]] QString activeTitle() const {
        return xdotool({"getactivewindow", "getwindowname"});
    }

    /// The bounds of the pixels of exactly that colour.
    [[nodiscard]] QRect find(QRgb color) const {
        QFile file(m_home.filePath("Xvfb_screen0"));
        const QByteArray dump =
            file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray(100, 0);
        // An XWD file: big-endian header fields, a colour map, then rows of 32-bit pixels.
        const auto field = [&](qsizetype n) {
            return qFromBigEndian<qint32>(dump.constData() + 4 * n);
        };
        const char* pixels = dump.constData() + field(0) + qsizetype{12} * field(19);
        const int width = field(4);
        const int height = field(5);
        const qsizetype rowBytes = field(12);
        QRect found;
        // Every other pixel is exact enough, and four times as quick in a build for debugging.
        for (int y = 0; y < height; y += 2) {
            const auto* row = reinterpret_cast<const quint32*>(pixels + y * rowBytes);
            for (int x = 0; x < width; x += 2) {
                if ((row[x] & RGB_MASK) == color)
                    found |= QRect(x, y, 1, 1);
            }
        }
        return found;
    }

private:
    [[nodiscard]] QString xdotool(const QStringList& command) const {
        QProcess tool;
        launch(tool, "xdotool", command);
        tool.waitForFinished();
        return QString::fromUtf8(tool.readAllStandardOutput()).trimmed();
    }

    QTemporaryDir m_home;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_server;
    QProcess m_manager;
};

} // namespace swapgrid::e2e
