#include "editor/commands/menus.h"

#include "board/section_edits.h"
#include "editor/commands/commands.h"
#include "editor/text/tile_text_tools.h"
#include "editor/widgets/swatch_dialog.h"

namespace swapgrid {
namespace {

constexpr int numberKeys = 9;

/// The heading of the section that the selection begins in, or -1.
int selectedHeading(const EditorContext& editor) {
    const SlotSet selection = editor.selection();
    return selection.isEmpty() ? -1 : editor.model().sectionAt(selection.nth(0)).heading;
}

/// The selected headings, or else selectedHeading().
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

QString sectionLabel(const EditorContext& editor, int number) {
    constexpr int mostCharacters = 60;
    const Tile& heading = *editor.board().tiles[editor.model().headings().nth(number)];
    const QString title = heading.title.left(mostCharacters).simplified();
    return title.isEmpty() ? QObject::tr("Untitled") : title;
}

using SectionMaker = Result<Edit> (*)(const EditableBoard&, const SlotSet&);

/// Lets the user type the new section's title. On a cell board it offers the flow layout instead.
void addSection(EditorContext& editor, TileTextTools& tools, const QString& text,
                SectionMaker make) {
    if (editor.hasCells()) {
        offerFlow(editor, QObject::tr("Sections need the flow layout. Switching moves no tile."));
        return;
    }
    Result<Edit> edit = make(editor.model(), editor.selection());
    const int heading = edit ? edit->current : -1;
    if (editor.perform(text, std::move(edit), QObject::tr("Nothing was added.")) && heading >= 0)
        tools.editInPlace(heading);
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

void excludeSections(EditorContext& editor, bool excluded) {
    changeHeadings(editor,
                   excluded ? QObject::tr("Exclude Section") : QObject::tr("Include Section"),
                   [excluded](Tile& tile) { tile.excluded = excluded; });
}

void deleteSections(EditorContext& editor) {
    editor.perform(QObject::tr("Delete Heading"),
                   removeEdit(editor.model(), headingsActedOn(editor)));
}

/// The actions with number keys always exist, for their shortcuts' sake. Those for later sections
/// are made when the menu opens.
QAction* addSendMenu(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    const auto hasSection = [](int number) {
        return [number](const EditorContext& of) { return number < of.model().headings().size(); };
    };
    const auto sender = [&editor](int number) {
        return [&editor, number] { sendToSection(editor, number); };
    };
    const CommandMenu sections =
        menu.addMenu({QObject::tr("&Move to Section"), {}, Needs::SelectedTile, {}, hasSection(0)});
    for (int number = 0; number < numberKeys; ++number) {
        QAction* send = sections.add({{}, Qt::Key_1 + number, Needs::SelectedTile}, sender(number));
        editor.follow(send, [&editor, send, exists = hasSection(number)] {
            send->setVisible(exists(editor));
        });
    }
    QMenu& list = sections.widget();
    QObject::connect(&list, &QMenu::aboutToShow, &editor, [&editor, &list, sender] {
        constexpr int mostListed = 200;
        qDeleteAll(list.actions().mid(numberKeys));
        const int count = std::min(editor.model().headings().size(), mostListed);
        for (int number = 0; number < count; ++number) {
            if (number < numberKeys)
                list.actions().at(number)->setText(sectionMenuText(editor, number));
            else
                list.addAction(sectionMenuText(editor, number), &editor, sender(number));
        }
    });
    return list.menuAction();
}

QList<QAction*> addHeadingActions(const CommandMenu& menu, TileTextTools& tools) {
    EditorContext& editor = menu.editor();
    const auto spec = [](const QString& text, const QKeySequence& keys = {}) {
        return ActionSpec{
            text, keys, {}, {}, [](const EditorContext& of) { return selectedHeading(of) >= 0; }};
    };
    const auto has = [&editor](bool Tile::* flag) {
        return [&editor, flag] {
            const int heading = selectedHeading(editor);
            return heading >= 0 && *editor.board().tiles[heading].*flag;
        };
    };
    return {menu.add(spec(QObject::tr("&Rename")),
                     [&editor, &tools] { tools.editInPlace(selectedHeading(editor)); }),
            menu.add(spec(QObject::tr("&Colour…")), colorSections),
            menu.addSwitch(
                spec(QObject::tr("&Folded"), QObject::tr("Ctrl+.")), has(&Tile::folded),
                [&editor](bool on) { editor.view().setFolded(headingsActedOn(editor), on); }),
            menu.addSwitch(spec(QObject::tr("&Excluded from Exports")), has(&Tile::excluded),
                           [&editor](bool on) { excludeSections(editor, on); }),
            menu.add(spec(QObject::tr("&Delete Heading")), deleteSections)};
}

} // namespace

QString sectionMenuText(const EditorContext& editor, int number) {
    return sectionLabel(editor, number).replace(u'&', QStringLiteral("&&"));
}

void sendToSection(EditorContext& editor, int number) {
    const BoardModel& model = editor.model();
    const SlotSet carried = editor.selectedTiles().without(model.attributes()->pinned);
    if (carried.isEmpty()) {
        editor.report(QObject::tr("A pinned tile keeps its place. Unpin it to move it."));
        return;
    }
    editor.perform(QObject::tr("Move to Section"),
                   sendToSectionEdit(model, carried, model.headings().nth(number)));
    editor.report(QObject::tr("Moved %Ln tile(s) to “%1”.", nullptr, carried.size())
                      .arg(sectionLabel(editor, number)));
}

SharedActions fillSectionsMenu(const CommandMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    TileTextTools& tools = targets.text;
    QAction* add =
        menu.add({QObject::tr("&Add Section"), QObject::tr("Ctrl+Shift+G"), {}, Glyph::AddSection},
                 [&] { addSection(editor, tools, QObject::tr("Add Section"), addSectionEdit); });
    QAction* group = menu.add({QObject::tr("Section from &Selection"),
                               QObject::tr("Ctrl+G"),
                               Needs::SelectedTile,
                               {},
                               isSequence},
                              [&] {
                                  addSection(editor, tools, QObject::tr("Section from Selection"),
                                             sectionFromSelectionEdit);
                              });
    QAction* send = addSendMenu(menu);
    menu.addSeparator();
    return {{add}, {send, group}, addHeadingActions(menu, tools) << add};
}

} // namespace swapgrid
