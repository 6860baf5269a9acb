#include "editor/commands/menus.h"

#include "board/crop_edits.h"
#include "editor/canvas/frame_tool.h"
#include "editor/commands/commands.h"
#include "editor/viewer/crop_dialog.h"
#include "editor/widgets/run_task.h"
#include "pictures/cropping.h"

namespace swapgrid {
namespace {

SlotSet picturesAmong(const Board& board, const SlotSet& places) {
    std::vector<int> found = places.toVector();
    std::erase_if(found, [&board](int slot) { return !hasPicture(board.tiles[slot]); });
    return SlotSet::of(found);
}

/// The slot that a dialog shows for all of `places`: the current tile, if it is among them.
int leaderOf(const EditorContext& editor, const SlotSet& places) {
    const int current = editor.view().currentIndex().row();
    return current >= 0 && places.contains(current) ? current : places.nth(0);
}

void cropSelection(EditorContext& editor) {
    const SlotSet pictures = picturesAmong(editor.board(), editor.selection());
    cropTiles(editor, editor.view(), leaderOf(editor, pictures), pictures);
}

void trimBorders(EditorContext& editor) {
    const SlotSet selection = editor.selection();
    std::optional<Trimming> trimming = runTask(
        &editor.view(), QObject::tr("Looking for borders…"), QObject::tr("Nothing was trimmed."),
        [&](Progress& progress) { return trimEdit(editor.model(), selection, progress); });
    if (!trimming)
        return;
    editor.perform(QObject::tr("Trim Borders"), std::move(trimming->edit));
    editor.report(trimming->trimmed > 0
                      ? QObject::tr("Trimmed %Ln picture(s).", nullptr, trimming->trimmed)
                      : QObject::tr("No plain white or black borders were found."));
    if (!trimming->problems.isEmpty())
        showProblems(&editor.view(), trimming->problems);
}

/// If several pictures are selected, only the double pages are split, so a book's covers stay
/// whole.
void splitTiles(EditorContext& editor) {
    SlotSet pictures = picturesAmong(editor.board(), editor.selection());
    const auto keepDoublePages = [&](Progress& progress) {
        pictures = doublePagesAmong(editor.board(), pictures, progress);
    };
    if (pictures.size() > 1 &&
        !runInBackground(&editor.view(), QObject::tr("Reading the pictures' sizes…"),
                         keepDoublePages))
        return;
    if (pictures.isEmpty()) {
        editor.report(QObject::tr("None of these is wider than tall. To split one all the same, "
                                  "select it alone."));
        return;
    }
    const int leader = leaderOf(editor, pictures);
    const std::optional<CutChoice> choice =
        askCut(editor.view(), *editor.board().tiles[leader], pictures.size());
    if (choice) {
        editor.perform(QObject::tr("Split in Two"),
                       splitEdit(editor.model(),
                                 choice->isForAll ? pictures : SlotSet::of({leader}), choice->cut),
                       QObject::tr("Nothing was split."));
    }
}

void restoreWholePictures(EditorContext& editor) {
    editor.changeTiles(QObject::tr("Reset Crop and Frame"), [](Tile& tile) {
        tile.crop = uncropped;
        tile.focus.reset();
    });
}

} // namespace

void cropTiles(EditorContext& editor, QWidget& parent, int slot, const SlotSet& others) {
    const Board& board = editor.board();
    const SlotSet pictures = picturesAmong(board, others.united(SlotSet::of({slot})));
    const Tile& leader = *board.tiles[slot];
    const QRectF frame = pictureFrame(editor.view().visualRect(editor.model().index(slot)), leader,
                                      editor.view().faces().style());
    const std::optional<CropChoice> choice = askCrop(parent, leader, frame.size(), pictures.size());
    if (!choice)
        return;
    // A fixed aspect ratio is one of pixels, so the crop depends on each picture's own size.
    QHash<Picture, QSize> sizes;
    if (choice->isForAll && choice->hasShape &&
        !runInBackground(
            &parent, QObject::tr("Reading the pictures' sizes…"),
            [&](Progress& progress) { sizes = pictureSizesOf(board, pictures, progress); }))
        return;
    const auto crop = [&](Tile& tile) {
        const QSize size = rotatedSize(sizes.value(tile.picture()), tile.rotate);
        cropTile(tile, size.isEmpty() ? choice->part
                                      : partOfSameShape(choice->part, choice->pictureSize, size));
    };
    Edit edit = changeEdit(editor.model(), choice->isForAll ? pictures : SlotSet::of({slot}), crop);
    edit.selection = editor.selection();
    editor.perform(QObject::tr("Crop"), std::move(edit));
}

QAction* addCropMenu(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    const CommandMenu crops = menu.addMenu({QObject::tr("&Frame and Crop"), {}, Needs::Slots});
    auto* tool = new FrameTool(editor);
    QAction* frame = crops.addSwitch(
        {QObject::tr("&Frame Pictures in Their Tiles"),
         QObject::tr("Ctrl+Shift+F"),
         Needs::Slots,
         {},
         FrameTool::suits},
        [tool] { return tool->isOn(); }, [tool](bool isOn) { tool->setOn(isOn); });
    QObject::connect(tool, &FrameTool::toggled, frame, &QAction::setChecked);
    crops.add({QObject::tr("&Crop…"), QObject::tr("Ctrl+Shift+X"), Needs::SelectedPicture},
              cropSelection);
    crops.add({QObject::tr("&Trim Borders"), {}, Needs::SelectedPicture}, trimBorders);
    crops.add({QObject::tr("&Split in Two…"), {}, Needs::SelectedPicture, {}, isSequence},
              splitTiles);
    crops.addSeparator();
    crops.add({QObject::tr("&Reset Crop and Frame"), {}, Needs::SelectedPicture},
              restoreWholePictures);
    return crops.widget().menuAction();
}

} // namespace swapgrid
