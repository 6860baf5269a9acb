#pragma once

#include "bench/measure.h"
#include "faces/face.h"

#include <QAbstractItemDelegate>
#include <QCoreApplication>
#include <QListView>
#include <QPainter>

#include <numeric>

// What our frame is measured against. Both show the same 54 finished tiles as ours.
namespace swapgrid::bench {

inline constexpr int benchColumns = 9;
inline constexpr int tilesOnScreen = 54;
inline constexpr int benchPitch = 140;

inline std::vector<QPixmap> finishedFaces(double pixelRatio) {
    const Board board = cardBoard(tilesOnScreen);
    std::vector<QPixmap> faces;
    for (const TilePtr& tile : board.tiles) {
        QPixmap& face = faces.emplace_back(QSize(128, 128) * pixelRatio);
        face.setDevicePixelRatio(pixelRatio);
        face.fill(Qt::transparent);
        QPainter painter(&face);
        paintFace(painter, {0, 0, 128, 128}, *tile, faceStyleOf(board.grid));
    }
    return faces;
}

/// The floor: it only blits.
class Floor : public QWidget {
public:
    Floor() {
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        for (int n = 0; n < tilesOnScreen; ++n) {
            painter.drawPixmap(12 + n % benchColumns * benchPitch,
                               12 + n / benchColumns * benchPitch, m_faces[n]);
        }
    }

private:
    std::vector<QPixmap> m_faces = finishedFaces(devicePixelRatio());
};

/// The least a model can be: a vector of numbers.
class NumberModel : public QAbstractListModel {
public:
    explicit NumberModel(int count) : m_numbers(count) {
        std::iota(m_numbers.begin(), m_numbers.end(), 0);
    }

    [[nodiscard]] int numberIn(int row) const { return m_numbers[row]; }
    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_numbers.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& /*index*/, int /*role*/) const override {
        return {};
    }
    void moveForward(int from, int to) {
        beginMoveRows({}, from, from, {}, to + 1);
        const auto first = m_numbers.begin();
        std::rotate(first + from, first + from + 1, first + to + 1);
        endMoveRows();
    }

private:
    std::vector<int> m_numbers;
};

class BlitDelegate : public QAbstractItemDelegate {
public:
    BlitDelegate(const NumberModel& model, double pixelRatio)
        : m_model(model), m_faces(finishedFaces(pixelRatio)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->drawPixmap(option.rect.topLeft(),
                            m_faces[m_model.numberIn(index.row()) % tilesOnScreen]);
    }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {benchPitch, benchPitch};
    }

private:
    const NumberModel& m_model;
    std::vector<QPixmap> m_faces;
};

/// QListView, set up for speed as its documentation advises.
class TunedListView : public QListView {
public:
    explicit TunedListView(int count, LayoutMode mode = SinglePass) : m_model(count) {
        setLayoutMode(mode);
        setBatchSize(10'000);
        setViewMode(ListMode);
        setFlow(LeftToRight);
        setWrapping(true);
        setUniformItemSizes(true);
        setFrameShape(NoFrame);
        setItemDelegate(&m_delegate);
        setModel(&m_model);
    }

    /// In batches, the rows beyond the first screens are laid out later, by a timer.
    void finishLayout() {
        while (visualRect(m_model.index(m_model.rowCount({}) - 1)).isEmpty())
            QCoreApplication::processEvents();
    }

    /// Shifts every tile on screen by one.
    void moveFirstTile() { m_model.moveForward(0, tilesOnScreen - 1); }

private:
    NumberModel m_model;
    BlitDelegate m_delegate{m_model, devicePixelRatio()};
};

} // namespace swapgrid::bench
