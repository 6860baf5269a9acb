#include "editor/menus/export_menu.h"

#include "editor/canvas/editor_context.h"
#include "editor/document/scratch_pictures.h"
#include "editor/document/starting_points.h"
#include "editor/exporting/export_flows.h"

#include <QMenu>

namespace swapgrid {
namespace {

using ExportFlow = QString (*)(const ExportContext&);

QAction* addExport(QMenu& menu, EditorContext& editor, const QString& text,
                   const QKeySequence& keys, ExportFlow flow) {
    return editor.addAction(menu, {text, keys, Needs::Slots}, [&editor, flow] {
        const BoardView& view = editor.view();
        const QPalette& palette = view.palette();
        editor.report(
            flow({view.window(), editor.board(), editor.document().origin().path,
                  view.shownColumns(), palette.color(QPalette::Active, QPalette::Base),
                  tileBackgroundOf(palette), scratchFolder(), editor.selection().toVector()}));
    });
}

} // namespace

QAction* addExportActions(QMenu& fileMenu, EditorContext& editor) {
    addExport(fileMenu, editor, QObject::tr("Save with &Pictures…"), {}, saveWithPicturesFlow);
    QMenu& menu = editor.addMenu(fileMenu, {QObject::tr("&Export"), {}, {}, Glyph::Export});
    QAction* copies = addExport(menu, editor, QObject::tr("&Numbered Copies…"),
                                QObject::tr("Ctrl+Shift+E"), exportCopiesFlow);

    QAction* book = addExport(menu, editor, QObject::tr("Pa&ges as PDF or CBZ…"),
                              QObject::tr("Ctrl+Shift+B"), exportBookFlow);
    QAction* sheet = addExport(menu, editor, QObject::tr("Contact Sheet (PD&F)…"),
                               QKeySequence::Print, exportPdfFlow);
    QAction* picture = addExport(menu, editor, QObject::tr("One &Picture…"), QObject::tr("Ctrl+E"),
                                 exportPictureFlow);
    addExport(menu, editor, QObject::tr("&CSV List…"), {}, exportCsvFlow);

    const QList<QAction*> usualOrder = menu.actions();
    const std::array byJob{copies, book, picture, sheet, picture}; // in the order of StartingPoint
    QAction* separator = menu.addSeparator();
    QObject::connect(&menu, &QMenu::aboutToShow, &editor, [=, &menu, &editor] {
        QAction* best = byJob.at(static_cast<size_t>(jobOf(editor.board())));
        menu.addActions(usualOrder);
        menu.insertAction(separator, best);
        menu.setDefaultAction(best);
    });
    menu.menuAction()->setPriority(QAction::HighPriority);
    return menu.menuAction();
}

} // namespace swapgrid
