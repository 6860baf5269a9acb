#include "editor/exporting/export_dialog.h"

#include "export/file_names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>
#include <QStyle>

namespace swapgrid {
namespace {

constexpr QLatin1StringView lastExportFolderKey("export/folder");
constexpr auto keptByBoard = ExportOptionInfo::Memory::Board;

} // namespace

QString ExportContext::suggestedStem() const {
    if (!boardPath.isEmpty())
        return QFileInfo(boardPath).completeBaseName();
    const QString title = board.title.simplified();
    return title.isEmpty() ? QObject::tr("Board") : safeStem(title);
}

QString ExportContext::suggestedFolder() const {
    if (!boardPath.isEmpty() && !boardPath.startsWith(u':'))
        return QFileInfo(boardPath).absolutePath();
    for (const QString& folder :
         {QSettings().value(lastExportFolderKey).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

void ExportContext::noteExportTo(const QString& path) {
    QSettings().setValue(lastExportFolderKey, QFileInfo(path).absolutePath());
}

ExportDialog::ExportDialog(const ExportContext& context, const QString& memoryKey,
                           const ExportOptions& usual, const QString& title, const QString& action)
    : QDialog(context.window), m_context(context), m_memoryKey(memoryKey),
      m_request{.options = ExportOptions::fromJson(usual.kind(),
                                                   context.board.exports[memoryKey].toObject(),
                                                   keptByBoard)
                               .over(usual),
                .screen = context.screen},
      m_job(context.board, context.boardPath, context.scratchFolder), m_warning(new QLabel),
      m_outcome(new QLabel), m_accept(new QPushButton(action)) {
    // The dialogs name the pictures that cannot be read, so the user has agreed to go without them.
    options().set(ExportOption::SkipMissing, true);
    setWindowTitle(title);
    setLayoutDirection(context.screen.direction);
    const int side = style()->pixelMetric(QStyle::PM_ToolBarIconSize);
    m_warning->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(side));
    m_warning->setAccessibleName(tr("Warning"));
    m_outcome->setObjectName(QStringLiteral("outcome"));
    m_outcome->setTextFormat(Qt::PlainText);
    m_outcome->setWordWrap(true);
    // A message that comes and goes must not resize the dialog under the pointer.
    m_outcome->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ExportDialog::setBody(QLayout* body) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->setSpacing(10);
    foot->addWidget(m_warning);
    foot->addWidget(m_outcome, 1);
    foot->addWidget(buttons, 0, Qt::AlignVCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 12);
    column->setSpacing(12);
    column->addLayout(body, 1);
    column->addLayout(foot);
    m_accept->setDefault(true);

    m_firstChoices = options().toJson(keptByBoard);
    showOptions(options());
    showOutcome(tr("Looking at the pictures…"));
    replan();
}

QString ExportDialog::suggestedStem() const {
    const auto& selection = m_request.scope.selection;
    const TilePtr only =
        selection && selection->size() == 1 ? m_job.board().tiles[selection->front()] : nullptr;
    const QString section = isHeading(only) ? only->title.simplified() : QString();
    return section.isEmpty() ? m_context.suggestedStem() : safeStem(section);
}

void ExportDialog::setAction(const QString& action) {
    m_accept->setText(action);
}

void ExportDialog::showOutcome(const Result<QString>& outcome) {
    m_outcome->setText(outcome ? *outcome : outcome.error().message);
    m_warning->setVisible(!outcome);
    m_accept->setEnabled(static_cast<bool>(outcome));
}

void ExportDialog::setOption(ExportOption option, const QVariant& value) {
    options().set(option, value);
    replan();
}

void ExportDialog::setTarget(const Result<QString>& folder) {
    m_request.target = folder ? *folder : QString();
    m_targetStatus = folder ? Status() : folder.error();
}

void ExportDialog::replan() {
    using Planned = std::pair<Result<ExportPlan>, FolderChanges>;
    const auto work = [this, request = m_request, target = m_targetStatus](Progress& progress) {
        const Result<ExportPlan> plan = target ? m_job.prepare(request, progress) : target.error();
        if (!plan || request.options.kind() != ExportKind::Copies)
            return Planned(plan, {});
        const Result<FolderChanges> changes = m_job.previewFolder(*plan, progress);
        return changes ? Planned(plan, *changes) : Planned(changes.error(), {});
    };
    m_planning.start(work, [this](Planned planned) {
        std::tie(m_plan, m_folderChanges) = std::move(planned);
        m_hasPlanned = true;
        showOutcome(showPlan());
        if (!isPlanning() && std::exchange(m_acceptsWhenPlanned, false))
            accept();
    });
}

bool ExportDialog::confirm(ExportPlan& /*plan*/, QJsonObject& /*memory*/) {
    return true;
}

void ExportDialog::accept() {
    m_acceptsWhenPlanned = isPlanning();
    if (m_acceptsWhenPlanned || !m_plan || !m_accept->isEnabled())
        return;
    // An export with the usual choices leaves the board as it is.
    const QJsonObject choices = options().toJson(keptByBoard);
    const QJsonObject before = m_context.board.exports[m_memoryKey].toObject();
    QJsonObject memory = choices == m_firstChoices ? before : choices;
    if (!confirm(*m_plan, memory))
        return;
    if (memory != before) {
        QJsonObject exports = m_context.board.exports;
        exports.insert(m_memoryKey, memory);
        m_context.remember(exports);
    }
    QDialog::accept();
}

QCheckBox* ExportDialog::checkBoxFor(ExportOption option, const QString& text, bool isInverse) {
    auto* box = new QCheckBox(text);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool isChecked) { setOption(option, isChecked != isInverse); });
    m_showers.emplace_back([=](const ExportOptions& shown) {
        const QSignalBlocker blocker(box);
        box->setChecked(shown.flag(option) != isInverse);
    });
    return box;
}

QSpinBox* ExportDialog::spinBoxFor(ExportOption option, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setRange(qRound(infoOf(option).least), qRound(infoOf(option).most));
    box->setSuffix(suffix);
    connect(box, &QSpinBox::valueChanged, this, [=, this](int value) { setOption(option, value); });
    m_showers.emplace_back([=](const ExportOptions& shown) {
        const QSignalBlocker blocker(box);
        const int value = shown.wholeNumber(option);
        if (value != box->value() && value >= box->minimum())
            box->setValue(value);
    });
    return box;
}

QLineEdit* ExportDialog::lineEditFor(ExportOption option) {
    auto* edit = new QLineEdit;
    connect(edit, &QLineEdit::textChanged, this,
            [=, this](const QString& text) { setOption(option, text); });
    m_showers.emplace_back([=](const ExportOptions& shown) {
        const QSignalBlocker blocker(edit);
        if (edit->text() != shown.text(option))
            edit->setText(shown.text(option));
    });
    return edit;
}

QComboBox* ExportDialog::comboBoxFor(ExportOption option,
                                     const QList<std::pair<QString, QVariant>>& items) {
    auto* box = new QComboBox;
    for (const auto& [text, value] : items)
        box->addItem(text, value);
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this] { setOption(option, box->currentData()); });
    m_showers.emplace_back([=](const ExportOptions& shown) {
        const QSignalBlocker blocker(box);
        box->setCurrentIndex(std::max(0, box->findData(shown.value(option))));
    });
    return box;
}

