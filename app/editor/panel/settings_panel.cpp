#include "editor/panel/settings_panel.h"

#include "editor/panel/comparison_box.h"
#include "editor/panel/drag_settings.h"
#include "editor/panel/grid_settings.h"
#include "editor/widgets/form_widgets.h"
#include "formats/option_names.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace swapgrid {
namespace {

/// Switches the marks on the board on, and says in words what they show.
QWidget* makeComparisonSwitch(EditorContext& editor, const DragRecorder& recorder) {
    auto* tools = new QWidget;
    auto* marks = new LandingMarks(editor.view(), editor.model(), recorder, tools);
    auto* box = new QCheckBox(SettingsPanel::tr("Compare last drag"));
    box->setAccessibleName(box->text());
    QLabel* note = makeNote({});
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins({});
    column->addWidget(box);
    column->addWidget(note);
    const auto describe = [=] {
        QStringList lines;
        for (const LandingMarks::Landing& landing : marks->landings())
            lines.append(SettingsPanel::tr("%1 lands it as tile %2.")
                             .arg(strategyTitle(landing.strategy))
                             .arg(landing.number));
        note->setText(
            lines.isEmpty()
                ? SettingsPanel::tr("Drop a tile to see where each strategy would have put it.")
                : lines.join(u'\n'));
        note->setVisible(box->isChecked());
        box->setAccessibleDescription(note->text());
    };
    QObject::connect(box, &QCheckBox::toggled, marks, &LandingMarks::setShown);
    QObject::connect(box, &QCheckBox::toggled, note, describe);
    QObject::connect(marks, &LandingMarks::changed, note, describe);
    describe();
    return tools;
}

QWidget* makeCollisionTools(Document& document, CollisionLayer& collisions,
                            const DragRecorder& recorder) {
    auto* overlay = new QCheckBox(SettingsPanel::tr("Show collisions while dragging"));
    overlay->setAccessibleName(overlay->text());
    QObject::connect(overlay, &QCheckBox::toggled, &collisions, &CollisionLayer::setShown);
    QObject::connect(&collisions, &CollisionLayer::shownChanged, overlay, &QCheckBox::setChecked);
    auto* tools = new QWidget;
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins({});
    column->addWidget(overlay);
    column->addWidget(new ComparisonBox(recorder, document));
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
    column->addWidget(makeComparisonSwitch(editor, recorder));
    column->addSpacing(4);
    column->addWidget(makeHeading(tr("How tiles make room")));
    column->addWidget(makeModeChooser(document));
    column->addSpacing(4);
    column->addWidget(makeHeading(tr("Layout")));
    column->addWidget(makeLayoutSettings(editor));
    column->addSpacing(4);
    column->addWidget(makeHeading(tr("Tiles")));
    column->addWidget(makeTileLook(document));
    column->addSpacing(4);
    column->addWidget(makeFold(tr("Sizes, numbers and title"), QStringLiteral("tiles"),
                               makeTileSettings(editor)));
    column->addWidget(makeFold(tr("Feel of the drag"), QStringLiteral("drag"),
                               makeDragTuning(document, editor.view())));
    column->addWidget(makeFold(tr("Every strategy and guard"), QStringLiteral("collisions"),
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
