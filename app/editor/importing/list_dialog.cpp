#include "editor/importing/list_dialog.h"

#include "editor/widgets/run_task.h"
#include "pictures/formats.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <array>

namespace swapgrid {
namespace {

constexpr int mostPreviewedRows = 40;
constexpr int mostPreviewedColumns = 50;

QString nameOfUse(ColumnUse use) {
    const std::array names{
        ListDialog::tr("Title"),   ListDialog::tr("Picture"),  ListDialog::tr("Colour"),
        ListDialog::tr("Kind"),    ListDialog::tr("Size"),     ListDialog::tr("Pinned"),
        ListDialog::tr("Section"), ListDialog::tr("Note"),     ListDialog::tr("Column"),
        ListDialog::tr("Row"),     ListDialog::tr("Page"),     ListDialog::tr("Rotation"),
        ListDialog::tr("Crop"),    ListDialog::tr("Focus"),    ListDialog::tr("Companions"),
        ListDialog::tr("Folded"),  ListDialog::tr("Excluded"), ListDialog::tr("Not used")};
    static_assert(std::tuple_size_v<decltype(names)> == static_cast<size_t>(ColumnUse::Unused) + 1);
    return names.at(static_cast<size_t>(use));
}

void listEncodings(QComboBox& box, const QString& current) {
    const QList<std::pair<QString, QString>> encodings{
        {"UTF-8", ListDialog::tr("Unicode")},
        {"GB18030", ListDialog::tr("Simplified Chinese")},
        {"Big5", ListDialog::tr("Traditional Chinese")},
        {"Shift_JIS", ListDialog::tr("Japanese")},
        {"Windows-949", ListDialog::tr("Korean")},
        {"Windows-1252", ListDialog::tr("Western European")},
        {"macintosh", ListDialog::tr("Western European")},
        {"Windows-1250", ListDialog::tr("Central European")},
        {"Windows-1257", ListDialog::tr("Baltic")},
        {"Windows-1251", ListDialog::tr("Cyrillic")},
        {"Windows-1253", ListDialog::tr("Greek")},
        {"Windows-1254", ListDialog::tr("Turkish")},
        {"Windows-1255", ListDialog::tr("Hebrew")},
        {"Windows-1256", ListDialog::tr("Arabic")},
        {"Windows-874", ListDialog::tr("Thai")},
        {"Windows-1258", ListDialog::tr("Vietnamese")}};
    for (const auto& [name, script] : encodings)
        box.addItem(QStringLiteral("%1 (%2)").arg(script, name), name);
    if (box.findData(current, Qt::UserRole, Qt::MatchFixedString) < 0)
        box.addItem(current, current);
    box.setCurrentIndex(box.findData(current, Qt::UserRole, Qt::MatchFixedString));
}

QLabel* makePlainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

ListDialog::ListDialog(const ListInput& input, const ListPreview& preview,
                       const QStringList& doubts, QWidget* parent)
    : QDialog(parent), m_input(input), m_unit(new QComboBox),
      m_header(new QCheckBox(tr("The list has a &header"))), m_encoding(new QComboBox),
      m_table(new QTableWidget), m_error(makePlainLabel({})),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    const auto* path = std::get_if<QString>(&input);
    setWindowTitle(path ? tr("Check “%1”").arg(QFileInfo(*path).fileName())
                        : tr("Check the Pasted Cells"));
    m_unit->addItems({tr("A tile for each row"), tr("A tile for each cell")});
    m_unit->setAccessibleName(tr("What makes a tile"));
    listEncodings(*m_encoding, preview.encoding);
    auto* encodingLabel = new QLabel(tr("&Encoding:"));
    encodingLabel->setBuddy(m_encoding);
    m_table->setAccessibleName(tr("First rows"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 16);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_error->hide();

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_unit);
    controls->addWidget(m_header, 1);
    controls->addWidget(encodingLabel);
    controls->addWidget(m_encoding);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makePlainLabel(doubts.join(u'\n')));
    column->addLayout(controls);
    column->addWidget(m_table, 1);
    column->addWidget(m_error);
    column->addWidget(m_buttons);
    encodingLabel->setVisible(path != nullptr);
    m_encoding->setVisible(path != nullptr);
    m_unit->setVisible(!preview.shape.dialect.separator.isNull());
    resize(720, 420);

    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_header, &QCheckBox::clicked, this, [this] { readAgain(options()); });
    const auto guessAgain = [this] {
        readAgain({.encoding = options().encoding, .isChart = options().isChart});
    };
    connect(m_unit, &QComboBox::currentIndexChanged, this, guessAgain);
    // In another encoding the headings may be other words.
    connect(m_encoding, &QComboBox::currentIndexChanged, this, guessAgain);
    showPreview(preview);
}

