#pragma once

#include "base/latest_task.h"
#include "base/result.h"
#include "export/sheet/picture_queue.h"
#include "pictures/cache/thumbnails.h"

#include <QHash>
#include <QImage>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace swapgrid {

/// A small preview of an export, drawn on another thread by the export's own code: at once with the
/// thumbnails that are at hand, and again as the others arrive.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    /// Draws the export to fit a box of device pixels.
    using Renderer = std::function<Result<QImage>(QSize box, Progress&, const PictureSource&)>;

    explicit ExportPreview(QWidget* parent = nullptr);

    /// What `renderer` refers to must outlive this widget.
    void setRenderer(Renderer renderer);
    [[nodiscard]] const QImage& image() const { return m_image; }

    [[nodiscard]] QSize sizeHint() const override { return {480, 440}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    using Known = QHash<EditedPicture, Thumbnail>;
    using Wanted = QHash<EditedPicture, std::pair<QSize, Fit>>;
    struct Drawn {
        QImage image;
        Wanted wanted;
    };

    [[nodiscard]] QRect room() const;
    void restart();
    /// Runs on the other thread.
    static Drawn draw(const Renderer& renderer, QSize box, const Known& known, Progress& progress);
    /// Asks for the thumbnails that the last drawing wanted, and draws again if any is new.
    void fetchThumbnails();

    Renderer m_renderer;
    QImage m_image;
    Thumbnails m_thumbnails;
    Wanted m_wanted;
    Known m_known; // a copy of these goes to the drawing thread, which cannot ask m_thumbnails
    QTimer m_fetchTimer;
    LatestTask m_drawing;
};

} // namespace swapgrid
