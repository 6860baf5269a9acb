#include "export/book/cbz_book.h"

#include "has_cbz_writer.h"

#if SWAPGRID_HAS_CBZ_WRITER
#include "base/files.h"
#include "export/book/zip_writer.h"
#include "export/picture_bytes.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/in_parallel.h"
#include "pictures/metadata.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace swapgrid {
namespace {

struct BookMember {
    QString ending;
    QByteArray bytes;
};

bool suitsComicReaders(const QByteArray& format) {
    return format == "jpeg" || format == "png" || format == "gif" || format == "webp";
}

Result<QByteArray> blankPngLike(const BookPage& model, const PictureInfo& info, int longSide) {
    const bool isOnPaper = info.isDrawing() && !info.points.isEmpty();
    const QSize full = isOnPaper ? (info.points * drawingDpi / 72).toSize() : info.size;
    const QSize size =
        decodedSize(model.edited().shownSize(full), {longSide, longSide}, Fit::Contain);
    QImage blank(size, QImage::Format_Mono);
    blank.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    blank.fill(1);
    return encodeImage(blank, "png");
}

/// Comic readers ignore a stated pixel aspect ratio, so only square pixels can be copied as they
/// are.
bool hasSquarePixels(QByteArray bytes, const PictureInfo& info) {
    QBuffer buffer(&bytes);
    const QSize stored = QImageReader(&buffer).size();
    return !stored.isValid() || stored == info.size || stored == info.size.transposed();
}

Result<BookMember> fullSizeMemberOf(const BookPage& page, const PictureInfo& info,
                                    const BookOptions& options) {
    const EditedPicture edited = page.edited();
    const bool isCutJpeg = edited.isCropped() && info.format == "jpeg";
    if (page.rotate == 0 && suitsComicReaders(info.format) && (isCutJpeg || !edited.isCropped())) {
        Result<QByteArray> bytes = originalBytes(page.picture);
        if (bytes && hasSquarePixels(*bytes, info)) {
            if (isCutJpeg)
                bytes = editedJpegOf(edited, {.keepsLocation = options.keepLocation});
            else if (!options.keepLocation)
                bytes = withoutLocation(std::move(*bytes));
            return bytes ? Result<BookMember>({endingOfFormat(info.format), *bytes})
                         : bytes.error();
        }
    }
    const Result<QByteArray> png = pngOf(edited);
    return png ? Result<BookMember>({endingOfFormat("png"), *png}) : png.error();
}

Result<BookMember> memberFor(const BookPage& page, const BookPage& sizeModel,
                             const BookOptions& options) {
    const Result<PictureInfo> info = pictureInfo(sizeModel.picture);
    if (!info)
        return info.error();
    if (page.isBlank()) {
        const Result<QByteArray> png = blankPngLike(sizeModel, *info, options.size);
        return png ? Result<BookMember>({endingOfFormat("png"), *png}) : png.error();
    }
    if (options.size == 0)
        return fullSizeMemberOf(page, *info, options);
    const Result<QImage> image = resizedPicture(page.edited(), options.size);
    const Result<QByteArray> jpeg =
        image ? encodeImage(*image, "jpeg", options.quality) : image.error();
    if (!jpeg)
        return jpeg.error();
    const BookMember smaller{endingOfFormat("jpeg"), *jpeg};
    if (isSurelyWorthShrinking(info->format, image->size(), jpeg->size()))
        return smaller;
    const Result<BookMember> full = fullSizeMemberOf(page, *info, options);
    return full && isWorthShrinking(full->bytes.size(), jpeg->size()) ? smaller : full;
}

/// What a ComicInfo.xml says: texts such as the series, and attributes of pages, from 0.
struct ComicInfo {
    QList<std::pair<QString, QString>> fields;
    std::map<int, QMap<QString, QString>> pages;
};

ComicInfo parseComicInfo(const QByteArray& text) {
    ComicInfo info;
    QXmlStreamReader xml(text);
    if (!xml.readNextStartElement())
        return info;
    while (xml.readNextStartElement()) {
        if (const QString name = xml.name().toString(); name != u"Pages") {
            info.fields.append({name, xml.readElementText(QXmlStreamReader::SkipChildElements)});
            continue;
        }
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            const QXmlStreamAttributes attributes = xml.attributes();
            // Keep only these attributes: the others, such as the page's size, may no longer be
            // true.
            for (const char* key : {"Type", "DoublePage", "Bookmark", "Key"}) {
                if (const QString name = QString::fromLatin1(key); attributes.hasAttribute(name))
                    info.pages[attributes.value(QStringLiteral("Image")).toInt()][name] =
                        attributes.value(name).toString();
            }
        }
    }
    return info;
}

