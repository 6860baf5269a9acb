#pragma once

#include "editor/canvas/drag_recorder.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace swapgrid {

/// The last drag replayed under every strategy and guard. It replays only while it is on show.
class ComparisonBox : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonBox(const DragRecorder& recorder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void fill(const Recording& recording);
    void saveTrace();

    const DragRecorder& m_recorder;
    QLabel* m_note;
    QTableWidget* m_table;
    QPushButton* m_save;
};

} // namespace swapgrid
