#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "export/sheet/export_layout.h"

#include <QImage>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <future>

namespace swapgrid {

struct SheetPicture {
    QImage image = {};
    /// JPEG would spoil it, so a PDF stores it without loss.
    bool isLossless = false;
};

/// Gives a cropped, unrotated picture for a box of pixels. It is called on several threads at once.
using PictureSource = std::function<Result<SheetPicture>(const EditedPicture&, QSize box, Fit fit)>;

/// The PictureSources that exports use, which decode each picture's own file. Only the one for a
/// PDF sets isLossless.
Result<SheetPicture> originalPicture(const EditedPicture& picture, QSize box, Fit fit);
Result<SheetPicture> originalPictureForPdf(const EditedPicture& picture, QSize box, Fit fit);

/// The pictures of a run of slots, in order, while all cores decode the next few.
class PictureQueue {
public:
    /// For the slots from `first` to before `end`, at `scale` pixels to a board pixel.
    PictureQueue(const ExportLayout& sheet, int first, int end, double scale, PictureSource source,
                 const Progress& progress);
    ~PictureQueue();
    Q_DISABLE_COPY_MOVE(PictureQueue)

    /// Waits for the picture. Slots must come in rising order.
    Result<SheetPicture> take(int slot);

private:
    struct Decoding {
        int slot = 0;
        double pixels = 0;
        std::future<Result<SheetPicture>> picture;
    };

    void decodeAhead();

    const ExportLayout& m_sheet;
    int m_next;
    int m_end;
    double m_scale;
    PictureSource m_source;
    const Progress& m_progress;
    std::deque<Decoding> m_ahead;
    double m_pixelsAhead = 0;
    QThreadPool m_pool; // last, so that its threads end before what they use
};

} // namespace swapgrid
