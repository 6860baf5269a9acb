#include "editor/panel/comparison_box.h"

#include "board/sources.h"
#include "editor/importing/file_dialogs.h"
#include "editor/recording/collision_overlay.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/run_task.h"
#include "formats/option_names.h"
#include "formats/trace_report.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace swapgrid {

ComparisonBox::ComparisonBox(const DragRecorder& recorder, Document& document)
    : m_recorder(recorder), m_document(document), m_note(makeNote({})), m_table(new QTableWidget),
      m_save(new QPushButton(tr("Save Trace…"))) {
    m_table->setAccessibleName(tr("The last drag under every strategy and guard"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(0);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_save->setAccessibleName(tr("Save the last drag as a trace"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_note);
    column->addWidget(m_table);
    column->addWidget(m_save);
    m_table->hide();
    connect(&recorder, &DragRecorder::recorded, this, &ComparisonBox::refresh);
    connect(m_save, &QPushButton::clicked, this, &ComparisonBox::saveTrace);
}

void ComparisonBox::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ComparisonBox::refresh() {
    if (!isVisible())
        return;
    const Recording* last = m_recorder.last();
    m_note->setText(
        last ? tr("Your last drag under each strategy and guard. Bold is how it began.")
             : tr("Drag a tile to see where each strategy and guard would have put it."));
    m_save->setEnabled(last != nullptr);
    m_replays.cancel();
    if (!last) {
        m_table->hide();
        return;
    }
    m_replays.start(
        [recording = *last](Progress&) { return compareRules(recording); },
        [this, used = last->options](const std::vector<ComparisonRow>& rows) { fill(rows, used); });
}

/// The panel is narrow, so each strategy heads its guards instead of having a column of its own.
void ComparisonBox::fill(const std::vector<ComparisonRow>& rows, const DragOptions& used) {
    const QList<QStringList> table = comparisonTable(rows);
    m_table->setRowCount(0);
    m_table->setColumnCount(3);
    m_table->setHorizontalHeaderLabels(table.front().mid(1));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    QFont bold = font();
    bold.setBold(true);
    for (size_t n = 0; n < rows.size(); ++n) {
        QStringList cells = table.at(static_cast<qsizetype>(n) + 1);
        cells[0] = strategyTitle(rows[n].strategy);
        cells[1] = guardTitle(rows[n].guard);
        if (const int number =
                rows[n].replay ? numberAfter(*rows[n].replay, m_document.model()) : 0;
            number > 0)
            cells[2] = QString::number(number);
        if (n == 0 || rows[n].strategy != rows[n - 1].strategy) {
            const int heading = m_table->rowCount();
            m_table->insertRow(heading);
            m_table->setSpan(heading, 0, 1, 3);
            m_table->setItem(heading, 0, new QTableWidgetItem(cells.front()));
            m_table->item(heading, 0)->setBackground(QColor(128, 128, 128, 40));
        }
        const int row = m_table->rowCount();
        m_table->insertRow(row);
        for (int column = 0; column < 3; ++column) {
            auto* item = new QTableWidgetItem(cells.at(column + 1));
            item->setTextAlignment(Qt::AlignCenter);
            if (rows[n].strategy == used.strategy && rows[n].guard == used.guard) {
                item->setFont(bold);
            }
            m_table->setItem(row, column, item);
        }
    }
    m_table->updateGeometry();
    m_table->setVisible(m_recorder.last() != nullptr);
}

void ComparisonBox::saveTrace() {
    const QString path =
        askSavePath(this, tr("Save Trace"), lastFolder() + QStringLiteral("/drag.json"),
                    tr("Traces (*.json)"), {"json"});
    if (path.isEmpty() || !m_recorder.last())
        return;
    const auto saved = runTask(
        this, tr("Saving the trace…"), tr("The trace was not saved."), [&](Progress&) -> Status {
            if (Status spared =
                    checkNotAnInput(path, m_document.board(), {m_document.origin().path});
                !spared)
                return spared;
            return writeTrace(path, *m_recorder.last(), m_recorder.startingTiles());
        });
    if (saved)
        m_note->setText(tr("Saved %1").arg(QFileInfo(path).fileName()));
}

} // namespace swapgrid
