#include "editor/commands/tile_commands.h"

#include "editor/commands/card_dialog.h"
#include "editor/commands/clipboard.h"
#include "editor/importing/file_dialogs.h"
#include "editor/viewer/picture_viewer.h"
#include "editor/widgets/form_widgets.h"
#include "editor/widgets/run_task.h"
#include "import/relink.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QRandomGenerator>

#include <random>

namespace swapgrid {
namespace {

/// Asks for a number or two. It owns the boxes, which can be read for as long as it lives.
class NumbersDialog : public QDialog {
public:
    NumbersDialog(QWidget& parent, const QString& title,
                  std::initializer_list<std::pair<QString, QSpinBox*>> fields)
        : QDialog(&parent) {
        constexpr int roomForTitle = 340;
        setWindowTitle(title);
        setMinimumWidth(roomForTitle);
        auto* form = new QFormLayout(this);
        for (const auto& [label, box] : fields)
            addField(*form, label, box);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form->addRow(buttons);
        fields.begin()->second->selectAll();
    }
};

} // namespace

TilePtr TileCommands::firstSelected() const {
    const SlotSet tiles =
        m_view.selectedSlots().without(m_document.model().attributes()->undraggable);
    return tiles.isEmpty() ? nullptr : m_document.board().tiles[tiles.nth(0)];
}

void TileCommands::preview(int slot) {
    if (slot < 0 || !m_document.board().tiles[slot])
        return;
    PictureViewer viewer(m_document.board(), slot, &m_view);
    viewer.exec();
    if (viewer.slot() != slot) {
        m_view.setCurrentIndex(m_document.model().index(viewer.slot()));
        m_view.scrollTo(m_view.currentIndex());
    }
}

void TileCommands::edit() {
    const TilePtr first = firstSelected();
    if (!first)
        return;
    const bool isAlone = m_view.selectedSlots().size() == 1;
    const QString caption = isAlone ? tr("Edit Tile") : tr("Colour Tiles");
    CardDialog dialog(caption, isAlone ? std::optional(first->title) : std::nullopt, first->color,
                      &m_view);
    if (dialog.exec() != QDialog::Accepted)
        return;
    change(caption, [&, title = dialog.title(), color = dialog.color()](Tile& tile) {
        tile.color = color;
        if (isAlone)
            tile.title = title;
    });
}

void TileCommands::copy() {
    const SlotSet selection = m_view.selectedSlots();
    if (!selection.isEmpty()) {
        QGuiApplication::clipboard()->setMimeData(
            mimeDataOf(tilesIn(m_document.board(), selection.toVector())).release());
    }
}

void TileCommands::cut() {
    copy();
    m_view.perform(tr("Cut"), removeEdit(m_document.model(), m_view.selectedSlots()));
}

void TileCommands::remove() {
    m_view.perform(tr("Delete"), removeEdit(m_document.model(), m_view.selectedSlots()));
}

void TileCommands::clear() {
    m_view.perform(tr("Leave Empty"), clearEdit(m_document.model(), m_view.selectedSlots()));
}

void TileCommands::setPinned(bool pinned) {
    change(pinned ? tr("Pin") : tr("Unpin"), [pinned](Tile& tile) { tile.pinned = pinned; });
}

void TileCommands::setSpan(QSize span) {
    change(tr("Change Size"), [span](Tile& tile) { tile.span = span; });
}

void TileCommands::askSpan() {
    const TilePtr first = firstSelected();
    if (!first)
        return;
    QSpinBox* columns = makeSpinBox(1, maxSpan, 1);
    QSpinBox* rows = makeSpinBox(1, maxSpan, 1);
    columns->setValue(first->span.width());
    rows->setValue(first->span.height());
    NumbersDialog dialog(m_view, tr("Tile Size"),
                         {{tr("Columns wide"), columns}, {tr("Rows high"), rows}});
    if (dialog.exec() == QDialog::Accepted)
        setSpan({columns->value(), rows->value()});
}

void TileCommands::moveTo(int slot) {
    m_view.perform(tr("Move"), gatherEdit(m_document.model(), m_view.selectedSlots(), slot));
}

void TileCommands::askPosition() {
    const SlotSet selection = m_view.selectedSlots();
    if (selection.isEmpty())
        return;
    const int count = m_document.board().count();
    QSpinBox* position = makeSpinBox(1, count, 1);
    position->setValue(selection.nth(0) + 1);
    NumbersDialog dialog(m_view, tr("Move to Position"),
                         {{tr("Position, from 1 to %L1:").arg(count), position}});
    if (dialog.exec() == QDialog::Accepted)
        moveTo(position->value() - 1);
}

void TileCommands::sort(SortKey key) {
    arrange(tr("Sort"), [&](std::vector<int>& places, Progress& progress) -> Status {
        Result<std::vector<int>> order =
            sortedOrder(tilesIn(m_document.board(), places), key, progress);
        if (!order)
            return order.error();
        for (int& index : *order)
            index = places[index];
        places = std::move(*order);
        return {};
    });
}

void TileCommands::reverse() {
    arrange(tr("Reverse"), [](std::vector<int>& places, Progress&) {
        std::ranges::reverse(places);
        return Status();
    });
}

void TileCommands::shuffle() {
    arrange(tr("Shuffle"), [](std::vector<int>& places, Progress&) {
        std::mt19937 random(QRandomGenerator::global()->generate());
        // A shuffle that changed nothing would look like a fault.
        while (places.size() > 1 && std::ranges::is_sorted(places))
            std::shuffle(places.begin(), places.end(), random);
        return Status();
    });
}

void TileCommands::arrange(const QString& text,
                           const std::function<Status(std::vector<int>&, Progress&)>& reorder) {
    m_view.cancelDrag();
    const SlotSet selection = m_view.selectedSlots();
    Permutation permutation;
    permutation.from = permutation.to = arrangeableSlots(m_document.model(), selection);
    if (!runTask(&m_view, tr("Putting the tiles in order…"), tr("The order is as it was."),
                 [&](Progress& progress) { return reorder(permutation.from, progress); })) {
        return;
    }
    const auto count = permutation.to.size();
    Edit edit = arrangeEdit(std::move(permutation), selection);
    const bool isPartial = selection.size() > 1 && selection.size() < m_document.board().count();
    if (edit.isEmpty() && isPartial)
        Q_EMIT reported(tr("The selected tiles are in that order already. Select none to arrange "
                           "the whole board."));
    else if (edit.isEmpty())
        Q_EMIT reported(tr("The tiles are in that order already."));
    else if (isPartial)
        Q_EMIT reported(tr("Rearranged only the %L1 selected tiles.").arg(count));
    m_view.perform(text, std::move(edit));
}

void TileCommands::findMissingPictures() {
    const std::vector<TilePtr>& tiles = m_document.board().tiles;
    const QString label = tr("Looking for pictures…");
    const QString failure = tr("No pictures were relinked.");
    const auto missing = runTask(&m_view, label, failure,
                                 [&](Progress& p) { return slotsMissingPictures(tiles, p); });
    m_view.thumbnails().forget();
    if (missing && missing->empty())
        Q_EMIT reported(tr("No pictures are missing."));
    if (!missing || missing->empty())
        return;
    const QString folder = QFileDialog::getExistingDirectory(
        &m_view, tr("Choose the Folder That Has the Missing Pictures"), lastFolder());
    if (folder.isEmpty())
        return;
    const auto relink = runTask(&m_view, label, failure, [&](Progress& progress) {
        return swapgrid::findMissingPictures(tiles, folder, progress);
    });
    if (!relink)
        return;
    BoardModel::Replacements relinked;
    for (const auto& [slot, path] : relink->found) {
        Tile tile = *tiles[slot];
        tile.image = path;
        relinked.emplace_back(slot, makeTile(std::move(tile)));
    }
    m_view.perform(tr("Find Missing Pictures"),
                   replaceEdit(std::move(relinked), m_view.selectedSlots()));
    Q_EMIT reported(relink->summary());
    showProblems(&m_view, relink->missing, relink->summary());
}

void TileCommands::change(const QString& text, const std::function<void(Tile&)>& change) {
    m_view.perform(text, changeEdit(m_document.model(), m_view.selectedSlots(), change));
}

} // namespace swapgrid
