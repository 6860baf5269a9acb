#include "editor/canvas/tile_placer.h"

#include "board/section_edits.h"

#include <algorithm>

namespace swapgrid {
namespace {

EditStep setUpForPicturesStep(GridSettings grid, DragOptions drag) {
    setUpForPictures(grid, drag);
    return SettingSwap{[grid, mode = drag.mode](Board& board) mutable {
        std::swap(board.grid, grid);
        std::swap(board.drag.mode, mode);
    }};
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
    // An empty board fills from its corner, wherever choosing it has left the pointer.
    if (view.viewport()->underMouse() && m_editor.board().count() > 0) {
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

bool TilePlacer::add(const QString& text, const std::vector<TilePtr>& tiles,
                     const InsertPlace& place) {
    return add(text, tiles, place, insertEdit(m_editor.model(), tiles, place));
}

bool TilePlacer::add(const QString& text, const std::vector<TilePtr>& tiles,
                     const InsertPlace& place, Result<Edit> edit) {
    const Board& board = m_editor.board();
    // The first pictures on a blank board get the settings that opening their folder would give.
    if (edit && board.count() == 0 && board.grid == GridSettings() && place.tableWidth == 0 &&
        std::ranges::any_of(tiles, hasPicture))
        edit->steps.push_back(setUpForPicturesStep(board.grid, board.drag));
    // Do not select a batch that is added at the end, where it is easy to find. The next drag would
    // carry all of it, and the next sort would leave the rest of the board out.
    if (edit && m_editor.selection().isEmpty() && place.slot >= board.count() &&
        edit->selection.size() > 1)
        edit->selection = {};
    if (!m_editor.perform(text, std::move(edit), tr("Nothing was added.")))
        return false;
    m_followsSelection = tiles.size() == 1 && !tiles.front();
    if (m_editor.hasCells() && std::ranges::any_of(tiles, isHeading))
        offerFlowFor(tiles);
    return true;
}

void TilePlacer::offerFlowFor(const std::vector<TilePtr>& tiles) {
    const auto accept = [this, tiles] {
        m_editor.perform(tr("Switch to Flow"), regroupInFlowEdit(m_editor.board(), tiles),
                         tr("The layout was not changed."));
    };
    m_editor.offers().offer({"flow",
                             tr("The headings were left out: a board of cells has no sections."),
                             tr("Switch to Flow"), accept});
}

void TilePlacer::leaveSample() {
    if (m_editor.document().isUntouchedSample())
        m_editor.document().reset({}, {}, Document::State::Clean);
}

} // namespace swapgrid
