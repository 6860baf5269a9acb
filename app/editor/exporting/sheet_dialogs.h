#pragma once

#include "editor/exporting/export_dialog.h"

class QDoubleSpinBox;
class QToolButton;

// The dialogs for the board as it is seen: one picture, or a contact sheet.

namespace swapgrid {

class ExportPreview;

/// The base of both dialogs: the preview, and the choices that decide what is on the sheet.
class SheetDialog : public ExportDialog {
    Q_OBJECT

protected:
    SheetDialog(const ExportContext& context, const QString& memoryKey, const ExportOptions& usual,
                const QString& title);

    /// Adds the rows that lead a form: the part of the board, the title and the columns.
    void addContentRows(QFormLayout* form);
    /// Adds the rows that end a form: the corners, the list, and any remark on the numbers.
    void addLookRows(QFormLayout* form);
    /// Shows the columns and the title that the plan has chosen, and the remark.
    void showSheet(const ExportLayout& sheet, const QString& title);

    [[nodiscard]] ExportPreview* preview() const { return m_preview; }
    [[nodiscard]] QLineEdit* titleField() const { return m_title; }

private:
    ExportPreview* m_preview;
    QLineEdit* m_title;
    QLabel* m_numbersRemark;
};

class PictureDialog : public SheetDialog {
    Q_OBJECT

public:
    explicit PictureDialog(const ExportContext& context);

    [[nodiscard]] FileType fileType() const override;

private:
    QLayout* buildForm();
    Result<QString> showPlan() override;
    void offerBackgrounds();
    [[nodiscard]] bool isJpeg() const;

    QDoubleSpinBox* m_scale;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_background;
    QSizeF m_sheetSize;                 // at scale 1; empty before the first plan
    const QWidget* m_typedIn = nullptr; // the size field that set the scale
};

class ContactSheetDialog : public SheetDialog {
    Q_OBJECT

public:
    explicit ContactSheetDialog(const ExportContext& context);

    [[nodiscard]] FileType fileType() const override;

private:
    QLayout* buildForm();
    QLayout* buildPreview();
    Result<QString> showPlan() override;
    void showPage(int page);

    int m_page = 0;
    QToolButton* m_previous;
    QLabel* m_position;
    QToolButton* m_next;
};

} // namespace swapgrid
