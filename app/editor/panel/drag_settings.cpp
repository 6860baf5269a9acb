#include "editor/panel/drag_settings.h"

#include "editor/widgets/form_widgets.h"
#include "editor/widgets/icons.h"
#include "formats/option_names.h"

#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QPainter>
#include <QRadioButton>
#include <QSettings>

namespace swapgrid {
namespace {

constexpr QSize diagramSize(58, 44);

void changeDrag(Document& document, const DragOptionsChange& change) {
    document.setDragOptions(change.appliedTo(document.board().drag));
}

/// Calls `show` now, and whenever the settings change.
template <typename Show>
void followDrag(Document& document, QObject* owner, const Show& show) {
    show(document.board().drag);
    QObject::connect(&document, &Document::settingsChanged, owner,
                     [&document, show] { show(document.board().drag); });
}

QString strategySentence(Strategy strategy) {
    switch (strategy) {
    case Strategy::Rectangle:
        return QObject::tr("The slot that the tile covers most, once it covers enough.");
    case Strategy::PointerInside:
        return QObject::tr("The slot under the pointer, wherever you hold the tile.");
    case Strategy::NearestCorner:
        break;
    }
    return QObject::tr("The touched slot whose corner is nearest the tile’s own.");
}

/// A slot, a tile over it, and in the accent colour what the strategy looks at.
void drawDiagram(QPainter& painter, const QColor& ink, Strategy strategy) {
    const QColor accent = QApplication::palette().color(QPalette::Active, QPalette::Highlight);
    const QColor wash(accent.red(), accent.green(), accent.blue(), 110);
    const QRectF slot(22.5, 3.5, 29, 29);
    const QRectF tile(7.5, 12.5, 29, 29);
    painter.setPen(QPen(ink, 1, Qt::DashLine));
    painter.setBrush(strategy == Strategy::PointerInside ? QBrush(wash) : QBrush());
    painter.drawRoundedRect(slot, 3, 3);
    painter.setPen(QPen(ink, 1));
    painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 28));
    painter.drawRoundedRect(tile, 3, 3);

    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(accent);
    if (strategy == Strategy::Rectangle) {
        painter.setBrush(wash);
        painter.drawRect(slot & tile);
    } else if (strategy == Strategy::NearestCorner) {
        painter.drawLine(tile.topLeft(), slot.topLeft());
        painter.drawEllipse(tile.topLeft(), 2, 2);
        painter.drawEllipse(slot.topLeft(), 2, 2);
    } else {
        painter.setPen(QPen(Qt::white, 1));
        painter.setBrush(Qt::black);
        painter.drawPolygon(QPolygonF(
            {{29, 17}, {29, 31}, {32.5, 28}, {35, 33}, {37.3, 32}, {35, 27}, {39.5, 27}}));
    }
}

/// Lays out a radio button over its sentence, and makes it one of `group`. Returns the sentence.
QLabel* addChoice(QGridLayout& grid, QButtonGroup& group, int id, const QString& title,
                  const QString& sentence) {
    auto* radio = new QRadioButton(title);
    radio->setAccessibleName(title);
    radio->setAccessibleDescription(sentence);
    group.addButton(radio, id);
    QLabel* note = makeNote(sentence);
    const QStyle& style = *radio->style();
    const int indent = style.pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                       style.pixelMetric(QStyle::PM_RadioButtonLabelSpacing);
    const bool isMirrored = radio->isRightToLeft();
    note->setContentsMargins(isMirrored ? 0 : indent, 0, isMirrored ? indent : 0, 6);
    grid.addWidget(radio, 2 * id, 0);
    grid.addWidget(note, 2 * id + 1, 0);
    grid.setColumnStretch(0, 1);
    grid.setContentsMargins({});
    grid.setVerticalSpacing(0);
    return note;
}

QWidget* makeOverlapPresets(Document& document) {
    auto* presets = new QWidget;
    auto* row = new QHBoxLayout(presets);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](const QString& text, const QString& name, double overlap) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, &document,
                         [&document, overlap] { changeDrag(document, {.overlap = overlap}); });
    };
    add(QObject::tr("Any"), QObject::tr("Any overlap"), 0);
    add(QStringLiteral("½"), QObject::tr("More than half"), 0.5);
    add(QStringLiteral("⅔"), QObject::tr("More than two thirds"), 2.0 / 3);
    return presets;
}

QSpinBox* makeAnimationBox(TileGridView& view) {
    static constexpr const char* key = "animationMs";
    QSpinBox* box = makeSpinBox(0, 1000, 25, QObject::tr(" ms"));
    box->setSpecialValueText(QObject::tr("No motion"));
    box->setValue(QSettings().value(key, view.animationMs()).toInt());
    view.setAnimationMs(box->value());
    QObject::connect(box, &QSpinBox::valueChanged, &view, [&view](int ms) {
        view.setAnimationMs(ms);
        QSettings().setValue(key, ms);
    });
    return box;
}

} // namespace

