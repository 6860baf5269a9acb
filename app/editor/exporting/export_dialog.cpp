#include "editor/exporting/export_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyle>

namespace swapgrid {

ExportDialog::ExportDialog(QWidget* parent, const QString& title, const QString& action)
    : QDialog(parent), m_warning(new QLabel), m_outcome(new QLabel),
      m_accept(new QPushButton(action)) {
    setWindowTitle(title);
    if (parent)
        setLayoutDirection(parent->layoutDirection());

    const int side = style()->pixelMetric(QStyle::PM_ToolBarIconSize);
    m_warning->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(side));
    m_warning->setAccessibleName(tr("Warning"));
    m_outcome->setObjectName(QStringLiteral("outcome"));
    m_outcome->setTextFormat(Qt::PlainText);
    m_outcome->setWordWrap(true);
    // A message that comes and goes must not resize the dialog under the pointer.
    m_outcome->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ExportDialog::setBody(QLayout* body) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->setSpacing(10);
    foot->addWidget(m_warning);
    foot->addWidget(m_outcome, 1);
    foot->addWidget(buttons, 0, Qt::AlignVCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 12);
    column->setSpacing(12);
    column->addLayout(body, 1);
    column->addLayout(foot);
    m_accept->setDefault(true);
}

void ExportDialog::setOutcome(const Result<QString>& outcome) {
    m_outcome->setText(outcome ? *outcome : outcome.error().message);
    m_warning->setVisible(!outcome);
    m_accept->setEnabled(static_cast<bool>(outcome));
}

void ExportDialog::setAction(const QString& action) {
    m_accept->setText(action);
}

QLabel* ExportDialog::newRemarksLabel() {
    auto* label = new QLabel;
    label->setObjectName(QStringLiteral("remarks"));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

void ExportDialog::addField(QFormLayout* form, const QString& label, QWidget* field) {
    // Chinese and Japanese write a mnemonic as "(&A)", and their colon is wide.
    static const QRegularExpression decoration(QStringLiteral("\\(&.\\)|[&:\uff1a]"));
    field->setAccessibleName(QString(label).remove(decoration));
    form->addRow(label, field);
}

} // namespace swapgrid
