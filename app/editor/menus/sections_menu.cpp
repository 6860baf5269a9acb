#include "editor/canvas/editor_context.h"
#include "editor/commands/section_commands.h"
#include "editor/menus/menus.h"
#include "editor/text/tile_text_tools.h"

#include <QMenu>

namespace swapgrid {
namespace {

constexpr int numberKeys = 9;

QString sectionMenuText(const EditorContext& editor, int number) {
    return sectionLabel(*editor.board().tiles[editor.model().headings().nth(number)])
        .replace(u'&', "&&");
}

/// The actions with number keys always exist, for their shortcuts' sake. Those for later sections
/// are made when the menu opens.
QAction* addSendMenu(QMenu& menu, EditorContext& editor) {
    const auto sectionCount = [&editor] { return editor.model().headings().size(); };
    const auto sender = [&editor](int number) {
        return [&editor, number] { sendToSection(editor, editor.model().headings().nth(number)); };
    };
    QMenu& sections =
        editor.addMenu(menu, {QObject::tr("&Move to Section"), {}, Needs::SelectedTile, {}, [=] {
                                  return sectionCount() > 0;
                              }});
    for (int number = 0; number < numberKeys; ++number) {
        editor.addAction(sections,
                         {{},
                          Qt::Key_1 + number,
                          Needs::SelectedTile,
                          {},
                          [=] { return number < sectionCount(); }},
                         sender(number));
    }
    QObject::connect(&sections, &QMenu::aboutToShow, &editor, [=, &editor, &sections] {
        constexpr int mostListed = 200;
        qDeleteAll(sections.actions().mid(numberKeys));
        for (int number = 0; number < std::min(sectionCount(), mostListed); ++number) {
            if (number < numberKeys)
                sections.actions().at(number)->setText(sectionMenuText(editor, number));
            else
                sections.addAction(sectionMenuText(editor, number), &editor, sender(number));
        }
    });
    return sections.menuAction();
}

QAction* addHeadingSwitch(QMenu& menu, EditorContext& editor, const ActionSpec& spec,
                          bool Tile::* flag, void (*set)(EditorContext&, bool)) {
    const auto isOn = [&editor, flag] {
        const int heading = selectedHeading(editor);
        return heading >= 0 && *editor.board().tiles[heading].*flag;
    };
    QAction* action = editor.addAction(menu, spec, [&editor, isOn, set] { set(editor, !isOn()); });
    action->setCheckable(true);
    editor.follow(action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

/// The toolbar's copy of `add`. On a cell board only the menu keeps it, to say why it cannot work.
QAction* makeAddButton(QAction& add, EditorContext& editor) {
    auto* button = new QAction(add.icon(), add.text(), &add);
    QObject::connect(button, &QAction::triggered, &add, &QAction::trigger);
    editor.follow(button, [button, &editor] { button->setVisible(!editor.hasCells()); });
    return button;
}

} // namespace

SharedActions fillSectionsMenu(QMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    const auto rename = [&text = targets.text](int heading) {
        if (heading >= 0)
            text.editInPlace(heading);
    };
    const auto hasAny = [&editor] { return !editor.model().headings().isEmpty(); };
    QAction* add = editor.addAction(
        menu, {QObject::tr("&Add Section"), QObject::tr("Ctrl+Shift+G"), {}, Glyph::AddSection},
        [&editor, rename] { rename(addSection(editor)); });
    QAction* group =
        editor.addAction(menu,
                         {QObject::tr("Section from &Selection"),
                          QObject::tr("Ctrl+G"),
                          Needs::SelectedTile,
                          {},
                          [&editor] { return !editor.hasCells(); }},
                         [&editor, rename] { rename(makeSectionOfSelection(editor)); });
    QAction* send = addSendMenu(menu, editor);
    menu.addSeparator();

    const auto spec = [&](const QString& text, const QKeySequence& keys = {}) {
        return ActionSpec{text, keys, {}, {}, hasAny};
    };
    QList<QAction*> ofHeading{
        editor.addAction(menu, spec(QObject::tr("&Rename")),
                         [&editor, rename] { rename(selectedHeading(editor)); }),
        editor.addAction(menu, spec(QObject::tr("&Colour…")), [&editor] { colorSections(editor); }),
        addHeadingSwitch(menu, editor, spec(QObject::tr("&Folded"), QObject::tr("Ctrl+.")),
                         &Tile::folded, foldSections),
        addHeadingSwitch(menu, editor, spec(QObject::tr("&Excluded from Exports")), &Tile::excluded,
                         excludeSections),
        editor.addAction(menu, spec(QObject::tr("&Delete Heading")),
                         [&editor] { deleteSections(editor); })};
    editor.follow(&menu, [&editor, ofHeading] {
        for (QAction* action : ofHeading)
            action->setEnabled(selectedHeading(editor) >= 0);
    });
    ofHeading.append(add);
    return {{makeAddButton(*add, editor)}, {send, group}, ofHeading};
}

} // namespace swapgrid
