#include "export/document_prints.h"

#include "base/files.h"
#include "board/sources.h"
#include "has_qpdf.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#if SWAPGRID_HAS_QPDF
#include "export/book/pdf/source_pdf.h"
#endif

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

#include <optional>

namespace swapgrid {
namespace {

QByteArray pageDigestOf(QByteArrayView bytes) {
    constexpr int digits = 10;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex().left(digits);
}

#if SWAPGRID_HAS_QPDF
/// Tells pages apart by what they draw, which tools that insert or drop pages copy as it is.
class PdfPageDigests {
public:
    QByteArray digestOf(const PdfObject& page) {
        const PdfObject contents = entryOf(page, "/Contents");
        QByteArray drawing = bytesOf(contents);
        for (const PdfObject& stream : itemsOf(contents))
            drawing += bytesOf(stream);
        return digestOfDrawing(drawing, page);
    }

private:
    static QByteArray bytesOf(PdfObject stream) {
        if (!stream.isStream())
            return {};
        const auto data = isImage(stream) ? stream.getRawStreamData() : stream.getStreamData();
        return {reinterpret_cast<const char*>(data->getBuffer()),
                static_cast<qsizetype>(data->getSize())};
    }

    static bool isImage(const PdfObject& stream) {
        return isNamed(entryOf(stream, "/Subtype"), "/Image");
    }

    /// Pages may share one list of pictures and forms, so only those that are drawn count.
    QByteArray digestOfDrawing(const QByteArray& drawing, const PdfObject& owner) {
        static const QRegularExpression use(QStringLiteral(R"((/[^\s/]++)\s+Do\b)"));
        const PdfObject objects = entryOf(entryOf(owner, "/Resources"), "/XObject");
        QByteArray digests = pageDigestOf(drawing);
        const QString text = QString::fromLatin1(drawing);
        for (const QRegularExpressionMatch& match : use.globalMatch(text))
            digests += digestOfObject(entryOf(objects, match.captured(1).toStdString()));
        return pageDigestOf(digests);
    }

    QByteArray digestOfObject(const PdfObject& object) {
        // The entry is made first, because a form can draw itself.
        const auto [known, isNew] = m_objects.try_emplace(object.getObjGen());
        if (isNew) {
            known->second = isImage(object) ? pageDigestOf(bytesOf(object))
                                            : digestOfDrawing(bytesOf(object), object);
        }
        return known->second;
    }

    std::map<QPDFObjGen, QByteArray> m_objects;
};
#endif

/// Pages that cannot be read have the unknownPageDigest.
QByteArrayList digestsOfPdfPages([[maybe_unused]] const QString& file, int count,
                                 [[maybe_unused]] const Progress& progress) {
    QByteArrayList digests;
#if SWAPGRID_HAS_QPDF
    try {
        const SourcePdf source(file);
        PdfPageDigests pages;
        for (const PdfObject& page : source.pages()) {
            stopIfCancelled(progress);
            digests.append(pages.digestOf(page));
        }
    } catch (const std::exception&) {
        digests.clear();
    }
#endif
    digests.resize(count, unknownPageDigest);
    return digests;
}

QByteArray digestOfPicturePage(const Picture& page, FileKind kind) {
    if (kind == FileKind::Comic) {
        const Result<ComicPage> member = readComicPage(page);
        return member ? pageDigestOf(member->bytes) : QByteArray(unknownPageDigest);
    }
    const Result<QImage> image = decodePicture(page, {64, 64}, Fit::Contain);
    return image ? pageDigestOf({image->constBits(), image->sizeInBytes()})
                 : QByteArray(unknownPageDigest);
}

std::optional<DocumentPrint> printOf(const QString& file, const QByteArray& digest,
                                     const Progress& progress) {
    const Result<int> count = pageCount(file);
    if (!count)
        return std::nullopt;
    DocumentPrint print{digest, {}};
    const FileKind kind = kindOfFile(file);
    if (kind == FileKind::Pdf)
        print.pages = digestsOfPdfPages(file, *count, progress);
    for (int page = 1; page <= *count && kind != FileKind::Pdf && !progress.isCancelled(); ++page)
        print.pages.append(digestOfPicturePage({file, page}, kind));
    return print;
}

/// A document that was found again in another folder keeps its fingerprint.
std::optional<DocumentPrint> rememberedPrint(const DocumentPrints& remembered, const QString& file,
                                             const QStringList& shownFiles) {
    if (remembered.contains(file))
        return remembered[file];
    for (const auto& [path, print] : remembered.asKeyValueRange()) {
        if (!shownFiles.contains(path) && !QFileInfo::exists(path) &&
            QFileInfo(path).fileName() == QFileInfo(file).fileName())
            return print;
    }
    return std::nullopt;
}

} // namespace

DocumentCheck checkDocuments(const QStringList& files, const DocumentPrints& remembered,
                             Progress& progress) {
    DocumentCheck check;
    progress.start(files.size());
    for (const QString& file : files) {
        const std::optional<DocumentPrint> before = rememberedPrint(remembered, file, files);
        const QByteArray digest = progress.isCancelled() ? QByteArray() : digestOfFile(file);
        const bool isAsBefore = digest.isEmpty() || (before && before->digest == digest);
        const std::optional<DocumentPrint> now =
            isAsBefore ? before : printOf(file, digest, progress);
        // Saving a note or a form's value changes the file, but not its pages.
        const bool hasChanged =
            !isAsBefore && before && now &&
            (now->pages != before->pages || now->pages.contains(unknownPageDigest));
        if (hasChanged)
            check.changed.insert(file, *now);
        if (before || now)
            check.remembered.insert(file, hasChanged || !now ? *before : *now);
        progress.advance();
    }
    return check;
}

Result<TakenPages> takeChangedPages(const Board& board, Progress& progress) {
    const DocumentCheck check = checkDocuments(pagedFilesOf(board), board.documents, progress);
    if (progress.isCancelled())
        return Progress::cancelled();
    return check.changed.isEmpty() ? TakenPages() : takePagesEdit(board, check.changed);
}

Status checkDocumentsUnchanged(const Board& board, QStringList files, Progress& progress) {
    files.removeIf([&board](const QString& file) { return !board.documents.contains(file); });
    const DocumentCheck check = checkDocuments(files, board.documents, progress);
    if (progress.isCancelled())
        return Progress::cancelled();
    if (check.changed.isEmpty())
        return {};
    return fileError(
        check.changed.firstKey(),
        QObject::tr("Its pages have changed since they were put on the board. Take the "
                    "new pages first, with F5 in the window or with 'swapgrid add'."));
}

} // namespace swapgrid
