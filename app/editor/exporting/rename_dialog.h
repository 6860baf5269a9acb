#pragma once

#include "base/latest_task.h"
#include "export/files/rename_plan.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace swapgrid {

class CopiesTable;

/// Lists every change that renaming a board's originals would make, or taking the last rename back.
class RenameDialog : public QDialog {
    Q_OBJECT

public:
    RenameDialog(QWidget* parent, Board board, RenameHistory history);

    [[nodiscard]] bool isPlanning() const { return m_planning.isPending(); }
    /// Once the dialog is accepted, this is the plan that it showed.
    [[nodiscard]] const RenamePlan& plan() const { return m_plan; }

private:
    void replan();
    void showPlan(const Result<RenamePlan>& plan);

    const Board m_board;
    const RenameHistory m_history;
    RenamePlan m_plan;
    QLineEdit* m_pattern;
    QCheckBox* m_undo;
    CopiesTable* m_table;
    QLabel* m_outcome;
    QPushButton* m_rename;
    LatestTask m_planning;
};

} // namespace swapgrid
