#pragma once

#include "editor/tiles/shown_numbers.h"
#include "editor/tiles/shown_pictures.h"
#include "faces/face.h"

#include <QAbstractItemDelegate>
#include <QCache>
#include <QPixmap>

#include <optional>

namespace swapgrid {

/// Paints the editor's tiles and headings. Each face is drawn once at the device's resolution and
/// from then on blitted; numbers and selection are laid over it, since they change while the face
/// does not. Painting only reads: beginFrame() does the loading.
class FaceDelegate : public QAbstractItemDelegate {
public:
    FaceDelegate(TileGridView& view, const BoardModel& model, Thumbnails& thumbnails);

    /// Call this before each paint of the view.
    void beginFrame();
    [[nodiscard]] const FaceStyle& style() const { return m_style; }
    [[nodiscard]] const ShownPictures& pictures() const { return m_pictures; }
    [[nodiscard]] const ShownNumbers& numbers() const { return m_numbers; }
    /// The focus shows only to someone who is using the keyboard.
    void setFocusVisible(bool visible) { m_isFocusVisible = visible; }
    [[nodiscard]] bool isFocusVisible() const { return m_isFocusVisible; }
    /// Where a click folds or unfolds the heading that has this rectangle in the viewport.
    [[nodiscard]] QRect foldArrowRect(const QRect& heading) const;
    /// How many faces have been drawn rather than blitted.
    [[nodiscard]] qint64 facesDrawn() const { return m_facesDrawn; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;

private:
    using Draw = std::function<void(QPainter&, const QRect&)>;
    struct Face {
        TilePtr tile;
        qint64 version = 0; ///< a picture's cache key, or a heading's count
        QString problem;
        QPixmap pixmap = {};
        QSize size = {};
    };
    using FaceKey = std::pair<QString, int>; // the tile's id, and its size
    enum class Mark { BlankBadge, Number, Selected, Focused };
    using MarkKey = std::pair<int, int>; // the kind, and the number or the size

    [[nodiscard]] QRect partInSight(const QRect& heading) const;
    void paintTileFace(QPainter& painter, const QRect& rect, int row) const;
    void paintTileNumber(QPainter& painter, const QRect& rect, const QModelIndex& index) const;
    void paintHeadingFace(QPainter& painter, const QRect& rect, const QModelIndex& index) const;
    void paintAndCache(QPainter& painter, const QRect& rect, const FaceKey& key, Face face,
                       const Draw& draw) const;
    void paintMark(QPainter& painter, Mark mark, int variant, const QRect& rect) const;
    [[nodiscard]] QPixmap rendered(QSize size, const Draw& draw) const;

    static constexpr qsizetype faceKiB = qsizetype{96} * 1024;
    static constexpr qsizetype markKiB = qsizetype{24} * 1024;

    TileGridView& m_view;
    const BoardModel& m_model;
    ShownPictures m_pictures;
    ShownNumbers m_numbers;
    FaceStyle m_style;
    double m_pixelRatio = 1;
    qint64 m_paletteKey = 0;
    bool m_isFocusVisible = false;
    // What m_style was fitted from; nothing after an edit, when it must be fitted again.
    std::optional<FaceStyle> m_unfittedStyle;
    mutable QCache<FaceKey, Face> m_faces{faceKiB};
    mutable QCache<MarkKey, QPixmap> m_marks{markKiB};
    mutable qint64 m_facesDrawn = 0;
};

/// What is behind a tile that has no colour of its own.
[[nodiscard]] QColor tileBackgroundOf(const QPalette& palette);

} // namespace swapgrid
