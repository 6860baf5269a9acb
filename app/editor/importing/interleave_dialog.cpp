#include "editor/importing/interleave_dialog.h"

#include "editor/importing/file_dialogs.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace swapgrid {

InterleaveDialog::InterleaveDialog(QWidget* parent)
    : QDialog(parent), m_reversed(new QCheckBox(tr("The backs were scanned in &reverse order"))),
      m_upsideDown(new QCheckBox(tr("The backs are &upside down"))) {
    setWindowTitle(tr("Add Fronts and Backs"));
    auto* form = new QFormLayout(this);
    m_fronts = addInput(*form, tr("&Fronts:"), tr("Fronts"));
    m_backs = addInput(*form, tr("&Backs:"), tr("Backs"));
    m_reversed->setChecked(true);
    form->addRow(QString(), m_reversed);
    form->addRow(QString(), m_upsideDown);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto enable = [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!inputs().contains(QString()));
    };
    for (const QLineEdit* input : {m_fronts, m_backs})
        connect(input, &QLineEdit::textChanged, this, enable);
    enable();
}

QLineEdit* InterleaveDialog::addInput(QFormLayout& form, const QString& label,
                                      const QString& name) {
    auto* input = new QLineEdit;
    input->setAccessibleName(name);
    input->setPlaceholderText(tr("A folder of scans, or a document"));
    input->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    auto* row = new QHBoxLayout;
    row->addWidget(input, 1);
    const auto addBrowseButton = [&](const QString& text, const auto& ask) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        button->setAccessibleDescription(name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [input, ask] {
            if (const QString path = ask(); !path.isEmpty()) {
                rememberFolderOf(path);
                input->setText(QDir::toNativeSeparators(path));
            }
        });
    };
    addBrowseButton(tr("Folder…"), [this, name] {
        return QFileDialog::getExistingDirectory(this, name, lastFolder());
    });
    addBrowseButton(tr("Document…"), [this, name] {
        return QFileDialog::getOpenFileName(this, name, lastFolder(),
                                            tr("Documents (*.pdf *.tif *.tiff *.cbz)"));
    });
    auto* caption = new QLabel(label);
    caption->setBuddy(input);
    form.addRow(caption, row);
    return input;
}

QStringList InterleaveDialog::inputs() const {
    return {QDir::fromNativeSeparators(m_fronts->text()),
            QDir::fromNativeSeparators(m_backs->text())};
}

Interleave InterleaveDialog::direction() const {
    return m_reversed->isChecked() ? Interleave::Reverse : Interleave::Forward;
}

bool InterleaveDialog::areBacksUpsideDown() const {
    return m_upsideDown->isChecked();
}

} // namespace swapgrid
