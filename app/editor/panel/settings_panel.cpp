#include "editor/panel/settings_panel.h"

#include "editor/panel/comparison_box.h"
#include "editor/panel/drag_settings.h"
#include "editor/panel/grid_settings.h"
#include "editor/widgets/form_widgets.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace swapgrid {
namespace {

QWidget* makeCollisionTools(const Document& document, CollisionLayer& collisions,
                            const DragRecorder& recorder) {
    auto* overlay = new QCheckBox(SettingsPanel::tr("Show collisions while dragging"));
    overlay->setAccessibleName(overlay->text());
    QObject::connect(overlay, &QCheckBox::toggled, &collisions, &CollisionLayer::setShown);
    QObject::connect(&collisions, &CollisionLayer::shownChanged, overlay, &QCheckBox::setChecked);
    auto* tools = new QWidget;
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins({});
    column->addWidget(overlay);
    column->addWidget(new ComparisonBox(recorder, &document));
    return tools;
}

} // namespace

SettingsPanel::SettingsPanel(EditorContext& editor, CollisionLayer& collisions,
                             const DragRecorder& recorder) {
    Document& document = editor.document();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 8, 12, 8);
    column->addWidget(makeHeading(tr("Which slot is hit")));
    column->addWidget(makeStrategyChooser(document));
    column->addSpacing(4);
    column->addWidget(makeHeading(tr("How tiles make room")));
    column->addWidget(makeModeChooser(document));
    column->addSpacing(4);
    column->addWidget(makeHeading(tr("Layout")));
    column->addWidget(makeLayoutSettings(editor));
    column->addSpacing(8);
    column->addWidget(makeFold(tr("Tiles"), QStringLiteral("tiles"), makeTileSettings(editor)));
    column->addWidget(makeFold(tr("Feel of the drag"), QStringLiteral("drag"),
                               makeDragTuning(document, editor.view())));
    column->addWidget(makeFold(tr("Compare last drag"), QStringLiteral("collisions"),
                               makeCollisionTools(document, collisions, recorder)));
    column->addStretch();

    setAccessibleName(tr("Settings"));
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(content);
}

QSize SettingsPanel::sizeHint() const {
    return {std::max(300, fontMetrics().horizontalAdvance(u'x') * 42),
            QScrollArea::sizeHint().height()};
}

} // namespace swapgrid
