#pragma once

#include "base/latest_task.h"
#include "editor/document/document.h"
#include "editor/recording/drag_recorder.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace swapgrid {

/// The last drag replayed under every strategy and guard. It replays only while it is on show, and
/// on another thread: nine replays of a large board with spans would hold up the drop.
class ComparisonBox : public QWidget {
    Q_OBJECT

public:
    ComparisonBox(const DragRecorder& recorder, Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void fill(const std::vector<ComparisonRow>& rows, const DragOptions& used);
    void saveTrace();

    const DragRecorder& m_recorder;
    Document& m_document;
    QLabel* m_note;
    QTableWidget* m_table;
    QPushButton* m_save;
    LatestTask m_replays;
};

} // namespace swapgrid
