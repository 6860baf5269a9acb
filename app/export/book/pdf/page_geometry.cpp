#include "export/book/pdf/page_geometry.h"

namespace swapgrid {
namespace {

constexpr int pdfDecimals = 6;

PdfObject mappedCoordinate(PdfObject value, bool isX, const QTransform& transform) {
    if (!value.isNumber())
        return value;
    const QPointF point = transform.map(QPointF(value.getNumericValue(), value.getNumericValue()));
    return PdfObject::newReal(isX ? point.x() : point.y(), pdfDecimals);
}

/// An array of x and y in turn, or an array of such arrays.
PdfObject mappedPoints(const PdfObject& array, const QTransform& transform, bool isNested) {
    std::vector<PdfObject> items = itemsOf(array);
    for (size_t i = 0; i < items.size(); ++i) {
        items[i] = isNested ? mappedPoints(items[i], transform, false)
                            : mappedCoordinate(items[i], i % 2 == 0, transform);
    }
    return PdfObject::newArray(items);
}

std::string pdfNumbers(std::initializer_list<double> values) {
    std::string text;
    for (const double value : values)
        text += ' ' + PdfObject::newReal(value, pdfDecimals).unparse();
    return text;
}

} // namespace

PagePlacement placeOnPaper(const QRectF& content, int degrees, const BookPaper& paper) {
    const auto turned = [degrees](QSizeF size) {
        return degrees % 180 == 0 ? size : size.transposed();
    };
    const QSizeF page = turned(paper.sizeFor(turned(content.size())));
    const double scale = std::min((page.width() - 2 * paper.margin) / content.width(),
                                  (page.height() - 2 * paper.margin) / content.height());
    const QPointF shift = QRectF({}, page).center() - content.center() * scale;
    return {page, QTransform(scale, 0, 0, scale, shift.x(), shift.y())};
}

QRectF mediaBoxOf(const PdfObject& page) {
    const QRectF media = rectangleOf(entryOf(page, "/MediaBox"));
    return media.isEmpty() ? QRectF(0, 0, 612, 792) : media; // as viewers assume
}

QRectF visibleBoxOf(const PdfObject& page) {
    const QRectF media = mediaBoxOf(page);
    const QRectF cropped = media & rectangleOf(entryOf(page, "/CropBox"));
    return cropped.isEmpty() ? media : cropped;
}

QRectF croppedBoxOf(const PdfObject& page, const QRectF& crop) {
    const QRectF box = visibleBoxOf(page);
    const QRectF shares = rotatedPart(crop, -rotationOf(page));
    return {box.left() + shares.left() * box.width(),
            box.top() + (1 - shares.bottom()) * box.height(), shares.width() * box.width(),
            shares.height() * box.height()};
}

int rotationOf(const PdfObject& page) {
    long long degrees = 0;
    entryOf(page, "/Rotate").getValueAsInt(degrees);
    return static_cast<int>((degrees / 90 % 4 + 4) % 4) * 90;
}

double userUnitOf(const PdfObject& page) {
    double unit = 1;
    entryOf(page, "/UserUnit").getValueAsNumber(unit);
    return unit;
}

QSizeF shownSizeOf(const PdfObject& page) {
    const QSizeF size = visibleBoxOf(page).size() * userUnitOf(page);
    return rotationOf(page) % 180 == 0 ? size : size.transposed();
}

void fillEmptyPage(PdfObject page, QSizeF size, int degrees) {
    page.replaceKey("/MediaBox", pdfRectangle({{}, size}));
    page.replaceKey("/Resources", PdfObject::newDictionary());
    if (degrees != 0)
        page.replaceKey("/Rotate", PdfObject::newInteger(degrees));
}

void fillPageWith(const PdfObject& object, PdfObject page, const PagePlacement& placement,
                  int degrees) {
    fillEmptyPage(page, placement.page, degrees);
    page.getKey("/Resources").replaceKey("/XObject", PdfObject::newDictionary({{"/X", object}}));
    const QTransform& t = placement.transform;
    std::string content = "q";
    if (const QRectF& clip = placement.clip; !clip.isNull())
        content += pdfNumbers({clip.x(), clip.y(), clip.width(), clip.height()}) + " re W n";
    content += pdfNumbers({t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), t.dy()});
    PdfObject stream = page.getQPDF().newStream(content + " cm /X Do Q\n");
    stream.setFilterOnWrite(false); // too short to gain from compression
    page.replaceKey("/Contents", stream);
}

void transformAnnotation(PdfObject annotation, const QTransform& transform) {
    for (const std::string key : {"/Rect", "/QuadPoints", "/L", "/CL", "/Vertices", "/InkList"}) {
        if (const PdfObject points = entryOf(annotation, key); !itemsOf(points).empty())
            annotation.replaceKey(key, mappedPoints(points, transform, key == "/InkList"));
    }
}

void transformDestination(std::vector<PdfObject>& destination, const QTransform& transform) {
    static const std::map<std::string, std::string> axesOfKind{{"/XYZ", "xy"}, {"/FitR", "xyxy"},
                                                               {"/FitH", "y"}, {"/FitBH", "y"},
                                                               {"/FitV", "x"}, {"/FitBV", "x"}};
    std::string kind;
    if (destination.size() < 2 || !destination[1].getValueAsName(kind) ||
        !axesOfKind.contains(kind))
        return;
    const std::string& axes = axesOfKind.at(kind);
    for (size_t i = 0; i < axes.size() && i + 2 < destination.size(); ++i)
        destination[i + 2] = mappedCoordinate(destination[i + 2], axes[i] == 'x', transform);
}

QRectF rectangleOf(PdfObject array) {
    if (!array.isRectangle())
        return {};
    const PdfObject::Rectangle box = array.getArrayAsRectangle();
    return QRectF(QPointF(box.llx, box.lly), QPointF(box.urx, box.ury)).normalized();
}

PdfObject pdfRectangle(const QRectF& rect) {
    return PdfObject::newArray(
        PdfObject::Rectangle(rect.left(), rect.top(), rect.right(), rect.bottom()));
}

} // namespace swapgrid
