#include "editor/widgets/dialogs.h"

#include "editor/widgets/form_widgets.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>

#include <algorithm>

namespace swapgrid {
namespace {

bool mayReplace(QWidget* window, const QString& title, const QString& path) {
    QMessageBox box(QMessageBox::Warning, title,
                    QObject::tr("“%1” exists. Replace it?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

bool askToUnlock(QWidget* parent, const QString& file) {
    const QString question = QObject::tr("Enter the password of “%1”. It will not be stored.")
                                 .arg(QFileInfo(file).fileName());
    QString label = question;
    for (bool isLocked = needsPassword(file); isLocked;) {
        QInputDialog dialog(parent);
        dialog.setWindowTitle(QObject::tr("Password"));
        dialog.setLabelText(label);
        dialog.setTextEchoMode(QLineEdit::Password);
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        if (dialog.exec() != QDialog::Accepted)
            return false;
        isLocked = !unlockDocument(file, dialog.textValue());
        label = question + u'\n' + QObject::tr("That is not the password.");
    }
    return true;
}

} // namespace

void showError(QWidget* window, const QString& heading, const QString& message) {
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
                    heading + QStringLiteral("\n\n") + message, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

void showProblems(QWidget* parent, const QStringList& problems, const QString& heading) {
    constexpr qsizetype mostListed = 12;
    if (problems.isEmpty())
        return;
    QStringList lines = problems.mid(0, mostListed);
    if (problems.size() > mostListed)
        lines.append(QObject::tr("…and %L1 more.").arg(problems.size() - mostListed));
    showError(parent, heading.isEmpty() ? QObject::tr("Not everything could be read.") : heading,
              lines.join(u'\n'));
}

QString askSavePath(QWidget* window, const QString& title, const QString& suggestion,
                    const QString& filter, const QStringList& endings) {
    QFileDialog dialog(window, title, QFileInfo(suggestion).absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endings.first());
    dialog.selectFile(QFileInfo(suggestion).fileName());
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QString path = dialog.selectedFiles().constFirst();
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return path;
    // Add the ending, and ask before replacing that file. The dialog took "Scene 1.2" to have an
    // ending already, so it checked another name.
    path += u'.' + endings.first();
    const bool isThere = QFileInfo::exists(path) || QFileInfo(path).isSymLink();
    return !isThere || mayReplace(window, title, path) ? path : QString();
}

bool askForPasswords(QWidget* parent, const QStringList& files) {
    return std::ranges::all_of(files, [parent](const QString& file) {
        return kindOfFile(file) != FileKind::Pdf || askToUnlock(parent, file);
    });
}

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
