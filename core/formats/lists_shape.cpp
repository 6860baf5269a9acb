#include "formats/lists_shape.h"

#include "board/colors.h"
#include "formats/lists_columns.h"

#include <QObject>

#include <algorithm>
#include <span>

namespace swapgrid {
namespace {

using Rows = std::span<const ListRow>;

enum class Content { Nothing, Words, Numbers, Pictures, Colors };

bool isSplit(const ListRow& row) {
    return row.cells.size() > 1;
}

/// How many of its cells are headings that make a tile.
qsizetype mainHeadingsIn(const ListRow& row) {
    return std::ranges::count_if(usesNamedBy(row.cells),
                                 [](ColumnUse use) { return use <= ColumnUse::Color; });
}

/// The first rows of a list, split in one dialect.
struct Sample {
    ListDialect dialect;
    std::vector<ListRow> rows;
    ListOrigin origin;
    PictureNameTest isPicture;

    [[nodiscard]] Rows below(qsizetype index) const { return Rows(rows).subspan(index + 1); }
    [[nodiscard]] bool isProse() const {
        return origin != ListOrigin::Csv && dialect.separator != u'\t';
    }

    [[nodiscard]] Content contentOf(const QString& cell) const {
        if (cell.isEmpty())
            return Content::Nothing;
        if (isPicture(cell))
            return Content::Pictures;
        if (cleanColor(cell))
            return Content::Colors;
        return std::ranges::any_of(cell, [](QChar c) { return c.isLetter() || c.isSurrogate(); })
                   ? Content::Words
                   : Content::Numbers;
    }

    /// What most of the column holds. "Brown" is a surname, unless every cell is a colour.
    [[nodiscard]] Content contentOf(Rows body, int column) const {
        const auto count = [&](auto test) {
            return std::ranges::count_if(body, [&](const ListRow& row) {
                return test(contentOf(row.cell(column)), row.cell(column));
            });
        };
        const auto countOf = [&](Content kind) {
            return count([kind](Content found, const QString&) { return found == kind; });
        };
        const auto plainColors = count([](Content found, const QString& cell) {
            return found == Content::Colors && (cell.isLower() || isColorCode(cell));
        });
        const auto filled = std::ssize(body) - countOf(Content::Nothing);
        if (filled == 0)
            return Content::Nothing;
        if (countOf(Content::Pictures) * 2 >= filled)
            return Content::Pictures;
        if (plainColors * 2 >= filled || countOf(Content::Colors) == filled)
            return Content::Colors;
        return countOf(Content::Numbers) * 2 > filled ? Content::Numbers : Content::Words;
    }

    /// The row with two of our headings, which is a header beyond doubt; or -1.
    [[nodiscard]] qsizetype certainHeader() const {
        constexpr qsizetype mostRowsAbove = 30;
        for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(rows), mostRowsAbove); ++index) {
            // In plain text a comma is punctuation, unless the rows below have it too.
            if (mainHeadingsIn(rows[index]) > 1 &&
                (!isProse() || std::ranges::count_if(below(index), isSplit) * 2 >= std::ssize(below(index))))
                return index;
        }
        return -1;
    }

    /// The first row with several cells, or in one column the row after a title and a blank line.
    [[nodiscard]] qsizetype placeOfHeader() const {
        const auto wide = std::ranges::find_if(rows, [](const auto& row) { return row.filledCells() > 1; });
        if (wide != rows.end())
            return wide - rows.begin();
        const bool followsTitle = rows.size() > 2 && rows[1].line > rows[0].line + 1 &&
                                  rows[2].line == rows[1].line + 1 && mainHeadingsIn(rows[1]) > 0;
        return followsTitle ? 1 : 0;
    }

    /// Two points make a header: a heading of ours, or a word over pictures, colours or numbers,
    /// is one point. The heading of the titles, or a word over a count from 1, is two.
    [[nodiscard]] bool looksLikeHeader(qsizetype index) const {
        const ListRow& row = rows[index];
        const QList<ColumnUse> uses = usesNamedBy(row.cells);
        int points = 0;
        for (int column = 0; column < uses.size(); ++column) {
            const Content above = contentOf(row.cell(column));
            const Content body = contentOf(below(index), column);
            points += (uses[column] != ColumnUse::Unused ? 1 : 0) + (uses[column] == ColumnUse::Title ? 1 : 0);
            if (above == Content::Nothing || body <= Content::Words || row.cells.count(row.cell(column)) > 1)
                continue;
            const bool startsCount = below(index).front().cell(column) == u"1";
            points += above == body && row.cell(column) != u"#" ? -2 : 1 + (startsCount ? 1 : 0);
        }
        const bool isOurWord = std::ranges::any_of(uses, [&](ColumnUse use) {
            return use <= ColumnUse::Color && row.cells.contains(headingOf(use), Qt::CaseInsensitive);
        });
        return points >= 2 && (isSplit(row) || origin == ListOrigin::Csv || isOurWord);
    }

