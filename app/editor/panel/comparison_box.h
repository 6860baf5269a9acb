#pragma once

#include "editor/document/document.h"
#include "editor/recording/drag_recorder.h"

#include <QThreadPool>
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
    ComparisonBox(const DragRecorder& recorder, const Document* document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void fill(const std::vector<ComparisonRow>& rows, const DragOptions& used);
    void saveTrace();

    const DragRecorder& m_recorder;
    const Document* m_document;
    QLabel* m_note;
    QTableWidget* m_table;
    QPushButton* m_save;
    QThreadPool m_replays;
};

} // namespace swapgrid
