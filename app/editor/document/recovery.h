#pragma once

#include "base/progress.h"
#include "editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace swapgrid {

/// A place for one window's recovery copy. Its lock tells other programs that the window lives.
class RecoverySlot {
public:
    struct Copy {
        Board board;
        Origin origin;
    };

    /// A new place.
    RecoverySlot();
    /// The places whose windows ended with unsaved work, now locked by this program.
    [[nodiscard]] static std::vector<std::unique_ptr<RecoverySlot>> abandoned();
    /// Whether any window is open, or has left work behind.
    [[nodiscard]] static bool anyInUse();

    [[nodiscard]] const QString& path() const { return m_path; }
    Result<Copy> read(Progress& progress) const;
    Status write(Copy copy, Progress* progress = nullptr) const;
    void discard() const;

    /// Takes the lock if it is free; only abandoned() has a use for this.
    explicit RecoverySlot(const QString& path);

private:
    QString m_path;
    QLockFile m_lock;
};

/// Keeps a copy of a document's unsaved work, with any text that is still being typed. It is
/// written on another thread soon after each change, and at once if the program is told to end.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    /// The user has dealt with the work by now, so the copy goes.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Carries on in the place that the document was restored from, so it is never without a copy.
    void takeOver(std::unique_ptr<RecoverySlot> slot);

Q_SIGNALS:
    void failed(const QString& message);
    /// While a copy takes long enough to notice, and with 100 when it has ended.
    void progressed(int percent);

private:
    void schedule();
    void write();
    void reportProgress();

    Document& m_document;
    std::unique_ptr<RecoverySlot> m_slot = std::make_unique<RecoverySlot>();
    QTimer m_timer;
    QTimer m_watch;
    Progress m_progress;
    QThreadPool m_writer; // one thread, so writes and removals keep their order
};

} // namespace swapgrid
