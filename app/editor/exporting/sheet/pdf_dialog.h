#pragma once

#include "editor/exporting/export_dialog.h"
#include "export/sheet/export_layout.h"
#include "export/sheet/pdf_pages.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace swapgrid {

class ExportPreview;

/// Asks how to lay the board on paper, and shows the pages. The board must outlive it.
class PdfDialog : public ExportDialog {
    Q_OBJECT

public:
    PdfDialog(QWidget* parent, const Board& board, const SheetStyle& screen, const QString& title);

    [[nodiscard]] const ExportLayout& sheet() const { return m_sheet; }
    [[nodiscard]] PageSetup setup() const;
    [[nodiscard]] int pageCount() const { return m_pageCount; }

    /// Also keeps the choices for the next time.
    void accept() override;

private:
    QLayout* buildForm();
    QLayout* buildPreview();
    void restoreChoices();
    void layOut();
    void showPage(int page);

    ExportLayout m_sheet;
    int m_pageCount = 0;
    int m_page = 0;
    ExportPreview* m_preview;
    QToolButton* m_previous;
    QLabel* m_position;
    QToolButton* m_next;
    QLineEdit* m_title;
    QComboBox* m_paper;
    QComboBox* m_orientation;
    QSpinBox* m_margins;
    QSpinBox* m_columns;
    QCheckBox* m_onePage;
    QCheckBox* m_pageNumbers;
};

} // namespace swapgrid
