#pragma once

#include "board/sections.h"

#include <QComboBox>

#include <vector>

namespace swapgrid {

/// Chooses what an export takes: the whole board, the selection, or one section.
class ScopeBox : public QComboBox {
    Q_OBJECT

public:
    ScopeBox(const Board& board, const std::vector<int>& selection, QWidget* parent = nullptr);

    /// Whether it offers more than the whole board. If not, a dialog can leave it out.
    [[nodiscard]] bool hasChoices() const { return count() > 1; }
    [[nodiscard]] const ExportScope& scope() const { return m_scopes[currentIndex()]; }

private:
    void offer(const QString& text, const ExportScope& scope);

    std::vector<ExportScope> m_scopes;
};

} // namespace swapgrid
