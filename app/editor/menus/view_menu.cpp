#include "editor/canvas/collision_layer.h"
#include "editor/canvas/editor_context.h"
#include "editor/canvas/zoom_control.h"
#include "editor/menus/appearance.h"
#include "editor/menus/menus.h"
#include "editor/text/tile_text_tools.h"

#include <QActionGroup>
#include <QMenu>

namespace swapgrid {
namespace {

void addAppearanceMenu(QMenu& menu) {
    QMenu& looks = *menu.addMenu(QObject::tr("A&ppearance"));
    auto* group = new QActionGroup(&looks);
    for (const QString& text :
         {QObject::tr("&System"), QObject::tr("&Light"), QObject::tr("&Dark")}) {
        const auto appearance = static_cast<Appearance>(group->actions().size());
        group->addAction(looks.addAction(text, group, [appearance] { setAppearance(appearance); }))
            ->setCheckable(true);
    }
    QObject::connect(&looks, &QMenu::aboutToShow, group, [group] {
        group->actions().at(static_cast<int>(savedAppearance()))->setChecked(true);
    });
}

void addFitAction(QMenu& menu, const MenuTargets& targets, const ActionSpec& spec,
                  ZoomControl::Fitting fitting) {
    ZoomControl& zoom = targets.zoom;
    QAction* action = targets.editor.addAction(menu, spec, [&zoom, fitting] {
        zoom.setFitting(zoom.fitting() == fitting ? ZoomControl::Fitting::None : fitting);
    });
    action->setCheckable(true);
    QObject::connect(&zoom, &ZoomControl::fittingChanged, action,
                     [&zoom, action, fitting] { action->setChecked(zoom.fitting() == fitting); });
}

} // namespace

SharedActions fillViewMenu(QMenu& menu, const MenuTargets& targets) {
    constexpr double zoomStep = 1.25;
    EditorContext& editor = targets.editor;
    BoardView& view = editor.view();
    QAction* zoomIn = editor.addAction(menu, {QObject::tr("Zoom &In"), {}, {}, Glyph::ZoomIn},
                                       [&view] { view.setZoom(view.zoom() * zoomStep); });
    zoomIn->setShortcuts({QKeySequence::ZoomIn, QObject::tr("Ctrl+=")});
    QAction* zoomOut = editor.addAction(
        menu, {QObject::tr("Zoom &Out"), QKeySequence::ZoomOut, {}, Glyph::ZoomOut},
        [&view] { view.setZoom(view.zoom() / zoomStep); });
    editor.addAction(menu, {QObject::tr("&Actual Size"), QObject::tr("Ctrl+0")},
                     [&zoom = targets.zoom] { zoom.showActualSize(); });
    addFitAction(menu, targets, {QObject::tr("Fit &Width"), QObject::tr("Ctrl+9")},
                 ZoomControl::Fitting::Width);
    addFitAction(menu, targets,
                 {QObject::tr("&Fit Window"),
                  QObject::tr("Ctrl+8"),
                  {},
                  {},
                  [&editor] { return editor.board().grid.columns > 0; }},
                 ZoomControl::Fitting::Window);
    menu.addSeparator();

    QAction* overlay = menu.addAction(QObject::tr("&Collision Overlay"));
    overlay->setShortcut(QObject::tr("Ctrl+K"));
    overlay->setCheckable(true);
    QObject::connect(overlay, &QAction::toggled, &targets.collisions, &CollisionLayer::setShown);
    QObject::connect(&targets.collisions, &CollisionLayer::shownChanged, overlay,
                     &QAction::setChecked);
    QAction* panel = &targets.settingsPanel;
    panel->setShortcut(Qt::Key_F9);
    panel->setIcon(iconOf(Glyph::Settings));
    panel->setIconVisibleInMenu(false);
    menu.addAction(panel);
    menu.addAction(targets.text.panelAction());
    addAppearanceMenu(menu);
    return {{zoomOut, zoomIn, panel}};
}

} // namespace swapgrid