void ExportDialog::showOptions(const ExportOptions& shown) {
    for (const auto& show : m_showers)
        show(shown);
}

void ExportDialog::addField(QFormLayout* form, const QString& label, QWidget* field) {
    // Chinese and Japanese write a mnemonic as "(&A)", and their colon is wide.
    static const QRegularExpression decoration(QStringLiteral("\\(&.\\)|[&:\uff1a]"));
    field->setAccessibleName(QString(label).remove(decoration));
    form->addRow(label, field);
}

void ExportDialog::addScopeField(QFormLayout* form, const QString& label) {
    constexpr int mostLetters = 60;
    const Board& board = m_job.board();
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    std::vector<ExportScope> scopes;
    const auto offer = [&](const QString& text, const ExportScope& scope) {
        scopes.push_back(scope);
        box->addItem(text);
    };
    offer(tr("Whole board"), {});
    if (const std::vector<int>& selection = m_context.selection; !selection.empty())
        offer(tr("Selection (%L1)").arg(selection.size()), {.selection = selection});
    for (const Section& section : sectionsOf(board)) {
        if (section.heading < 0 || board.tiles[section.heading]->excluded)
            continue;
        // Chosen by its slot, because two sections can have one title.
        const QString title = board.tiles[section.heading]->title.left(mostLetters).simplified();
        offer(tr("Section “%1”").arg(title), {.selection = std::vector{section.heading}});
    }
    connect(box, &QComboBox::currentIndexChanged, this, [this, scopes](int index) {
        m_request.scope = scopes[index];
        replan();
    });
    addField(form, label, box);
    form->setRowVisible(box, box->count() > 1);
}

void ExportDialog::addPaperFields(QFormLayout* form, const QString& label, const QString& ownSize) {
    QList<std::pair<QString, QVariant>> papers;
    if (!ownSize.isEmpty())
        papers.append({ownSize, {}});
    for (const QPageSize::PageSizeId paper : offeredPapers)
        papers.append({QPageSize::name(paper), nameOfPaper(paper)});
    QWidget* paper = comboBoxFor(ExportOption::Paper, papers);
    const QString usual = ownSize.isEmpty() ? tr("Portrait") : tr("To suit each page");
    QWidget* orientation =
        comboBoxFor(ExportOption::Landscape, {{usual, {}}, {tr("Landscape"), true}});
    QWidget* margins = spinBoxFor(ExportOption::Margin, tr(" mm"));
    addField(form, label, paper);
    addField(form, tr("&Orientation:"), orientation);
    addField(form, tr("&Margins:"), margins);
    m_showers.emplace_back([=](const ExportOptions& shown) {
        for (QWidget* field : {paper, orientation, margins}) {
            field->setEnabled(field == paper
                                  ? infoOf(ExportOption::Paper).kinds.contains(shown.kind())
                                  : shown.value(ExportOption::Paper).isValid());
            form->labelForField(field)->setEnabled(field->isEnabled());
        }
    });
}

QLabel* ExportDialog::newRemarksLabel() {
    auto* label = new QLabel;
    label->setObjectName(QStringLiteral("remarks"));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

} // namespace swapgrid
