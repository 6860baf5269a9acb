#include "editor/commands/section_commands.h"

#include "editor/canvas/editor_context.h"
#include "editor/commands/layout_commands.h"
#include "editor/commands/swatch_dialog.h"
#include "editor/document/flow_edits.h"
#include "editor/widgets/messages.h"

#include <QRegularExpression>

namespace swapgrid {
namespace {

SlotSet headingsActedOn(const EditorContext& editor) {
    const SlotSet selected = editor.selection().intersected(editor.model().headings());
    const int heading = selectedHeading(editor);
    return selected.isEmpty() && heading >= 0 ? SlotSet::of({heading}) : selected;
}

void changeHeadings(EditorContext& editor, const QString& text,
                    const std::function<void(Tile&)>& change) {
    Edit edit = changeEdit(editor.model(), headingsActedOn(editor), change);
    edit.selection = editor.selection();
    editor.perform(text, std::move(edit));
}

/// After "Scene 1" comes "Scene 2": the first heading's word, if it is followed by a 1.
QString titleOfSection(const EditorContext& editor, int number) {
    static const QRegularExpression firstOfSeries(QStringLiteral("^(\\D{1,20})1(?!\\d)"));
    const SlotSet& headings = editor.model().headings();
    const QString first =
        headings.isEmpty() ? QString() : editor.board().tiles[headings.nth(0)]->title;
    const QRegularExpressionMatch match = firstOfSeries.match(first);
    return match.hasMatch() ? match.captured(1) + QString::number(number)
                            : QObject::tr("Section %L1").arg(number);
}

/// The heading for the board's next section, or with `skipped` for a later one.
TilePtr newHeading(const EditorContext& editor, int skipped = 0) {
    const int count = editor.model().headings().size() + skipped;
    Tile heading{.title = titleOfSection(editor, count + 1), .isHeading = true};
    if (editor.board().grid.headings == HeadingPlace::Beside) {
        const QStringList colors = SwatchDialog::swatches();
        heading.color = colors[count % colors.size()];
    }
    return makeTile(std::move(heading));
}

/// On a cell board, says why there can be no section and offers the way out.
bool allowsSections(EditorContext& editor) {
    if (editor.hasCells())
        offerFlow(editor, QObject::tr("Sections need the flow layout. Switching moves no tile."));
    return !editor.hasCells();
}

int performAdding(EditorContext& editor, const QString& text, Result<Edit> edit) {
    if (!edit) {
        showError(&editor.view(), QObject::tr("Nothing was added."), edit.error().message);
        return -1;
    }
    const int heading = edit->current;
    editor.perform(text, std::move(*edit));
    return heading;
}

} // namespace

int selectedHeading(const EditorContext& editor) {
    const SlotSet selection = editor.selection();
    return selection.isEmpty() ? -1 : editor.model().sectionAt(selection.nth(0)).heading;
}

bool selectsOnlyHeadings(const EditorContext& editor) {
    const SlotSet selection = editor.selection();
    return !selection.isEmpty() && selection.without(editor.model().headings()).isEmpty();
}

QString sectionLabel(const Tile& heading) {
    constexpr int mostCharacters = 60;
    const QString title = heading.title.left(mostCharacters).simplified();
    return title.isEmpty() ? QObject::tr("Untitled") : title;
}

int addSection(EditorContext& editor) {
    if (!allowsSections(editor))
        return -1;
    const SlotSet selection = editor.selection();
    int slot = selection.isEmpty() ? editor.board().count() : selection.nth(0);
    if (editor.model().headings().contains(slot))
        slot = editor.model().sectionAt(slot).end;
    return performAdding(editor, QObject::tr("Add Section"),
                         insertEdit(editor.model(), {newHeading(editor)}, {slot}));
}

int makeSectionOfSelection(EditorContext& editor) {
    if (!allowsSections(editor))
        return -1;
    return performAdding(
        editor, QObject::tr("Section from Selection"),
        groupEdit(editor.model(), editor.selection(), newHeading(editor), newHeading(editor, 1)));
}

void sendToSection(EditorContext& editor, int heading) {
    const BoardModel& model = editor.model();
    const SlotSet carried = editor.selectedTiles().without(model.attributes()->pinned);
    if (carried.isEmpty()) {
        editor.report(QObject::tr("A pinned tile keeps its place. Unpin it to move it."));
        return;
    }
    const TilePtr target = editor.board().tiles[heading];
    const Section source = model.sectionAt(carried.nth(0));
    Edit edit = gatherEdit(model, carried, model.sectionAt(heading), maxSlots);

    // Someone who is working through the unsorted tiles wants the next of them. So does someone
    // whose tiles have just gone out of sight.
    const bool isUnsorted = source.heading < 0 || editor.board().tiles[source.heading]->excluded;
    const SlotSet later =
        model.tilesAmong(SlotSet::range(carried.nth(0), source.end)).without(carried);
    if (source.heading != heading && (isUnsorted || target->folded) && !later.isEmpty()) {
        edit.current = later.nth(0);
        for (const EditStep& step : edit.steps)
            edit.current = std::get<Reorder>(step).destinationOf(edit.current);
        edit.selection = SlotSet::of({edit.current});
    }
    editor.perform(QObject::tr("Move to Section"), std::move(edit));
    editor.report(QObject::tr("Moved %Ln tile(s) to “%1”.", nullptr, carried.size())
                      .arg(sectionLabel(*target)));
}

void colorSections(EditorContext& editor) {
    const SlotSet headings = headingsActedOn(editor);
    if (headings.isEmpty())
        return;
    const QString text = QObject::tr("Section Colour");
    SwatchDialog dialog(text, editor.board().tiles[headings.nth(0)]->color, &editor.view());
    if (dialog.exec() == QDialog::Accepted)
        changeHeadings(editor, text, [color = dialog.color()](Tile& tile) { tile.color = color; });
}

void foldSections(EditorContext& editor, bool folded) {
    // Tiles that are out of sight must not stay selected, for the next command to act on.
    const SlotSet headings = headingsActedOn(editor);
    editor.perform(
        folded ? QObject::tr("Fold Section") : QObject::tr("Unfold Section"),
        changeEdit(editor.model(), headings, [folded](Tile& tile) { tile.folded = folded; }));
}

void excludeSections(EditorContext& editor, bool excluded) {
    changeHeadings(editor,
                   excluded ? QObject::tr("Exclude Section") : QObject::tr("Include Section"),
                   [excluded](Tile& tile) { tile.excluded = excluded; });
}

void deleteSections(EditorContext& editor) {
    editor.perform(QObject::tr("Delete Heading"),
                   removeEdit(editor.model(), headingsActedOn(editor)));
}

} // namespace swapgrid
