#include "editor/exporting/folder_dialogs.h"

#include "editor/exporting/copies_table.h"
#include "editor/exporting/folder_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace swapgrid {
namespace {

bool holdsExport(const QString& folder) {
    return !folder.isEmpty() && (QFileInfo::exists(folder + u'/' + recordName) ||
                                 QFileInfo::exists(folder + u'/' + stagingName));
}

QString usualCopiesName(const ExportContext& context) {
    return QObject::tr("%1 numbered").arg(context.suggestedStem());
}

/// The default folder for a board's copies, which the board need not store. Empty for a board that
/// has no file, since such boards cannot be told apart.
QString usualCopiesFolder(const ExportContext& context) {
    return context.boardPath.isEmpty()
               ? QString()
               : QDir(context.suggestedFolder()).filePath(usualCopiesName(context));
}

QString firstCopiesFolder(const ExportContext& context) {
    for (const QString& folder :
         {context.board.exports[u"copies"][u"folder"].toString(), usualCopiesFolder(context)}) {
        if (holdsExport(folder))
            return folder;
    }
    return unusedPath(context.suggestedFolder(), usualCopiesName(context));
}

} // namespace

CopiesDialog::CopiesDialog(const ExportContext& context)
    : ExportDialog(context, "copies", ExportOptions(ExportKind::Copies),
                   tr("Export Numbered Copies"), tr("C&opy")),
      m_field(new FolderField(firstCopiesFolder(context), FolderField::Picks::TheFolder)),
      m_update(new QCheckBox(tr("&Update the earlier export in this folder"))),
      m_kind(new QComboBox), m_size(spinBoxFor(ExportOption::Size, tr(" px"))),
      m_quality(spinBoxFor(ExportOption::Quality)),
      m_asFramed(checkBoxFor(ExportOption::AsFramed, tr("Cut each to what its tile sho&ws"))),
      m_table(new CopiesTable), m_remarks(newRemarksLabel()) {
    auto* body = new QVBoxLayout;
    body->addLayout(buildForm());
    body->addWidget(m_table, 1);
    body->addWidget(m_remarks);
    setTarget(m_field->folder());
    setUpdating(holdsExport(request().target));
    setBody(body);
    resize(760, 560);

    connect(m_field, &FolderField::changed, this, [this] {
        setTarget(m_field->folder());
        setUpdating(false); // the user has yet to agree to changes in that folder
        replan();
    });
    connect(m_update, &QCheckBox::clicked, this, [this](bool updates) {
        setUpdating(updates);
        replan();
    });
    connect(m_kind, &QComboBox::currentIndexChanged, this,
            [this](int index) { setOption(ExportOption::Size, index == 1 ? m_size->value() : 0); });
    m_field->setFocus();
}

QLayout* CopiesDialog::buildForm() {
    QCheckBox* sectionFolders =
        checkBoxFor(ExportOption::SectionFolders, tr("A folder for each &section"));

    auto* form = new QFormLayout;
    auto* make = new QLabel(tr("&Make:"));
    make->setBuddy(m_kind);
    form->addRow(tr("&Folder:"), m_field);
    form->addRow(QString(), m_update);
    addScopeField(form, tr("&Tiles:"));
    form->addRow(make, buildSizeRow());
    form->addRow(QString(), m_asFramed);
    form->setRowVisible(m_asFramed, framesPictures(job().board().grid));
    addPatternField(form, lineEditFor(ExportOption::Name));
    form->addRow(QString(), sectionFolders);
    form->setRowVisible(sectionFolders, hasSections(job().board()));
    return form;
}

QLayout* CopiesDialog::buildSizeRow() {
    constexpr int usualSide = 2048;
    m_kind->setAccessibleName(tr("Make"));
    m_kind->addItems({tr("Copies of the originals"), tr("Resized JPEGs, without location")});
    const QSignalBlocker blocker(m_size);
    m_size->setValue(usualSide);
    m_size->setAccessibleName(tr("Long side"));
    m_size->setPrefix(tr("Long side") + u' ');
    m_quality->setAccessibleName(tr("Quality"));
    m_quality->setPrefix(tr("Quality") + u' ');

    auto* row = new QHBoxLayout;
    row->addWidget(m_kind, 1);
    row->addWidget(m_size);
    row->addWidget(m_quality);
    return row;
}

/// An update starts from the options that the folder has recorded, whatever was chosen before.
void CopiesDialog::setUpdating(bool updates) {
    if (updates)
        options() = ExportOptions(ExportKind::Copies, {{ExportOption::SkipMissing, true}});
    options().set(ExportOption::Update, updates);
    m_update->setChecked(updates);
    m_update->setEnabled(holdsExport(request().target));
    setAction(updates ? tr("Up&date") : tr("C&opy"));
}

