#pragma once

#include "base/latest_task.h"
#include "board/board.h"
#include "pictures/file_stamp.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace swapgrid {

class EditorContext;

/// Keeps the board's fingerprints of its documents, and says when a document's pages have changed.
/// The files are read on another thread, and only when they or the board's list of them change.
class DocumentWatch : public QObject {
    Q_OBJECT

public:
    explicit DocumentWatch(EditorContext& editor);

    /// Makes the board follow the documents that have changed, as one undo step. Returns whether
    /// there were any.
    bool takeNewPages();

private:
    void schedule();
    void check();
    void offer(const DocumentPrints& changed);

    EditorContext& m_editor;
    QTimer m_timer;
    QFileSystemWatcher m_files;
    // As they were at the last finished check.
    QHash<QString, FileStamp> m_stamps;
    DocumentPrints m_prints;
    LatestTask m_check;
};

} // namespace swapgrid
