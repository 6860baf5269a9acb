#pragma once

#include "app/grid/items.h"

#include <QListView>
#include <QPointer>
#include <QSocketNotifier>
#include <QWindow>

#include <cstdio>

namespace swapgrid::rig {

/// A frameless window for drags with a real pointer. Side by side, 300 px each, it has two grids
/// and a stock list, whose letters are `rows`. It answers each line of input with their letters.
class TransferHost : public QWidget {
public:
    TransferHost(int top, const QStringList& rows) : QWidget(nullptr, Qt::FramelessWindowHint) {
        setGeometry(0, top, 900, 220);
        for (int n = 0; n < 3; ++n) {
            QAbstractItemView* view = n < 2 ? makeGrid() : makeList();
            fillWithLetters(m_models.at(n), rows.at(n));
            view->setParent(this);
            view->setFrameShape(QFrame::NoFrame);
            view->setGeometry(300 * n, 0, 290, 220);
            view->setModel(&m_models.at(n));
            view->setDragDropMode(QAbstractItemView::DragDrop);
            view->setDefaultDropAction(Qt::MoveAction);
            m_views.at(n) = view;
        }
        connect(&m_input, &QSocketNotifier::activated, this, [this] { answer(); });
    }

private:
    static QAbstractItemView* makeGrid() {
        auto* grid = new TileGridView;
        grid->setTileSize({60, 60});
        grid->setGap(10);
        grid->setColumns(4);
        return grid;
    }

    static QAbstractItemView* makeList() { return new QListView; }

    /// The letters are in the order shown, with `_` for a place that a drag has opened.
    [[nodiscard]] QString lettersOf(int n) const {
        const auto* grid = qobject_cast<TileGridView*>(m_views.at(n));
        QString letters;
        for (int row = 0; row < m_models.at(n).rowCount(); ++row) {
            const QModelIndex index = m_models.at(n).index(row, 0);
            const int shown = grid ? grid->shownSlot(index) : row;
            letters = letters.leftJustified(shown + 1, u'_');
            letters[shown] =
                m_models.at(n).hasChildren(index) ? u'!' : index.data().toString().at(0);
        }
        return letters;
    }

    [[nodiscard]] TileGridView* source() const { return qobject_cast<TileGridView*>(m_views[0]); }

    void answer() {
        std::array<char, 64> line{};
        if (!std::fgets(line.data(), line.size(), stdin)) {
            QApplication::exit();
            return;
        }
        const QByteArray command = QByteArray(line.data()).trimmed();
        if (command == "remove first")
            m_models[0].removeRow(0);
        else if (command == "insert first")
            m_models[0].insertRow(0, new QStandardItem("N"));
        else if (command == "edit first")
            m_models[0].item(0)->setText("E");
        else if (command == "delete source")
            delete m_views[0];
        else if (command == "delete target")
            delete m_views[1];
        else if (command == "copy only to others")
            source()->setExternalDragActions(Qt::CopyAction);
        else if (command == "mark in place of removing")
            source()->setRemoveFunction([this](const SlotSet& rows) {
                m_models[0].item(rows.nth(0))->setText("-");
                return true;
            });
        else if (command == "refuse")
            m_views[1]->setDragDropMode(QAbstractItemView::DragOnly);
        const QString state = QStringList{lettersOf(0), lettersOf(1), lettersOf(2)}.join(u' ');
        const bool isExposed = windowHandle() && windowHandle()->isExposed();
        std::printf("%s\n", isExposed ? qPrintable(state) : "");
        std::fflush(stdout);
    }

    std::array<QStandardItemModel, 3> m_models;
    std::array<QPointer<QAbstractItemView>, 3> m_views;
    QSocketNotifier m_input{fileno(stdin), QSocketNotifier::Read};
};

} // namespace swapgrid::rig
