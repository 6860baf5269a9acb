#include "editor/exporting/copies_dialog.h"

#include "editor/exporting/folder_field.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QSet>
#include <QStyle>
#include <QTableView>

namespace swapgrid {

/// A row for each entry of a plan, worded only when it is shown.
class CopiesModel : public QAbstractTableModel {
public:
    enum Column { Name, Original, Note, ColumnCount };

    CopiesModel(const CopyPlan& plan, QObject* parent)
        : QAbstractTableModel(parent), m_plan(plan) {}

    void setClashes(const std::vector<Clash>& clashes) {
        m_clashing.clear();
        for (const Clash& clash : clashes)
            m_clashing.insert(clash.entry);
        Q_EMIT dataChanged(index(0, Note), index(rowCount({}) - 1, Note));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_plan.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{CopiesDialog::tr("New name"), CopiesDialog::tr("Original"),
                           CopiesDialog::tr("Note")}
            .value(section);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const NumberedCopy& copy = m_plan[index.row()];
        const bool clashes = m_clashing.contains(index.row());
        if (role == Qt::DecorationRole && index.column() == Note &&
            (clashes || !copy.problem.isEmpty())) {
            return QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning);
        }
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == Name)
            return copy.files.front().name;
        if (index.column() == Original)
            return QDir::toNativeSeparators(copy.files.front().source.section(u'/', -2));
        if (clashes)
            return CopiesDialog::tr("Name taken");
        return copy.files.size() > 1 ? CopiesDialog::tr("With sidecar") : copy.problem;
    }

private:
    const CopyPlan& m_plan;
    QSet<int> m_clashing;
};

namespace {

Result<QString> summaryOf(const CopyPlan& plan) {
    qsizetype pictures = 0;
    qsizetype sidecars = 0;
    for (const NumberedCopy& copy : plan) {
        pictures += copy.problem.isEmpty() ? 1 : 0;
        sidecars += std::ssize(copy.files) - 1;
    }
    if (pictures == 0)
        return Error{CopiesDialog::tr("None of the board's pictures can be read.")};
    QStringList parts{pictures == 1 ? CopiesDialog::tr("One picture")
                                    : CopiesDialog::tr("%L1 pictures").arg(pictures)};
    if (sidecars > 0) {
        parts.append(sidecars == 1 ? CopiesDialog::tr("one sidecar")
                                   : CopiesDialog::tr("%L1 sidecars").arg(sidecars));
    }
    if (const qsizetype missing = std::ssize(plan) - pictures; missing > 0)
        parts.append(CopiesDialog::tr("%L1 missing and left out").arg(missing));
    return parts.join(QStringLiteral(" · "));
}

} // namespace

CopiesDialog::CopiesDialog(QWidget* parent, const CopyPlan& plan, const QString& folder)
    : ExportDialog(parent, tr("Export Numbered Copies"), tr("C&opy")), m_plan(plan),
      m_summary(summaryOf(plan)), m_field(new FolderField(folder, FolderField::Picks::TheFolder)),
      m_model(new CopiesModel(plan, this)), m_table(new QTableView) {
    setUpTable();
    auto* body = new QVBoxLayout;
    body->addWidget(m_field);
    body->addWidget(m_table, 1);
    setBody(body);
    resize(720, 480);
    checkFolder();
    connect(m_field, &FolderField::changed, this, &CopiesDialog::checkFolder);
    m_field->setFocus();
}

void CopiesDialog::setUpTable() {
    m_table->setAccessibleName(tr("Names of the copies"));
    // Before the model is set, or the header would resize each row in turn.
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->verticalHeader()->hide();
    m_table->setModel(m_model);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setAlternatingRowColors(true);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
}

void CopiesDialog::checkFolder() {
    const Result<QString> chosen = m_field->folder();
    const std::vector<Clash> clashes = chosen ? clashesIn(*chosen, m_plan) : std::vector<Clash>();
    m_model->setClashes(clashes);
    m_folder = chosen ? *chosen : QString();
    if (clashes.empty()) {
        setOutcome(chosen ? m_summary : chosen);
        return;
    }
    m_table->scrollTo(m_model->index(clashes.front().entry, CopiesModel::Name));
    const QString taken =
        clashes.size() == 1
            ? tr("“%1” is in this folder already.").arg(clashes.front().name)
            : tr("%L1 of these files are in this folder already.").arg(clashes.size());
    setOutcome(Error{tr("%1 No file is ever replaced, so choose another folder.").arg(taken)});
}

} // namespace swapgrid
