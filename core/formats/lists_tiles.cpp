#include "formats/lists_tiles.h"

#include "board/colors.h"
#include "formats/picture_paths.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace swapgrid {
namespace {

constexpr int mostListProblems = 50;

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

/// The number of columns up to the last filled cell of any row.
int widthOfTable(QStringView text, ListDialect dialect) {
    qsizetype width = 0;
    ListRows rows(text, dialect);
    while (std::optional<ListRow> row = rows.next()) {
        while (!row->cells.isEmpty() && row->cells.last().isEmpty())
            row->cells.removeLast();
        width = std::max(width, row->cells.size());
    }
    return static_cast<int>(width);
}

/// Gathers tiles under the sections that they name, in whatever order the rows come.
class SectionedTiles {
public:
    /// A tile that names no section stays in the one before it.
    void add(TilePtr tile, const QString& section = {}) {
        if (!section.isEmpty() && section != m_groups[m_current].heading.title) {
            if (const auto known = m_byTitle.constFind(section); known != m_byTitle.cend())
                m_current = *known;
            else
                begin({.title = section, .isHeading = true});
        }
        m_groups[m_current].tiles.push_back(std::move(tile));
        ++m_count;
    }

    /// If earlier tiles have named this section already, the heading's row supplies its details
    /// instead of starting a second section.
    void addHeading(Tile heading) {
        const auto known = m_byTitle.constFind(heading.title);
        if (known != m_byTitle.cend() && !m_groups[*known].hasOwnRow) {
            m_current = *known;
            m_groups[m_current].heading = std::move(heading);
        } else {
            begin(std::move(heading));
        }
        m_groups[m_current].hasOwnRow = true;
    }

    [[nodiscard]] qsizetype count() const { return m_count; }

    std::vector<TilePtr> take() {
        std::vector<TilePtr> tiles;
        for (Group& group : m_groups) {
            if (group.heading.isHeading)
                tiles.push_back(makeTile(std::move(group.heading)));
            std::ranges::move(group.tiles, std::back_inserter(tiles));
        }
        return tiles;
    }

private:
    struct Group {
        Tile heading = {};
        bool hasOwnRow = false;
        std::vector<TilePtr> tiles = {};
    };

    void begin(Tile heading) {
        m_current = m_groups.size();
        m_byTitle.insert(heading.title, m_current);
        m_groups.push_back({std::move(heading)});
        ++m_count;
    }

    std::vector<Group> m_groups{1}; // the first has no heading
    QHash<QString, size_t> m_byTitle;
    size_t m_current = 0;
    qsizetype m_count = 0;
};

class ListReader {
public:
    ListReader(const ListShape& shape, const ListContext& source)
        : m_shape(shape), m_source(source), m_paths(source.folder) {
        for (size_t use = 0; use < m_columns.size(); ++use)
            m_columns[use] = static_cast<int>(shape.uses.indexOf(static_cast<ColumnUse>(use)));
    }

    Result<List> read(QStringView text, Progress& progress) {
        progress.start(text.size());
        m_tableWidth = m_shape.isChart ? widthOfTable(text, m_shape.dialect) : 0;
        if (m_tableWidth > maxColumns)
            return Error{QObject::tr("The table has %L1 columns; the limit is %L2.")
                             .arg(m_tableWidth)
                             .arg(maxColumns)};
        ListRows rows(text, m_shape.dialect);
        while (std::optional<ListRow> row = rows.next()) {
            m_row = std::move(*row);
            addRow();
            if (const Status fits = checkSlotCount(m_tiles.count()); !fits)
                return fits.error();
            if (progress.isCancelled())
                return Progress::cancelled();
            progress.advance(rows.position() - progress.done());
        }
        if (m_unnamedProblems > 0)
            m_problems.append(QObject::tr("… and %L1 more.").arg(m_unnamedProblems));
        return List{m_tiles.take(), m_problems, m_shape.guesses, m_tableWidth};
    }

private:
    void addRow() {
        const bool isTable = !m_shape.uses.isEmpty();
        if (m_row.line == m_shape.headerLine)
            m_headings = m_row.cells;
        // Skip the header and blank lines. A chart's row of empty cells is kept, as empty slots.
        if (m_row.line == m_shape.headerLine ||
            (m_row.filledCells() == 0 && (isTable || m_row.cells.size() == 1)))
            return;
        if (m_row.isCodeFence()) {
            complain(QObject::tr("“%1” was passed over: it only marks a block of code."),
                     m_row.text());
        } else if (m_row.line < m_shape.headerLine) {
            complain(QObject::tr("“%1” was passed over: it stands above the header."),
                     m_row.text());
        } else if (m_row.cells.size() > 1 && m_row.cells == m_headings) {
            complain(QObject::tr("“%1” was passed over: it repeats the header."), m_row.text());
        } else if (isTable) {
            addRecord();
        } else {
            if (m_shape.isChart)
                m_row.cells.resize(m_tableWidth);
            for (const QString& cell : std::as_const(m_row.cells))
                addCell(cell);
        }
    }

