#include "editor/canvas/editor_context.h"
#include "editor/commands/board_files.h"
#include "editor/commands/relink_command.h"
#include "editor/menus/export_menu.h"
#include "editor/menus/menus.h"

#include <QApplication>
#include <QDir>
#include <QMainWindow>
#include <QMenu>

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

} // namespace

SharedActions fillFileMenu(QMenu& menu, const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    BoardFiles& files = targets.files;
    QAction* start =
        editor.addAction(menu, {QObject::tr("&New…"), QKeySequence::New, {}, Glyph::New},
                         [&files] { files.startNew(); });
    editor.addAction(menu, {QObject::tr("New &Window"), QObject::tr("Ctrl+Shift+N")},
                     [&files] { Q_EMIT files.windowWanted(); });
    QAction* open =
        editor.addAction(menu, {QObject::tr("&Open…"), QKeySequence::Open, {}, Glyph::Open},
                         [&files] { files.askOpen(); });
    editor.addAction(menu, {QObject::tr("Open &Folder…"), QObject::tr("Ctrl+Shift+O")},
                     [&files] { files.askOpenFolder(); });
    QMenu* recent = menu.addMenu(QObject::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [recent, &files] { fillRecentMenu(*recent, files); });
    editor.addAction(menu, {QObject::tr("Open Samp&le")}, [&files] { files.openSample(); });
    menu.addSeparator();
    QAction* save =
        editor.addAction(menu, {QObject::tr("&Save"), QKeySequence::Save, {}, Glyph::Save},
                         [&files] { files.save(); });
    editor.addAction(menu, {QObject::tr("Save &As…"), QObject::tr("Ctrl+Shift+S")},
                     [&files] { files.saveAs(); });
    QAction* exports = addExportActions(menu, editor);
    menu.addSeparator();
    editor.addAction(menu, {QObject::tr("Find &Missing Pictures…"), {}, Needs::Slots},
                     [&editor] { relinkPictures(editor); });
    menu.addSeparator();
    editor.addAction(menu, {QObject::tr("&Close"), QObject::tr("Ctrl+W")},
                     [&window = targets.window] { window.close(); });
    editor.addAction(menu, {QObject::tr("&Quit"), QObject::tr("Ctrl+Q")},
                     &QApplication::closeAllWindows);
    return {{start, open, save, exports}};
}

} // namespace swapgrid
