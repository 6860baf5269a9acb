#include "formats/lists_shape.h"

#include "board/colors.h"

#include <algorithm>
#include <span>
#include <vector>

namespace swapgrid {
namespace {

constexpr qsizetype sampledCharacters = 1 << 20;
constexpr size_t sampledRows = 200;
constexpr size_t mostRowsAboveHeader = 30;
constexpr qsizetype sampledColumns = 1000;

using RowSample = std::vector<ListRow>;

/// The first rows that are not empty.
RowSample sampleOf(QStringView text, ListDialect dialect) {
    ListRows rows(text.left(sampledCharacters), dialect);
    RowSample sample;
    for (auto row = rows.next(); row && sample.size() < sampledRows; row = rows.next()) {
        if (row->filledCells() > 0) {
            row->cells = row->cells.mid(0, sampledColumns);
            sample.push_back(std::move(*row));
        }
    }
    return sample;
}

/// The column headed by the earliest of the space-separated `names`.
int columnNamed(const QStringList& headings, QStringView names) {
    for (const QStringView name : names.split(u' ')) {
        if (const qsizetype column = headings.indexOf(name); column >= 0)
            return static_cast<int>(column);
    }
    return -1;
}

ListColumns columnsNamedIn(const ListRow& row) {
    QStringList headings;
    for (QString cell : row.cells)
        headings.append(cell.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toLower());
    return {columnNamed(headings, u"title caption name label text description"),
            columnNamed(headings, u"image picture photo imagepath imagefile path file filename"),
            columnNamed(headings, u"color colour"),
            columnNamed(headings, u"kind"),
            columnNamed(headings, u"span"),
            columnNamed(headings, u"pinned")};
}

int mainColumns(const ListColumns& columns) {
    return (columns.title >= 0 ? 1 : 0) + (columns.image >= 0 ? 1 : 0) +
           (columns.color >= 0 ? 1 : 0);
}

/// One heading alone may well be an item called "Title" or "Photo", and all above it would be lost.
bool loneHeadingIsHeader(const RowSample& sample, size_t index, ListOrigin origin) {
    const ListRow& row = sample[index];
    const auto isTitleLine = [](const ListRow& above) { return above.filledCells() == 1; };
    if (origin == ListOrigin::Paste)
        return index == 0 && row.filledCells() > 1 &&
               row.cells.contains(u"title", Qt::CaseInsensitive);
    if (row.filledCells() > 1)
        return std::ranges::all_of(std::span(sample).first(index), isTitleLine);
    const QString heading = row.cells.join(QString()).trimmed().toLower();
    const bool ours = heading == u"title" || heading == u"image" || heading == u"color";
    if (origin == ListOrigin::Text)
        return ours && index == 0;
    return index == 0 || (ours && index <= 3);
}

bool isSplit(const ListRow& row) {
    return row.cells.size() > 1;
}

/// In plain text a comma is punctuation, until two headings and the rows below say otherwise.
bool headsTableInProse(const RowSample& sample, size_t index, int headings) {
    const auto below = std::span(sample).subspan(index + 1);
    return headings > 1 && std::ranges::count_if(below, isSplit) * 2 >= std::ssize(below);
}

struct FoundHeader {
    ListShape shape = {};
    int score = 0; ///< 0: none; more names win, then more cells
};

FoundHeader headerIn(QStringView text, ListDialect dialect, ListOrigin origin) {
    const RowSample sample = sampleOf(text, dialect);
    FoundHeader best;
    for (size_t index = 0; index < std::min(sample.size(), mostRowsAboveHeader); ++index) {
        const ListColumns columns = columnsNamedIn(sample[index]);
        const int named = mainColumns(columns);
        const bool mayBeProse =
            origin != ListOrigin::Csv && dialect.separator != u'\t' && !dialect.separator.isNull();
        if (mayBeProse && !headsTableInProse(sample, index, named))
            continue;
        if (named == 1 && !loneHeadingIsHeader(sample, index, origin))
            continue;
        if (named == 0 || (sample[index].cells.size() == 1) != dialect.separator.isNull())
            continue;
        if (const int score = named * 2 + (dialect.separator.isNull() ? 0 : 1); score > best.score)
            best = {{dialect, ListShape::Layout::Columns, columns, sample[index].line}, score};
    }
    return best;
}

struct ColumnTally {
    int filled = 0;
    int pictures = 0;
    int codes = 0;
    int colors = 0; ///< codes and names
    int numbers = 0;
};

std::vector<ColumnTally> talliesOf(const RowSample& sample) {
    std::vector<ColumnTally> tallies;
    for (const ListRow& row : sample) {
        tallies.resize(std::max<size_t>(tallies.size(), row.cells.size()));
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const QString& cell = row.cells[column];
            if (cell.isEmpty())
                continue;
            ColumnTally& tally = tallies[column];
            bool isNumber = false;
            cell.toDouble(&isNumber);
            ++tally.filled;
            tally.pictures += namesPicture(cell) ? 1 : 0;
            tally.codes += isColorCode(cell) ? 1 : 0;
            tally.colors += cleanColor(cell) ? 1 : 0;
            tally.numbers += isNumber ? 1 : 0;
        }
    }
    return tallies;
}

/// Tells the columns by what they hold.
ListShape shapeByContent(const RowSample& sample, ListDialect dialect) {
    ListShape shape{dialect, ListShape::Layout::Columns};
    ListColumns& columns = shape.columns;
    int firstOfNumbers = -1;
    const std::vector<ColumnTally> tallies = talliesOf(sample);
    for (int column = 0; column < std::ssize(tallies); ++column) {
        const ColumnTally& tally = tallies[column];
        const auto mostly = [&tally](int count) { return count > 0 && count * 2 >= tally.filled; };
        const bool mayBeColors = tally.codes > 0 || columns.title >= 0 || columns.image >= 0;
        if (columns.image < 0 && mostly(tally.pictures))
            columns.image = column;
        else if (columns.color < 0 && mostly(tally.colors) && mayBeColors)
            columns.color = column;
        else if (firstOfNumbers < 0 && tally.filled > 0 && tally.numbers == tally.filled)
            firstOfNumbers = column;
        else if (columns.title < 0 && tally.filled > 0)
            columns.title = column;
        else if (tally.filled > 0)
            ++shape.unnamedColumns;
    }
    if (columns.title < 0)
        columns.title = firstOfNumbers;
    return shape;
}

/// Under a header that names only some columns, pictures and colours are told by what they hold.
ListShape withUnnamedColumns(ListShape shape, QStringView text) {
    RowSample sample = sampleOf(text, shape.dialect);
    std::erase_if(sample, [&](const ListRow& row) { return row.line <= shape.headerLine; });
    ListColumns& columns = shape.columns;
    const std::vector<ColumnTally> tallies = talliesOf(sample);
    for (int column = 0; column < std::ssize(tallies); ++column) {
        const ColumnTally& tally = tallies[column];
        if (column == columns.title || column == columns.image || column == columns.color)
            continue;
        if (columns.image < 0 && tally.pictures * 2 > tally.filled)
            columns.image = column;
        else if (columns.color < 0 && tally.codes * 2 > tally.filled)
            columns.color = column;
    }
    return shape;
}

/// A first row with words where pictures and colours belong is a header in other words.
int lineOfUnknownHeader(const RowSample& sample, const ListColumns& columns) {
    const auto first =
        std::ranges::find_if(sample, [](const ListRow& row) { return row.filledCells() > 1; });
    if (first == sample.end() || (columns.image < 0 && columns.color < 0))
        return 0;
    const auto isWord = [&first](int column) {
        const QString cell = first->cell(column);
        return column < 0 || (!cell.isEmpty() && !cell.contains(u'.') && !cell.contains(u'#') &&
                              !cleanColor(cell));
    };
    return first - sample.begin() <= 3 && isWord(columns.image) && isWord(columns.color)
               ? first->line
               : 0;
}

/// How many rows speak for this separator; 0 if they are too few.
qsizetype supportFor(const RowSample& sample, ListDialect dialect, ListOrigin origin) {
    // Such as "/trips/Paris, 2024/a.jpg".
    const auto isOnePath = [](const ListRow& row) {
        return row.cells.first().startsWith(u'/') && !namesPicture(row.cells.first()) &&
               namesPicture(row.cells.last());
    };
    if (std::ranges::all_of(sample,
                            [&](const ListRow& row) { return !isSplit(row) || isOnePath(row); }))
        return 0;
    const auto split = std::ranges::count_if(sample, isSplit);
    const auto typed = std::ranges::count_if(sample, [](const ListRow& row) {
        return isSplit(row) && std::ranges::any_of(row.cells, [](const QString& cell) {
                   return isColorCode(cell) || namesPicture(cell);
               });
    });
    const bool isTab = dialect.separator == u'\t';
    if (origin == ListOrigin::Csv)
        return typed > 0 || split * 2 > std::ssize(sample) ? split + typed : 0;
    if (isTab) {
        // Lines that are merely indented alike fill one column.
        const auto columns = std::ranges::count_if(
            talliesOf(sample), [](const ColumnTally& tally) { return tally.filled > 0; });
        return columns > 1 && split * 2 >= std::ssize(sample) ? 3 * split : 0;
    }
    return origin == ListOrigin::Text && typed * 2 > std::ssize(sample) && typed > 1 ? typed : 0;
}

ListShape shapeWithoutHeader(QStringView text, const std::vector<ListDialect>& dialects,
                             ListOrigin origin) {
    ListShape shape{dialects.front()};
    qsizetype bestSupport = 0;
    for (const ListDialect dialect : dialects) {
        const RowSample sample = sampleOf(text, dialect);
        if (const qsizetype support = supportFor(sample, dialect, origin); support > bestSupport) {
            bestSupport = support;
            shape = shapeByContent(sample, dialect);
            shape.headerLine = lineOfUnknownHeader(sample, shape.columns);
        }
    }
    // Pasted cells that are all of one kind are a chart, not a table.
    const bool isTable = mainColumns(shape.columns) > 1 && shape.unnamedColumns == 0;
    return origin == ListOrigin::Paste && !isTable ? ListShape{shape.dialect} : shape;
}

} // namespace

