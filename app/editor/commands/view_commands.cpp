#include "editor/commands/menus.h"

#include "editor/canvas/zoom_control.h"
#include "editor/recording/collision_overlay.h"
#include "editor/text/tile_text_tools.h"
#include "editor/widgets/appearance.h"

#include <QActionGroup>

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

void addFitAction(const CommandMenu& menu, const MenuTargets& targets, const ActionSpec& spec,
                  ZoomControl::Fitting fitting) {
    ZoomControl& zoom = targets.zoom;
    QAction* action = menu.add(spec, [&zoom, fitting] {
        zoom.setFitting(zoom.fitting() == fitting ? ZoomControl::Fitting::None : fitting);
    });
    action->setCheckable(true);
    QObject::connect(&zoom, &ZoomControl::fittingChanged, action,
                     [&zoom, action, fitting] { action->setChecked(zoom.fitting() == fitting); });
}

} // namespace

SharedActions fillViewMenu(const CommandMenu& menu, const MenuTargets& targets) {
    constexpr double zoomStep = 1.25;
    BoardView& view = targets.editor.view();
    QAction* zoomIn = menu.add({QObject::tr("Zoom &In"), {}, {}, Glyph::ZoomIn},
                               [&view] { view.setZoom(view.zoom() * zoomStep); });
    zoomIn->setShortcuts({QKeySequence::ZoomIn, QObject::tr("Ctrl+=")});
    QAction* zoomOut =
        menu.add({QObject::tr("Zoom &Out"), QKeySequence::ZoomOut, {}, Glyph::ZoomOut},
                 [&view] { view.setZoom(view.zoom() / zoomStep); });
    menu.add({QObject::tr("&Actual Size"), QObject::tr("Ctrl+0")},
             [&zoom = targets.zoom] { zoom.showActualSize(); });
    addFitAction(menu, targets, {QObject::tr("Fit &Width"), QObject::tr("Ctrl+9")},
                 ZoomControl::Fitting::Width);
    addFitAction(menu, targets,
                 {QObject::tr("&Fit Window"),
                  QObject::tr("Ctrl+8"),
                  {},
                  {},
                  [](const EditorContext& editor) { return editor.board().grid.columns > 0; }},
                 ZoomControl::Fitting::Window);
    menu.addSeparator();

    QAction* overlay = menu.widget().addAction(QObject::tr("&Collision Overlay"));
    overlay->setShortcut(QObject::tr("Ctrl+K"));
    overlay->setCheckable(true);
    QObject::connect(overlay, &QAction::toggled, &targets.collisions, &CollisionLayer::setShown);
    QObject::connect(&targets.collisions, &CollisionLayer::shownChanged, overlay,
                     &QAction::setChecked);
    QAction* panel = &targets.settingsPanel;
    panel->setShortcut(Qt::Key_F9);
    panel->setIcon(iconOf(Glyph::Settings));
    panel->setIconVisibleInMenu(false);
    menu.widget().addAction(panel);
    menu.widget().addAction(targets.text.panelAction());
    addAppearanceMenu(menu.widget());
    return {{zoomOut, zoomIn, panel}};
}

} // namespace swapgrid
