#include "editor/exporting/copies_table.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStyle>

#include <algorithm>

namespace swapgrid {

/// The files to remove come first, where they cannot be overlooked. A row's texts are made only
/// when it is shown.
class CopiesModel : public QAbstractTableModel {
public:
    enum Column { Name, Original, Note, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setChanges(const FolderChanges& changes) {
        beginResetModel();
        m_changes = changes;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid()
                   ? 0
                   : static_cast<int>(m_changes.removed.size() + m_changes.files.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{CopiesTable::tr("New name"), CopiesTable::tr("Original"),
                           CopiesTable::tr("Note")}
            .value(section);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const qsizetype entry = index.row() - m_changes.removed.size();
        if (role == Qt::DisplayRole)
            return textsOf(entry).value(index.column());
        if (role == Qt::FontRole && entry < 0 && index.column() == Name) {
            QFont font;
            font.setStrikeOut(true);
            return font;
        }
        if (role == Qt::DecorationRole && index.column() == Note && needsWarning(entry))
            return QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning);
        return {};
    }

private:
    // An entry is the index of a wanted file. Those of the files to remove count back from -1.
    [[nodiscard]] QString removedName(qsizetype entry) const {
        return m_changes.removed[m_changes.removed.size() + entry];
    }

    [[nodiscard]] bool needsWarning(qsizetype entry) const {
        if (entry < 0)
            return m_changes.lastCopies.contains(removedName(entry));
        return m_changes.changes[entry].isBlocked() || !m_changes.files[entry].problem.isEmpty();
    }

    [[nodiscard]] QStringList textsOf(qsizetype entry) const {
        if (entry < 0) {
            return {QDir::toNativeSeparators(removedName(entry)), QString(),
                    needsWarning(entry) ? CopiesTable::tr("May be the last copy")
                                        : CopiesTable::tr("Will be removed")};
        }
        const PlannedFile& file = m_changes.files[entry];
        return {QDir::toNativeSeparators(file.name()),
                QDir::toNativeSeparators(file.source.file.section(u'/', -2)),
                noteOn(file, m_changes.changes[entry])};
    }

    static QString noteOn(const PlannedFile& file, const FileChange& change) {
        using enum FileChange::Action;
        if (change.action == NameTaken)
            return CopiesTable::tr("Name taken");
        if (change.action == HasOtherNumber)
            return CopiesTable::tr("There already as %1").arg(change.present);
        if (!file.problem.isEmpty())
            return change.action == Skip ? file.problem
                                         : CopiesTable::tr("Copy kept: %1").arg(file.problem);
        if (change.action == Renew)
            return CopiesTable::tr("Will be renewed");
        if (change.action == Keep)
            return CopiesTable::tr("Unchanged");
        if (change.action == KeepEdited)
            return CopiesTable::tr("Edited since, and kept");
        if (change.action == Rename && !change.present.startsWith(stagingName))
            return CopiesTable::tr("Was %1").arg(change.present);
        return {};
    }

    FolderChanges m_changes;
};

CopiesTable::CopiesTable(QWidget* parent) : QTableView(parent), m_model(new CopiesModel(this)) {
    setAccessibleName(tr("Names of the copies"));
    // Before the model is set, or the header would resize each row in turn.
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    verticalHeader()->hide();
    setModel(m_model);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTextElideMode(Qt::ElideMiddle);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
}

void CopiesTable::setChanges(const FolderChanges& changes) {
    const auto blocked = std::ranges::find_if(changes.changes, &FileChange::isBlocked);
    const qsizetype row = blocked == changes.changes.end()
                              ? -1
                              : changes.removed.size() + (blocked - changes.changes.begin());
    m_model->setChanges(changes);
    scrollTo(m_model->index(static_cast<int>(row), CopiesModel::Name));
}

void addPatternField(QFormLayout* form, QLineEdit* pattern) {
    auto* label = new QLabel(CopiesTable::tr("&Names:"));
    label->setBuddy(pattern);
    pattern->setAccessibleName(CopiesTable::tr("Names"));
    pattern->setToolTip(
        CopiesTable::tr("{n} is the number, {name} the original's name, {title} the "
                        "tile's title and {section} its section's."));
    auto* fields = new QLabel(QStringLiteral("{n}  {name}  {title}  {section}"));
    fields->setForegroundRole(QPalette::PlaceholderText);
    auto* row = new QHBoxLayout;
    row->addWidget(pattern, 1);
    row->addWidget(fields);
    form->addRow(label, row);
}

} // namespace swapgrid
