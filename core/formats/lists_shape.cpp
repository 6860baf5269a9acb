#include "formats/lists_shape.h"

#include "board/board.h"
#include "board/colors.h"
#include "formats/lists_columns.h"

#include <QObject>

#include <algorithm>
#include <span>

namespace swapgrid {
namespace {

constexpr qsizetype mostRowsAboveHeader = 30;

using Rows = std::span<const ListRow>;

enum class Content { Nothing, Words, Numbers, Pictures, Colors };

bool isSplit(const ListRow& row) {
    return row.cells.size() > 1;
}

bool isWide(const ListRow& row) {
    return row.filledCells() > 1;
}

/// How many of the row's cells are known headings; 0 unless one names titles, pictures or colours.
qsizetype headingsIn(const ListRow& row) {
    const QList<ColumnUse> uses = usesNamedBy(row.cells);
    return std::ranges::min(uses) <= ColumnUse::Color ? uses.size() - uses.count(ColumnUse::Unused)
                                                      : 0;
}

/// The first rows of a list, split in one dialect.
struct Sample {
    ListDialect dialect;
    std::vector<ListRow> rows;
    ListOrigin origin;
    PictureNameTest isPicture;

    [[nodiscard]] Rows below(qsizetype index) const { return Rows(rows).subspan(index + 1); }
    /// In plain text, a comma is punctuation until the rows show otherwise.
    [[nodiscard]] bool isProse() const {
        return origin != ListOrigin::Csv && dialect.separator != u'\t';
    }
    [[nodiscard]] bool hasPictureOrCode(const ListRow& row) const {
        return std::ranges::any_of(row.cells, isColorCode) ||
               std::ranges::any_of(row.cells, isPicture);
    }

    /// What most of the column holds. "Brown" is a surname, unless every cell is a colour.
    [[nodiscard]] Content contentOf(Rows body, int column) const {
        int filled = 0;
        int pictures = 0;
        int colors = 0;
        int plainColors = 0;
        int words = 0;
        for (const ListRow& row : body) {
            const QString cell = row.cell(column);
            filled += !cell.isEmpty();
            pictures += isPicture(cell);
            colors += cleanColor(cell).has_value();
            plainColors += cleanColor(cell) == cell || isColorCode(cell);
            words += std::ranges::any_of(
                cell, [](QChar c) { return c.isLetter() || c.isSurrogate() || c == u'#'; });
        }
        if (filled == 0 || pictures * 2 >= filled)
            return filled == 0 ? Content::Nothing : Content::Pictures;
        if (plainColors * 2 >= filled || colors == filled)
            return Content::Colors;
        return words * 2 >= filled ? Content::Words : Content::Numbers;
    }

    /// The first row that is surely the header, or -1. It has at least two known headings, a table
    /// below it, and no picture or colour code above it.
    [[nodiscard]] qsizetype certainHeader() const {
        for (qsizetype index = 0; index < std::ssize(rows) && index < mostRowsAboveHeader;
             ++index) {
            const bool headsTable =
                std::ranges::count_if(below(index), isSplit) * 2 >= std::ssize(below(index));
            if (headingsIn(rows[index]) > 1 && (headsTable || (index == 0 && !isProse())))
                return index;
            if (hasPictureOrCode(rows[index]))
                break;
        }
        return -1;
    }

    /// The index of the row that could be a header: the first with several cells. In a list of one
    /// column it is the first row, or a known heading that follows a title and a blank line.
    [[nodiscard]] qsizetype placeOfHeader() const {
        if (const auto wide = std::ranges::find_if(rows, isWide); wide != rows.end())
            return wide - rows.begin();
        return rows.size() > 2 && rows[1].line > rows[0].line + 1 &&
               rows[2].line == rows[1].line + 1 && headingsIn(rows[1]) > 0;
    }

    /// Scores the row, and takes it for a header at two points or more. A known heading scores one,
    /// and "title" or "name" two. A word above pictures, colours or numbers scores one, and two
    /// above a first column that starts at 1. A cell of the same kind as those below it costs two.
    [[nodiscard]] bool looksLikeHeader(qsizetype index) const {
        const QStringList& cells = rows[index].cells;
        const QList<ColumnUse> uses = usesNamedBy(cells);
        int points = 0;
        for (int column = 0; column < cells.size(); ++column) {
            const Content above = contentOf(Rows(rows).subspan(index, 1), column);
            const Content body = contentOf(below(index), column);
            points += uses[column] != ColumnUse::Unused;
            points += uses[column] == ColumnUse::Title && !isEverydayWord(cells[column]);
            if (above == Content::Nothing || body <= Content::Words ||
                cells.count(cells[column]) > 1)
                continue;
            points += above == body ? -2 : 1 + (column == 0 && rows[index + 1].cell(0) == u"1");
        }
        return points >= 2 && (cells.size() > 1 || origin == ListOrigin::Csv ||
                               cells[0].toLower() == headingOf(uses[0]));
    }

