#include "editor/importing/clocks_dialog.h"

#include "import/capture_times.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace swapgrid {
namespace {

/// A camera's model is the file's text, and must not be read as markup.
QLabel* makeCameraLabel(const QString& text, bool wraps = false) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    return label;
}

} // namespace

ClocksDialog::ClocksDialog(const QMap<QString, int>& cameras, CameraClocks clocks,
                           const QString& note, QWidget* parent)
    : QDialog(parent), m_clocks(std::move(clocks)),
      m_sorts(new QCheckBox(tr("&Sort the board by capture time"))),
      m_error(makeCameraLabel({}, true)) {
    setWindowTitle(tr("Camera Clocks"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->addWidget(new QLabel(tr("Add hours:minutes:seconds")), 0, 2);
    for (const auto& [camera, count] : cameras.asKeyValueRange()) {
        auto* field = new QLineEdit(clockShiftText(clockShiftOf(m_clocks, camera)));
        field->setAccessibleName(tr("Time to add to %1").arg(camera));
        m_fields.insert(camera, field);
        const int row = grid->rowCount();
        grid->addWidget(makeCameraLabel(camera.left(60)), row, 0);
        grid->addWidget(new QLabel(tr("%Ln picture(s)", nullptr, count)), row, 1,
                        Qt::AlignTrailing);
        grid->addWidget(field, row, 2);
    }
    m_sorts->setChecked(true);
    m_error->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &ClocksDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(12);
    column->addWidget(makeCameraLabel(note, true));
    column->addLayout(grid);
    column->addWidget(m_error);
    column->addWidget(m_sorts);
    column->addWidget(buttons);
}

bool ClocksDialog::sortsAfterwards() const {
    return m_sorts->isChecked();
}

void ClocksDialog::accept() {
    for (const auto& [camera, field] : m_fields.asKeyValueRange()) {
        const Result<qint64> shift =
            field->text().trimmed().isEmpty() ? 0 : parseClockShift(field->text());
        if (!shift) {
            m_error->setText(shift.error().message);
            m_error->show();
            field->setAccessibleDescription(shift.error().message);
            field->setFocus();
            field->selectAll();
            return;
        }
        setClockShift(m_clocks, camera, *shift);
    }
    QDialog::accept();
}

} // namespace swapgrid
