#pragma once

#include "editor/canvas/board_view.h"
#include "editor/commands/clipboard.h"

namespace swapgrid {

/// Every way that tiles come onto the open board: new cards, files, pastes and drops.
class TileInserter : public QObject {
    Q_OBJECT

public:
    TileInserter(Document& document, BoardView& view);

    void addCard();
    void addEmptySlot();
    void addPictures();
    void addFolder();
    void duplicate();
    void paste();
    void take(const PastedContent& offer, int slot);

Q_SIGNALS:
    void reported(const QString& message);
    /// A board file was dropped or pasted, which is opened rather than added.
    void boardOffered(const QString& path);

private:
    /// An empty slot that is selected, or else the one after the selection, or else the end.
    [[nodiscard]] int slotForNewTiles() const;
    void addFiles(const QStringList& paths, int slot);
    void addPictureData(const QImage& picture, int slot);
    void addText(const QString& text, int slot);
    bool insert(const QString& text, std::vector<TilePtr> tiles, int slot, Gaps gaps = Gaps::Fill);

    Document& m_document;
    BoardView& m_view;
};

} // namespace swapgrid
