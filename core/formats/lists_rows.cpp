#include "formats/lists_rows.h"

#include "board/board.h"

#include <algorithm>

namespace swapgrid {
namespace {

/// Apostrophes in front count too, so that guarding and unguarding are exact opposites.
bool startsAsFormula(const QString& text) {
    const QChar* first =
        std::ranges::find_if(text, [](QChar c) { return c != u'\'' && c != u' '; });
    return first != text.end() && QStringView(u"=+-@\t\r").contains(*first);
}

} // namespace

int ListRow::filledCells() const {
    return static_cast<int>(std::ranges::count_if(
        cells, [](const QString& text) { return !text.trimmed().isEmpty(); }));
}

QString ListRow::text() const {
    QStringList filled = cells.mid(0, 100);
    filled.removeAll(QString());
    return filled.join(u", ").left(80).simplified();
}

ListRows::ListRows(QStringView text, ListDialect dialect) : m_text(text), m_dialect(dialect) {
    if (declaredSeparatorOf(text)) {
        m_at = text.indexOf(u'\n') + 1;
        m_line = 2;
    }
}

std::optional<ListRow> ListRows::next() {
    if (m_at >= m_text.size())
        return std::nullopt;
    ListRow row{{}, m_line};
    bool more = true;
    while (more) {
        std::optional<QString> cell = quotedCell();
        if (!cell)
            cell = plainCell();
        // No board could take more, and a file of nothing but commas must not fill the memory.
        if (row.cells.size() <= maxSlots)
            row.cells.append(std::move(*cell));
        more = m_at < m_text.size() && m_text[m_at] != u'\n';
        m_at = std::min(m_at + 1, m_text.size());
    }
    ++m_line;
    return row;
}

bool ListRows::endsCell(qsizetype at) const {
    return at >= m_text.size() || m_text[at] == u'\n' || m_text[at] == m_dialect.separator;
}

qsizetype ListRows::afterSpaces(qsizetype at) const {
    while (!endsCell(at) && m_text[at].isSpace())
        ++at;
    return at;
}

std::optional<QString> ListRows::quotedCell() {
    const qsizetype open = afterSpaces(m_at);
    if (!m_text.mid(open).startsWith(u'"'))
        return std::nullopt;
    qsizetype close = m_text.indexOf(u'"', open + 1);
    while (close >= 0 && m_text.mid(close + 1).startsWith(u'"'))
        close = m_text.indexOf(u'"', close + 2);
    if (close < 0 || !endsCell(afterSpaces(close + 1)))
        return std::nullopt;
    const QStringView inside = m_text.sliced(open + 1, close - open - 1);
    const auto breaks = static_cast<int>(inside.count(u'\n'));
    if (m_dialect.quotes == ListDialect::Quotes::IfNeeded && breaks == 0 &&
        !inside.contains(m_dialect.separator))
        return std::nullopt;
    m_line += breaks;
    m_at = afterSpaces(close + 1);
    return inside.toString().replace(QStringLiteral("\"\""), QStringLiteral("\""));
}

QString ListRows::plainCell() {
    const qsizetype first = m_at;
    while (!endsCell(m_at))
        ++m_at;
    return m_text.sliced(first, m_at - first).trimmed().toString();
}

std::optional<QChar> declaredSeparatorOf(QStringView text) {
    if (text.startsWith(u"sep=", Qt::CaseInsensitive) && text.mid(5).startsWith(u'\n'))
        return text[4];
    return std::nullopt;
}

std::vector<ListRow> firstRowsOf(QStringView text, ListDialect dialect) {
    ListRows rows(text.left(1 << 20), dialect);
    std::vector<ListRow> first;
    for (auto row = rows.next(); row && first.size() < 200; row = rows.next()) {
        if (row->filledCells() > 0 && !row->isCodeFence())
            first.push_back({row->cells.mid(0, 1000), row->line});
    }
    return first;
}

QString csvCell(const QString& text) {
    const bool plain =
        text.trimmed().size() == text.size() &&
        std::ranges::none_of(text, [](QChar c) { return QStringView(u",;\t\"\n\r").contains(c); });
    return plain ? text : u'"' + QString(text).replace(u'"', QStringLiteral("\"\"")) + u'"';
}

QString guardedFromFormulas(const QString& text) {
    return startsAsFormula(text) ? u'\'' + text : text;
}

QString withoutFormulaGuard(const QString& text) {
    return text.startsWith(u'\'') && startsAsFormula(text) ? text.mid(1) : text;
}

} // namespace swapgrid
