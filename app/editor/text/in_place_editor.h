#pragma once

#include "editor/text/tile_text_form.h"

namespace swapgrid {

/// The text form, floating over its tile until the focus leaves it.
class InPlaceEditor : public TileTextForm {
    Q_OBJECT

public:
    /// It becomes a child of `view`.
    InPlaceEditor(Document& document, BoardView& view);
    ~InPlaceEditor() override;

    /// Does nothing for an empty slot.
    void open(int slot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followTile();
    void finish();

    Document& m_document;
    BoardView& m_view;
};

} // namespace swapgrid