    void addCell(const QString& cell) {
        QStringList codes = colorCodesIn(cell);
        if (m_shape.isChart && codes.size() > 1)
            codes.clear(); // a cell of a chart has room for one tile
        for (const QString& code : codes)
            add({.title = code, .color = cleanColor(code).value_or(QString())});
        if (!codes.isEmpty())
            return;
        // A file manager's "Copy as path" puts quotes round the path.
        const bool isQuoted = cell.size() > 1 && cell.startsWith(u'"') && cell.endsWith(u'"');
        const QString path = isQuoted ? cell.mid(1).chopped(1) : cell;
        const bool canBeFound = m_source.origin != ListOrigin::Paste ||
                                QDir::isAbsolutePath(path) || path.startsWith(u"file:");
        if (cell.isEmpty()) {
            m_tiles.add(nullptr);
        } else if (m_source.isPicture(path) && !path.contains(u'\n') && canBeFound &&
                   !isWebAddress(path)) {
            const QString image = m_paths.resolved(path);
            add({.title = titleFromFileName(image), .image = image});
        } else {
            add({.title = m_source.origin == ListOrigin::Csv ? withoutFormulaGuard(cell) : cell});
        }
    }

    void addRecord() {
        const QString kind = cell(ColumnUse::Kind).trimmed().toLower();
        const bool isOurs = kind == cardKind || kind == pictureKind || kind == sectionKind;
        const auto text = [&](ColumnUse use) {
            return withoutFormulaGuard(isOurs || kind == emptyKind ? cell(use)
                                                                   : cell(use).trimmed());
        };
        if (const ListRow extra{m_row.cells.mid(m_shape.uses.size())}; extra.filledCells() > 0)
            complain(QObject::tr("“%1” was passed over: it stands beyond the last column."),
                     extra.text());
        Tile tile{.title = text(ColumnUse::Title), .color = color(), .note = text(ColumnUse::Note)};
        if (kind == sectionKind) {
            tile.isHeading = true;
            tile.folded = isYes(ColumnUse::Folded);
            tile.excluded = isYes(ColumnUse::Excluded);
            m_tiles.addHeading(std::move(tile));
            return;
        }
        readPicture(tile, isOurs);
        readPlace(tile);
        if (tile.title.isEmpty() && !isOurs)
            tile.title = titleFromFileName(tile.image);
        if (isOurs || !tile.title.isEmpty() || !tile.image.isEmpty() || !tile.color.isEmpty() ||
            !tile.note.isEmpty())
            m_tiles.add(makeTile(std::move(tile)), text(ColumnUse::Section));
        else if (kind == emptyKind)
            m_tiles.add(nullptr, text(ColumnUse::Section));
        else if (m_row.filledCells() == 1 && !text(ColumnUse::Section).isEmpty())
            m_tiles.addHeading({.title = text(ColumnUse::Section), .isHeading = true});
        else
            complain(QObject::tr("“%1” was passed over: it has no title, image or colour."),
                     m_row.text());
    }

    void readPicture(Tile& tile, bool isOurs) {
        const QString written = withoutFormulaGuard(cell(ColumnUse::Image).trimmed());
        if (written.isEmpty())
            return;
        if (isWebAddress(written)) {
            complain(QObject::tr("“%1” is on the web; save the picture and name its file."),
                     written);
            return;
        }
        const QString image = m_paths.resolved(written);
        if (!isOurs && !written.contains(u'.') && !written.contains(u'/') &&
            !QFileInfo::exists(image)) {
            complain(QObject::tr("“%1” is not the name of a picture file."), written);
            if (!tile.title.isEmpty())
                return;
        }
        tile.image = image;
        // In another program's list, "page" beside a photo more likely means the page of an album.
        if (isOurs || !m_source.isPicture(image) ||
            image.right(5).contains(u".tif", Qt::CaseInsensitive))
            tile.page = number(ColumnUse::Page, 1, std::numeric_limits<int>::max()).value_or(0);
        tile.rotate = number(ColumnUse::Rotate, 0, 270).value_or(0);
        if (tile.rotate % 90 != 0)
            complain(QObject::tr("“%1” is not 0, 90, 180 or 270."),
                     QString::number(std::exchange(tile.rotate, 0)));
        if (const QList<double> crop = shares(ColumnUse::Crop, 4); !crop.isEmpty())
            tile.crop = tidyCrop({crop[0], crop[1], crop[2], crop[3]}).value_or(uncropped);
        if (const QList<double> focus = shares(ColumnUse::Focus, 2); !focus.isEmpty())
            tile.focus = tidyFocus({focus[0], focus[1]});
        for (const QString& companion : cell(ColumnUse::Companions).split(u'\n')) {
            if (!companion.trimmed().isEmpty())
                tile.companions.append(m_paths.resolved(companion.trimmed()));
        }
    }