ListOptions ListDialog::options() const {
    return {.encoding = m_encoding->currentData().toString(),
            .hasHeader = m_header->isChecked(),
            .uses = m_uses,
            .isChart = m_unit->currentIndex() == 1};
}

void ListDialog::readAgain(const ListOptions& options) {
    Result<ListPreview> preview = Progress::cancelled();
    runInBackground(this, tr("Reading files…"),
                    [&](Progress&) { preview = previewList(m_input, isPictureName, options); });
    m_error->setText(preview ? QString() : preview.error().message);
    m_error->setVisible(!preview);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(preview));
    if (preview)
        showPreview(*preview);
}

void ListDialog::showPreview(const ListPreview& preview) {
    const int headerLine = preview.shape.headerLine;
    const int rows = std::min(static_cast<int>(preview.rows.size()), mostPreviewedRows);
    const bool isChart = preview.shape.isChart;
    qsizetype width = preview.shape.uses.size();
    for (int row = 0; isChart && row < rows; ++row)
        width = std::max(width, preview.rows[row].cells.size());
    const int columns = std::clamp(static_cast<int>(width), 1, mostPreviewedColumns);
    const QSignalBlocker blocker(m_unit);
    m_unit->setCurrentIndex(isChart ? 1 : 0);
    m_header->setEnabled(!isChart);
    m_header->setChecked(headerLine > 0);
    m_table->clear();
    m_table->setRowCount(1 + rows);
    m_table->setColumnCount(columns);
    QStringList lines{tr("Use")};
    for (int row = 0; row < rows; ++row) {
        const ListRow& cells = preview.rows[row];
        lines.append(QString::number(cells.line));
        QFont font = m_table->font();
        font.setBold(cells.line == headerLine);
        font.setStrikeOut(cells.line < headerLine);
        for (int column = 0; column < columns; ++column) {
            auto* item = new QTableWidgetItem(cells.cell(column).left(200).simplified());
            item->setFont(font);
            m_table->setItem(1 + row, column, item);
        }
    }
    m_table->setVerticalHeaderLabels(lines);
    showUses(preview.shape.uses, columns);
    m_table->setRowHidden(0, isChart);
}

void ListDialog::showUses(const QList<ColumnUse>& uses, int columns) {
    m_uses = uses;
    for (int column = 0; column < columns; ++column) {
        auto* box = new QComboBox;
        box->setAccessibleName(tr("Use of column %1").arg(column + 1));
        // Offer only the common uses. The rest occur in an exported CSV, whose header names them.
        QList<ColumnUse> offered{ColumnUse::Unused, ColumnUse::Title, ColumnUse::Image,
                                 ColumnUse::Color,  ColumnUse::Note,  ColumnUse::Section};
        const ColumnUse use = uses.value(column, ColumnUse::Unused);
        if (!offered.contains(use))
            offered.append(use);
        for (const ColumnUse each : std::as_const(offered))
            box->addItem(nameOfUse(each), static_cast<int>(each));
        if (uses.isEmpty())
            box->setItemText(0, tr("Title, picture or colour"));
        box->setCurrentIndex(static_cast<int>(offered.indexOf(use)));
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, column] {
            chooseUse(column, static_cast<ColumnUse>(box->currentData().toInt()));
        });
        m_table->setCellWidget(0, column, box);
        setTabOrder(column == 0 ? m_encoding : m_table->cellWidget(0, column - 1), box);
    }
}

void ListDialog::chooseUse(int column, ColumnUse use) {
    if (m_table->columnCount() == 1) {
        m_uses = use == ColumnUse::Unused ? QList<ColumnUse>() : QList{use};
        return;
    }
    // The column that had this use gives it up.
    if (const qsizetype other = use == ColumnUse::Unused ? -1 : m_uses.indexOf(use); other >= 0) {
        m_uses[other] = ColumnUse::Unused;
        if (auto* box = qobject_cast<QComboBox*>(m_table->cellWidget(0, static_cast<int>(other))))
            box->setCurrentIndex(0);
    }
    m_uses[column] = use;
}

} // namespace swapgrid
