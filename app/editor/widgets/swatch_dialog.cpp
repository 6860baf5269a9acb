#include "editor/widgets/swatch_dialog.h"

#include "board/colors.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/icons.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace swapgrid {
namespace {

QIcon swatchIcon(const QString& color) {
    return drawnIcon({20, 20}, [color](QPainter& painter, const QColor& ink) {
        painter.setPen(QPen(QColor(ink.red(), ink.green(), ink.blue(), 70), 1));
        painter.setBrush(color.isEmpty() ? QBrush() : QBrush(QColor::fromString(color)));
        painter.drawRoundedRect(QRectF(0.5, 0.5, 19, 19), 4, 4);
    });
}

} // namespace

SwatchDialog::SwatchDialog(const QString& caption, const QString& color, QWidget* parent)
    : QDialog(parent), m_color(new QLineEdit) {
    setWindowTitle(caption);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    m_color->setPlaceholderText(tr("None, or #rrggbb, or a name such as teal"));
    QAction* sample = m_color->addAction(swatchIcon({}), QLineEdit::LeadingPosition);
    addField(*form, tr("Colour"), m_color);
    form->addRow(QString(), makeSwatches());
    QLabel* complaint = makeNote({});
    form->addRow(QString(), complaint);
    form->addRow(buttons);

    connect(m_color, &QLineEdit::textChanged, this,
            [this, ok, sample, complaint](const QString& text) {
                ok->setEnabled(text.trimmed().isEmpty() || cleanColor(text));
                sample->setIcon(swatchIcon(this->color()));
                complaint->setText(ok->isEnabled() ? QString() : tr("That is not a known colour."));
            });
    m_color->setText(color);
}

QString SwatchDialog::color() const {
    return cleanColor(m_color->text()).value_or(QString());
}

QWidget* SwatchDialog::makeSwatches() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const QString& color : swatchColors()) {
        auto* button = new QToolButton;
        button->setIcon(swatchIcon(color));
        button->setIconSize({20, 20});
        button->setAutoRaise(true);
        button->setAccessibleName(color);
        button->setToolTip(color);
        connect(button, &QToolButton::clicked, this, [this, color] { m_color->setText(color); });
        layout->addWidget(button);
    }
    auto* more = new QToolButton;
    more->setText(tr("More…"));
    connect(more, &QToolButton::clicked, this, &SwatchDialog::chooseColor);
    layout->addSpacing(6);
    layout->addWidget(more);
    return row;
}

void SwatchDialog::chooseColor() {
    const QColor start = color().isEmpty() ? QColor(Qt::white) : QColor::fromString(color());
    if (const QColor chosen = QColorDialog::getColor(start, this); chosen.isValid())
        m_color->setText(chosen.name());
}

} // namespace swapgrid
