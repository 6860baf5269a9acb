#include "editor/exporting/export_preview.h"

#include <QPainter>

#include <mutex>
#include <utility>

namespace swapgrid {
namespace {

/// With more pictures than this each is a speck, and not worth its decoding.
constexpr int mostPreviewPictures = 1000;

QBrush checkerboard() {
    QImage squares(16, 16, QImage::Format_RGB32);
    squares.fill(Qt::white);
    QPainter painter(&squares);
    painter.fillRect(0, 0, 8, 8, QColor(0xdd, 0xdd, 0xdd));
    painter.fillRect(8, 8, 8, 8, QColor(0xdd, 0xdd, 0xdd));
    painter.end();
    return {squares};
}

} // namespace

ExportPreview::ExportPreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Thumbnails arrive one by one, and are drawn a batch at a time.
    m_fetchTimer.setSingleShot(true);
    m_fetchTimer.setInterval(100);
    connect(&m_fetchTimer, &QTimer::timeout, this, &ExportPreview::fetchThumbnails);
    connect(&m_thumbnails, &Thumbnails::pictureChanged, this, [this] {
        if (!m_fetchTimer.isActive())
            m_fetchTimer.start();
    });
}

void ExportPreview::setRenderer(Renderer renderer) {
    m_renderer = std::move(renderer);
    restart();
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 36));
    painter.drawRoundedRect(rect(), 8, 8);
    if (m_image.isNull())
        return;

    QRect target({}, m_image.size().scaled(room().size(), Qt::KeepAspectRatio));
    target.moveCenter(room().center());
    painter.setBrush(QColor(0, 0, 0, 14));
    for (int spread = 1; spread <= 4; ++spread) {
        painter.drawRoundedRect(target.adjusted(-spread, 1 - spread, spread, 1 + spread), spread,
                                spread);
    }
    if (m_image.hasAlphaChannel())
        painter.fillRect(target, checkerboard());
    painter.drawImage(target, m_image);
}

void ExportPreview::resizeEvent(QResizeEvent* /*event*/) {
    restart();
}

void ExportPreview::showEvent(QShowEvent* /*event*/) {
    restart();
}

QRect ExportPreview::room() const {
    return rect().adjusted(16, 16, -16, -16);
}

void ExportPreview::restart() {
    if (!m_renderer || !isVisible())
        return;
    m_drawing.start(
        [renderer = m_renderer, box = room().size() * devicePixelRatio(),
         known = m_known](Progress& progress) { return draw(renderer, box, known, progress); },
        [this](const Drawn& drawn) {
            m_image = drawn.image;
            m_wanted = drawn.wanted.size() <= mostPreviewPictures ? drawn.wanted : Wanted();
            update();
            fetchThumbnails();
        });
}

ExportPreview::Drawn ExportPreview::draw(const Renderer& renderer, QSize box, const Known& known,
                                         Progress& progress) {
    std::mutex mutex;
    Wanted wanted;
    const auto source = [&](const EditedPicture& picture, QSize tile,
                            Fit fit) -> Result<SheetPicture> {
        const std::scoped_lock lock(mutex);
        wanted[picture] = {tile.expandedTo(wanted.value(picture).first), fit};
        const Thumbnail thumbnail = known.value(picture);
        if (!thumbnail.problem.isEmpty())
            return Error{thumbnail.problem};
        return SheetPicture{thumbnail.image};
    };
    const Result<QImage> image = renderer(box, progress, source);
    return {image ? *image : QImage(), wanted};
}

void ExportPreview::fetchThumbnails() {
    if (m_drawing.isPending())
        return;
    Known known;
    bool hasNews = false;
    for (auto wanted = m_wanted.cbegin(); wanted != m_wanted.cend(); ++wanted) {
        const Thumbnail now = m_thumbnails.get(wanted.key(), wanted->first, wanted->second);
        const Thumbnail drawn = m_known.value(wanted.key());
        hasNews = hasNews || now.image.cacheKey() != drawn.image.cacheKey() ||
                  now.problem != drawn.problem;
        known.insert(wanted.key(), now);
    }
    m_thumbnails.setVisiblePictures({m_wanted.keyBegin(), m_wanted.keyEnd()});
    m_known = known;
    if (hasNews)
        restart();
}

} // namespace swapgrid
