#include "editor/exporting/sheet/sheet_dialog.h"

#include "editor/exporting/scope_box.h"
#include "editor/exporting/sheet/export_preview.h"
#include "editor/widgets/form_widgets.h"
#include "export/files/copy_numbers.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSettings>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr QLatin1StringView squareCornersKey("export/sheet/squareCorners");

} // namespace

SheetDialog::SheetDialog(QWidget* parent, const QString& windowTitle, const Content& content)
    : ExportDialog(parent, windowTitle, tr("&Export…")), m_board(content.board),
      m_shownColumns(content.columns > 0 ? content.columns
                                         : metricsOf(m_board.grid, m_board.count()).columns),
      m_sheet(Board(), {}), m_preview(new ExportPreview),
      m_scope(new ScopeBox(m_board, content.selection)), m_title(new QLineEdit(content.title)),
      m_columns(new QSpinBox), m_squareCorners(new QCheckBox(tr("Square co&rners"))),
      m_titleList(new QCheckBox(tr("N&umbered list of titles"))), m_numbersRemark(makeNote({})) {
    m_title->setPlaceholderText(tr("No title"));
    m_title->setMinimumWidth(24 * fontMetrics().horizontalAdvance(u'x'));
    m_columns->setRange(1, maxColumns);
    fitColumnsToScope();
    m_squareCorners->setChecked(QSettings().value(squareCornersKey).toBool());
    m_numbersRemark->setObjectName(QStringLiteral("numbers"));
    m_numbersRemark->setTextFormat(Qt::PlainText);

    connect(m_scope, &ScopeBox::currentIndexChanged, this, [this] {
        fitColumnsToScope();
        Q_EMIT choiceChanged();
    });
    connect(m_title, &QLineEdit::textChanged, this, &SheetDialog::choiceChanged);
    connect(m_columns, &QSpinBox::valueChanged, this, &SheetDialog::choiceChanged);
    for (const QCheckBox* box : {m_squareCorners, m_titleList})
        connect(box, &QCheckBox::toggled, this, &SheetDialog::choiceChanged);
}

void SheetDialog::accept() {
    QSettings().setValue(squareCornersKey, m_squareCorners->isChecked());
    ExportDialog::accept();
}

void SheetDialog::addContentRows(QFormLayout* form) {
    addField(form, tr("T&iles:"), m_scope);
    addField(form, tr("&Title:"), m_title);
    addField(form, tr("Co&lumns:"), m_columns);
    form->setRowVisible(m_scope, m_scope->hasChoices());
    // The columns of a cell board are part of its plan.
    form->setRowVisible(m_columns, m_board.grid.layout == LayoutKind::Flow);
}

void SheetDialog::addLookRows(QFormLayout* form) {
    form->addRow(QString(), m_squareCorners);
    form->addRow(QString(), m_titleList);
    form->addRow(m_numbersRemark);
}

Status SheetDialog::layOutSheet(SheetStyle style) {
    Result<BoardPart> part = exportedPart(m_board, m_scope->scope());
    style.columns = m_board.grid.layout == LayoutKind::Flow ? m_columns->value() : 0;
    style.squareCorners = m_squareCorners->isChecked();
    style.listsTitles = m_titleList->isChecked();
    m_sheet = ExportLayout(part ? std::move(*part) : BoardPart(), style);

    const bool showsNumbers = m_board.grid.numbers || style.listsTitles;
    m_numbersRemark->setText(
        showsNumbers ? whyNumbersDiffer(m_board, m_sheet.part(), Numbering::Board) : QString());
    m_numbersRemark->setVisible(!m_numbersRemark->text().isEmpty());
    return part ? Status() : part.error();
}

void SheetDialog::focusTitle() {
    m_title->setFocus();
}

QString SheetDialog::title() const {
    return m_title->text();
}

/// A few selected tiles, or a few short tiers, would otherwise stand in a corner of a wide sheet.
void SheetDialog::fitColumnsToScope() {
    int columns = m_shownColumns;
    if (m_scope->scope().selection || hasElasticLanes(m_board)) {
        if (const Result<BoardPart> part = exportedPart(m_board, m_scope->scope()))
            columns = columnsOfWidestSection(part->board, m_shownColumns);
    }
    const QSignalBlocker blocker(m_columns);
    m_columns->setValue(columns);
}

} // namespace swapgrid
