#pragma once

#include "base/latest_task.h"
#include "export/export_job.h"

#include <QDialog>

#include <functional>
#include <vector>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace swapgrid {

/// What the window tells an export.
struct ExportContext {
    QWidget* window = nullptr;
    const Board& board;
    QString boardPath = {}; ///< empty until the board is saved
    SheetStyle screen = {};
    QString scratchFolder = {};      ///< holds pasted pictures until they are saved
    std::vector<int> selection = {}; ///< the selected slots, in order
    /// Gives the board a new Board::exports.
    std::function<void(const QJsonObject&)> remember = [](const QJsonObject&) {};

    /// A name for the result, without an ending.
    [[nodiscard]] QString suggestedStem() const;
    /// Beside the board; for one without a file, where the last export went.
    [[nodiscard]] QString suggestedFolder() const;
    static void noteExportTo(const QString& path);
};

/// The frame of every export dialog: its own controls, a line that says what will be made or why
/// nothing can be, and the buttons. The controls only fill in a request. After each change the job
/// prepares it on another thread, and showPlan() gets the latest result.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct FileType {
        QString filter;
        QStringList endings; ///< none if the request names a folder
    };

    [[nodiscard]] ExportJob& job() { return m_job; }
    [[nodiscard]] const ExportRequest& request() const { return m_request; }
    [[nodiscard]] bool isPlanning() const { return m_planning.isPending() || !m_hasPlanned; }
    [[nodiscard]] const Result<ExportPlan>& plan() const { return m_plan; }
    /// A single section's export is named after it.
    [[nodiscard]] QString suggestedStem() const;
    [[nodiscard]] virtual FileType fileType() const { return {}; }

    /// Waits for the plan, and gives the board the choices to keep.
    void accept() override;

protected:
    /// The dialog starts with the board's choices under `memoryKey`, over `usual`. `action` is the
    /// text of the button that accepts.
    ExportDialog(const ExportContext& context, const QString& memoryKey, const ExportOptions& usual,
                 const QString& title, const QString& action);

    /// Lays the dialog out and starts the first plan; call it once.
    void setBody(QLayout* body);
    void setAction(const QString& action);
    /// Shows plan(), and returns the line beside the buttons. An error disables accepting.
    virtual Result<QString> showPlan() = 0;
    /// What the plan would do to its folder, for copies.
    [[nodiscard]] const FolderChanges& folderChanges() const { return m_folderChanges; }
    /// Called just before the dialog is accepted; false keeps it open. It may change `memory`, the
    /// choices that the board will remember.
    virtual bool confirm(ExportPlan& plan, QJsonObject& memory);

    [[nodiscard]] ExportOptions& options() { return m_request.options; }
    void setOption(ExportOption option, const QVariant& value);
    void setTarget(const Result<QString>& folder);
    void replan();

    // Controls that stand for one option each, with its range.
    [[nodiscard]] QCheckBox* checkBoxFor(ExportOption option, const QString& text,
                                         bool isInverse = false);
    [[nodiscard]] QSpinBox* spinBoxFor(ExportOption option, const QString& suffix = {});
    [[nodiscard]] QLineEdit* lineEditFor(ExportOption option);
    /// An invalid value leaves the option out.
    [[nodiscard]] QComboBox* comboBoxFor(ExportOption option,
                                         const QList<std::pair<QString, QVariant>>& items);
    /// Makes those controls show `shown`, as if it were chosen.
    void showOptions(const ExportOptions& shown);

    /// Adds a row whose label is also the field's accessible name.
    static void addField(QFormLayout* form, const QString& label, QWidget* field);
    /// The whole board, the selection or one section; hidden if there is nothing to choose.
    void addScopeField(QFormLayout* form, const QString& label);
    /// The paper, its orientation and the margins. `ownSize` offers to have no paper.
    void addPaperFields(QFormLayout* form, const QString& label, const QString& ownSize = {});
    /// For plain text of any length, which never widens the dialog.
    [[nodiscard]] static QLabel* newRemarksLabel();

    [[nodiscard]] const ExportContext& context() const { return m_context; }

private:
    void showOutcome(const Result<QString>& outcome);

    ExportContext m_context;
    QString m_memoryKey;
    ExportRequest m_request;
    QJsonObject m_firstChoices;
    Status m_targetStatus;
    ExportJob m_job;
    Result<ExportPlan> m_plan = Error();
    FolderChanges m_folderChanges;
    bool m_hasPlanned = false;
    bool m_acceptsWhenPlanned = false;
    std::vector<std::function<void(const ExportOptions&)>> m_showers; // one for each control
    QLabel* m_warning;
    QLabel* m_outcome;
    QPushButton* m_accept;
    LatestTask m_planning;
};

} // namespace swapgrid
