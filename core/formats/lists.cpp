#include "formats/lists.h"

#include "base/files.h"
#include "board/colors.h"
#include "formats/lists_rows.h"
#include "formats/lists_shape.h"
#include "formats/picture_paths.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace swapgrid {
namespace {

constexpr int mostListProblems = 20;

// The values of the column "kind", which tells an empty slot from a blank card and a stray row.
constexpr QStringView emptyKind = u"empty";
constexpr QStringView cardKind = u"card";
constexpr QStringView pictureKind = u"picture";

/// The colour codes of a text that holds nothing else, such as a palette copied from a web page.
QStringList colorCodesIn(const QString& text) {
    static const QRegularExpression gaps(QStringLiteral("[\\s,;]+"));
    const QStringList codes =
        text.startsWith(u'#') ? text.split(gaps, Qt::SkipEmptyParts) : QStringList();
    return std::ranges::all_of(codes, isColorCode) ? codes : QStringList();
}

bool isWebAddress(const QString& text) {
    return text.startsWith(u"http://", Qt::CaseInsensitive) ||
           text.startsWith(u"https://", Qt::CaseInsensitive);
}

/// Turns the rows of a list of a known shape into tiles.
class ListReader {
public:
    ListReader(const ListShape& shape, ListOrigin origin, const QString& folder)
        : m_shape(shape), m_origin(origin), m_paths(folder) {}

    Result<List> read(QStringView text, Progress* progress) {
        if (progress)
            progress->start(text.size());
        if (m_shape.unnamedColumns > 0) {
            m_list.problems.append(QObject::tr("Only the first column of text became titles. To "
                                               "choose another, head it “title”."));
        }
        ListRows rows(text, m_shape.dialect);
        while (const std::optional<ListRow> row = rows.next()) {
            if (row->line > m_shape.headerLine)
                addRow(*row);
            if (const Status fits = checkSlotCount(std::ssize(m_list.tiles)); !fits)
                return fits.error();
            if (progress && progress->isCancelled())
                return Progress::cancelled();
            if (progress)
                progress->advance(rows.position() - progress->done());
        }
        if (m_unnamedProblems > 0)
            m_list.problems.append(QObject::tr("… and %L1 more.").arg(m_unnamedProblems));
        return std::move(m_list);
    }

private:
    void addRow(const ListRow& row) {
        // The fence round a table that was copied from Markdown.
        if (row.cells.size() == 1 && row.cells.first().startsWith(u"```"))
            return;
        // The gaps of a chart count, but a blank line is no part of it.
        if (row.filledCells() == 0 &&
            (m_shape.layout == ListShape::Layout::Columns || row.cells.size() == 1))
            return;
        if (m_shape.layout == ListShape::Layout::Columns) {
            addRecord(row);
            return;
        }
        for (const QString& cell : row.cells)
            addCell(cell);
    }

    void addCell(const QString& cell) {
        const QStringList codes = colorCodesIn(cell);
        for (const QString& code : codes)
            add({.title = code, .color = cleanColor(code).value_or(QString())});
        if (!codes.isEmpty())
            return;
        // As a file manager's "Copy as path" gives it.
        const bool isQuoted = cell.size() > 1 && cell.startsWith(u'"') && cell.endsWith(u'"');
        const QString path = isQuoted ? cell.mid(1).chopped(1) : cell;
        const bool canBeFound = m_origin != ListOrigin::Paste || QDir::isAbsolutePath(path) ||
                                path.startsWith(u"file:");
        if (cell.isEmpty()) {
            m_list.tiles.emplace_back();
        } else if (namesPicture(path) && canBeFound && !isWebAddress(path)) {
            const QString image = m_paths.resolved(path);
            add({.title = titleFromFileName(image), .image = image});
        } else {
            add({.title = m_origin == ListOrigin::Csv ? withoutFormulaGuard(cell) : cell});
        }
    }

    void addRecord(const ListRow& row) {
        const ListColumns& columns = m_shape.columns;
        const QString kind = row.cell(columns.kind).trimmed().toLower();
        const bool isOurs = kind == cardKind || kind == pictureKind;
        const QString title = row.cell(columns.title);
        Tile tile{.title = withoutFormulaGuard(isOurs ? title : title.trimmed()),
                  .image = imageIn(row),
                  .color = colorIn(row),
                  .span = spanIn(row),
                  .pinned = isYes(row.cell(columns.pinned))};
        if (tile.title.isEmpty() && !isOurs)
            tile.title = titleFromFileName(tile.image);
        if (isOurs || !tile.title.isEmpty() || !tile.image.isEmpty() || !tile.color.isEmpty())
            add(std::move(tile));
        else if (kind == emptyKind)
            m_list.tiles.emplace_back();
    }

    QString imageIn(const ListRow& row) {
        const QString written = withoutFormulaGuard(row.cell(m_shape.columns.image).trimmed());
        if (!isWebAddress(written))
            return m_paths.resolved(written);
        complain(row, QObject::tr("“%1” is on the web; save the picture and name its file."),
                 written);
        return {};
    }

    QString colorIn(const ListRow& row) {
        const QString written = row.cell(m_shape.columns.color).trimmed();
        if (written.isEmpty())
            return {};
        std::optional<QString> color = cleanColor(written);
        if (!color && written.size() == 6)
            color = cleanColor(u'#' + written);
        if (!color)
            complain(row, QObject::tr("“%1” is not a colour such as #2a9d8f or teal."), written);
        return color.value_or(QString());
    }