    /// A score for this separator, from the rows that it splits; 0 if they are too few.
    [[nodiscard]] qsizetype support() const {
        qsizetype split = 0;
        qsizetype typed = 0;
        for (const ListRow& row : rows) {
            // "/trips/Paris, 2024/a.jpg" is one path.
            const bool isPath = row.cells.first().startsWith(u'/') &&
                                !isPicture(row.cells.first()) && isPicture(row.cells.last());
            split += isSplit(row) && !isPath;
            typed += isSplit(row) && !isPath && hasPictureOrCode(row);
        }
        const qsizetype count = std::ssize(rows);
        if (isProse())
            return origin == ListOrigin::Text && typed * 2 > count && typed > 1 ? typed : 0;
        // Lines that are merely indented with a tab fill one cell each.
        if (dialect.separator == u'\t')
            return std::ranges::any_of(rows, isWide) && split * 2 >= count ? 3 * split : 0;
        if (split > 0 && headingsIn(rows[0]) > 0)
            return isSplit(rows[0]) ? split + typed : 0;
        return typed > 0 || split * 2 > count ? split + typed : 0;
    }
};

Sample sampleInBestDialect(QStringView text, ListOrigin origin, PictureNameTest isPicture) {
    using Quotes = ListDialect::Quotes;
    const auto sampled = [&](ListDialect dialect) {
        return Sample{dialect, firstRowsOf(text, dialect), origin, isPicture};
    };
    if (const std::optional<QChar> declared = declaredSeparatorOf(text))
        return sampled({*declared});
    Sample best = sampled({QChar(), origin == ListOrigin::Csv ? Quotes::Always : Quotes::IfNeeded});
    qsizetype bestSupport = 0;
    for (const QChar separator : QStringView(u"\t;,|")) {
        const bool isPastedCells = origin == ListOrigin::Paste && separator == u'\t';
        Sample sample = sampled({separator, isPastedCells ? Quotes::IfNeeded : Quotes::Always});
        // A certain header outweighs any score from support(), and the earliest header wins.
        const qsizetype header = sample.certainHeader();
        const qsizetype support = header < 0 ? sample.support() : maxSlots - header;
        if (support > bestSupport) {
            bestSupport = support;
            best = std::move(sample);
        }
    }
    return best;
}

/// The index of the header's row, or -1.
qsizetype findHeader(const Sample& sample, const ListOptions& options, QStringList& guesses) {
    if (options.hasHeader == false || sample.rows.empty())
        return -1;
    if (const qsizetype certain = sample.certainHeader(); certain >= 0)
        return certain;
    const qsizetype index = sample.placeOfHeader();
    const ListRow& row = sample.rows[index];
    const bool isNamed = options.titleColumn.toInt() == 0 && !options.titleColumn.isEmpty() &&
                         row.cells.contains(options.titleColumn, Qt::CaseInsensitive);
    if (options.hasHeader || isNamed || row.cells.contains(headingOf(ColumnUse::Title)))
        return index;
    if (!sample.looksLikeHeader(index))
        return -1;
    guesses.append(
        QObject::tr("Line %1: “%2” was taken for the header.").arg(row.line).arg(row.text()));
    return index;
}

/// Where no heading names the picture, colour or title column, chooses it by its contents.
void addUsesByContent(ListShape& shape, const Sample& sample, Rows body) {
    QList<ColumnUse>& uses = shape.uses;
    QList<Content> contents;
    for (int column = 0; column < uses.size(); ++column)
        contents.append(uses[column] == ColumnUse::Unused ? sample.contentOf(body, column)
                                                          : Content::Nothing);
    const auto give = [&](ColumnUse use, Content content) {
        const qsizetype column = uses.contains(use) ? -1 : contents.indexOf(content);
        if (column >= 0) {
            uses[column] = use;
            contents[column] = Content::Nothing;
        }
        return static_cast<int>(column);
    };
    give(ColumnUse::Image, Content::Pictures);
    int title = give(ColumnUse::Title, Content::Words);
    const auto holdsCodes = [&](qsizetype column) {
        return std::ranges::any_of(
            body, [&](const ListRow& row) { return isColorCode(row.cells.value(column)); });
    };
    // With nothing else to show, "Orange" and "1984" are titles.
    for (const Content content : {Content::Colors, Content::Numbers}) {
        if (std::ranges::none_of(uses, [](ColumnUse use) { return use <= ColumnUse::Color; }) &&
            !holdsCodes(contents.indexOf(Content::Colors)))
            title = give(ColumnUse::Title, content);
    }
    const int color = give(ColumnUse::Color, Content::Colors);
    if (color >= 0 && !holdsCodes(color))
        shape.guesses.append(QObject::tr("Column %1 was taken for colours.").arg(color + 1));
    if (title >= 0 && (contents.contains(Content::Words) || shape.headerLine > 0))
        shape.guesses.append(QObject::tr("The titles were taken from column %1.").arg(title + 1));
}

/// Names the headed columns that hold something and have no use, since their text is left behind.
void noteUnusedColumns(ListShape& shape, const Sample& sample, qsizetype header) {
    QStringList unused;
    for (int column = 0; header >= 0 && column < shape.uses.size(); ++column) {
        const QString heading = sample.rows[header].cell(column);
        if (shape.uses[column] == ColumnUse::Unused && !heading.isEmpty() &&
            sample.contentOf(sample.below(header), column) != Content::Nothing)
            unused.append(heading);
    }
    if (!unused.isEmpty())
        shape.guesses.append(QObject::tr("These columns are not used: %1").arg(unused.join(u", ")));
}

/// Pasted cells are a table of records if a heading of ours names the titles, pictures or colours,
/// or if every column has a use. Pasted lines never are, so that none is taken for a header.
bool isPastedTable(const ListShape& shape, const QStringList& headings) {
    const bool isHeaded = !headings.isEmpty() && headingsIn({headings}) > 0;
    return shape.uses.size() > 1 && (isHeaded || !shape.uses.contains(ColumnUse::Unused));
}

} // namespace

bool isColorCode(const QString& text) {
    return text.startsWith(u'#') && !text.contains(u' ') && cleanColor(text);
}

Result<ListShape> shapeOfList(QStringView text, ListOrigin origin, const ListOptions& options,
                              PictureNameTest isPicture) {
    const bool hasTitleColumn = !options.titleColumn.isEmpty();
    const Sample sample =
        sampleInBestDialect(text, hasTitleColumn ? ListOrigin::Csv : origin, isPicture);
    ListShape shape{sample.dialect};
    ListShape chart{.dialect = sample.dialect, .isChart = !sample.dialect.separator.isNull()};
    if (options.isChart.value_or(false))
        return chart;
    const qsizetype header = findHeader(sample, options, shape.guesses);
    const QStringList headings = header < 0 ? QStringList() : sample.rows[header].cells;
    shape.headerLine = header < 0 ? 0 : sample.rows[header].line;
    shape.uses = options.uses;
    if (!options.uses.isEmpty())
        return shape;

    shape.uses = usesNamedBy(headings);
    for (const ListRow& row : header < 0 ? Rows(sample.rows) : Rows())
        shape.uses.resize(std::max(shape.uses.size(), row.cells.size()), ColumnUse::Unused);
    if (hasTitleColumn && !sample.rows.empty()) {
        if (const Status chosen = chooseTitleColumn(shape.uses, headings, options.titleColumn);
            !chosen)
            return chosen.error();
    }
    if (sample.dialect.separator.isNull() &&
        shape.uses.value(0, ColumnUse::Unused) > ColumnUse::Color)
        shape.uses.clear();
    addUsesByContent(shape, sample, sample.below(header));
    if (!hasTitleColumn)
        noteUnusedColumns(shape, sample, header);

    if (origin != ListOrigin::Paste || options.isChart.has_value())
        return shape;
    if (isPastedTable(shape, headings) && !sample.below(header).empty())
        return shape;
    if (!chart.isChart || sample.rows.size() < 2)
        return ListShape{sample.dialect};
    chart.guesses.append(QObject::tr("Each cell was taken for a tile, as in a timetable."));
    return chart;
}

} // namespace swapgrid
