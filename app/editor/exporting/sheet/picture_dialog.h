#pragma once

#include "editor/exporting/export_dialog.h"
#include "export/sheet/export_layout.h"
#include "export/sheet/image_export.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace swapgrid {

class ExportPreview;

/// Asks how to export the board as one picture. The board must outlive it.
class PictureDialog : public ExportDialog {
    Q_OBJECT

public:
    PictureDialog(QWidget* parent, const Board& board, const SheetStyle& screen);

    [[nodiscard]] const ExportLayout& sheet() const { return m_sheet; }
    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] ImageFormat format() const;

    /// Also keeps the choices for the next time.
    void accept() override;

private:
    void buildForm();
    /// Shows `scale` in each of the size fields but the one being typed in.
    void setScale(double scale, const QWidget* typedIn = nullptr);
    void offerBackgrounds();
    void restyle();

    SheetStyle m_screen;
    ExportLayout m_sheet;
    double m_scale = 1;
    ExportPreview* m_preview;
    QDoubleSpinBox* m_scaleField;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_columns;
    QComboBox* m_format;
    QComboBox* m_background;
};

} // namespace swapgrid
