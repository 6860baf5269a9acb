#pragma once

#include <QChar>
#include <QString>
#include <QStringList>
#include <QStringView>

#include <optional>
#include <vector>

namespace swapgrid {

struct ListDialect {
    enum class Quotes {
        Always,   ///< as in CSV: quotes round a cell are not part of it
        IfNeeded, ///< plain text: quotes count only round a line break or the separator
    };

    QChar separator = {}; ///< null: each row is one cell
    Quotes quotes = Quotes::Always;
};

struct ListRow {
    /// Spaces round a cell are dropped, unless they stand inside its quotes.
    QStringList cells;
    int line = 0; ///< where it starts, from 1

    [[nodiscard]] int filledCells() const;
    /// The filled cells, cut short, for a message.
    [[nodiscard]] QString text() const;
    /// Whether the row is a Markdown code fence, as is often copied along with a table.
    [[nodiscard]] bool isCodeFence() const {
        return cells.size() == 1 && cells[0].startsWith(u"```");
    }
    /// Empty for a column that the row does not reach, and for -1.
    [[nodiscard]] QString cell(int column) const { return cells.value(column); }
};

/// Splits text whose lines end in '\n' into rows, in linear time. It never fails: a quote that is
/// not closed where a cell can end is an ordinary character.
class ListRows {
public:
    ListRows(QStringView text, ListDialect dialect);

    [[nodiscard]] std::optional<ListRow> next();
    [[nodiscard]] qsizetype position() const { return m_at; }

private:
    [[nodiscard]] bool endsCell(qsizetype at) const;
    [[nodiscard]] qsizetype afterSpaces(qsizetype at) const;
    std::optional<QString> quotedCell();
    QString plainCell();

    QStringView m_text;
    ListDialect m_dialect;
    qsizetype m_at = 0;
    int m_line = 1;
};

/// The separator that Excel's first line "sep=;" names. That line is no row.
[[nodiscard]] std::optional<QChar> declaredSeparatorOf(QStringView text);

/// Up to 200 rows that hold something, of up to 1,000 cells.
[[nodiscard]] std::vector<ListRow> firstRowsOf(QStringView text, ListDialect dialect);

/// `text` as one cell of a CSV file.
[[nodiscard]] QString csvCell(const QString& text);

/// With an apostrophe before text that a spreadsheet would take for a formula.
[[nodiscard]] QString guardedFromFormulas(const QString& text);
[[nodiscard]] QString withoutFormulaGuard(const QString& text);

} // namespace swapgrid
