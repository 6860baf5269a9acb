#pragma once

#include "editor/canvas/board_view.h"
#include "editor/widgets/offer_bar.h"

namespace swapgrid {

/// What must be there for an action to be enabled. A heading or an empty slot is not a tile.
enum class Needs { Nothing, Slots, Selection, SelectedTile, SelectedPicture };

/// What a command needs of its window: the board and the selection to read, and ways to edit the
/// board and to tell the user something.
class EditorContext : public QObject {
    Q_OBJECT

public:
    EditorContext(Document& document, BoardView& view, OfferBar& offers);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] BoardModel& model() const { return m_document.model(); }
    [[nodiscard]] const Board& board() const { return m_document.board(); }
    /// Also the parent for dialogs.
    [[nodiscard]] BoardView& view() const { return m_view; }
    [[nodiscard]] OfferBar& offers() const { return m_offers; }

    [[nodiscard]] bool hasCells() const { return model().hasCells(); }
    [[nodiscard]] SlotSet selection() const { return m_view.selectedSlots(); }
    /// The selection without empty slots and headings.
    [[nodiscard]] SlotSet selectedTiles() const { return model().tilesAmong(selection()); }
    [[nodiscard]] bool meets(Needs needs) const { return needs <= m_mostMet; }

    /// One undo step named `text`, unless the edit is empty.
    void perform(const QString& text, Edit edit) const { m_view.perform(text, std::move(edit)); }
    /// Performs the edit, or shows its error under the heading `failure` and returns false.
    bool perform(const QString& text, Result<Edit> edit, const QString& failure) const;
    /// Runs `change` on a copy of each of selectedTiles(), as one undo step.
    void changeTiles(const QString& text, const std::function<void(Tile&)>& change) const;
    /// Shows a line of plain text in the status bar for a while.
    void report(const QString& message) { Q_EMIT reported(message); }

    /// Calls `update` now, and after each change to the board or the selection while `owner` lives.
    void follow(QObject* owner, const std::function<void()>& update) const;

Q_SIGNALS:
    void reported(const QString& message);
    void stateChanged();

private:
    void readState();

    Document& m_document;
    BoardView& m_view;
    OfferBar& m_offers;
    Needs m_mostMet = Needs::Nothing; // each need implies those before it
};

} // namespace swapgrid