Result<QString> CopiesDialog::showPlan() {
    // What the controls show stays chosen if the user goes on to another folder.
    if (plan())
        options() = plan()->request.options;
    showOptions(options());
    const bool resizes = options().wholeNumber(ExportOption::Size) > 0;
    const QSignalBlocker blocker(m_kind);
    m_kind->setCurrentIndex(resizes ? 1 : 0);
    m_size->setEnabled(resizes);
    m_quality->setEnabled(resizes);
    m_asFramed->setEnabled(resizes);
    m_table->setChanges(folderChanges());
    m_remarks->setText(plan() ? plan()->remarks.join(u'\n') : QString());
    m_remarks->setVisible(!m_remarks->text().isEmpty());
    return plan() ? describeChanges() : plan().error();
}

Result<QString> CopiesDialog::describeChanges() const {
    using enum FolderChanges::Obstacle;
    const FolderChanges& changes = folderChanges();
    const FolderChanges::Obstacle obstacle = changes.obstacle(false);
    if (obstacle == AnotherBoard)
        return Error{changes.describe(obstacle) + u' ' + tr("Choose another.")};
    if (obstacle == NameTaken || obstacle == OtherOrder) {
        if (m_update->isEnabled() && !m_update->isChecked())
            return Error{tr("This folder holds an earlier export. Update it, or choose another.")};
        if (obstacle == NameTaken)
            return Error{tr("Other files in this folder have these names. Choose another folder.")};
        return Error{tr("This folder holds these pictures in another order. Choose another.")};
    }
    if (changes.count(FileChange::Action::Skip) == std::ssize(changes.files))
        return noneCanBeRead(missingFrom(changes.files));

    const auto countOf = [&changes](bool isFollower) {
        return static_cast<int>(std::ranges::count_if(changes.files, [=](const PlannedFile& file) {
            return file.isFollower == isFollower && file.problem.isEmpty();
        }));
    };
    QStringList parts{m_update->isChecked() ? changes.summary()
                                            : tr("%Ln picture(s)", nullptr, countOf(false))};
    if (!m_update->isChecked() && countOf(true) > 0)
        parts.append(tr("%Ln companion file(s)", nullptr, countOf(true)));
    if (const size_t missing = missingFrom(changes.files).size(); missing > 0)
        parts.append(tr("%L1 missing").arg(missing));
    return parts.join(QStringLiteral(" · "));
}

bool CopiesDialog::confirm(ExportPlan& plan, QJsonObject& memory) {
    if (!folderChanges().lastCopies.isEmpty()) {
        QMessageBox box(QMessageBox::Warning, windowTitle(),
                        folderChanges().describe(FolderChanges::Obstacle::LastCopies),
                        QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        const QPushButton* trash = box.addButton(tr("Move to &Trash"), QMessageBox::AcceptRole);
        box.setDefaultButton(QMessageBox::Cancel);
        box.exec();
        if (box.clickedButton() != trash)
            return false;
        std::get<CopiesPlan>(plan.work).folder.isForced = true;
    }
    if (m_update->isChecked()) // the folder's record keeps the options
        memory = context().board.exports[u"copies"].toObject();
    memory.remove(u"folder");
    if (plan.request.target != usualCopiesFolder(context()))
        memory.insert(u"folder", plan.request.target);
    return true;
}

BoardFolderDialog::BoardFolderDialog(const ExportContext& context)
    : ExportDialog(context, {}, ExportOptions(ExportKind::BoardFolder), tr("Save with Pictures"),
                   tr("&Save")),
      m_remarks(newRemarksLabel()) {
    auto* about = new QLabel(tr("Makes a folder with the board and a copy of each of its pictures, "
                                "ready to send to someone. The open board stays as it is."));
    about->setWordWrap(true);
    auto* field = new FolderField(unusedPath(context.suggestedFolder(), context.suggestedStem()),
                                  FolderField::Picks::ItsParent);
    auto* form = new QFormLayout;
    form->addRow(tr("&Folder:"), field);
    auto* body = new QVBoxLayout;
    body->addWidget(about);
    body->addLayout(form);
    body->addWidget(m_remarks, 1);
    setTarget(field->folder());
    setBody(body);

    connect(field, &FolderField::changed, this, [this, field] {
        setTarget(field->folder());
        replan();
    });
    field->setFocus();
}

Result<QString> BoardFolderDialog::showPlan() {
    m_remarks->setText(plan() ? plan()->remarks.join(u'\n') : QString());
    return plan() ? Result<QString>(QString()) : plan().error();
}

} // namespace swapgrid
