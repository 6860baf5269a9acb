#include "base/files.h"
#include "formats/lists.h"
#include "formats/lists_columns.h"
#include "formats/lists_tiles.h"
#include "formats/picture_paths.h"

#include <QLocale>
#include <QUrl>

#include <algorithm>

namespace swapgrid {
namespace {

/// Whether the tile has a value for an optional column.
bool fillsColumn(const Tile& tile, ColumnUse use) {
    switch (use) {
    case ColumnUse::Span:
        return tile.span != QSize(1, 1);
    case ColumnUse::Pinned:
        return tile.pinned;
    case ColumnUse::Section:
        return tile.isHeading;
    case ColumnUse::Note:
        return !tile.note.isEmpty();
    case ColumnUse::Column:
    case ColumnUse::Row:
        return tile.cell.has_value();
    case ColumnUse::Page:
        return tile.page > 0;
    case ColumnUse::Rotate:
        return tile.rotate != 0;
    case ColumnUse::Crop:
        return tile.crop != uncropped;
    case ColumnUse::Focus:
        return tile.focus.has_value();
    case ColumnUse::Companions:
        return !tile.companions.isEmpty();
    case ColumnUse::Folded:
        return tile.folded;
    case ColumnUse::Excluded:
        return tile.excluded;
    default:
        return false;
    }
}

QString sharesCell(std::initializer_list<double> shares) {
    QStringList numbers;
    for (const double share : shares)
        numbers.append(QString::number(share, 'f', QLocale::FloatingPointShortest));
    return numbers.join(u' ');
}

QList<ColumnUse> columnsFor(const Board& board) {
    QList<ColumnUse> uses;
    for (int index = 0; index < static_cast<int>(ColumnUse::Unused); ++index) {
        const auto use = static_cast<ColumnUse>(index);
        const auto fills = [use](const TilePtr& tile) { return tile && fillsColumn(*tile, use); };
        if (use <= ColumnUse::Kind || std::ranges::any_of(board.tiles, fills))
            uses.append(use);
    }
    return uses;
}

class CsvWriter {
public:
    CsvWriter(const Board& board, const QString& path)
        : m_uses(columnsFor(board)), m_paths(folderOfFile(path)) {}

    [[nodiscard]] QByteArray header() const { return line(headingOf); }

    QByteArray row(const TilePtr& tile) {
        if (tile && tile->isHeading)
            m_section = guardedFromFormulas(tile->title);
        return line([&](ColumnUse use) {
            if (use == ColumnUse::Section)
                return m_section;
            if (!tile)
                return use == ColumnUse::Kind ? emptyKind.toString() : QString();
            return use <= ColumnUse::Span || fillsColumn(*tile, use) ? value(*tile, use)
                                                                     : QString();
        });
    }

private:
    template <typename ValueOf>
    [[nodiscard]] QByteArray line(ValueOf valueOf) const {
        QStringList cells;
        for (const ColumnUse use : m_uses)
            cells.append(csvCell(valueOf(use)));
        return cells.join(u',').toUtf8() + "\r\n";
    }

    [[nodiscard]] QString pathCell(const QString& file) const {
        const QString path = m_paths.written(file);
        // The reader splits companions at line breaks and trims them, so such a path is written as
        // a URL.
        if (path.contains(u'\n') || path.contains(u'\r') || path.endsWith(u' '))
            return QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded);
        // With "./" before it, a path is neither taken for a formula nor trimmed, and still works.
        return guardedFromFormulas(path) != path || path.startsWith(u' ') ? "./" + path : path;
    }

    [[nodiscard]] QString value(const Tile& tile, ColumnUse use) const {
        switch (use) {
        case ColumnUse::Title:
            return guardedFromFormulas(tile.title);
        case ColumnUse::Image:
            return tile.image.isEmpty() ? QString() : pathCell(tile.image);
        case ColumnUse::Color:
            return tile.color;
        case ColumnUse::Kind:
            if (tile.isHeading)
                return sectionKind.toString();
            return (tile.image.isEmpty() ? cardKind : pictureKind).toString();
        case ColumnUse::Span:
            return QStringLiteral("%1x%2").arg(tile.span.width()).arg(tile.span.height());
        case ColumnUse::Note:
            return guardedFromFormulas(tile.note);
        case ColumnUse::Column:
            return QString::number(tile.cell->x() + 1);
        case ColumnUse::Row:
            return QString::number(tile.cell->y() + 1);
        case ColumnUse::Page:
            return QString::number(tile.page);
        case ColumnUse::Rotate:
            return QString::number(tile.rotate);
        case ColumnUse::Crop:
            return sharesCell(
                {tile.crop.x(), tile.crop.y(), tile.crop.width(), tile.crop.height()});
        case ColumnUse::Focus:
            return sharesCell({tile.focus->x(), tile.focus->y()});
        case ColumnUse::Companions: {
            QStringList files;
            for (const QString& companion : tile.companions)
                files.append(pathCell(companion));
            return files.join(u'\n');
        }
        default:
            return QStringLiteral("yes");
        }
    }

    QList<ColumnUse> m_uses;
    PicturePaths m_paths;
    QString m_section;
};

} // namespace

Status writeCsv(const Board& board, const QString& path, Progress* progress) {
    CsvWriter writer(board, path);
    if (progress)
        progress->start(board.count());
    return replaceFile(path, [&](QIODevice& file) -> Status {
        // Without a byte-order mark, Excel reads UTF-8 as the system's legacy encoding.
        file.write("\xef\xbb\xbf" + writer.header());
        for (const TilePtr& tile : board.tiles) {
            if (progress && progress->isCancelled())
                return Progress::cancelled();
            file.write(writer.row(tile));
            if (progress)
                progress->advance();
        }
        return {};
    });
}

} // namespace swapgrid
