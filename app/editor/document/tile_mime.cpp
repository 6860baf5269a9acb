#include "editor/document/tile_mime.h"

#include "formats/board_file.h"

#include <QColor>
#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace swapgrid {

void putTiles(QMimeData& data, std::vector<TilePtr> tiles) {
    QStringList titles;
    for (const TilePtr& tile : tiles)
        titles.append(tile ? tile->title.simplified() : QString());
    Board board;
    board.tiles = std::move(tiles);

    data.setData(tilesMimeType, boardText(board, QDir::rootPath()));
    data.setText(titles.join(u'\n'));
}

PastedContent pastedContentIn(const QMimeData& data) {
    if (data.hasFormat(tilesMimeType))
        return CopiedTiles{data.data(tilesMimeType)};
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    if (!files.isEmpty())
        return files;
    // A spreadsheet also offers a picture of its cells, where a browser's picture has at most its
    // address for text.
    const QString text = data.text();
    const bool isCells = text.contains(u'\t') || text.contains(u'\n');
    if (data.hasImage() && !isCells)
        return data.imageData().value<QImage>();
    if (data.hasColor())
        return data.colorData().value<QColor>().name();
    return text.trimmed().isEmpty() ? PastedContent() : PastedContent(text);
}

} // namespace swapgrid
