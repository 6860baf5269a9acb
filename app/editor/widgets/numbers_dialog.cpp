#include "editor/widgets/numbers_dialog.h"

#include "editor/widgets/form_widgets.h"

#include <QDialogButtonBox>

namespace swapgrid {

NumbersDialog::NumbersDialog(QWidget& parent, const QString& title,
                             std::initializer_list<std::pair<QString, QSpinBox*>> fields)
    : QDialog(&parent) {
    constexpr int roomForTitle = 340;
    setWindowTitle(title);
    setMinimumWidth(roomForTitle);
    auto* form = new QFormLayout(this);
    for (const auto& [label, box] : fields)
        addField(*form, label, box);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    fields.begin()->second->selectAll();
}

} // namespace swapgrid
