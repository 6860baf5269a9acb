#include "editor/canvas/editor_context.h"

#include "editor/widgets/dialogs.h"

#include <algorithm>

namespace swapgrid {
namespace {

bool holdsPicture(const BoardModel& model, const SlotSet& places) {
    const auto first = model.board().tiles.begin();
    return model.hasPictures() &&
           std::ranges::any_of(places.ranges(), [first](const SlotSet::Range& range) {
               return std::any_of(first + range.begin, first + range.end, hasPicture);
           });
}

} // namespace

EditorContext::EditorContext(Document& document, BoardView& view, OfferBar& offers)
    : m_document(document), m_view(view), m_offers(offers) {
    connect(&document, &Document::changed, this, &EditorContext::readState);
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &EditorContext::readState);
    connect(&document.model(), &BoardModel::modelAboutToBeReset, &offers, &OfferBar::reset);
    readState();
}

bool EditorContext::perform(const QString& text, Result<Edit> edit, const QString& failure) const {
    if (!edit) {
        showError(&m_view, failure, edit.error().message);
        return false;
    }
    perform(text, std::move(*edit));
    return true;
}

void EditorContext::changeTiles(const QString& text,
                                const std::function<void(Tile&)>& change) const {
    perform(text, changeEdit(model(), selectedTiles(), change));
}

void EditorContext::follow(QObject* owner, const std::function<void()>& update) const {
    connect(this, &EditorContext::stateChanged, owner, update);
    update();
}

void EditorContext::readState() {
    if (const SlotSet tiles = selectedTiles(); !tiles.isEmpty())
        m_mostMet = holdsPicture(model(), tiles) ? Needs::SelectedPicture : Needs::SelectedTile;
    else if (!selection().isEmpty())
        m_mostMet = Needs::Selection;
    else
        m_mostMet = board().count() > 0 ? Needs::Slots : Needs::Nothing;
    Q_EMIT stateChanged();
}

} // namespace swapgrid
