#pragma once

#include "editor/exporting/export_dialog.h"

namespace swapgrid {

class PagesPreview;

/// Asks how a board becomes a PDF or a CBZ with a page for each picture, and shows the pages.
class BookDialog : public ExportDialog {
    Q_OBJECT

public:
    explicit BookDialog(const ExportContext& context);

    [[nodiscard]] FileType fileType() const override;
    void done(int result) override;

private:
    QLayout* buildForm();
    void followFormat();
    Result<QString> showPlan() override;
    [[nodiscard]] QString describeTreatment() const;
    void expectSizes(const BookPlan& plan);
    void expectSizeOf(int index);

    PagesPreview* m_preview;
    QLabel* m_remarks;
    QComboBox* m_format;
    QComboBox* m_pictures = nullptr;
    QCheckBox* m_keepHidden = nullptr;
    QFormLayout* m_form = nullptr;
    std::optional<BookPlan> m_measured; // the plan that the sizes are for
    LatestTask m_measuring;
};

} // namespace swapgrid
