#pragma once

#include "editor/exporting/sheet/sheet_dialog.h"
#include "export/sheet/pdf_pages.h"

class QComboBox;
class QToolButton;

namespace swapgrid {

/// Asks how to lay the board on paper, and shows the pages. The board must outlive it.
class PdfDialog : public SheetDialog {
    Q_OBJECT

public:
    PdfDialog(QWidget* parent, const Board& board, const SheetStyle& screen, const QString& title,
              const std::vector<int>& selection = {});

    [[nodiscard]] PageSetup setup() const;
    [[nodiscard]] int pageCount() const { return m_pagination ? m_pagination->count() : 0; }

    void accept() override;

private:
    QLayout* buildForm(bool offersSections);
    QLayout* buildPreview();
    void restoreChoices();
    void layOut();
    void showPage(int page);

    Qt::LayoutDirection m_direction;
    std::shared_ptr<const Pagination> m_pagination; // null while there can be no pages
    int m_page = 0;
    QToolButton* m_previous;
    QLabel* m_position;
    QToolButton* m_next;
    QComboBox* m_paper;
    QComboBox* m_orientation;
    QSpinBox* m_margins;
    QCheckBox* m_onePage;
    QCheckBox* m_pagePerSection;
    QCheckBox* m_pageNumbers;
};

} // namespace swapgrid
