#pragma once

#include "base/result.h"
#include "export/missing_pictures.h"
#include "export/sheet/export_layout.h"

#include <QImage>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <future>

class QPainter;

namespace swapgrid {

/// Gives a picture for a box of pixels. It is called on several threads at once.
using PictureSource = std::function<Result<QImage>(const QString& path, QSize box, Fit fit)>;

/// The source that exports use: each picture's own file.
Result<QImage> originalPicture(const QString& path, QSize box, Fit fit);

/// Paints a run of a sheet's tiles in order, while all cores decode the next few pictures.
class SheetPainter {
public:
    /// For the slots from `first` to before `end`, at `scale` pixels to a board pixel.
    SheetPainter(const ExportLayout& sheet, int first, int end, double scale, PictureSource source);
    ~SheetPainter();
    Q_DISABLE_COPY_MOVE(SheetPainter)

    /// Slots must come in rising order; `rect` is in board pixels.
    void paint(QPainter& painter, const QRectF& rect, int slot);
    [[nodiscard]] const MissingPictures& missing() const { return m_missing; }

private:
    struct Decoding {
        int slot = 0;
        double pixels = 0;
        std::future<Result<QImage>> picture;
    };

    void decodeAhead();
    Result<QImage> takePicture(int slot);

    const ExportLayout& m_sheet;
    FaceStyle m_face;
    int m_next;
    int m_end;
    double m_scale;
    PictureSource m_source;
    std::deque<Decoding> m_ahead;
    double m_pixelsAhead = 0;
    MissingPictures m_missing;
    QThreadPool m_pool; // last, so that its threads end before what they use
};

} // namespace swapgrid
