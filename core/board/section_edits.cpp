#include "board/section_edits.h"

#include "board/cell_edits.h"
#include "board/colors.h"
#include "board/flow_edits.h"

#include <QHash>
#include <QObject>
#include <QRegularExpression>

#include <algorithm>

namespace swapgrid {
namespace {

/// A title such as "Scene 12: the chase", in three parts.
struct NumberedTitle {
    QString word;
    int number = 0; ///< 0 if the title has none
    QString rest = {};

    [[nodiscard]] QString text() const { return word + QString::number(number) + rest; }
};

NumberedTitle splitAtNumber(const QString& title) {
    static const QRegularExpression numbered(QStringLiteral(R"(^(\D{1,20})(\d{1,7})(?!\d))"));
    const QRegularExpressionMatch match = numbered.match(title);
    return {match.captured(1), match.captured(2).toInt(), title.mid(match.capturedLength())};
}

/// The first title of the series that new headings continue. A series in the user's own words, such
/// as "Day 1", is only continued at the end, because its later titles are not ours to renumber.
NumberedTitle seriesOf(const EditableBoard& edited, bool addsAtEnd) {
    const NumberedTitle section = splitAtNumber(QObject::tr("Section %L1").arg(1));
    NumberedTitle scene = splitAtNumber(QObject::tr("Scene 1"));
    const SlotSet& headings = edited.headings();
    const NumberedTitle first = splitAtNumber(
        headings.isEmpty() ? QString() : edited.board().tiles[headings.nth(0)]->title);
    if (first.word == scene.word)
        return scene;
    return addsAtEnd && first.number == 1 && first.word != section.word
               ? NumberedTitle{first.word, 1}
               : section;
}

/// Extends `adding` with titles for the headings `added`. Later headings of the same series are
/// renumbered as far as needed to keep the numbers rising.
Result<Edit> withHeadingsTitled(const EditableBoard& edited, Result<Edit> adding,
                                const std::vector<TilePtr>& added) {
    if (!adding || adding->isEmpty())
        return adding;
    EditSequence sequence(edited.board());
    sequence.add(*adding);
    const Board& board = sequence.result().board();
    const SlotSet& headings = sequence.result().headings();
    const SlotSet fresh = slotsOf(board, added);
    const NumberedTitle series =
        seriesOf(edited, headings.countBelow(fresh.nth(0)) == edited.headings().size());
    Replacements titled;
    int lastOld = 0; // the last number of the series so far, as it was and as it is now
    int last = 0;
    for (const int slot : headings.toVector()) {
        NumberedTitle title =
            fresh.contains(slot) ? series : splitAtNumber(board.tiles[slot]->title);
        if (title.word != series.word)
            continue;
        const bool isOvertaken = title.number > lastOld && title.number <= last;
        lastOld = fresh.contains(slot) ? lastOld : title.number;
        if (fresh.contains(slot) || isOvertaken) {
            title.number = last + 1;
            const auto rename = [&title](Tile& heading) { heading.title = title.text(); };
            titled.emplace_back(slot, changedTile(board.tiles[slot], rename));
        }
        last = title.number;
    }
    adding->steps.emplace_back(std::move(titled));
    return adding;
}

/// A heading beside its tiles gets the next swatch colour, after passing over `skipped` of them.
TilePtr untitledHeading(const EditableBoard& edited, int skipped = 0) {
    Tile heading{.isHeading = true};
    if (edited.board().grid.headings == HeadingPlace::Beside)
        heading.color =
            swatchColors()[(edited.headings().size() + skipped) % swatchColors().size()];
    return makeTile(std::move(heading));
}

} // namespace

Result<Edit> addSectionEdit(const EditableBoard& edited, const SlotSet& selection) {
    int slot = selection.isEmpty() ? edited.board().count() : selection.nth(0);
    if (edited.headings().contains(slot))
        slot = edited.sectionAt(slot).end;
    const std::vector<TilePtr> added{untitledHeading(edited)};
    return withHeadingsTitled(edited, insertEdit(edited, added, {slot}), added);
}

Result<Edit> sectionFromSelectionEdit(const EditableBoard& edited, const SlotSet& selection) {
    const std::vector<TilePtr> added{untitledHeading(edited), untitledHeading(edited, 1)};
    return withHeadingsTitled(edited, groupEdit(edited, selection, added[0], added[1]), added);
}

Result<Edit> regroupInFlowEdit(const Board& board, const std::vector<TilePtr>& tiles) {
    const SlotSet places = slotsOf(board, tiles);
    QHash<QString, TilePtr> present; // by id; they may have been edited since the insertion
    for (const TilePtr& tile : tilesIn(board, places.toVector()))
        present.insert(tile->id, tile);
    std::vector<TilePtr> regrouped;
    for (const TilePtr& tile : tiles) {
        if (!tile || tile->isHeading || present.contains(tile->id))
            regrouped.push_back(tile ? present.value(tile->id, tile) : nullptr);
    }
    EditSequence sequence(board);
    const EditableBoard& edited = sequence.result();
    sequence.add(removeEdit(edited, places));
    Result<Edit> step = layoutEdit(edited, LayoutKind::Flow, board.grid.columns, {});
    if (!step)
        return step;
    sequence.add(std::move(*step));
    step = insertEdit(edited, std::move(regrouped), {edited.board().count()});
    if (!step)
        return step;
    step->selection = {};
    sequence.add(std::move(*step));
    return sequence.take();
}

Edit foldEdit(const EditableBoard& edited, const SlotSet& headings, bool folded) {
    return changeEdit(edited, headings, [folded](Tile& heading) { heading.folded = folded; });
}

Edit sendToSectionEdit(const EditableBoard& edited, const SlotSet& carried, int heading) {
    const Board& board = edited.board();
    const Section source = edited.sectionAt(carried.nth(0));
    Edit edit = gatherEdit(edited, carried, edited.sectionAt(heading), maxSlots);
    const bool isUnsorted = source.heading < 0 || isExcluded(board, source);
    const SlotSet later =
        edited.tilesAmong(SlotSet::range(carried.nth(0), source.end)).without(carried);
    if (source.heading != heading && (isUnsorted || board.tiles[heading]->folded) &&
        !later.isEmpty()) {
        edit.current = later.nth(0);
        for (const EditStep& step : edit.steps)
            edit.current = std::get<Reorder>(step).destinationOf(edit.current);
        edit.selection = SlotSet::of({edit.current});
    }
    return edit;
}

SlotSet slotsNumberedWith(const EditableBoard& edited, int slot) {
    const Board& board = edited.board();
    const Section own = edited.sectionAt(slot);
    if (board.grid.numbering == Numbering::Section || isExcluded(board, own))
        return SlotSet::range(own.first, own.end);
    std::vector<SlotSet::Range> ranges;
    for (const Section& section : sectionsOf(board)) {
        if (!isExcluded(board, section))
            ranges.push_back({section.first, section.end});
    }
    return SlotSet(std::move(ranges));
}

Edit moveToSlotEdit(const EditableBoard& edited, const SlotSet& selection, int slot) {
    const Section section = edited.sectionAt(slot);
    // Tiles that leave earlier sections lower this section's numbers, so aim that much further in.
    const int leaving = selection.without(edited.headings()).countBelow(section.first);
    return gatherEdit(edited, selection, section, slot - section.first + leaving);
}

} // namespace swapgrid
