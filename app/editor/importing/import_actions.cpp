#include "editor/importing/import_actions.h"

#include "editor/commands/arrange_commands.h"
#include "editor/importing/clocks_dialog.h"
#include "editor/importing/import_questions.h"
#include "editor/importing/tile_inserter.h"
#include "editor/widgets/run_task.h"
#include "import/capture_times.h"

#include <QMenu>

namespace swapgrid {
namespace {

/// The files of the selection if that is two pictures; otherwise empty.
QStringList selectedPair(const EditorContext& editor) {
    const SlotSet selection = editor.selection();
    QStringList files;
    for (const int slot : selection.size() == 2 ? selection.toVector() : std::vector<int>()) {
        if (const TilePtr& tile = editor.board().tiles[slot]; hasPicture(tile) && tile->page == 0)
            files.append(tile->image);
    }
    return files.size() == 2 ? files : QStringList();
}

void sortByClocks(EditorContext& editor, const CaptureTimes& times, const CameraClocks& clocks) {
    editor.view().clearSelection();
    sortTilesWith(editor, [&](const std::vector<TilePtr>& tiles, Progress& progress) {
        return sortByCaptureTime(tiles, times, clocks, progress);
    });
}

void askClocks(EditorContext& editor, const CaptureTimes& times, const CameraClocks& suggested,
               const QString& note) {
    ClocksDialog dialog(times.cameras(), suggested, note, &editor.view());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Sources sources = editor.board().sources;
    const bool isChanged = std::exchange(sources.clocks, dialog.clocks()) != dialog.clocks();
    QUndoStack& undoStack = editor.document().undoStack();
    if (isChanged) {
        undoStack.beginMacro(QObject::tr("Camera Clocks"));
        editor.perform({}, {{settingStep(&Board::sources, sources)}, editor.selection()});
    }
    if (dialog.sortsAfterwards())
        sortByClocks(editor, times, dialog.clocks());
    if (isChanged)
        undoStack.endMacro();
}

/// With a `pair` of files taken at the same moment, the dialog opens with the shift that says so.
void adjustClocks(EditorContext& editor, QStringList pair) {
    const QString failure = QObject::tr("No camera's clock can be shifted.");
    const auto times = runTask(
        &editor.view(), QObject::tr("Reading capture times…"), failure,
        [&](Progress& progress) { return CaptureTimes::read(editor.board().tiles, progress); });
    if (!times)
        return;
    const QMap<QString, int> cameras = times->cameras();
    CameraClocks clocks = editor.board().sources.clocks;
    if (cameras.isEmpty()) {
        showError(&editor.view(), failure,
                  QObject::tr("No picture on the board states its time and its camera."));
        return;
    }
    if (pair.isEmpty()) {
        askClocks(
            editor, *times, clocks,
            QObject::tr("The files are not changed. To have the difference worked out, select "
                        "two photos that two cameras took together, and choose Same Moment."));
        return;
    }
    // The main camera is the one with more pictures, and keeps its time.
    if (cameras.value(times->cameraOf(pair[0])) > cameras.value(times->cameraOf(pair[1])))
        pair.swapItemsAt(0, 1);
    const Result<qint64> shift = times->shiftToMatch(pair[0], pair[1], clocks);
    if (!shift) {
        showError(&editor.view(), failure, shift.error().message);
        return;
    }
    setClockShift(clocks, times->cameraOf(pair[0]), *shift);
    askClocks(editor, *times, clocks,
              QObject::tr("With these times, “%1” and “%2” were taken at the same moment.")
                  .arg(titleFromFileName(pair[0]), titleFromFileName(pair[1])));
}

} // namespace

void addImportMenu(QMenu& menu, EditorContext& editor, TileInserter& inserter) {
    QMenu& more = editor.addMenu(menu, {QObject::tr("&Add More")});
    const auto remembersFolders = [&editor] { return !editor.board().sources.folders.isEmpty(); };
    editor.addAction(more,
                     {.text = QObject::tr("&New Pictures from the Board's Folders"),
                      .keys = Qt::Key_F5,
                      .applies = remembersFolders},
                     [&inserter] { inserter.addNew({}, {}); });
    editor.addAction(more,
                     {.text = QObject::tr("&Removed Pictures"),
                      .applies =
                          [&editor, remembersFolders] {
                              return remembersFolders() &&
                                     !editor.board().sources.removed.isEmpty();
                          }},
                     [&inserter] { inserter.addNew({}, {.restoresRemoved = true}); });
    editor.addAction(more, {QObject::tr("&Fronts and Backs…")},
                     [&inserter] { inserter.addFrontsAndBacks(); });
    more.addSeparator();
    QAction* groups =
        editor.addAction(more, {QObject::tr("&Group RAW, JPEG and Sidecars as One Tile")},
                         [] { setGroupsShots(!groupsShots()); });
    groups->setCheckable(true);
    QObject::connect(&more, &QMenu::aboutToShow, groups,
                     [groups] { groups->setChecked(groupsShots()); });
}

void addClockActions(QMenu& menu, EditorContext& editor) {
    editor.addAction(menu, {QObject::tr("Camera Cloc&ks…"), {}, Needs::Slots},
                     [&editor] { adjustClocks(editor, {}); });
    editor.addAction(menu,
                     {.text = QObject::tr("S&ame Moment…"),
                      .applies = [&editor] { return !selectedPair(editor).isEmpty(); }},
                     [&editor] { adjustClocks(editor, selectedPair(editor)); });
}

} // namespace swapgrid
