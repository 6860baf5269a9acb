#pragma once

#include "editor/canvas/board_view.h"

#include <QStatusBar>

class QLabel;

namespace swapgrid {

/// A hint for the moment, the counts and the zoom. Messages cover the hint for a while.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Document& document, BoardView& view);

    void report(const QString& message);
    /// 100 hides it.
    void showRecovery(int percent);

private:
    void refresh();
    [[nodiscard]] int tileCount() const;
    [[nodiscard]] QString hint() const;

    Document& m_document;
    BoardView& m_view;
    QLabel* m_hint;
    QLabel* m_recovery;
    QLabel* m_counts;
};

} // namespace swapgrid
