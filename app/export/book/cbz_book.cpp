#include "export/book/cbz_book.h"

#include "has_cbz_writer.h"

#if SWAPGRID_HAS_CBZ_WRITER
#include "base/files.h"
#include "export/picture_bytes.h"
#include "pictures/decode.h"
#include "pictures/in_parallel.h"

#include <QDateTime>
#include <QXmlStreamWriter>

#include <archive.h>
#include <archive_entry.h>

namespace swapgrid {
namespace {

/// Writes a ZIP file whose members are stored as they are: pictures are compressed already.
class ZipWriter {
public:
    explicit ZipWriter(QIODevice& device) {
        archive_write_set_format_zip(m_archive.get());
        archive_write_zip_set_compression_store(m_archive.get());
        archive_write_set_bytes_in_last_block(m_archive.get(), 1);
        archive_write_open(m_archive.get(), &device, nullptr, writeBlock, nullptr);
    }

    Status add(const QString& name, const QByteArray& bytes) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.toLatin1().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), bytes.size());
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        return statusOf(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK &&
                        archive_write_data(m_archive.get(), bytes.constData(), bytes.size()) ==
                            bytes.size());
    }

    Status close() { return statusOf(archive_write_close(m_archive.get()) == ARCHIVE_OK); }

private:
    static la_ssize_t writeBlock(archive* /*zip*/, void* device, const void* data, size_t size) {
        const auto length = static_cast<qint64>(size);
        const qint64 written =
            static_cast<QIODevice*>(device)->write(static_cast<const char*>(data), length);
        return written == length ? written : -1;
    }

    Status statusOf(bool isDone) {
        if (isDone)
            return {};
        return Error{QString::fromUtf8(archive_error_string(m_archive.get()))};
    }

    std::unique_ptr<archive, decltype(&archive_write_free)> m_archive{archive_write_new(),
                                                                      archive_write_free};
};

struct BookMember {
    QString ending;
    QByteArray bytes;
};

bool suitsComicReaders(const QByteArray& format) {
    return format == "jpeg" || format == "png" || format == "gif" || format == "webp";
}

Result<QByteArray> blankPngLike(const BookPage& model, const PictureInfo& info) {
    const bool isOnPaper = info.isDrawing() && !info.points.isEmpty();
    const QSize size = isOnPaper ? (info.points * drawingDpi / 72).toSize() : info.size;
    QImage blank(model.rotate % 180 == 0 ? size : size.transposed(), QImage::Format_Mono);
    blank.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    blank.fill(1);
    return encodeImage(blank, "png");
}

Result<BookMember> memberFor(const BookPage& page, const BookPage& sizeModel) {
    const Result<PictureInfo> info = pictureInfo(sizeModel.picture);
    if (!info)
        return pageError(sizeModel.picture, info.error().message);
    const bool staysAsItIs = !page.isBlank() && page.rotate == 0 && suitsComicReaders(info->format);
    const auto bytesOfPage = [&] {
        if (page.isBlank())
            return blankPngLike(sizeModel, *info);
        return staysAsItIs ? originalBytes(page.picture) : pngOf(page.picture, page.rotate);
    };
    const Result<QByteArray> bytes = bytesOfPage();
    if (!bytes)
        return pageError(sizeModel.picture, bytes.error().message);
    return BookMember{endingOfFormat(staysAsItIs ? info->format : "png"), *bytes};
}

QByteArray comicInfoOf(const Book& book) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("ComicInfo");
    if (!book.title.isEmpty())
        xml.writeTextElement("Title", book.title);
    xml.writeTextElement("PageCount", QString::number(book.pages.size()));
    xml.writeStartElement("Pages");
    for (const Chapter& chapter : book.chapters) {
        xml.writeEmptyElement("Page");
        xml.writeAttribute("Image", QString::number(chapter.firstPage));
        xml.writeAttribute("Bookmark", chapter.title);
    }
    xml.writeEndDocument();
    return text;
}

Status writeCbz(const Book& book, QIODevice& device, Progress& progress) {
    ZipWriter zip(device);
    const std::vector<int> models = sizeModelsOf(book);
    const qsizetype digits = std::max<qsizetype>(3, QString::number(book.pages.size()).size());
    const auto make = [&](qsizetype page) {
        return memberFor(book.pages[page], book.pages[models[page]]);
    };
    const auto add = [&](qsizetype page, const Result<BookMember>& member) -> Status {
        if (!member)
            return member.error();
        const QString number = QString::number(page + 1).rightJustified(digits, u'0');
        return zip.add(number + member->ending, member->bytes);
    };
    Status status = makeInParallel(std::ssize(book.pages), progress, make, add);
    if (status && !book.chapters.empty())
        status = zip.add(QStringLiteral("ComicInfo.xml"), comicInfoOf(book));
    return status ? zip.close() : status;
}

} // namespace

Status checkCbzWriter() {
    return {};
}

Result<ExportReport> exportCbz(const Book& book, const QString& path, Progress& progress) {
    const Status written =
        replaceFile(path, [&](QIODevice& device) { return writeCbz(book, device, progress); });
    return written ? Result<ExportReport>(book.leftOut) : written.error();
}

} // namespace swapgrid

#else

namespace swapgrid {

Status checkCbzWriter() {
    return Error{QObject::tr("This build cannot write a CBZ, because it lacks libarchive.")};
}

Result<ExportReport> exportCbz(const Book& /*book*/, const QString& /*path*/,
                               Progress& /*progress*/) {
    return checkCbzWriter().error();
}

} // namespace swapgrid

#endif
