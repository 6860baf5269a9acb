#include "editor/panel/drag_settings.h"

#include "editor/widgets/form_widgets.h"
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

/// A strategy's diagram over its name. It is a radio button to the keyboard and to screen readers.
class StrategyButton : public QRadioButton {
public:
    explicit StrategyButton(Strategy strategy)
        : QRadioButton(strategyTitle(strategy)), m_strategy(strategy) {
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {std::max(diagramSize.width(), fontMetrics().horizontalAdvance(text())) + 6,
                diagramSize.height() + fontMetrics().height() + 8};
    }
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {diagramSize.width(), sizeHint().height()};
    }

protected:
    [[nodiscard]] bool hitButton(const QPoint& point) const override {
        return rect().contains(point);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        const QColor ink = palette().color(QPalette::WindowText);
        QColor wash = accent;
        wash.setAlpha(isChecked() || underMouse() ? 34 : 0);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(wash);
        painter.setPen(isChecked() ? QPen(accent, hasFocus() ? 2.5 : 1.5) : QPen(Qt::NoPen));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.25, 1.25, -1.25, -1.25), 6, 6);
        painter.setPen(ink);
        painter.drawText(rect().adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - 2));
        painter.translate(QPoint((width() - diagramSize.width()) / 2, 4));
        drawDiagram(painter, ink, m_strategy);
    }

private:
    Strategy m_strategy;
};

/// A row of radio buttons over the sentence of the chosen one, which is its accessible description.
struct ChoiceRow {
    explicit ChoiceRow(const QList<QRadioButton*>& buttons) {
        auto* grid = new QGridLayout(widget);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(0);
        for (int id = 0; id < buttons.size(); ++id) {
            buttons[id]->setAccessibleName(buttons[id]->text());
            group->addButton(buttons[id], id);
            grid->addWidget(buttons[id], 0, id);
        }
        grid->addWidget(note, 1, 0, 1, -1);
    }

    void show(int chosen, const QStringList& sentences) const {
        for (int id = 0; id < sentences.size(); ++id) {
            group->button(id)->setAccessibleDescription(sentences[id]);
            group->button(id)->setToolTip(sentences[id]);
        }
        group->button(chosen)->setChecked(true);
        note->setText(sentences[chosen]);
    }

    QWidget* widget = new QWidget;
    QButtonGroup* group = new QButtonGroup(widget);
    QLabel* note = makeNote({});
};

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
    const ChoiceRow row({new StrategyButton(Strategy::Rectangle),
                         new StrategyButton(Strategy::NearestCorner),
                         new StrategyButton(Strategy::PointerInside)});
    followDrag(document, row.group, [row](const DragOptions& drag) {
        row.show(static_cast<int>(drag.strategy),
                 {QObject::tr("The slot that the tile covers most, once it covers enough."),
                  QObject::tr("The touched slot whose corner is nearest the tile’s own."),
                  QObject::tr("The slot under the pointer, wherever you hold the tile.")});
    });
    QObject::connect(row.group, &QButtonGroup::idToggled, &document,
                     [&document](int id, bool isOn) {
                         if (isOn)
                             changeDrag(document, {.strategy = static_cast<Strategy>(id)});
                     });
    return row.widget;
}

QWidget* makeModeChooser(Document& document) {
    const ChoiceRow row(
        {new QRadioButton(QObject::tr("Swap")), new QRadioButton(QObject::tr("Insert"))});
    followDrag(document, row.group, [&document, row](const DragOptions& drag) {
        row.show(static_cast<int>(drag.mode),
                 {QObject::tr("The two tiles exchange places."),
                  document.model().hasCells() ? QObject::tr("The tiles in the way move along.")
                                              : QObject::tr("The tiles between shift along.")});
    });
    QObject::connect(row.group, &QButtonGroup::idToggled, &document,
                     [&document](int id, bool isOn) {
                         if (isOn)
                             changeDrag(document, {.mode = static_cast<Mode>(id)});
                     });
    return row.widget;
}

QWidget* makeDragTuning(Document& document, TileGridView& view) {
    auto* tuning = new QWidget;
    auto* column = new QVBoxLayout(tuning);
    QFormLayout* form = makeForm();
    column->setContentsMargins({});
    column->addLayout(form);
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
    addField(*form, QObject::tr("Lock time"), lock,
             QObject::tr("The least time between two reshuffles."));
    addField(*form, QObject::tr("Animation"), makeAnimationBox(view),
             QObject::tr("How long tiles glide. This is yours, and is not saved with the board."));
    addField(*form, QObject::tr("Guard"), guard, QObject::tr("What keeps tiles from flickering."));
    column->addWidget(guardNote);

    followDrag(document, tuning, [=](const DragOptions& drag) {
        const QStringList notes{QObject::tr("Never flickers, wherever you rest."),
                                QObject::tr("Bars the slot just left; may flicker among several."),
                                QObject::tr("Reacts at first touch, and flickers between slots.")};
        showValue(*overlap, qRound(drag.overlap * 100));
        setFieldVisible(*form, overlap, drag.strategy == Strategy::Rectangle);
        setFieldVisible(*form, presets, drag.strategy == Strategy::Rectangle);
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
