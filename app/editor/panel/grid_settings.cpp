#include "editor/panel/grid_settings.h"

#include "editor/canvas/editor_context.h"
#include "editor/commands/commands.h"
#include "editor/widgets/form_widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QRadioButton>

#include <array>

namespace swapgrid {
namespace {

constexpr std::array<QSize, 4> shapes{{{1, 1}, {3, 2}, {4, 5}, {16, 9}}};

template <typename Show>
void followGrid(Document& document, QObject* owner, const Show& show) {
    show(document.board().grid);
    QObject::connect(&document, &Document::settingsChanged, owner,
                     [&document, show] { show(document.board().grid); });
}

QSpinBox* boundSpinBox(Document& document, int GridSettings::* setting, QSpinBox* box) {
    followGrid(document, box, [=](const GridSettings& grid) { showValue(*box, grid.*setting); });
    QObject::connect(box, &QSpinBox::valueChanged, &document, [&document, box, setting](int value) {
        GridSettings grid = document.board().grid;
        grid.*setting = value;
        document.setGrid(box->accessibleName(), grid);
    });
    return box;
}

/// A choice among `texts`. `read` finds the present one, and `write` applies another.
QComboBox* choiceBox(Document& document, const QStringList& texts,
                     const std::function<int(const GridSettings&)>& read,
                     const std::function<void(GridSettings&, int)>& write) {
    auto* box = new QComboBox;
    box->addItems(texts);
    followGrid(document, box, [box, read](const GridSettings& grid) {
        const QSignalBlocker blocker(box);
        box->setCurrentIndex(read(grid));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &document,
                     [&document, box, write](int index) {
                         GridSettings grid = document.board().grid;
                         write(grid, index);
                         document.setGrid(box->accessibleName(), grid);
                     });
    return box;
}

template <typename Enum>
QComboBox* enumBox(Document& document, Enum GridSettings::* setting, const QStringList& texts) {
    return choiceBox(
        document, texts,
        [setting](const GridSettings& grid) { return static_cast<int>(grid.*setting); },
        [setting](GridSettings& grid, int index) { grid.*setting = static_cast<Enum>(index); });
}

/// The first choice switches `isOn` off, and the others are the values of `setting`.
template <typename Enum>
QComboBox* optionalEnumBox(Document& document, bool GridSettings::* isOn,
                           Enum GridSettings::* setting, const QStringList& texts) {
    return choiceBox(
        document, texts,
        [=](const GridSettings& grid) {
            return grid.*isOn ? static_cast<int>(grid.*setting) + 1 : 0;
        },
        [=](GridSettings& grid, int index) {
            grid.*isOn = index > 0;
            grid.*setting = static_cast<Enum>(std::max(index - 1, 0));
        });
}

void showFieldWhile(EditorContext& editor, QFormLayout& form, QWidget* control,
                    const std::function<bool()>& applies) {
    editor.follow(control,
                  [&form, control, applies] { setFieldVisible(form, control, applies()); });
}

/// The size of that shape with the same shorter side, or as near as the limits allow.
QSize reshaped(const GridSettings& grid, QSize shape) {
    const int shorter = std::min(grid.tileWidth, grid.tileHeight);
    const QSizeF size = QSizeF(shape).scaled(shorter, shorter, Qt::KeepAspectRatioByExpanding);
    return (size * std::min(1.0, maxTileSide / std::max(size.width(), size.height()))).toSize();
}

QComboBox* makeShapeBox(Document& document) {
    QStringList texts;
    for (const QSize shape : shapes)
        texts.append(QStringLiteral("%1:%2").arg(shape.width()).arg(shape.height()));
    const auto read = [](const GridSettings& grid) {
        const auto* found = std::ranges::find_if(shapes, [&](QSize shape) {
            return reshaped(grid, shape) == QSize(grid.tileWidth, grid.tileHeight);
        });
        return found == shapes.end() ? -1 : static_cast<int>(found - shapes.begin());
    };
    QComboBox* box = choiceBox(document, texts, read, [](GridSettings& grid, int index) {
        const QSize size = reshaped(grid, shapes.at(index));
        grid.tileWidth = size.width();
        grid.tileHeight = size.height();
    });
    box->setPlaceholderText(QObject::tr("Custom"));
    return box;
}

QLineEdit* makeTitleEdit(Document& document) {
    auto* edit = new QLineEdit;
    followGrid(document, edit, [edit, &document](const GridSettings&) {
        if (edit->text() != document.board().title)
            edit->setText(document.board().title);
    });
    QObject::connect(edit, &QLineEdit::textEdited, &document, &Document::setTitle);
    return edit;
}

/// Stepping up from "As many as fit" goes to the number of columns now shown, instead of to 1.
class ColumnsBox : public QSpinBox {
public:
    explicit ColumnsBox(const TileGridView& view) : m_view(view) {
        setMaximum(maxColumns);
        // Typing 12 must not pass through a board of one column.
        setKeyboardTracking(false);
    }

    void stepBy(int steps) override {
        QSpinBox::stepBy(value() == 0 && steps > 0 ? m_view.shownColumns() : steps);
    }

private:
    const TileGridView& m_view;
};

QSpinBox* makeColumnsBox(EditorContext& editor) {
    auto* box = new ColumnsBox(editor.view());
    followGrid(editor.document(), box, [box](const GridSettings& grid) {
        const QSignalBlocker blocker(box);
        const bool hasCells = grid.layout == LayoutKind::Cells;
        box->setMinimum(hasCells ? 1 : 0);
        box->setSpecialValueText(hasCells ? QString() : QObject::tr("As many as fit"));
        showValue(*box, grid.columns);
    });
    QObject::connect(box, &QSpinBox::valueChanged, &editor,
                     [&editor](int columns) { setColumns(editor, columns); });
    return box;
}

void addLayoutChoice(QVBoxLayout& column, EditorContext& editor) {
    auto* row = new QHBoxLayout;
    auto* group = new QButtonGroup(&column);
    const QStringList titles{QObject::tr("Flow"), QObject::tr("Cells"), QObject::tr("Justified")};
    const QStringList sentences{QObject::tr("Tiles follow one another, like words."),
                                QObject::tr("Each tile keeps its own place."),
                                QObject::tr("Whole pictures fill each row.")};
    for (int id = 0; id < titles.size(); ++id) {
        auto* radio = new QRadioButton(titles[id]);
        radio->setAccessibleName(titles[id]);
        radio->setAccessibleDescription(sentences[id]);
        radio->setToolTip(sentences[id]);
        group->addButton(radio, id);
        row->addWidget(radio);
    }
    QLabel* note = makeNote({});
    column.addLayout(row);
    column.addWidget(note);

    const auto show = [group, note, sentences](const GridSettings& grid) {
        group->button(static_cast<int>(grid.layout))->setChecked(true);
        note->setText(sentences.at(static_cast<int>(grid.layout)));
    };
    followGrid(editor.document(), group, show);
    QObject::connect(group, &QButtonGroup::idClicked, &editor, [&editor, show](int id) {
        switchLayout(editor, static_cast<LayoutKind>(id));
        show(editor.board().grid); // the switch may have been refused
    });
}

QCheckBox* makeSizesBox(EditorContext& editor) {
    auto* box = new QCheckBox(QObject::tr("Sizes stay with the places"));
    box->setAccessibleName(box->text());
    box->setToolTip(
        QObject::tr("A tile takes the size of the tile that it is swapped with, as on a chart."));
    box->setAccessibleDescription(box->toolTip());
    editor.follow(box,
                  [&editor, box] { box->setChecked(editor.board().drag.sizes == Sizes::Stay); });
    QObject::connect(box, &QCheckBox::clicked, &editor, [&editor](bool isOn) {
        DragOptions drag = editor.board().drag;
        drag.sizes = isOn ? Sizes::Stay : Sizes::Travel;
        editor.document().setDragOptions(drag);
    });
    return box;
}

} // namespace

QWidget* makeLayoutSettings(EditorContext& editor) {
    constexpr int mostFixedRows = 1000;
    Document& document = editor.document();
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    QFormLayout& form = *makeForm();
    column->setContentsMargins({});
    addLayoutChoice(*column, editor);
    column->addLayout(&form);
    QSpinBox* rows = boundSpinBox(document, &GridSettings::rows, makeSpinBox(0, mostFixedRows, 1));
    rows->setSpecialValueText(QObject::tr("As needed"));
    QComboBox* headings =
        enumBox(document, &GridSettings::headings,
                {QObject::tr("Above the tiles"), QObject::tr("Beside the tiles")});

    addField(form, QObject::tr("Columns"), makeColumnsBox(editor));
    addField(form, QObject::tr("Rows"), rows,
             QObject::tr(
                 "In cells, the fewest rows. Justified, exactly this many full rows: a collage."));
    addField(form, QObject::tr("Headings"), headings);
    showFieldWhile(editor, form, rows,
                   [&editor] { return editor.board().grid.layout != LayoutKind::Flow; });
    showFieldWhile(editor, form, headings,
                   [&editor] { return !editor.model().headings().isEmpty(); });

    QCheckBox* sizes = makeSizesBox(editor);
    column->addWidget(sizes);
    editor.follow(sizes, [&editor, sizes] {
        sizes->setVisible(editor.hasCells() && editor.board().drag.mode == Mode::Swap &&
                          !editor.model().attributes()->spans.empty());
    });
    return settings;
}

QWidget* makeTileLook(Document& document) {
    auto* settings = new QWidget;
    QFormLayout& form = *makeForm(settings);
    addField(form, QObject::tr("Shape"), makeShapeBox(document));
    QComboBox* fit = enumBox(document, &GridSettings::fit,
                             {QObject::tr("Fit whole"), QObject::tr("Fill the tile")});
    QComboBox* captions = optionalEnumBox(
        document, &GridSettings::captions, &GridSettings::captionPlace,
        {QObject::tr("Hidden"), QObject::tr("Over the picture"), QObject::tr("Below the picture")});
    addField(form, QObject::tr("Pictures"), fit);
    addField(form, QObject::tr("Captions"), captions);
    // Justified tiles have no choice of fit, and no captions below.
    followGrid(document, settings, [&form, fit, captions](const GridSettings& grid) {
        const bool isJustified = grid.layout == LayoutKind::Justified;
        setFieldVisible(form, fit, !isJustified);
        qobject_cast<QListView*>(captions->view())
            ->setRowHidden(captions->count() - 1, isJustified);
        const QSignalBlocker blocker(captions);
        if (isJustified && grid.captions)
            captions->setCurrentIndex(1);
    });
    return settings;
}

QWidget* makeTileSettings(EditorContext& editor) {
    Document& document = editor.document();
    auto* settings = new QWidget;
    QFormLayout& form = *makeForm(settings);
    const auto pixels = [&](int GridSettings::* setting, int low, int high, int step) {
        return boundSpinBox(document, setting, makeSpinBox(low, high, step, QObject::tr(" px")));
    };
    addField(form, QObject::tr("Tile width"),
             pixels(&GridSettings::tileWidth, minTileSide, maxTileSide, 8));
    addField(form, QObject::tr("Tile height"),
             pixels(&GridSettings::tileHeight, minTileSide, maxTileSide, 8));
    addField(form, QObject::tr("Gap"), pixels(&GridSettings::gap, 0, maxGap, 2));
    QComboBox* numbers = optionalEnumBox(document, &GridSettings::numbers, &GridSettings::numbering,
                                         {QObject::tr("Hidden"), QObject::tr("Through the board"),
                                          QObject::tr("From 1 in each section")});
    addField(form, QObject::tr("Numbers"), numbers);
    editor.follow(numbers, [&editor, numbers] {
        auto* list = qobject_cast<QListView*>(numbers->view());
        list->setRowHidden(numbers->count() - 1, editor.model().headings().isEmpty());
    });
    addField(form, QObject::tr("Board title"), makeTitleEdit(document));
    return settings;
}

} // namespace swapgrid
