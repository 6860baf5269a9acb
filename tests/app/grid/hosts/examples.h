// The code that docs/widget.md shows.
#pragma once

#include <swapgrid/tile_box.h>

#include <QPushButton>
#include <QSettings>
#include <QUndoStack>
#include <QVBoxLayout>

inline void inThreeLines(QWidget* general, QWidget* network) {
    // clang-format off
swapgrid::TileBox box;
box.addWidget(general);
box.addWidget(network);
    // clang-format on
}

inline void addPanel(swapgrid::TileBox& box, const QString& title, QWidget* body) {
    auto* layout = new QVBoxLayout(box.widget(box.addWidget(new QWidget)));
    auto* bar = new QPushButton(title);
    layout->addWidget(bar);
    layout->addWidget(body);
    QObject::connect(bar, &QPushButton::clicked, [=] { body->setVisible(body->isHidden()); });
    bar->parentWidget()->setObjectName(title);
    box.setHandle(bar->parentWidget(), bar);
}
inline void rememberOrder(swapgrid::TileBox& box) {
    box.restoreState(QSettings().value("panels").toByteArray());
    QObject::connect(&box, &swapgrid::TileBox::orderChanged,
                     [&] { QSettings().setValue("panels", box.saveState()); });
}

class ReorderCommand : public QUndoCommand {
public:
    ReorderCommand(QAbstractItemModel& model, swapgrid::Reorder reorder)
        : m_model(model), m_reorder(std::move(reorder)) {}

    // QUndoStack::push() calls redo(), when the drop has been committed already.
    void redo() override {
        if (std::exchange(m_isUndone, false))
            setObsolete(!swapgrid::commitToModel(m_model, {}, m_reorder));
    }
    void undo() override {
        m_isUndone = true;
        setObsolete(!swapgrid::commitToModel(m_model, {}, m_reorder.inverted()));
    }

private:
    QAbstractItemModel& m_model;
    swapgrid::Reorder m_reorder;
    bool m_isUndone = false;
};

inline void makeDropsUndoable(swapgrid::TileGridView& view, QUndoStack& stack) {
    view.setCommitFunction([&](const swapgrid::Reorder& reorder) {
        if (!swapgrid::commitToModel(*view.model(), {}, reorder))
            return view.refuseCommit("The list cannot be changed just now.");
        stack.push(new ReorderCommand(*view.model(), reorder));
        return true;
    });
}

/// Round tiles hit when their circles overlap, and the nearest centre wins.
inline std::optional<swapgrid::Hit> circleHit(const swapgrid::Probe& probe, const QRectF& slot) {
    const QLineF centres(probe.dragged.center(), slot.center());
    if (centres.length() >= (probe.dragged.width() + slot.width()) / 2)
        return std::nullopt;
    return swapgrid::Hit{-centres.length(), centres};
}

inline void useRoundTiles(swapgrid::TileGridView& view) {
    view.setCustomStrategy(circleHit);
}
