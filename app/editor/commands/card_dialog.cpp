#include "editor/commands/card_dialog.h"

#include "board/colors.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/icons.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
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

CardDialog::CardDialog(const QString& caption, const std::optional<QString>& title,
                       const QString& color, QWidget* parent)
    : QDialog(parent), m_title(new QPlainTextEdit(this)), m_color(new QLineEdit) {
    setWindowTitle(caption);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    m_title->setVisible(title.has_value());
    if (title) {
        m_title->setPlainText(*title);
        m_title->selectAll();
        m_title->setTabChangesFocus(true);
        m_title->setFixedHeight(fontMetrics().lineSpacing() * 4 + 12);
        m_title->installEventFilter(this);
        addField(*form, tr("Title"), m_title, tr("Shift+Enter begins a new line."));
    }
    m_color->setPlaceholderText(tr("None, or #rrggbb, or a name such as teal"));
    QAction* sample = m_color->addAction(swatchIcon({}), QLineEdit::LeadingPosition);
    addField(*form, tr("Colour"), m_color);
    form->addRow(QString(), makeSwatches());
    QLabel* complaint = makeNote({});
    form->addRow(QString(), complaint);
    form->addRow(buttons);

    connect(m_color, &QLineEdit::textChanged, this, [this, sample, complaint](const QString& text) {
        m_ok->setEnabled(text.trimmed().isEmpty() || cleanColor(text));
        sample->setIcon(swatchIcon(this->color()));
        complaint->setText(m_ok->isEnabled() ? QString() : tr("That is not a colour yet."));
    });
    m_color->setText(color);
}

QString CardDialog::title() const {
    return m_title->toPlainText().trimmed();
}

QString CardDialog::color() const {
    return cleanColor(m_color->text()).value_or(QString());
}

QStringList CardDialog::swatches() {
    return {"#2a9d8f", "#f9c767", "#ee8a5a", "#c4474a", "#f2a2a0",
            "#8a63b8", "#46508c", "#5aa9d6", "#7fb069", "#2b2e34"};
}

QWidget* CardDialog::makeSwatches() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const QString& color : swatches()) {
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
    connect(more, &QToolButton::clicked, this, &CardDialog::chooseColor);
    layout->addSpacing(6);
    layout->addWidget(more);
    return row;
}

void CardDialog::chooseColor() {
    const QColor start = color().isEmpty() ? QColor(Qt::white) : QColor::fromString(color());
    if (const QColor chosen = QColorDialog::getColor(start, this); chosen.isValid())
        m_color->setText(chosen.name());
}

bool CardDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
        !key->modifiers().testFlag(Qt::ShiftModifier)) {
        m_ok->click();
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace swapgrid
