#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "export/sheet/sheet_painter.h"

#include <QCache>
#include <QImage>
#include <QMutex>
#include <QThreadPool>
#include <QWidget>

#include <functional>
#include <memory>

namespace swapgrid {

/// Shows an export in small, drawn on another thread by the export's own code: at once with the
/// pictures that are at hand, then again when the others are decoded.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    /// Draws the export to fit a box of device pixels.
    using Renderer = std::function<Result<QImage>(QSize box, Progress&, const PictureSource&)>;

    explicit ExportPreview(QWidget* parent = nullptr);
    ~ExportPreview() override;

    /// What `renderer` refers to must outlive this widget.
    void setRenderer(Renderer renderer);
    [[nodiscard]] const QImage& image() const { return m_image; }

    [[nodiscard]] QSize sizeHint() const override { return {420, 380}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Known {
        int side = 0; ///< of the square that the picture was decoded to cover
        Result<QImage> picture;
    };

    [[nodiscard]] QRect room() const;
    void restart();
    void draw(const Renderer& renderer, QSize box, const std::shared_ptr<Progress>& progress);
    Known known(const QString& path);
    Result<QImage> decoded(const QString& path, QSize box);

    Renderer m_renderer;
    QImage m_image;
    std::shared_ptr<Progress> m_latest = std::make_shared<Progress>();
    QMutex m_mutex;                 // guards m_known
    QCache<QString, Known> m_known; // costs are bytes
    QThreadPool m_pool;
};

} // namespace swapgrid