    /// `count` numbers from 0 to 1, or none. They may have decimal commas, or be written as in
    /// JSON.
    QList<double> shares(ColumnUse use, int count) {
        static const QRegularExpression form(QStringLiteral(R"(-?\d*\.\d+|-?\d+)"));
        const QString written = narrowCell(use);
        const auto numbersIn = [](const QString& text) {
            QList<double> numbers;
            for (const QRegularExpressionMatch& match : form.globalMatch(text))
                numbers.append(match.captured().toDouble());
            return numbers;
        };
        QList<double> numbers = numbersIn(written);
        if (numbers.size() != count)
            numbers = numbersIn(QString(written).replace(u',', u'.'));
        const bool hasArea = count < 4 || numbers.value(2) * numbers.value(3) > 0;
        if (numbers.size() == count && hasArea &&
            std::ranges::all_of(numbers, [](double share) { return share >= 0 && share <= 1; }))
            return numbers;
        if (!written.isEmpty())
            complain(use == ColumnUse::Crop ? QObject::tr("“%1” is not a crop such as 0 0 0.5 1.")
                                            : QObject::tr("“%1” is not a focus such as 0.5 0.2."),
                     written);
        return {};
    }

    void readPlace(Tile& tile) {
        static const QRegularExpression form(QStringLiteral("^([1-8]) *[xX×] *([1-8])$"));
        tile.pinned = isYes(ColumnUse::Pinned);
        if (const QString written = narrowCell(ColumnUse::Span); !written.isEmpty()) {
            if (const QRegularExpressionMatch match = form.match(written); match.hasMatch())
                tile.span = {match.captured(1).toInt(), match.captured(2).toInt()};
            else
                complain(QObject::tr("“%1” is not a span from 1x1 to 8x8."), written);
        }
        if (m_source.origin == ListOrigin::Paste || !m_shape.uses.contains(ColumnUse::Column) ||
            !m_shape.uses.contains(ColumnUse::Row))
            return;
        if (narrowCell(ColumnUse::Column).isEmpty() != narrowCell(ColumnUse::Row).isEmpty()) {
            complain(QObject::tr("“%1” needs both a column and a row to have a place."),
                     tile.title);
            return;
        }
        const std::optional<int> column = number(ColumnUse::Column, 1, maxColumns);
        const std::optional<int> row = number(ColumnUse::Row, 1, maxRows);
        if (column && row)
            tile.cell = QPoint(*column - 1, *row - 1);
    }

    QString color() {
        const QString written = cell(ColumnUse::Color).trimmed();
        if (written.isEmpty())
            return {};
        std::optional<QString> clean = cleanColor(written);
        if (!clean && written.size() == 6)
            clean = cleanColor(u'#' + written);
        if (!clean)
            complain(QObject::tr("“%1” is not a colour such as #2a9d8f or teal."), written);
        return clean.value_or(QString());
    }

    bool isYes(ColumnUse use) {
        static const QStringList yes{"yes", "y", "true", "on", "1", "x", "✓", "是"};
        static const QStringList no{"", "no", "n", "false", "off", "0", "-", "否"};
        const QString written = narrowCell(use);
        if (yes.contains(written, Qt::CaseInsensitive))
            return true;
        if (!no.contains(written, Qt::CaseInsensitive))
            complain(QObject::tr("“%1” is neither yes nor no."), written);
        return false;
    }

    std::optional<int> number(ColumnUse use, int least, int most) {
        const QString written = narrowCell(use);
        bool isNumber = false;
        const double value = written.toDouble(&isNumber);
        if (isNumber && value >= least && value <= most && value == std::floor(value))
            return static_cast<int>(value);
        if (!written.isEmpty()) {
            complain(QObject::tr("“%3” is not a whole number from %1 to %2.").arg(least).arg(most),
                     written);
        }
        return std::nullopt;
    }

    [[nodiscard]] QString cell(ColumnUse use) const {
        return m_row.cell(m_columns[static_cast<size_t>(use)]);
    }

    /// Trimmed, and without the full-width digits and letters of an East Asian keyboard.
    [[nodiscard]] QString narrowCell(ColumnUse use) const {
        return cell(use).normalized(QString::NormalizationForm_KC).trimmed();
    }

    void add(Tile tile) { m_tiles.add(makeTile(std::move(tile))); }

    void complain(const QString& cause, const QString& value) {
        if (m_problems.size() < mostListProblems)
            m_problems.append(
                QObject::tr("Line %1: %2").arg(m_row.line).arg(cause.arg(value.left(80))));
        else
            ++m_unnamedProblems;
    }

    const ListShape& m_shape;
    const ListContext& m_source;
    PicturePaths m_paths;
    std::array<int, static_cast<size_t>(ColumnUse::Unused)> m_columns{};
    QStringList m_headings;
    int m_tableWidth = 0;
    ListRow m_row;
    SectionedTiles m_tiles;
    QStringList m_problems;
    int m_unnamedProblems = 0;
};

} // namespace

Result<List> tilesOfList(QStringView text, const ListShape& shape, const ListContext& source,
                         Progress& progress) {
    return ListReader(shape, source).read(text, progress);
}

} // namespace swapgrid