bool isColorCode(const QString& text) {
    return text.startsWith(u'#') && !text.contains(u' ') && cleanColor(text);
}

bool namesPicture(const QString& text) {
    static const QStringList suffixes =
        QStringLiteral(
            "arw avif bmp cr2 cr3 dng gif heic heif ico jfif jp2 jpe jpeg jpg jxl nef orf "
            "pbm pgm png ppm psd raf rw2 svg tga tif tiff webp")
            .split(u' ');
    const qsizetype dot = text.lastIndexOf(u'.');
    return dot > 0 && text.size() - dot <= 5 && !text.contains(u'\n') &&
           std::ranges::binary_search(suffixes, text.mid(dot + 1).toLower());
}

ListShape shapeOfList(QStringView text, ListOrigin origin) {
    using Quotes = ListDialect::Quotes;
    const Quotes usual = origin == ListOrigin::Csv ? Quotes::Always : Quotes::IfNeeded;
    const Quotes tabbed = origin == ListOrigin::Paste ? Quotes::IfNeeded : Quotes::Always;
    std::vector<ListDialect> dialects{{QChar(), usual}, {u'\t', tabbed}, {u';'}, {u','}, {u'|'}};
    // Excel's way of naming the separator.
    const bool declared =
        text.startsWith(u"sep=", Qt::CaseInsensitive) && text.mid(5).startsWith(u'\n');
    if (declared)
        dialects = {{QChar(), usual}, {text[4]}};
    const QStringView body = declared ? text.mid(5) : text;

    FoundHeader best;
    for (const ListDialect dialect : dialects) {
        if (const FoundHeader found = headerIn(body, dialect, origin); found.score > best.score)
            best = found;
    }
    ListShape shape = best.score > 0 ? withUnnamedColumns(best.shape, body)
                                     : shapeWithoutHeader(body, dialects, origin);
    shape.headerLine = std::max(shape.headerLine, declared ? 1 : 0);
    return shape;
}

} // namespace swapgrid
