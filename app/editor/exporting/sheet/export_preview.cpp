#include "editor/exporting/sheet/export_preview.h"

#include "pictures/decode.h"

#include <QPainter>

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

namespace swapgrid {
namespace {

constexpr qsizetype previewCacheBytes = 48 << 20;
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

int longerSide(QSize box) {
    return std::max(box.width(), box.height());
}

} // namespace

ExportPreview::ExportPreview(QWidget* parent) : QWidget(parent), m_known(previewCacheBytes) {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_pool.setMaxThreadCount(1);
}

ExportPreview::~ExportPreview() {
    m_latest->cancel();
    m_pool.waitForDone();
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
    m_latest->cancel();
    m_latest = std::make_shared<Progress>();
    m_pool.clear();
    m_pool.start([this, renderer = m_renderer, box = room().size() * devicePixelRatio(),
                  progress = m_latest] { draw(renderer, box, progress); });
}

void ExportPreview::draw(const Renderer& renderer, QSize box,
                         const std::shared_ptr<Progress>& progress) {
    const auto drawWith = [&](const PictureSource& source) {
        const Result<QImage> image = renderer(box, *progress, source);
        QMetaObject::invokeMethod(this, [this, image, progress] {
            if (progress->isCancelled())
                return;
            m_image = image ? *image : QImage();
            update();
        });
    };
    std::atomic<int> lacking = 0;
    drawWith([&](const QString& path, QSize tile, Fit /*fit*/) {
        const Known found = known(path);
        lacking += found.side < longerSide(tile) ? 1 : 0;
        return found.picture;
    });
    if (lacking > 0 && lacking <= mostPreviewPictures && !progress->isCancelled())
        drawWith(
            [this](const QString& path, QSize tile, Fit /*fit*/) { return decoded(path, tile); });
}

ExportPreview::Known ExportPreview::known(const QString& path) {
    const QMutexLocker lock(&m_mutex);
    const Known* found = m_known.object(path);
    return found ? *found : Known();
}

Result<QImage> ExportPreview::decoded(const QString& path, QSize box) {
    if (Known found = known(path); found.side >= longerSide(box))
        return std::move(found.picture);
    // Sizes go in steps, so that most changes of the settings need no decoding.
    const int side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(longerSide(box))));
    Result<QImage> picture = decodePicture(path, {side, side}, Fit::Cover, Source::PreviewIfEnough);
    const QMutexLocker lock(&m_mutex);
    m_known.insert(path, new Known{side, picture}, picture ? picture->sizeInBytes() : 1);
    return picture;
}

} // namespace swapgrid
