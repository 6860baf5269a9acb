#include "editor/importing/document_watch.h"

#include "board/document_edits.h"
#include "board/sources.h"
#include "editor/canvas/editor_context.h"
#include "editor/widgets/run_task.h"
#include "export/document_prints.h"

#include <QFileInfo>

namespace swapgrid {
namespace {

constexpr const char* changedDocumentOffer = "changed document";

} // namespace

DocumentWatch::DocumentWatch(EditorContext& editor) : m_editor(editor) {
    constexpr int settleMs = 100; // a program writes its file in several steps
    m_timer.setSingleShot(true);
    m_timer.setInterval(settleMs);
    connect(&m_timer, &QTimer::timeout, this, &DocumentWatch::check);
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, &DocumentWatch::schedule);
    connect(&m_files, &QFileSystemWatcher::directoryChanged, this, &DocumentWatch::schedule);

    // Any edit but a reorder can add a document to the board.
    const BoardModel* model = &editor.model();
    connect(model, &BoardModel::rowsInserted, this, &DocumentWatch::schedule);
    connect(model, &BoardModel::rowsRemoved, this, &DocumentWatch::schedule);
    connect(model, &BoardModel::dataChanged, this, &DocumentWatch::schedule);
    connect(model, &BoardModel::settingsChanged, this, &DocumentWatch::schedule);
    connect(&editor.document(), &Document::opened, this, [this] {
        m_stamps.clear();
        schedule();
    });
}

void DocumentWatch::schedule() {
    m_check.cancel();
    m_timer.start();
}

void DocumentWatch::check() {
    const Board& board = m_editor.board();
    const QStringList files = m_editor.model().hasPictures() ? pagedFilesOf(board) : QStringList();
    QHash<QString, FileStamp> stamps;
    QSet<QString> unwatched; // with the folders, since saving often replaces the file
    for (const QString& file : files) {
        stamps.insert(file, stampOf(file));
        if (stamps[file].exists())
            unwatched.unite({file, QFileInfo(file).path()});
    }
    for (const QString& path : m_files.files() + m_files.directories()) {
        if (!unwatched.remove(path))
            m_files.removePath(path);
    }
    if (!unwatched.isEmpty())
        m_files.addPaths(unwatched.values());
    if (stamps == m_stamps && board.documents == m_prints)
        return;

    m_check.start([files, prints = board.documents](
                      Progress& progress) { return checkDocuments(files, prints, progress); },
                  [this, stamps](const DocumentCheck& found) {
                      if (isTaskRunning()) { // no board may change meanwhile
                          schedule();
                          return;
                      }
                      m_stamps = stamps;
                      m_prints = found.remembered;
                      m_editor.document().setDocumentPrints(found.remembered);
                      offer(found.changed);
                  });
}

void DocumentWatch::offer(const DocumentPrints& changed) {
    if (changed.isEmpty()) {
        m_editor.offers().withdraw(changedDocumentOffer);
        return;
    }
    m_editor.offers().offer({changedDocumentOffer,
                             tr("The pages of “%1” have changed, so tiles may show the wrong ones.")
                                 .arg(QFileInfo(changed.firstKey()).fileName()),
                             tr("Take the New Pages"), [this] { takeNewPages(); }});
}

bool DocumentWatch::takeNewPages() {
    const Board& board = m_editor.board();
    if (board.documents.isEmpty())
        return false;
    std::optional<TakenPages> taken =
        runTask(&m_editor.view(), tr("Reading files…"), tr("Nothing was added."),
                [&](Progress& progress) { return takeChangedPages(board, progress); });
    if (!taken || taken->edit.isEmpty())
        return false;
    m_stamps.clear(); // an undo must bring the offer back
    m_editor.perform(tr("Take New Pages"), std::move(taken->edit));
    m_editor.report(taken->summary());
    return true;
}

} // namespace swapgrid
