#pragma once

#include "editor/exporting/sheet/sheet_dialog.h"
#include "export/sheet/image_export.h"

class QComboBox;
class QDoubleSpinBox;

namespace swapgrid {

/// Asks how to export the board as one picture. The board must outlive it.
class PictureDialog : public SheetDialog {
    Q_OBJECT

public:
    PictureDialog(QWidget* parent, const Board& board, const SheetStyle& screen,
                  const std::vector<int>& selection = {});

    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] ImageFormat format() const;

    void accept() override;

private:
    void buildForm();
    /// Shows `scale` in each of the size fields but the one being typed in.
    void setScale(double scale, const QWidget* typedIn = nullptr);
    void offerBackgrounds();
    void restyle();

    SheetStyle m_screen;
    Status m_sheetStatus;
    double m_scale = 1;
    QDoubleSpinBox* m_scaleField;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_format;
    QComboBox* m_background;
};

} // namespace swapgrid
