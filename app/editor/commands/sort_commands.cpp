#include "editor/commands/menus.h"

#include "board/arranging.h"
#include "editor/commands/commands.h"
#include "editor/importing/clocks_dialog.h"
#include "editor/widgets/run_task.h"
#include "import/capture_times.h"
#include "import/sort_keys.h"

#include <algorithm>

namespace swapgrid {
namespace {

using TileSorter = std::function<Result<Sorted>(const std::vector<TilePtr>&, Progress&)>;

/// Whether the slots, in this order, would leave their sections.
bool crossesSections(const EditableBoard& edited, const std::vector<int>& order) {
    return !std::ranges::is_sorted(
        order, {}, [&edited](int slot) { return edited.headings().countBelow(slot); });
}

void sortByKey(EditorContext& editor, SortKey key);

/// Offers to remove the headings and sort again, as for two cameras' folders that were imported as
/// sections.
void offerToJoinAndSort(EditorContext& editor, SortKey key) {
    const auto isLeftOut = [](const TilePtr& tile) { return tile && tile->excluded; };
    if (std::ranges::any_of(editor.board().tiles, isLeftOut))
        return;
    const auto join = [&editor, key] {
        const QString text = QObject::tr("Join Sections");
        editor.document().undoStack().beginMacro(text);
        editor.perform(text, removeEdit(editor.model(), editor.model().headings()));
        sortByKey(editor, key);
        editor.document().undoStack().endMacro();
    };
    editor.offers().offer({"join", QObject::tr("Each section is sorted by itself."),
                           QObject::tr("Join and Sort Together"), join});
}

/// `sort` runs in the background, and goes by `key`.
void sortTilesWith(EditorContext& editor, SortKey key, const TileSorter& sort) {
    editor.view().cancelDrag();
    const std::vector<int> places = arrangeableSlots(editor.model(), editor.selection());
    auto sorted = runTask(&editor.view(), QObject::tr("Putting the tiles in order…"),
                          QObject::tr("The order is as it was."), [&](Progress& progress) {
                              return sort(tilesIn(editor.board(), places), progress);
                          });
    if (!sorted)
        return;
    for (int& index : sorted->order)
        index = places[index];
    Edit edit = arrangeEdit(editor.model(), sorted->order, editor.selection());
    const bool isHeldApart = crossesSections(editor.model(), sorted->order);
    if (isHeldApart && (edit.isEmpty() || key == SortKey::Taken))
        offerToJoinAndSort(editor, key);
    if (isHeldApart && edit.isEmpty())
        editor.report(QObject::tr("Each section is in that order already."));
    else
        performArrangement(editor, QObject::tr("Sort"), std::move(edit));
    if (!sorted->note.isEmpty())
        editor.report(sorted->note);
}

void sortByKey(EditorContext& editor, SortKey key) {
    sortTilesWith(editor, key, [&](const std::vector<TilePtr>& tiles, Progress& progress) {
        return sortTiles(tiles, key, editor.board().sources.clocks, progress);
    });
}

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
    sortTilesWith(editor, SortKey::Taken,
                  [&](const std::vector<TilePtr>& tiles, Progress& progress) {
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

/// If `pair` names two photos taken at the same moment, the dialog opens with the clock shift that
/// makes their times equal.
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

QAction* addSortMenu(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    const CommandMenu sorts = menu.addMenu({QObject::tr("&Sort"), {}, {}, Glyph::Sort});
    const auto addSort = [&](const QString& text, SortKey key) {
        sorts.add({text, {}, Needs::Slots}, [&editor, key] { sortByKey(editor, key); });
    };
    addSort(QObject::tr("By &Name"), SortKey::Name);
    addSort(QObject::tr("By &Folder and Name"), SortKey::Path);
    addSort(QObject::tr("By Time &Taken"), SortKey::Taken);
    addSort(QObject::tr("By Time &Modified"), SortKey::Modified);
    addSort(QObject::tr("By &Colour"), SortKey::Color);
    sorts.addSeparator();
    sorts.add({QObject::tr("Camera Cloc&ks…"), {}, Needs::Slots},
              [&editor] { adjustClocks(editor, {}); });
    const auto hasPair = [](const EditorContext& of) { return !selectedPair(of).isEmpty(); };
    sorts.add({.text = QObject::tr("S&ame Moment…"), .when = hasPair},
              [&editor] { adjustClocks(editor, selectedPair(editor)); });
    sorts.widget().menuAction()->setPriority(QAction::HighPriority);
    return sorts.widget().menuAction();
}

} // namespace swapgrid
