#include "import/known_pictures.h"

#include <QFileInfo>

namespace swapgrid {

KnownPictures::KnownPictures(const Board& board) {
    for (int slot = 0; slot < board.count(); ++slot) {
        const TilePtr& tile = board.tiles[slot];
        if (!tile || tile->isHeading)
            continue;
        if (tile->image.isEmpty())
            m_cards.insert(tile->title);
        else
            m_files.insert(m_slots.insert(real(tile->picture()), slot).key().file);
        for (const QString& companion : tile->companions)
            m_files.insert(m_slots.insert(real({companion}), slot).key().file);
    }
    for (const Picture& picture : board.sources.removed)
        m_files.insert(m_removed.insert(real(picture))->file);
}

Picture KnownPictures::real(const Picture& picture) {
    const qsizetype nameStart = picture.file.lastIndexOf(u'/') + 1;
    const QString folder = picture.file.left(nameStart);
    QString& realFolder = m_realFolders[folder];
    if (realFolder.isEmpty()) {
        const QString canonical = QFileInfo(folder).canonicalFilePath();
        realFolder = canonical.isEmpty() ? folder : canonical + u'/';
    }
    return {realFolder + picture.file.mid(nameStart), picture.page == 1 ? 0 : picture.page};
}

} // namespace swapgrid