/// The ComicInfo of the book's main source, with its pages renumbered, and with the board's title
/// and sections.
ComicInfo comicInfoOf(const Book& book) {
    const QString main = mainSourceOf(book, "cbz");
    const ComicInfo own = main.isEmpty() ? ComicInfo() : parseComicInfo(readComicInfo(main));
    ComicInfo info{own.fields, {}};
    for (int index = 0; index < std::ssize(book.pages); ++index) {
        const BookPage& page = book.pages[index];
        const auto described = own.pages.find(std::max(1, page.picture.page) - 1);
        if (page.picture.file != main || described == own.pages.end())
            continue;
        info.pages[index] = described->second;
        if (page.edited().isCropped())
            info.pages[index].remove(QStringLiteral("DoublePage"));
    }
    for (const Chapter& chapter : book.chapters)
        info.pages[chapter.firstPage][QStringLiteral("Bookmark")] = chapter.title;
    if (info.fields.isEmpty() && info.pages.empty())
        return info;
    // The schema fixes the order of the fields, so one that is there keeps its place.
    const auto set = [&fields = info.fields](const QString& name, const QString& value,
                                             bool isFirst) {
        const auto field = std::ranges::find(fields, name, &std::pair<QString, QString>::first);
        if (field != fields.end())
            field->second = value;
        else
            fields.insert(isFirst ? 0 : fields.size(), {name, value});
    };
    const bool hasTitle = !info.fields.isEmpty() && info.fields.first().first == u"Title";
    if (hasTitle ? hasOwnTitle(book, main) : !book.title.isEmpty())
        set(QStringLiteral("Title"), book.title, true);
    set(QStringLiteral("PageCount"), QString::number(book.pages.size()), false);
    return info;
}

QByteArray xmlOf(const ComicInfo& info) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("ComicInfo");
    for (const auto& [name, value] : info.fields)
        xml.writeTextElement(name, value);
    xml.writeStartElement("Pages");
    for (const auto& [index, attributes] : info.pages) {
        xml.writeEmptyElement("Page");
        xml.writeAttribute("Image", QString::number(index));
        for (const auto& [name, value] : attributes.asKeyValueRange())
            xml.writeAttribute(name, value);
    }
    xml.writeEndDocument();
    return text;
}

/// `make` gives the member for a page's index, or an error that names its file.
template <typename Make>
Status writeMembers(const Book& book, QIODevice& device, Progress& progress, const Make& make) {
    ZipWriter zip(device);
    const qsizetype digits = std::max<qsizetype>(3, QString::number(book.pages.size()).size());
    const auto add = [&](qsizetype page, const Result<BookMember>& member) -> Status {
        if (!member)
            return member.error();
        const QString number = QString::number(page + 1).rightJustified(digits, u'0');
        return zip.add((number + member->ending).toLatin1(), member->bytes);
    };
    Status status = makeInParallel(std::ssize(book.pages), progress, make, add);
    if (const ComicInfo info = comicInfoOf(book); status && !info.fields.isEmpty())
        status = zip.add("ComicInfo.xml", xmlOf(info));
    return status ? zip.close() : status;
}

QStringList comicLossesOf(const Book& book, const BookOptions& options) {
    QStringList losses;
    QSet<QString> seen{mainSourceOf(book, "cbz")};
    for (const BookPage& page : book.pages) {
        const QString& file = page.picture.file;
        if (seen.contains(file))
            continue;
        seen.insert(file);
        if (page.format == "cbz" && !readComicInfo(file).isEmpty()) {
            losses.append(
                fileError(file, QObject::tr("A book from several sources does not keep its %1.")
                                    .arg(u"ComicInfo.xml"))
                    .message);
        }
        if (page.format == "pdf" && options.keepPassword && !passwordOf(file).isEmpty()) {
            losses.append(
                fileError(file,
                          QObject::tr("Its pages are not protected by a password in the new file."))
                    .message);
        }
    }
    return losses;
}

} // namespace

Status checkCbzWriter() {
    return {};
}

Result<ExportReport> writeCbz(const Book& book, const BookOptions& options, QIODevice& device,
                              Progress& progress) {
    const std::vector<int> models = sizeModelsOf(book);
    const auto make = [&](qsizetype page) {
        const BookPage& model = book.pages[models[page]];
        Result<BookMember> member = memberFor(book.pages[page], model, options);
        return member ? member : pageError(model.picture, member.error().message);
    };
    const Status written =
        whileUnchanged(book, [&] { return writeMembers(book, device, progress, make); });
    if (!written)
        return written.error();
    ExportReport report = book.leftOut;
    report.remarks += comicLossesOf(book, options);
    return report;
}

Status writeComicExcerpt(const Book& book, QIODevice& device, Progress& progress) {
    return writeMembers(book, device, progress, [&book](qsizetype index) -> Result<BookMember> {
        const Picture& picture = book.pages[index].picture;
        const Result<ComicPage> page = readComicPage(picture);
        if (!page)
            return pageError(picture, page.error().message);
        return BookMember{u'.' + QFileInfo(page->name).suffix(), page->bytes};
    });
}

} // namespace swapgrid

#else

namespace swapgrid {

Status checkCbzWriter() {
    return Error{QObject::tr("This build cannot write a CBZ, because it lacks zlib.")};
}

Result<ExportReport> writeCbz(const Book& /*book*/, const BookOptions& /*options*/,
                              QIODevice& /*device*/, Progress& /*progress*/) {
    return checkCbzWriter().error();
}

Status writeComicExcerpt(const Book& /*book*/, QIODevice& /*device*/, Progress& /*progress*/) {
    return checkCbzWriter().error();
}

} // namespace swapgrid

#endif
