#include "editor/commands/menus.h"

#include "editor/commands/board_files.h"
#include "editor/document/scratch_pictures.h"
#include "editor/document/starting_points.h"
#include "editor/exporting/export_flows.h"
#include "editor/importing/file_dialogs.h"
#include "editor/widgets/run_task.h"
#include "import/relink.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMainWindow>

namespace swapgrid {
namespace {

void fillRecentMenu(QMenu& menu, BoardFiles& files) {
    menu.clear();
    for (const QString& path : BoardFiles::recentFiles()) {
        const QString label = QDir::toNativeSeparators(path).simplified().replace(u'&', "&&");
        menu.addAction(label, &files, [&files, path] { files.open({path}); });
    }
    const bool hasAny = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(QObject::tr("&Clear the List"), &files, &BoardFiles::clearRecentFiles)
        ->setEnabled(hasAny);
}

using ExportFlow = QString (*)(const ExportContext&);

QAction* addExport(const CommandMenu& menu, const QString& text, const QKeySequence& keys,
                   ExportFlow flow) {
    EditorContext& editor = menu.editor();
    return menu.add({text, keys, Needs::Slots}, [&editor, flow] {
        const BoardView& view = editor.view();
        const QPalette& palette = view.palette();
        const SheetStyle screen{view.shownColumns(),
                                palette.color(QPalette::Active, QPalette::Base),
                                tileBackgroundOf(palette), view.layoutDirection()};
        editor.report(flow({view.window(), editor.board(), editor.document().origin().path, screen,
                            scratchFolder(), editor.selection().toVector(),
                            [&editor](const QJsonObject& exports) {
                                editor.document().setExportChoices(exports);
                            }}));
    });
}

/// Adds Save with Pictures and the Export submenu, and returns the submenu's action.
QAction* addExportActions(const CommandMenu& fileMenu) {
    EditorContext& editor = fileMenu.editor();
    addExport(fileMenu, QObject::tr("Save with &Pictures…"), {}, saveWithPicturesFlow);
    const CommandMenu menu = fileMenu.addMenu({QObject::tr("&Export"), {}, {}, Glyph::Export});
    QAction* copies = addExport(menu, QObject::tr("&Numbered Copies…"), QObject::tr("Ctrl+Shift+E"),
                                exportCopiesFlow);

    QAction* book = addExport(menu, QObject::tr("Pa&ges as PDF or CBZ…"),
                              QObject::tr("Ctrl+Shift+B"), exportBookFlow);
    QAction* sheet = addExport(menu, QObject::tr("Contact Sheet (PD&F)…"), {}, exportPdfFlow);
    QAction* picture =
        addExport(menu, QObject::tr("One &Picture…"), QObject::tr("Ctrl+E"), exportPictureFlow);
    addExport(menu, QObject::tr("&CSV List…"), {}, exportCsvFlow);

    const QList<QAction*> usualOrder = menu.widget().actions();
    const std::array byJob{copies, book, picture, sheet, picture, sheet}; // by StartingPoint
    QAction* separator = menu.widget().addSeparator();
    QObject::connect(&menu.widget(), &QMenu::aboutToShow, &editor, [=, &editor] {
        QAction* best = byJob.at(static_cast<size_t>(jobOf(editor.board())));
        menu.widget().addActions(usualOrder);
        menu.widget().insertAction(separator, best);
        menu.widget().setDefaultAction(best);
    });
    menu.widget().menuAction()->setPriority(QAction::HighPriority);
    return menu.widget().menuAction();
}

/// Asks for a folder, and relinks the missing pictures that it holds, as one undo step.
void relinkPictures(EditorContext& editor) {
    const std::vector<TilePtr>& tiles = editor.board().tiles;
    const QString label = QObject::tr("Looking for pictures…");
    const QString failure = QObject::tr("No pictures were relinked.");
    const auto missing = runTask(&editor.view(), label, failure,
                                 [&](Progress& p) { return slotsMissingPictures(tiles, p); });
    editor.view().thumbnails().reloadAll();
    if (missing && missing->empty())
        editor.report(QObject::tr("No pictures are missing."));
    if (!missing || missing->empty())
        return;
    const QString folder = QFileDialog::getExistingDirectory(
        &editor.view(), QObject::tr("Choose the Folder That Has the Missing Pictures"),
        lastFolder());
    if (folder.isEmpty())
        return;
    const auto relink = runTask(&editor.view(), label, failure, [&](Progress& progress) {
        return findMissingPictures(editor.board(), folder, progress);
    });
    if (!relink)
        return;
    Edit edit = replaceEdit(relink->replacements, editor.selection());
    if (!edit.isEmpty())
        edit.steps.push_back(settingStep(&Board::sources, relink->sources));
    editor.perform(QObject::tr("Find Missing Pictures"), std::move(edit));
    editor.report(relink->summary());
    showProblems(&editor.view(), relink->missing, relink->summary());
}

} // namespace

SharedActions fillFileMenu(const CommandMenu& menu, const MenuTargets& targets) {
    BoardFiles& files = targets.files;
    QAction* start = menu.add({QObject::tr("&New…"), QKeySequence::New, {}, Glyph::New},
                              [&files] { files.startNew(); });
    menu.add({QObject::tr("New &Window"), QObject::tr("Ctrl+Shift+N")},
             [&files] { Q_EMIT files.windowWanted(); });
    QAction* open = menu.add({QObject::tr("&Open…"), QKeySequence::Open, {}, Glyph::Open},
                             [&files] { files.askOpen(); });
    menu.add({QObject::tr("Open &Folder…"), QObject::tr("Ctrl+Shift+O")},
             [&files] { files.askOpenFolder(); });
    QMenu* recent = menu.widget().addMenu(QObject::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [recent, &files] { fillRecentMenu(*recent, files); });
    menu.addSeparator();
    QAction* save = menu.add({QObject::tr("&Save"), QKeySequence::Save, {}, Glyph::Save},
                             [&files] { files.save(); });
    menu.add({QObject::tr("Save &As…"), QObject::tr("Ctrl+Shift+S")}, [&files] { files.saveAs(); });
    QAction* exports = addExportActions(menu);
    addExport(menu, QObject::tr("Prin&t…"), QKeySequence::Print, printFlow);
    menu.addSeparator();
    menu.add({QObject::tr("Rename Ori&ginals…"), {}, Needs::Slots},
             [&editor = menu.editor(), &files] { renameOriginals(editor, files); });
    menu.add({QObject::tr("Find &Missing Pictures…"), {}, Needs::Slots}, relinkPictures);
    menu.addSeparator();
    menu.add({QObject::tr("&Close"), QObject::tr("Ctrl+W")},
             [&window = targets.window] { window.close(); });
    menu.add({QObject::tr("&Quit"), QObject::tr("Ctrl+Q")}, &QApplication::closeAllWindows);
    return {{start, open, save, exports}};
}

} // namespace swapgrid
