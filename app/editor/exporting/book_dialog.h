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

private:
    QLayout* buildForm();
    void followFormat();
    Result<QString> showPlan() override;

    PagesPreview* m_preview;
    QLabel* m_remarks;
    QComboBox* m_format;
};

} // namespace swapgrid
