#include "editor/tiles/shown_pictures.h"

#include "faces/face.h"

#include <QTimer>

#include <algorithm>
#include <cmath>
#include <utility>

namespace swapgrid {

ShownPictures::ShownPictures(TileGridView& view, const BoardModel& model, Thumbnails& thumbnails)
    : m_view(view), m_model(model), m_thumbnails(thumbnails) {
    const auto markStale = [this] { m_isStale = true; };
    connect(&model, &BoardModel::aboutToEditTiles, this, markStale);
    connect(&model, &BoardModel::reordered, this, markStale);
    connect(&model, &BoardModel::settingsChanged, this, markStale);
    connect(&model, &BoardModel::modelReset, this, [this] {
        m_isStale = true;
        m_shown.clear();
    });
    // A drag paints its own frames, and a further one for each thumbnail would slow them.
    constexpr int repaintDuringDragMs = 150;
    auto* repaint = new QTimer(this);
    repaint->setSingleShot(true);
    connect(repaint, &QTimer::timeout, this, [this] { m_view.viewport()->update(); });
    connect(&thumbnails, &Thumbnails::pictureChanged, this, [this, repaint] {
        m_isStale = true;
        if (!m_view.isDragging())
            m_view.viewport()->update();
        else if (!repaint->isActive())
            repaint->start(repaintDuringDragMs);
    });

    m_rotation.setStartValue(1.0);
    m_rotation.setEndValue(0.0);
    m_rotation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_rotation, &QVariantAnimation::valueChanged, this,
            [this] { m_view.viewport()->update(); });
    connect(&m_rotation, &QVariantAnimation::finished, this, [this] { m_startAngles.clear(); });
}

void ShownPictures::update(const SlotSet& rows, const FaceStyle& style, double pixelRatio) {
    if (std::exchange(m_isDragging, m_view.isDragging()) != m_view.isDragging())
        m_thumbnails.setDragging(m_isDragging);
    if (!m_isStale && rows == m_rows && style == m_style && pixelRatio == m_pixelRatio)
        return;
    m_rows = rows;
    m_style = style;
    m_pixelRatio = pixelRatio;
    const QHash<int, Shown> before = std::exchange(m_shown, {});
    const bool mayHaveRotated = std::exchange(m_isStale, false);
    load();
    if (mayHaveRotated)
        startRotations(before);
}

const Thumbnail& ShownPictures::thumbnailAt(int row) const {
    static const Thumbnail none;
    const auto found = m_shown.constFind(row);
    return found == m_shown.cend() ? none : found->thumbnail;
}

double ShownPictures::extraAngleAt(int row) const {
    if (m_startAngles.isEmpty())
        return 0;
    return m_startAngles.value(row) * m_rotation.currentValue().toDouble();
}

void ShownPictures::load() {
    // More detail than this is not worth a thumbnail's memory.
    constexpr QSize largest(4096, 4096);
    QSet<EditedPicture> pictures;
    QList<ProblemCause> problems;
    for (const int row : m_rows.toVector()) {
        const TilePtr& tile = m_model.board().tiles[row];
        if (!tile || tile->image.isEmpty())
            continue;
        const QSize size = m_view.visualRect(m_model.index(row)).size().expandedTo(m_style.cell);
        const QSize box = (pictureBox(size, *tile, m_style) * m_pixelRatio).toSize();
        const Thumbnail thumbnail =
            m_thumbnails.get(tile->edited(), box.boundedTo(largest), m_style.fit);
        pictures.insert(tile->edited());
        m_shown.insert(row, {tile, thumbnail});
        if (thumbnail.cause != ProblemCause::None && !problems.contains(thumbnail.cause))
            problems.append(thumbnail.cause);
    }
    m_thumbnails.setVisiblePictures(pictures);
    std::ranges::sort(problems);
    if (std::exchange(m_problems, problems) != problems)
        Q_EMIT problemsChanged();
}

void ShownPictures::startRotations(const QHash<int, Shown>& before) {
    QHash<int, double> angles;
    bool hasRotated = false;
    for (const auto& [row, now] : m_shown.asKeyValueRange()) {
        const TilePtr old = before.value(row).tile;
        if (!old || old->id != now.tile->id)
            continue;
        hasRotated = hasRotated || old->rotate != now.tile->rotate;
        // The short way round, from wherever a rotation under way has got to.
        angles[row] = extraAngleAt(row) + std::remainder(old->rotate - now.tile->rotate, 360);
    }
    if (!hasRotated || m_view.animationMs() == 0)
        return;
    m_rotation.stop();
    m_startAngles = angles;
    m_rotation.setDuration(m_view.animationMs() * 3 / 2);
    m_rotation.start();
}

} // namespace swapgrid
