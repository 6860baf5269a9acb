#pragma once

#include "editor/document/board_model.h"
#include "faces/face.h"
#include "pictures/thumbnails.h"

#include <swapgrid/tile_grid_view.h>

#include <QAbstractItemDelegate>
#include <QCache>
#include <QPixmap>

namespace swapgrid {

/// Paints the editor's tiles. Each face is drawn once at the device's resolution and from then on
/// blitted; numbers and selection are laid over it, since they change while the face does not.
class FaceDelegate : public QAbstractItemDelegate {
public:
    FaceDelegate(TileGridView& view, const BoardModel& model, Thumbnails& thumbnails);

    /// Call these round each paint of the view. A whole one tells which pictures are on screen.
    void beginFrame();
    void endFrame(bool wasWhole);
    /// The focus shows only to someone who is using the keyboard.
    void setFocusVisible(bool visible) { m_isFocusVisible = visible; }
    [[nodiscard]] bool isFocusVisible() const { return m_isFocusVisible; }
    /// Whether a picture painted in the last frame could not be shown.
    [[nodiscard]] bool metProblem() const { return m_metProblem; }
    /// How many faces have been drawn rather than blitted.
    [[nodiscard]] qint64 facesDrawn() const { return m_facesDrawn; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;

private:
    struct Face {
        TilePtr tile;
        qint64 pictureKey = 0;
        QString problem;
        QPixmap pixmap;
    };
    using FaceKey = std::pair<QString, int>; // the tile's id, and its size
    enum class Mark { Number, Selected, Focused };
    using MarkKey = std::pair<int, int>; // the kind, and the number or the size

    void paintFaceOf(QPainter& painter, const QRect& rect, const TilePtr& tile) const;
    void paintMark(QPainter& painter, Mark mark, int variant, const QRect& rect) const;

    [[nodiscard]] QPixmap rendered(QSize size, const std::function<void(QPainter&)>& draw) const;

    static constexpr qsizetype faceKiB = qsizetype{96} * 1024;
    static constexpr qsizetype markKiB = qsizetype{24} * 1024;

    TileGridView& m_view;
    const BoardModel& m_model;
    Thumbnails& m_thumbnails;
    FaceStyle m_style;
    double m_pixelRatio = 1;
    qint64 m_paletteKey = 0;
    bool m_isFocusVisible = false;
    QSet<QString> m_picturesOnScreen;
    mutable QSet<QString> m_picturesPainted;
    mutable QCache<FaceKey, Face> m_faces{faceKiB};
    mutable QCache<MarkKey, QPixmap> m_marks{markKiB};
    mutable bool m_metProblem = false;
    mutable qint64 m_facesDrawn = 0;
};

/// What is behind a tile that has no colour of its own.
[[nodiscard]] QColor paperColor(const QPalette& palette);

} // namespace swapgrid
