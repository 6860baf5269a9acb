#include "editor/widgets/run_task.h"

#include <QApplication>
#include <QCloseEvent>
#include <QEventLoop>
#include <QProgressBar>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

#include <memory>

namespace swapgrid {
namespace {

/// How long to wait for the work before starting an event loop.
constexpr int unnoticedMs = 30;
/// How long to wait for the work before showing its progress.
constexpr int patienceMs = 250;

int& runningTasks() {
    static int count = 0;
    return count;
}

void spinUntilFinished(QThread& thread, QEventLoop& loop, QEventLoop::ProcessEventsFlags flags) {
    QObject::connect(&thread, &QThread::finished, &loop, &QEventLoop::quit);
    if (!thread.isFinished())
        loop.exec(flags);
}

/// Stays open after Cancel, until the work has really stopped.
class TaskDialog : public QProgressDialog {
public:
    TaskDialog(QWidget* window, const QString& label, Progress& progress)
        : QProgressDialog(label, QObject::tr("Cancel"), 0, 0, window), m_progress(progress) {
        setWindowTitle(QGuiApplication::applicationDisplayName());
        setWindowModality(Qt::ApplicationModal);
        setMinimumWidth(360);
        m_bar->setRange(0, 0);
        setBar(m_bar);
        disconnect(this, SIGNAL(canceled()), this, SLOT(cancel()));
        connect(this, &QProgressDialog::canceled, this, &TaskDialog::reject);
        startTimer(50);
    }

    void reject() override {
        m_progress.cancel();
        setLabelText(QObject::tr("Cancelling…"));
    }

protected:
    void closeEvent(QCloseEvent* event) override {
        reject();
        event->ignore();
    }

    // The bar is set directly: setValue() would process events from inside this one.
    void timerEvent(QTimerEvent* /*event*/) override {
        constexpr int steps = 1000;
        const qint64 total = m_progress.total();
        m_bar->setMaximum(total > 0 ? steps : 0);
        m_bar->setValue(total > 0 ? static_cast<int>(m_progress.done() * steps / total) : 0);
    }

private:
    Progress& m_progress;
    QProgressBar* m_bar = new QProgressBar(this);
};

} // namespace

bool runInBackground(QWidget* window, const QString& label,
                     const std::function<void(Progress&)>& work) {
    const QScopedValueRollback running(runningTasks(), runningTasks() + 1);
    Progress progress;
    const std::unique_ptr<QThread> thread(QThread::create([&] { work(progress); }));
    thread->start();
    if (!thread->wait(unnoticedMs)) {
        QEventLoop loop;
        QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
        spinUntilFinished(*thread, loop, QEventLoop::ExcludeUserInputEvents);
    }
    if (!thread->isFinished()) {
        TaskDialog dialog(window, label, progress);
        dialog.show();
        QEventLoop loop;
        spinUntilFinished(*thread, loop, QEventLoop::AllEvents);
    }
    thread->wait();
    return !progress.isCancelled();
}

bool isTaskRunning() {
    return runningTasks() > 0;
}

} // namespace swapgrid
