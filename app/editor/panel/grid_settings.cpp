#include "editor/panel/grid_settings.h"

#include "editor/widgets/form_widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <array>

namespace swapgrid {
namespace {

constexpr std::array<QSize, 4> shapes{{{1, 1}, {3, 2}, {4, 5}, {16, 9}}};

template <typename Show>
void followGrid(Document& document, QObject* owner, Show show) {
    show(document.board().grid);
    QObject::connect(&document, &Document::settingsChanged, owner,
                     [&document, show] { show(document.board().grid); });
}

template <typename Value>
void changeGrid(Document& document, const QWidget& control, Value GridSettings::* setting,
                Value value) {
    GridSettings grid = document.board().grid;
    grid.*setting = value;
    document.setGrid(control.accessibleName(), grid);
}

QSpinBox* boundSpinBox(Document& document, int GridSettings::* setting, QSpinBox* box) {
    followGrid(document, box, [=](const GridSettings& grid) { showValue(*box, grid.*setting); });
    QObject::connect(box, &QSpinBox::valueChanged, &document, [&document, box, setting](int value) {
        changeGrid(document, *box, setting, value);
    });
    return box;
}

QCheckBox* boundCheckBox(Document& document, bool GridSettings::* setting, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    followGrid(document, box, [=](const GridSettings& grid) { box->setChecked(grid.*setting); });
    QObject::connect(box, &QCheckBox::toggled, &document, [&document, box, setting](bool isOn) {
        changeGrid(document, *box, setting, isOn);
    });
    return box;
}

/// The size of that shape with the same shorter side, or as near as the limits allow.
QSize reshaped(const GridSettings& grid, QSize shape) {
    const int shorter = std::min(grid.tileWidth, grid.tileHeight);
    const QSizeF size = QSizeF(shape).scaled(shorter, shorter, Qt::KeepAspectRatioByExpanding);
    return (size * std::min(1.0, maxTileSide / std::max(size.width(), size.height()))).toSize();
}

QComboBox* makeShapeBox(Document& document) {
    auto* box = new QComboBox;
    for (const QSize shape : shapes)
        box->addItem(QStringLiteral("%1:%2").arg(shape.width()).arg(shape.height()));
    box->setPlaceholderText(QObject::tr("Custom"));
    followGrid(document, box, [box](const GridSettings& grid) {
        const auto* found = std::ranges::find_if(shapes, [&](QSize shape) {
            return reshaped(grid, shape) == QSize(grid.tileWidth, grid.tileHeight);
        });
        const QSignalBlocker blocker(box);
        box->setCurrentIndex(found == shapes.end() ? -1 : static_cast<int>(found - shapes.begin()));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &document, [&document, box](int index) {
        GridSettings grid = document.board().grid;
        const QSize size = reshaped(grid, shapes.at(index));
        grid.tileWidth = size.width();
        grid.tileHeight = size.height();
        document.setGrid(box->accessibleName(), grid);
    });
    return box;
}

QComboBox* makeFitBox(Document& document) {
    auto* box = new QComboBox;
    box->addItems({QObject::tr("Fit whole"), QObject::tr("Fill the tile")});
    followGrid(document, box, [box](const GridSettings& grid) {
        box->setCurrentIndex(static_cast<int>(grid.fit));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &document, [&document, box](int index) {
        changeGrid(document, *box, &GridSettings::fit, static_cast<Fit>(index));
    });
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

/// Steps up from "As many as fit" to that many, and not to one column.
class ColumnsBox : public QSpinBox {
public:
    explicit ColumnsBox(const TileGridView& view) : m_view(view) {
        setRange(0, maxColumns);
        setSpecialValueText(QObject::tr("As many as fit"));
    }

    void stepBy(int steps) override {
        QSpinBox::stepBy(value() == 0 && steps > 0 ? m_view.shownColumns() : steps);
    }

private:
    const TileGridView& m_view;
};

} // namespace

QWidget* makeColumnsField(Document& document, const TileGridView& view) {
    auto* field = new QWidget;
    addField(*makeForm(field), QObject::tr("Columns"),
             boundSpinBox(document, &GridSettings::columns, new ColumnsBox(view)));
    return field;
}

QWidget* makeGridDetails(Document& document) {
    auto* details = new QWidget;
    QFormLayout& form = *makeForm(details);
    const auto pixels = [&](int GridSettings::* setting, int low, int high, int step) {
        return boundSpinBox(document, setting, makeSpinBox(low, high, step, QObject::tr(" px")));
    };
    addField(form, QObject::tr("Shape"), makeShapeBox(document));
    addField(form, QObject::tr("Tile width"),
             pixels(&GridSettings::tileWidth, minTileSide, maxTileSide, 8));
    addField(form, QObject::tr("Tile height"),
             pixels(&GridSettings::tileHeight, minTileSide, maxTileSide, 8));
    addField(form, QObject::tr("Gap"), pixels(&GridSettings::gap, 0, maxGap, 2));
    addField(form, QObject::tr("Pictures"), makeFitBox(document));
    addField(form, QObject::tr("Board title"), makeTitleEdit(document));
    form.addRow(boundCheckBox(document, &GridSettings::captions, QObject::tr("Show captions")));
    form.addRow(boundCheckBox(document, &GridSettings::numbers, QObject::tr("Show numbers")));
    return details;
}

} // namespace swapgrid