    /// How many rows speak for this separator; 0 if they are too few.
    [[nodiscard]] qsizetype support() const {
        // "/trips/Paris, 2024/a.jpg" is one path.
        const auto isTableRow = [this](const ListRow& row) {
            return isSplit(row) && !(row.cells.first().startsWith(u'/') &&
                                     !isPicture(row.cells.first()) && isPicture(row.cells.last()));
        };
        const auto split = std::ranges::count_if(rows, isTableRow);
        const auto typed = std::ranges::count_if(rows, [&](const ListRow& row) {
            return isTableRow(row) && (std::ranges::any_of(row.cells, isColorCode) ||
                                       std::ranges::any_of(row.cells, isPicture));
        });
        const qsizetype count = std::ssize(rows);
        if (origin == ListOrigin::Csv) {
            const bool isHeaded = split > 0 && isSplit(rows[0]) && mainHeadingsIn(rows[0]) > 0;
            return typed > 0 || isHeaded || split * 2 > count ? split + typed : 0;
        }
        if (isProse())
            return origin == ListOrigin::Text && typed * 2 > count && typed > 1 ? typed : 0;
        // Lines that are merely indented with a tab fill one cell each.
        const bool isWide = std::ranges::any_of(rows, [](const auto& row) { return row.filledCells() > 1; });
        return isWide && split * 2 >= count ? 3 * split : 0;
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
    const bool hasLoneHeading = !best.rows.empty() && !best.rows[0].cell(0).contains(u',') && origin == ListOrigin::Csv &&
                                mainHeadingsIn(best.rows[best.placeOfHeader()]) > 0;
    qsizetype bestSupport = 0;
    for (const QChar separator : QStringView(u"\t;,|")) {
        const bool isPastedCells = origin == ListOrigin::Paste && separator == u'\t';
        Sample sample = sampled({separator, isPastedCells ? Quotes::IfNeeded : Quotes::Always});
        if (sample.certainHeader() >= 0)
            return sample;
        if (const qsizetype support = sample.support(); support > bestSupport && !hasLoneHeading) {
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
    guesses.append(QObject::tr("Line %1: “%2” was taken for the header.").arg(row.line).arg(row.text()));
    return index;
}

/// Gives pictures, colours and titles that no heading names to the columns that hold them.
void addUsesByContent(ListShape& shape, const Sample& sample, Rows body) {
    QList<ColumnUse>& uses = shape.uses;
    QList<Content> contents;
    for (int column = 0; column < uses.size(); ++column)
        contents.append(uses[column] == ColumnUse::Unused ? sample.contentOf(body, column) : Content::Nothing);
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
    if (!uses.contains(ColumnUse::Title) && !uses.contains(ColumnUse::Image) && !uses.contains(ColumnUse::Color) &&
        !contents.contains(Content::Colors))
        title = give(ColumnUse::Title, Content::Numbers);
    const int color = give(ColumnUse::Color, Content::Colors);
    if (color >= 0 && std::ranges::none_of(body, [&](const ListRow& row) { return isColorCode(row.cell(color)); }))
        shape.guesses.append(QObject::tr("Column %1 was taken for colours.").arg(color + 1));
    if (title >= 0 && (contents.contains(Content::Words) || shape.headerLine > 0))
        shape.guesses.append(QObject::tr("The titles were taken from column %1.").arg(title + 1));
}

Status chooseTitleColumn(QList<ColumnUse>& uses, const QStringList& headings, const QString& wanted) {
    qsizetype column = std::ranges::find_if(headings, [&](const QString& heading) {
        return heading.compare(wanted, Qt::CaseInsensitive) == 0;
    }) - headings.begin();
    if (column == headings.size())
        column = wanted.toInt() - 1;
    if (column < 0 || column >= uses.size()) {
        return Error{QObject::tr("There is no column “%1”. Give a heading, or a number from 1 to %2.")
                         .arg(wanted.left(60), QString::number(uses.size()))};
    }
    std::ranges::replace(uses, ColumnUse::Title, ColumnUse::Unused);
    uses[column] = ColumnUse::Title;
    return {};
}

} // namespace

bool isColorCode(const QString& text) {
    return text.startsWith(u'#') && !text.contains(u' ') && cleanColor(text);
}

Result<ListShape> shapeOfList(QStringView text, ListOrigin origin, const ListOptions& options,
                              PictureNameTest isPicture) {
    const bool hasTitleColumn = !options.titleColumn.isEmpty();
    const Sample sample = sampleInBestDialect(text, hasTitleColumn ? ListOrigin::Csv : origin, isPicture);
    ListShape shape{sample.dialect};
    const qsizetype header = findHeader(sample, options, shape.guesses);
    const QStringList headings = header < 0 ? QStringList() : sample.rows[header].cells;
    shape.headerLine = header < 0 ? 0 : sample.rows[header].line;
    shape.uses = options.uses;
    if (!options.uses.isEmpty())
        return shape;

    shape.uses = usesNamedBy(headings);
    for (const ListRow& row : header < 0 ? Rows(sample.rows) : Rows())
        shape.uses.resize(std::max(shape.uses.size(), row.cells.size()), ColumnUse::Unused);
    if (hasTitleColumn) {
        if (const Status chosen = chooseTitleColumn(shape.uses, headings, options.titleColumn); !chosen)
            return chosen.error();
    }
    if (sample.dialect.separator.isNull() && shape.uses.value(0, ColumnUse::Unused) > ColumnUse::Color)
        shape.uses.clear();
    addUsesByContent(shape, sample, sample.below(header));

    // Pasted cells are a chart, a tile for each, unless they are plainly a table.
    const bool isTable = sample.certainHeader() >= 0 ||
                         (shape.uses.size() > 1 && (headings.contains(u"title", Qt::CaseInsensitive) ||
                                                    !shape.uses.contains(ColumnUse::Unused)));
    return origin == ListOrigin::Paste && !isTable ? ListShape{sample.dialect} : shape;
}

} // namespace swapgrid
