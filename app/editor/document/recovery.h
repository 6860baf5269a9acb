#pragma once

#include "base/progress.h"
#include "editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace swapgrid {

/// The file for one window's recovery copy. Its lock tells other instances that the window is open.
class RecoverySlot {
public:
    struct Copy {
        Board board;
        Origin origin;
    };

    /// Creates and locks a new slot.
    RecoverySlot();
    /// The slots whose windows ended with unsaved work, now locked by this program.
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
///
/// While the document is unmodified and has no draft, there is no copy. The first change starts a
/// timer, which later changes do not restart. When it fires, a snapshot of the board goes to the
/// writing thread, replacing any that still waits. Saving, or undoing to the saved state, removes
/// the copy. So does closing the window; only a crash or a termination leaves it for
/// RecoverySlot::abandoned().
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    /// Removes the copy, since the user has saved or discarded the work by now.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Continues in the slot that the document was restored from, so the work is never without a
    /// copy.
    void takeOver(std::unique_ptr<RecoverySlot> slot);

Q_SIGNALS:
    void failed(const QString& message);
    /// Emitted while a slow copy is being written, and with 100 when the writing has ended.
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
