#include "export/book/pdf/hidden_content.h"

#include "export/book/pdf/page_geometry.h"
#include "pictures/decode.h"

#include <QRegion>

#include <qpdf/Pl_String.hh>

#include <algorithm>

namespace swapgrid {
namespace {

/// Tells which of a page's unseen marks are more than overhang.
class Overhang {
public:
    explicit Overhang(const PdfObject& page)
        : m_media(mediaBoxOf(page)), m_visible(visibleBoxOf(page)),
          m_isForPrinter(!entryOf(page, "/TrimBox").isNull()) {}

    [[nodiscard]] bool isExceededBy(const ContentPiece& piece, const ContentMark& mark) const {
        const QPointF point = piece.view.toPage.map(mark.point);
        if (m_visible.contains(point))
            return false;
        constexpr double slug = 54; // the room that printer's marks take, in points
        const bool isFarOut = !m_visible.adjusted(-slug, -slug, slug, slug).contains(point);
        const bool isCroppedOff = m_media.contains(point);
        if (isCroppedOff)
            return isFarOut || (mark.startsText && !m_isForPrinter);
        return isFarOut && mark.startsText && piece.isOfPageItself;
    }

private:
    QRectF m_media;
    QRectF m_visible;
    bool m_isForPrinter;
};

} // namespace

bool HiddenContent::isCarriedBy(int page, const PageContent& content,
                                const std::function<bool(int)>& isKept) {
    const Overhang overhang(m_pages[page]);
    const auto isHidden = [&](const ContentPiece& piece, const ContentMark& mark) {
        bool isOnDroppedPage = false;
        for (const SharedView& other : viewsOf(piece.stream)) {
            if (!other.view.shows(mark.point))
                continue;
            if (std::ranges::any_of(other.pages, isKept))
                return false;
            isOnDroppedPage = true;
        }
        return isOnDroppedPage || overhang.isExceededBy(piece, mark);
    };
    return std::ranges::any_of(content.pieces, [&](const ContentPiece& piece) {
        return std::ranges::any_of(piece.unseen,
                                   [&](const ContentMark& mark) { return isHidden(piece, mark); });
    });
}

/// A hash of the stream's bytes. The object number would not do, because some programs give each
/// half of a split page its own copy of the content.
size_t HiddenContent::identityOf(PdfObject stream) {
    const auto [known, isNew] = m_identities.emplace(stream.getObjGen(), 0);
    if (isNew) {
        std::string bytes;
        Pl_String pipeline("bytes", nullptr, bytes);
        stream.pipeStreamData(&pipeline, nullptr, 0, qpdf_dl_none, true);
        known->second = std::hash<std::string>()(bytes);
    }
    return known->second;
}

const std::vector<HiddenContent::SharedView>& HiddenContent::viewsOf(const PdfObject& stream) {
    const bool isIndexed = !m_views.empty();
    for (int page = 0; !isIndexed && page < std::ssize(m_pages); ++page) {
        for (const ContentPiece& piece : readPageContent(m_pages[page]).pieces) {
            std::vector<SharedView>& views = m_views[identityOf(piece.stream)];
            if (views.empty() || views.back().view != piece.view)
                views.push_back({piece.view, {}});
            views.back().pages.push_back(page);
        }
    }
    return m_views[identityOf(stream)];
}

bool isBlankOutside(const Picture& page, const std::vector<QRectF>& crops) {
    constexpr int side = 1000;    // small print still shows, and a scanner's noise does not
    constexpr int tolerance = 40; // of a colour channel
    const Result<QImage> image = decodePicture(page, {side, side}, Fit::Contain);
    if (!image)
        return false;
    QRegion outside(image->rect());
    const QTransform toPixels = QTransform::fromScale(image->width(), image->height());
    for (const QRectF& crop : crops)
        outside -= toPixels.mapRect(crop).toAlignedRect().adjusted(-1, -1, 1, 1);
    int darkest = 255;
    int lightest = 0;
    for (const QRect& rect : outside) {
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const auto* row = reinterpret_cast<const QRgb*>(image->constScanLine(y));
            for (int x = rect.left(); x <= rect.right(); ++x) {
                darkest = std::min({darkest, qRed(row[x]), qGreen(row[x]), qBlue(row[x])});
                lightest = std::max({lightest, qRed(row[x]), qGreen(row[x]), qBlue(row[x])});
            }
        }
    }
    return darkest >= 255 - tolerance || lightest <= tolerance;
}

} // namespace swapgrid