    QSize spanIn(const ListRow& row) {
        static const QRegularExpression form(QStringLiteral("^([1-8]) *[xX×] *([1-8])$"));
        const QString written = row.cell(m_shape.columns.span).trimmed();
        if (written.isEmpty())
            return {1, 1};
        const QRegularExpressionMatch match = form.match(written);
        if (match.hasMatch())
            return {match.captured(1).toInt(), match.captured(2).toInt()};
        complain(row, QObject::tr("“%1” is not a span from 1x1 to 8x8."), written);
        return {1, 1};
    }

    static bool isYes(const QString& cell) {
        const QString word = cell.trimmed().toLower();
        return word == u"yes" || word == u"true" || word == u"1" || word == u"x";
    }

    void add(Tile tile) { m_list.tiles.push_back(makeTile(std::move(tile))); }

    void complain(const ListRow& row, const QString& cause, const QString& value) {
        if (m_list.problems.size() >= mostListProblems) {
            ++m_unnamedProblems;
            return;
        }
        m_list.problems.append(
            QObject::tr("Line %1: %2").arg(row.line).arg(cause.arg(value.left(80))));
    }

    ListShape m_shape;
    ListOrigin m_origin;
    PicturePaths m_paths;
    List m_list;
    int m_unnamedProblems = 0;
};

Result<List> parseList(QString text, ListOrigin origin, const QString& folder, Progress* progress) {
    // A stray NUL pads a field; among other control codes it marks a binary file.
    const auto isControl = [](QChar c) { return c.unicode() >= 1 && c.unicode() <= 8; };
    if (text.contains(QChar()) && std::ranges::any_of(std::as_const(text), isControl))
        return Error{QObject::tr("This is not text.")};
    // Marks turn up in the middle of joined files, and DOS ends a file with Ctrl+Z.
    text.remove(QChar()).remove(QChar::ByteOrderMark).remove(u'\x1a');
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    return ListReader(shapeOfList(text, origin), origin, folder).read(text, progress);
}

/// Which of the columns that most boards do without are written.
struct CsvExtras {
    bool span = false;
    bool pinned = false;
};

QByteArray csvLine(QStringList cells, CsvExtras extras, const QString& span,
                   const QString& pinned) {
    if (extras.span)
        cells.append(span);
    if (extras.pinned)
        cells.append(pinned);
    return cells.join(u',').toUtf8() + "\r\n";
}

QByteArray csvLine(const TilePtr& tile, CsvExtras extras, const PicturePaths& paths) {
    if (!tile)
        return csvLine({{}, {}, {}, emptyKind.toString()}, extras, {}, {});
    QString image = tile->image.isEmpty() ? QString() : paths.written(tile->image);
    // This keeps it from formulas and from trimming, and leaves it a path to other programs.
    if (guardedFromFormulas(image) != image || image.startsWith(u' '))
        image.prepend(u"./");
    const QString span = QStringLiteral("%1x%2").arg(tile->span.width()).arg(tile->span.height());
    return csvLine({csvCell(guardedFromFormulas(tile->title)), csvCell(image), tile->color,
                    (image.isEmpty() ? cardKind : pictureKind).toString()},
                   extras, span, tile->pinned ? QStringLiteral("yes") : QString());
}

} // namespace

bool isListName(const QString& path) {
    const QString suffix = path.right(4).toLower();
    return suffix == u".csv" || suffix == u".tsv" || suffix == u".txt";
}

Result<List> readList(const QString& path, Progress* progress) {
    const Result<QByteArray> bytes = readTextFile(path);
    if (!bytes)
        return bytes.error();
    const auto origin =
        path.endsWith(u".txt", Qt::CaseInsensitive) ? ListOrigin::Text : ListOrigin::Csv;
    Result<List> list = parseList(QString::fromUtf8(*bytes), origin, folderOfFile(path), progress);
    if (progress && progress->isCancelled())
        return Progress::cancelled();
    if (!list)
        return fileError(path, list.error().message);
    if (list->tiles.empty())
        return fileError(path, QObject::tr("The list has no rows with a title, image or color."));
    for (QString& problem : list->problems)
        problem = fileError(path, problem).message;
    return list;
}

Result<List> parsePastedText(const QString& text) {
    return parseList(text, ListOrigin::Paste, QDir::currentPath(), nullptr);
}

Status writeCsv(const Board& board, const QString& path, Progress* progress) {
    CsvExtras extras;
    for (const TilePtr& tile : board.tiles) {
        extras.span = extras.span || (tile && tile->span != QSize(1, 1));
        extras.pinned = extras.pinned || (tile && tile->pinned);
    }
    const PicturePaths paths(folderOfFile(path));
    if (progress)
        progress->start(board.count());
    return replaceFile(path, [&](QIODevice& file) -> Status {
        // Without the mark, Excel reads UTF-8 as the system's legacy encoding.
        file.write("\xef\xbb\xbf" + csvLine({QStringLiteral("title,image,color,kind")}, extras,
                                            QStringLiteral("span"), QStringLiteral("pinned")));
        for (const TilePtr& tile : board.tiles) {
            if (progress && progress->isCancelled())
                return Progress::cancelled();
            file.write(csvLine(tile, extras, paths));
            if (progress)
                progress->advance();
        }
        return {};
    });
}

} // namespace swapgrid
