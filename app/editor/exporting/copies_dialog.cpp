#include "editor/exporting/copies_dialog.h"

#include "editor/exporting/copies_table.h"
#include "editor/exporting/folder_field.h"
#include "editor/exporting/scope_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

#include <algorithm>

namespace swapgrid {
namespace {

QString copiesGroupOf(const QString& boardPath) {
    return QStringLiteral("export/copies/") +
           QCryptographicHash::hash(boardPath.toUtf8(), QCryptographicHash::Md5).toHex();
}

/// Where this board's copies went last time; empty if they are no longer there.
QString earlierFolderOf(const QString& boardPath) {
    const QString folder = QSettings().value(copiesGroupOf(boardPath) + "/folder").toString();
    const bool isThere = QFileInfo::exists(folder + u'/' + recordName) ||
                         QFileInfo::exists(folder + u'/' + stagingName);
    // Boards without a file cannot be told apart.
    return !boardPath.isEmpty() && !folder.isEmpty() && isThere ? folder : QString();
}

QString firstFolderOf(const ExportContext& context) {
    const QString earlier = earlierFolderOf(context.boardPath);
    const QString name = QObject::tr("%1 numbered").arg(suggestedStem(context));
    return earlier.isEmpty() ? unusedPath(suggestedFolder(context), name) : earlier;
}

} // namespace

CopiesDialog::CopiesDialog(const ExportContext& context, CopySurvey survey)
    : ExportDialog(context.window, tr("Export Numbered Copies"), tr("C&opy")),
      m_board(context.board), m_survey(std::move(survey)),
      m_settingsGroup(copiesGroupOf(context.boardPath)),
      m_field(new FolderField(firstFolderOf(context), FolderField::Picks::TheFolder)),
      m_update(new QCheckBox(tr("&Update the earlier export in this folder"))),
      m_scope(new ScopeBox(context.board, context.selection)), m_kind(new QComboBox),
      m_size(new QSpinBox), m_quality(new QSpinBox), m_pattern(new QLineEdit),
      m_sectionFolders(new QCheckBox(tr("A folder for each &section"))), m_table(new CopiesTable),
      m_remarks(newRemarksLabel()) {
    auto* body = new QVBoxLayout;
    body->addLayout(buildForm(context.board));
    body->addWidget(m_table, 1);
    body->addWidget(m_remarks);
    setBody(body);
    resize(760, 560);
    restoreChoices();
    m_update->setChecked(!earlierFolderOf(context.boardPath).isEmpty());
    readFolder();

    connect(m_field, &FolderField::changed, this, [this] {
        m_update->setChecked(false); // the user has yet to agree to changes in that folder
        readFolder();
    });
    for (const QCheckBox* box : {m_update, m_sectionFolders})
        connect(box, &QCheckBox::toggled, this, &CopiesDialog::refresh);
    for (const QComboBox* box : std::initializer_list<QComboBox*>{m_scope, m_kind})
        connect(box, &QComboBox::currentIndexChanged, this, &CopiesDialog::refresh);
    for (const QSpinBox* box : {m_size, m_quality})
        connect(box, &QSpinBox::valueChanged, this, &CopiesDialog::refresh);
    connect(m_pattern, &QLineEdit::textChanged, this, &CopiesDialog::refresh);
    m_field->setFocus();
}

QLayout* CopiesDialog::buildForm(const Board& board) {
    auto* fields = new QLabel(QStringLiteral("{n}  {name}  {title}  {section}"));
    fields->setForegroundRole(QPalette::PlaceholderText);
    m_pattern->setAccessibleName(tr("Names"));
    m_pattern->setToolTip(tr("{n} is the number, {name} the original's name, {title} the tile's "
                             "title and {section} its section's."));
    auto* nameRow = new QHBoxLayout;
    nameRow->addWidget(m_pattern, 1);
    nameRow->addWidget(fields);

    auto* form = new QFormLayout;
    const auto addRow = [form](const QString& text, QWidget* buddy, QLayout* row) {
        auto* label = new QLabel(text);
        label->setBuddy(buddy);
        form->addRow(label, row);
    };
    form->addRow(tr("&Folder:"), m_field);
    form->addRow(QString(), m_update);
    addField(form, tr("&Tiles:"), m_scope);
    addRow(tr("&Make:"), m_kind, buildSizeRow());
    addRow(tr("&Names:"), m_pattern, nameRow);
    form->addRow(QString(), m_sectionFolders);
    form->setRowVisible(m_scope, m_scope->hasChoices());
    form->setRowVisible(m_sectionFolders, hasSections(board));
    return form;
}

QLayout* CopiesDialog::buildSizeRow() {
    m_kind->setAccessibleName(tr("Make"));
    m_kind->addItems({tr("Copies of the originals"), tr("Resized JPEGs, without location")});
    m_size->setAccessibleName(tr("Long side"));
    m_size->setRange(1, maxCopySide);
    m_size->setPrefix(tr("Long side") + u' ');
    m_size->setSuffix(tr(" px"));
    m_quality->setAccessibleName(tr("Quality"));
    m_quality->setRange(1, 100);
    m_quality->setPrefix(tr("Quality") + u' ');
    auto* row = new QHBoxLayout;
    row->addWidget(m_kind, 1);
    row->addWidget(m_size);
    row->addWidget(m_quality);
    return row;
}

void CopiesDialog::restoreChoices() {
    constexpr int usualSide = 2048;
    const CopyOptions usual;
    QSettings settings;
    settings.beginGroup(m_settingsGroup);
    m_kind->setCurrentIndex(settings.value("resized").toBool() ? 1 : 0);
    m_size->setValue(settings.value("size", usualSide).toInt());
    m_quality->setValue(settings.value("quality", usual.quality).toInt());
    m_pattern->setText(settings.value("names", usual.pattern).toString());
    m_sectionFolders->setChecked(settings.value("sectionFolders").toBool());
}

void CopiesDialog::accept() {
    QSettings settings;
    settings.beginGroup(m_settingsGroup);
    settings.setValue("folder", m_folder);
    settings.setValue("resized", options().size > 0);
    settings.setValue("size", m_size->value());
    settings.setValue("quality", m_quality->value());
    settings.setValue("names", m_pattern->text());
    settings.setValue("sectionFolders", m_sectionFolders->isChecked());
    ExportDialog::accept();
}

CopyOptions CopiesDialog::options() const {
    return {m_kind->currentIndex() == 1 ? m_size->value() : 0,
            m_quality->value(),
            m_pattern->text(),
            m_sectionFolders->isChecked(),
            m_update->isChecked(),
            m_scope->scope()};
}

void CopiesDialog::readFolder() {
    const Result<QString> chosen = m_field->folder();
    m_folder = chosen ? *chosen : QString();
    m_record = chosen ? readFolderRecord(m_folder) : FolderRecord();
    m_update->setEnabled(!m_record.own.isEmpty() || !m_record.edited.isEmpty());
    refresh();
}

void CopiesDialog::refresh() {
    const CopyOptions chosen = options();
    m_size->setEnabled(chosen.size > 0);
    m_quality->setEnabled(chosen.size > 0);
    setAction(chosen.update ? tr("Up&date") : tr("C&opy"));

    const Result<CopyPlan> plan = planCopies(m_board, m_survey, chosen);
    m_plan = plan ? *plan : CopyPlan();
    const FolderChanges changes =
        plan && !m_folder.isEmpty()
            ? changesFor(m_plan.folder, m_folder, m_record)
            : FolderChanges{std::vector<FileChange>(m_plan.folder.files.size())};
    m_table->setFiles(m_plan.folder.files, changes);
    m_remarks->setText(m_plan.remarks.join(u'\n'));
    m_remarks->setVisible(!m_plan.remarks.isEmpty());
    if (m_folder.isEmpty())
        setOutcome(m_field->folder());
    else
        setOutcome(plan ? describe(changes) : plan.error());
}

Result<QString> CopiesDialog::describe(const FolderChanges& changes) const {
    if (!changes.checkNotBlocked()) {
        if (m_update->isEnabled() && !m_update->isChecked())
            return Error{tr("This folder holds an earlier export. Update it, or choose another.")};
        if (changes.count(FileChange::Action::NameTaken) > 0)
            return Error{tr("Other files in this folder have these names. Choose another folder.")};
        return Error{tr("This folder holds these pictures in another order. Choose another.")};
    }
    const auto countOf = [this](bool isFollower) {
        return static_cast<int>(std::ranges::count_if(plan().files, [=](const PlannedFile& file) {
            return file.isFollower == isFollower && file.problem.isEmpty();
        }));
    };
    QStringList parts{m_update->isChecked() ? changes.summary()
                                            : tr("%Ln picture(s)", nullptr, countOf(false))};
    if (!m_update->isChecked() && countOf(true) > 0)
        parts.append(tr("%Ln companion file(s)", nullptr, countOf(true)));
    if (const size_t missing = missingFrom(plan()).size(); missing > 0)
        parts.append(tr("%L1 missing and left out").arg(missing));
    return parts.join(QStringLiteral(" · "));
}

} // namespace swapgrid
