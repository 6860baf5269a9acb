#include "editor/canvas/tile_placer.h"

#include "editor/widgets/dialogs.h"

namespace swapgrid {
namespace {

EditStep modeStep(Mode mode) {
    return SettingSwap{[mode](Board& board) mutable { std::swap(board.drag.mode, mode); }};
}

} // namespace

TilePlacer::TilePlacer(EditorContext& editor) : m_editor(editor) {
    const auto forget = [this] { m_followsSelection = false; };
    connect(&editor, &EditorContext::stateChanged, this, forget);
    connect(&editor.view(), &BoardView::pressed, this, forget);
}

InsertPlace TilePlacer::nextPlace() const {
    const Board& board = m_editor.board();
    const SlotSet selection = m_editor.selection();
    if (m_editor.hasCells())
        return {board.count(), Gaps::Fill, nextCell()};
    if (selection.isEmpty())
        return {board.count()};
    const int after = selection.ranges().back().end;
    if (m_followsSelection)
        return {after, Gaps::Keep};
    return {board.tiles[selection.nth(0)] ? after : selection.nth(0)};
}

QPoint TilePlacer::nextCell() const {
    const BoardView& view = m_editor.view();
    if (m_menuPoint)
        return view.cellAt(*m_menuPoint);
    if (view.viewport()->underMouse()) {
        const QPoint pointer = view.viewport()->mapFromGlobal(QCursor::pos());
        const QPoint cell = view.cellAt(pointer);
        // A pointer that rests on a tile, or far from the board, is not pointing at anything.
        if (!view.indexAt(pointer).isValid() &&
            cell.y() <= cellLayoutOf(m_editor.board())->rowCount())
            return cell;
    }
    const SlotSet selection = m_editor.selection();
    return selection.isEmpty() ? QPoint()
                               : *m_editor.board().tiles[selection.ranges().back().end - 1]->cell;
}

bool TilePlacer::add(const QString& text, std::vector<TilePtr> tiles, const InsertPlace& place,
                     std::vector<EditStep> moreSteps) {
    const Board& board = m_editor.board();
    const bool addsEmptySlot = tiles.size() == 1 && !tiles.front();
    // A first batch of pictures is a sequence, as it is when a folder is opened.
    if (board.count() == 0 && board.grid == GridSettings() &&
        std::ranges::any_of(tiles, hasPicture))
        moreSteps.push_back(modeStep(Mode::Insert));
    const bool losesHeadings = m_editor.hasCells() && std::ranges::any_of(tiles, isHeading);
    Result<Edit> edit = insertEdit(m_editor.model(), std::move(tiles), place);
    if (!edit) {
        showError(&m_editor.view(), tr("Nothing was added."), edit.error().message);
        return false;
    }
    // A batch added at the end is easy to find. If it were selected, the next drag would carry all
    // of it, and the next sort would leave the rest of the board out.
    if (m_editor.selection().isEmpty() && place.slot >= board.count() && edit->selection.size() > 1)
        edit->selection = {};
    std::ranges::move(moreSteps, std::back_inserter(edit->steps));
    m_editor.perform(text, std::move(*edit));
    m_followsSelection = addsEmptySlot;
    if (losesHeadings)
        m_editor.offers().offer(
            {"headings", tr("The headings were left out: a board of cells has no sections.")});
    return true;
}

void TilePlacer::leaveSample() {
    if (m_editor.document().isUntouchedSample())
        m_editor.document().reset({}, {}, Document::State::Clean);
}

} // namespace swapgrid