QWidget* makeStrategyChooser(Document& document) {
    auto* chooser = new QWidget;
    auto* grid = new QGridLayout(chooser);
    auto* group = new QButtonGroup(chooser);
    for (const auto strategy :
         {Strategy::Rectangle, Strategy::NearestCorner, Strategy::PointerInside}) {
        const int id = static_cast<int>(strategy);
        addChoice(*grid, *group, id, strategyTitle(strategy), strategySentence(strategy));
        auto* diagram = new QToolButton;
        diagram->setIcon(drawnIcon(diagramSize, [strategy](QPainter& painter, const QColor& ink) {
            drawDiagram(painter, ink, strategy);
        }));
        diagram->setIconSize(diagramSize);
        diagram->setAutoRaise(true);
        diagram->setFocusPolicy(Qt::NoFocus);
        diagram->setAccessibleName(QObject::tr("Diagram: %1").arg(strategyTitle(strategy)));
        grid->addWidget(diagram, 2 * id, 1, 2, 1, Qt::AlignTop);
        QObject::connect(diagram, &QToolButton::clicked, group->button(id), &QRadioButton::click);
    }
    followDrag(document, group, [group](const DragOptions& drag) {
        group->button(static_cast<int>(drag.strategy))->setChecked(true);
    });
    QObject::connect(group, &QButtonGroup::idToggled, &document, [&document](int id, bool isOn) {
        if (isOn)
            changeDrag(document, {.strategy = static_cast<Strategy>(id)});
    });
    return chooser;
}

QWidget* makeModeChooser(Document& document) {
    auto* chooser = new QWidget;
    auto* grid = new QGridLayout(chooser);
    auto* group = new QButtonGroup(chooser);
    addChoice(*grid, *group, static_cast<int>(Mode::Swap), QObject::tr("Swap"),
              QObject::tr("The two tiles exchange places."));
    QLabel* insertNote =
        addChoice(*grid, *group, static_cast<int>(Mode::Insert), QObject::tr("Insert"), {});

    followDrag(document, group, [&document, group, insertNote](const DragOptions& drag) {
        insertNote->setText(document.model().hasCells()
                                ? QObject::tr("The tiles in the way move down.")
                                : QObject::tr("The tiles between shift along."));
        group->button(static_cast<int>(Mode::Insert))->setAccessibleDescription(insertNote->text());
        group->button(static_cast<int>(drag.mode))->setChecked(true);
    });
    QObject::connect(group, &QButtonGroup::idToggled, &document, [&document](int id, bool isOn) {
        if (isOn)
            changeDrag(document, {.mode = static_cast<Mode>(id)});
    });
    return chooser;
}

QWidget* makeDragTuning(Document& document, TileGridView& view) {
    auto* tuning = new QWidget;
    QFormLayout* form = makeForm(tuning);
    QSpinBox* overlap = makeSpinBox(0, qRound(maxOverlap * 100), 5, QStringLiteral("%"));
    QSpinBox* lock = makeSpinBox(0, maxLockMs, 25, QObject::tr(" ms"));
    auto* guard = new QComboBox;
    guard->addItems(
        {guardTitle(Guard::Steady), guardTitle(Guard::RepeatLock), guardTitle(Guard::Off)});
    QLabel* guardNote = makeNote({});

    addField(*form, QObject::tr("Overlap"), overlap,
             QObject::tr("How much of a slot the Rectangle strategy needs covered."));
    QWidget* presets = makeOverlapPresets(document);
    form->addRow(QString(), presets);
    addField(*form, QObject::tr("Guard"), guard, QObject::tr("What keeps tiles from flickering."));
    form->addRow(guardNote);
    addField(*form, QObject::tr("Lock time"), lock,
             QObject::tr("The least time between two reshuffles."));
    addField(*form, QObject::tr("Animation"), makeAnimationBox(view),
             QObject::tr("How long tiles glide. This is yours, and is not saved with the board."));

    followDrag(document, tuning, [=](const DragOptions& drag) {
        const QStringList notes{QObject::tr("Never flickers, wherever you rest."),
                                QObject::tr("Bars the slot just left; may flicker among several."),
                                QObject::tr("Reacts at first touch, and flickers between slots.")};
        showValue(*overlap, qRound(drag.overlap * 100));
        form->setRowVisible(overlap, drag.strategy == Strategy::Rectangle);
        form->setRowVisible(presets, drag.strategy == Strategy::Rectangle);
        showValue(*lock, drag.lockMs);
        guard->setCurrentIndex(static_cast<int>(drag.guard));
        guardNote->setText(notes.at(static_cast<int>(drag.guard)));
    });
    QObject::connect(overlap, &QSpinBox::valueChanged, &document, [&document](int percent) {
        changeDrag(document, {.overlap = percent / 100.0});
    });
    QObject::connect(lock, &QSpinBox::valueChanged, &document,
                     [&document](int ms) { changeDrag(document, {.lockMs = ms}); });
    QObject::connect(guard, &QComboBox::currentIndexChanged, &document, [&document](int index) {
        changeDrag(document, {.guard = static_cast<Guard>(index)});
    });
    return tuning;
}

} // namespace swapgrid
