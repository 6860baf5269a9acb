#pragma once

#include "editor/exporting/export_dialog.h"
#include "export/book/book.h"

class QComboBox;
class QSpinBox;

namespace swapgrid {

class PagesPreview;
class ScopeBox;

/// Asks how a board becomes a PDF or a CBZ with a page for each picture, and shows the pages.
/// The board must outlive it.
class BookDialog : public ExportDialog {
    Q_OBJECT

public:
    BookDialog(QWidget* parent, const Board& board, const std::vector<int>& selection,
               FileSurvey problems);

    [[nodiscard]] bool isPdf() const;
    [[nodiscard]] const Book& book() const { return m_book; }
    [[nodiscard]] BookPaper paper() const;

    void accept() override;

private:
    QLayout* buildForm();
    void restoreChoices();
    void refresh();
    Result<QString> makeBook();

    const Board& m_board;
    FileSurvey m_problems;
    Book m_book;
    PagesPreview* m_preview;
    QComboBox* m_format;
    ScopeBox* m_scope;
    QComboBox* m_paper;
    QComboBox* m_orientation;
    QSpinBox* m_margins;
    QLabel* m_remarks;
    QFormLayout* m_form;
};

} // namespace swapgrid
