#pragma once

#include "board/board.h"

#include <QFrame>
#include <QPersistentModelIndex>

class QLabel;
class QPushButton;

namespace swapgrid {

class BoardView;
class Document;
class TextField;

/// The title and the note of one tile, or the title of a heading. What is typed becomes one undo
/// step as soon as the user turns to anything else, so no command ever sees a stale board.
class TileTextForm : public QFrame {
    Q_OBJECT

public:
    TileTextForm(Document& document, BoardView& view, QWidget* parent = nullptr);

    /// Commits what was typed, and shows the tile in `slot`; -1 for none.
    void showSlot(int slot);
    [[nodiscard]] int slot() const { return m_index.row(); }
    void focusTitle();
    void focusNote();

Q_SIGNALS:
    /// After Enter or Escape, or Tab on the last tile.
    void finished();
    /// The form shows another tile, or its parts have changed size.
    void contentChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildLayout();
    void load();
    /// The tile with what has been typed; null if that changes nothing.
    [[nodiscard]] TilePtr typedTile() const;
    void updateDraft();
    void commit();
    void handleKey(const QKeyEvent& key);
    /// Goes on to the next or the previous tile, in the same field.
    void step(int direction);
    void showHint();
    void fitTitle();
    [[nodiscard]] TilePtr tileOnBoard() const;

    Document& m_document;
    BoardView& m_view;
    QPersistentModelIndex m_index;
    TilePtr m_loaded;
    TilePtr m_draft;
    TextField* m_title;
    TextField* m_note;
    QLabel* m_hint;
    QPushButton* m_shorten;
};

} // namespace swapgrid
