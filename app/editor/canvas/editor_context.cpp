#include "editor/canvas/editor_context.h"

#include <QMenu>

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

void EditorContext::changeTiles(const QString& text,
                                const std::function<void(Tile&)>& change) const {
    perform(text, changeEdit(model(), selectedTiles(), change));
}

QAction* EditorContext::addAction(QMenu& menu, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = menu.addAction(spec.text);
    connect(action, &QAction::triggered, this, std::move(run));
    configure(*action, spec);
    return action;
}

QMenu& EditorContext::addMenu(QMenu& menu, const ActionSpec& spec) {
    QMenu* submenu = menu.addMenu(spec.text);
    configure(*submenu->menuAction(), spec);
    return *submenu;
}

void EditorContext::follow(QObject* owner, const std::function<void()>& update) const {
    connect(this, &EditorContext::stateChanged, owner, update);
    update();
}

void EditorContext::configure(QAction& action, const ActionSpec& spec) {
    action.setShortcut(spec.keys);
    if (spec.glyph)
        action.setIcon(iconOf(*spec.glyph));
    if (spec.needs != Needs::Nothing)
        follow(&action,
               [this, &action, needs = spec.needs] { action.setEnabled(needs <= m_mostMet); });
    if (spec.applies)
        follow(&action, [&action, applies = spec.applies] { action.setVisible(applies()); });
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
