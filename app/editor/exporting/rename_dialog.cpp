#include "editor/exporting/rename_dialog.h"

#include "editor/exporting/copies_table.h"
#include "export/files/copy_names.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace swapgrid {

RenameDialog::RenameDialog(QWidget* parent, Board board, RenameHistory history)
    : QDialog(parent), m_board(std::move(board)), m_history(std::move(history)),
      m_pattern(new QLineEdit(usualNamePattern)),
      m_undo(new QCheckBox(tr("&Put back the names from before the last rename"))),
      m_table(new CopiesTable), m_outcome(new QLabel), m_rename(new QPushButton(tr("&Rename"))) {
    setWindowTitle(tr("Rename Originals"));
    m_table->setAccessibleName(tr("New names"));
    m_outcome->setObjectName(QStringLiteral("outcome"));
    m_outcome->setTextFormat(Qt::PlainText);
    m_outcome->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_rename, QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 12);
    form->setVerticalSpacing(10);
    addPatternField(form, m_pattern);
    form->addRow(QString(), m_undo);
    form->setRowVisible(m_undo, !m_history.empty());
    form->addRow(m_table);
    form->addRow(m_outcome);
    form->addRow(buttons);
    m_rename->setDefault(true);
    resize(680, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_pattern, &QLineEdit::textChanged, this, &RenameDialog::replan);
    connect(m_undo, &QCheckBox::toggled, this, &RenameDialog::replan);
    replan();
}

void RenameDialog::replan() {
    m_rename->setEnabled(false); // nothing is renamed that has not been shown
    m_pattern->setEnabled(!m_undo->isChecked());
    m_planning.start(
        [this, pattern = m_pattern->text(), isUndo = m_undo->isChecked()](Progress& progress) {
            return isUndo ? planRenameUndo(m_board, m_history)
                          : planRename(m_board, m_history, pattern, progress);
        },
        [this](const Result<RenamePlan>& plan) { showPlan(plan); });
}

void RenameDialog::showPlan(const Result<RenamePlan>& plan) {
    m_plan = plan ? *plan : RenamePlan();
    const QSet<QString> inTheWay(m_plan.inTheWay.begin(), m_plan.inTheWay.end());
    FolderChanges rows;
    for (const FileMove& move : m_plan.moves) {
        rows.files.push_back({QFileInfo(move.to).fileName(), {}, {move.from}});
        rows.changes.push_back({inTheWay.contains(move.to) ? FileChange::Action::NameTaken
                                                           : FileChange::Action::Write});
    }
    m_table->setChanges(rows);

    const Status status = plan ? plan->check() : plan.error();
    const int count = static_cast<int>(m_plan.moves.size());
    const QString outcome =
        count == 0 ? tr("The files have these names already.")
                   : tr("%Ln file(s) will be renamed, and the board saved.", nullptr, count);
    m_outcome->setText(
        (m_plan.remarks + QStringList(status ? outcome : status.error().message)).join(u'\n'));
    m_rename->setEnabled(status && (count > 0 || m_plan.isUndo));
}

} // namespace swapgrid
