#pragma once

#include "editor/exporting/export_dialog.h"
#include "export/sheet/export_layout.h"

#include <vector>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace swapgrid {

class ExportPreview;
class ScopeBox;

/// What the picture dialog and the PDF dialog share: the preview, and the choices that decide what
/// is on the sheet. The board must outlive it.
class SheetDialog : public ExportDialog {
    Q_OBJECT

public:
    [[nodiscard]] const ExportLayout& sheet() const { return m_sheet; }

    /// Also keeps the choices for the next time.
    void accept() override;

Q_SIGNALS:
    /// One of the shared choices has changed.
    void choiceChanged();

protected:
    struct Content {
        const Board& board;
        const std::vector<int>& selection;
        int columns = 0; ///< as the window shows them
        QString title;
    };

    SheetDialog(QWidget* parent, const QString& windowTitle, const Content& content);

    /// Adds the rows that lead a form: the part of the board, the title and the columns.
    void addContentRows(QFormLayout* form);
    /// Adds the rows that end a form: the corners, the list, and any remark on the numbers.
    void addLookRows(QFormLayout* form);
    /// Remakes sheet() from the shared choices and the rest of `style`.
    Status layOutSheet(SheetStyle style);

    void focusTitle();
    [[nodiscard]] QString title() const;
    [[nodiscard]] ExportPreview* preview() const { return m_preview; }

private:
    void fitColumnsToScope();

    const Board& m_board;
    int m_shownColumns;
    ExportLayout m_sheet;
    ExportPreview* m_preview;
    ScopeBox* m_scope;
    QLineEdit* m_title;
    QSpinBox* m_columns;
    QCheckBox* m_squareCorners;
    QCheckBox* m_titleList;
    QLabel* m_numbersRemark;
};

} // namespace swapgrid
