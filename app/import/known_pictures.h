#pragma once

#include "board/board.h"

#include <QHash>
#include <QSet>

namespace swapgrid {

/// What a board has or has had, to tell what is new. A file is recognised through any link to its
/// folder.
class KnownPictures {
public:
    explicit KnownPictures(const Board& board);

    /// The slot of a tile that shows the picture or has it as a companion, or -1.
    [[nodiscard]] int slotOf(const Picture& picture) { return m_slots.value(real(picture), -1); }
    [[nodiscard]] bool wasRemoved(const Picture& picture) {
        return m_removed.contains(real(picture));
    }
    /// Whether any page of the file is on the board or was removed.
    [[nodiscard]] bool knowsFile(const QString& file) {
        return m_files.contains(real({file}).file);
    }
    [[nodiscard]] bool hasCard(const QString& title) const { return m_cards.contains(title); }

private:
    /// With the folder's canonical path, and with a first page as the file itself.
    Picture real(const Picture& picture);

    QHash<QString, QString> m_realFolders;
    QHash<Picture, int> m_slots;
    QSet<Picture> m_removed;
    QSet<QString> m_files;
    QSet<QString> m_cards;
};

} // namespace swapgrid
