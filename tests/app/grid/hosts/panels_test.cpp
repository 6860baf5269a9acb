// The manual's settings panels in two boxes of one group, under a real pointer.

#include "app/grid/hosts/examples.h"
#include "e2e/desktop.h"
#include "test_program.h"

#include <QLabel>
#include <QPointer>
#include <QSocketNotifier>
#include <QWindow>

#include <cstdio>

using namespace swapgrid;

namespace {

constexpr int patienceMs = 20'000;

/// A frameless window at the screen's corner, whose boxes are each 300 px wide. It answers each
/// line of input with the names of their panels from the top down; a small letter is a collapsed
/// one. It does as the line says first.
class PanelsHost : public QWidget {
public:
    PanelsHost() : QWidget(nullptr, Qt::FramelessWindowHint) {
        setGeometry(0, 0, 600, 500);
        for (int n = 0; n < 2; ++n) {
            m_boxes.at(n)->setGeometry(300 * n, 0, 300, 500);
            m_boxes.at(n)->setGroup("panels");
            connect(m_boxes.at(n), &TileBox::orderChanged, this, [this] { ++m_changes; });
        }
        for (const auto& [title, height] : {std::pair("A", 40), {"B", 120}, {"C", 70}, {"K", 50}}) {
            auto* body = new QLabel;
            body->setFixedHeight(height);
            addPanel(*m_boxes.at(title[0] == 'K' ? 1 : 0), title, body);
        }
        rememberOrder(*m_boxes[0]);
        connect(&m_input, &QSocketNotifier::activated, this, [this] { answer(); });
    }

private:
    [[nodiscard]] QString state() const {
        QString text;
        for (const TileBox* box : m_boxes) {
            for (int index = 0; box && index < box->count(); ++index) {
                const QWidget* panel = box->widget(index);
                const bool isOpen = panel->findChild<QLabel*>()->isVisible();
                text += isOpen ? panel->objectName() : panel->objectName().toLower();
            }
            text += u'|';
        }
        return text + QString::number(m_changes);
    }

    void answer() {
        std::array<char, 64> line{};
        if (!std::fgets(line.data(), line.size(), stdin)) {
            QApplication::exit();
            return;
        }
        const QStringList words = QString(line.data()).trimmed().split(u' ');
        const QWidget* panel = findChild<QWidget*>(words.value(1, "?"));
        QString reply;
        if (words[0] == "top")
            reply = QString::number(panel->mapTo(this, QPoint()).y());
        else if (words[0] == "delete" && panel)
            delete panel;
        else if (words[0] == "delete")
            delete m_boxes.at(words[1].toInt());
        else if (words[0] == "ungroup")
            m_boxes[1]->setGroup({});
        if (reply.isEmpty() && windowHandle()->isExposed())
            reply = state();
        std::printf("%s\n", qPrintable(reply));
        std::fflush(stdout);
    }

    std::array<QPointer<TileBox>, 2> m_boxes{new TileBox(this), new TileBox(this)};
    int m_changes = 0;
    QSocketNotifier m_input{fileno(stdin), QSocketNotifier::Read};
};

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!e2e::Desktop::isInstalled())
            QSKIP("This needs Xvfb, openbox and xdotool.");
        QVERIFY(m_desktop.start());
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.hasWindowManager(), patienceMs);
        m_host.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    }

    void init() {
        QVERIFY(QDir(m_desktop.home().filePath("XDG_CONFIG_HOME")).removeRecursively());
        start("ABC|K|0");
    }

    void cleanup() {
        m_desktop.send({"mouseup", "1"});
        QVERIFY(endsWell());
    }

    void panelsAreReorderedByTheirTitleBarsAndComeBackInThatOrder() {
        const int second = ask("top B").toInt();
        m_desktop.moveTo({150, second + 20});
        m_desktop.send({"click", "1"});
        QTRY_COMPARE_WITH_TIMEOUT(ask(), "AbC|K|0", patienceMs);

        lift(20);
        QTRY_VERIFY_WITH_TIMEOUT(topWhileAt({150, 400}, "C") < second, patienceMs);
        m_desktop.send({"mouseup", "1"});
        QTRY_COMPARE_WITH_TIMEOUT(ask(), "bCA|K|1", patienceMs);
        QVERIFY(endsWell());
        start("BCA|K|0");
    }

    void aPanelThatGoesToAnotherBoxIsNeverLostOrDoubled_data() {
        QTest::addColumn<QByteArray>("meanwhile");
        QTest::addColumn<QString>("after");
        QTest::newRow("a move") << QByteArray() << "BC|AK|2";
        QTest::newRow("the box leaves the group") << QByteArray("ungroup") << "ABC|K|0";
        QTest::newRow("the panel is deleted") << QByteArray("delete A") << "BC|K|0";
        QTest::newRow("its neighbour is deleted") << QByteArray("delete B") << "C|AK|2";
        QTest::newRow("the source is deleted") << QByteArray("delete 0") << "|K|0";
        QTest::newRow("the target is deleted") << QByteArray("delete 1") << "ABC||0";
    }

    void aPanelThatGoesToAnotherBoxIsNeverLostOrDoubled() {
        QFETCH(QByteArray, meanwhile);
        QFETCH(QString, after);
        const int heightOfA = ask("top B").toInt() - ask("top A").toInt();
        const int pushedTop = ask("top K").toInt() + heightOfA;
        lift(20);
        QTRY_COMPARE_WITH_TIMEOUT(topWhileAt({450, 20}, "K"), pushedTop, patienceMs);
        ask(meanwhile);
        topWhileAt({450, 22}, meanwhile.endsWith('1') ? "C" : "K");
        m_desktop.send({"mouseup", "1"});
        QTRY_COMPARE_WITH_TIMEOUT(ask(), after, patienceMs);
    }

private:
    void start(const QString& expected) {
        m_desktop.launch(m_host, QCoreApplication::applicationFilePath(), {"panels_host"});
        QTRY_COMPARE_WITH_TIMEOUT(ask(), expected, patienceMs);
    }

    QString ask(const QByteArray& command = {}) {
        if (m_host.state() == QProcess::NotRunning)
            return "ended";
        m_host.write(command + '\n');
        while (!m_host.canReadLine() && m_host.waitForReadyRead()) {
        }
        return QString::fromUtf8(m_host.readLine()).trimmed();
    }

    bool endsWell() {
        m_host.closeWriteChannel();
        m_host.waitForFinished();
        return m_host.exitStatus() == QProcess::NormalExit && m_host.exitCode() == 0;
    }

    void lift(int y) const {
        m_desktop.moveTo({150, y});
        m_desktop.send({"mousedown", "1"});
        m_desktop.moveTo({150, y + 14});
    }

    /// The pointer trembles, because a drag takes notice of moves alone.
    int topWhileAt(QPoint point, const QByteArray& name) {
        m_desktop.moveTo(point + QPoint(1, 0));
        m_desktop.moveTo(point);
        return ask("top " + name).toInt();
    }

    e2e::Desktop m_desktop;
    QProcess m_host;
};

namespace {

int runPanelsHost(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("swapgrid-tests");
    PanelsHost host;
    host.show();
    return QApplication::exec();
}

const tests::Registration panelsHost("panels_host", runPanelsHost);

} // namespace

SWAPGRID_GUILESS_TEST(panels_test, PanelsTest)
#include "panels_test.moc"
