#include "export/book/book_files.h"

#include "base/files.h"
#include "export/book/cbz_book.h"
#include "export/book/pdf_book.h"
#include "export/file_names.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>

namespace swapgrid {
namespace {

class ByteCounter : public QIODevice {
public:
    ByteCounter() { ByteCounter::open(WriteOnly); }
    [[nodiscard]] qint64 count() const { return m_count; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* /*data*/, qint64 size) override {
        m_count += size;
        return size;
    }

private:
    qint64 m_count = 0;
};

Result<ExportReport> exportBook(const Book& book, BookFormat format, const BookOptions& options,
                                const QString& path, Progress& progress) {
    Result<ExportReport> report;
    const Status written = replaceFile(path, [&](QIODevice& device) {
        report = format == BookFormat::Pdf ? writePdfBook(book, options, device, progress, path)
                                           : writeCbz(book, options, device, progress);
        return report ? Status() : report.error();
    });
    return written ? report : written.error();
}

} // namespace

Status checkBookWriter(BookFormat format) {
    return format == BookFormat::Pdf ? checkPdfWriter() : checkCbzWriter();
}

std::vector<BookFile> filesOfSections(const Book& book, const QString& path) {
    constexpr int mostNameBytes = 240;
    std::vector<Chapter> chapters = book.chapters;
    if (chapters.empty() || chapters.front().firstPage > 0)
        chapters.insert(chapters.begin(), Chapter());
    const QFileInfo whole(path);
    const qsizetype digits = std::max<qsizetype>(2, QString::number(chapters.size()).size());
    std::vector<BookFile> files;
    for (auto chapter = chapters.begin(); chapter != chapters.end(); ++chapter) {
        const auto end = chapter + 1 == chapters.end() ? book.pages.end()
                                                       : book.pages.begin() + chapter[1].firstPage;
        const QString title = chapter->title.simplified();
        Book part{title.isEmpty() ? book.title : title,
                  {book.pages.begin() + chapter->firstPage, end}};
        if (std::ranges::all_of(part.pages, &BookPage::isBlank))
            continue;
        if (files.empty())
            part.leftOut = book.leftOut;
        const QString number = QString::number(files.size() + 1).rightJustified(digits, u'0');
        const QString stem = whole.completeBaseName() + u'-' + number + u' ' + title;
        const QString name = safeStem(stem.trimmed(), mostNameBytes) + u'.' + whole.suffix();
        files.push_back({whole.dir().filePath(name), std::move(part)});
    }
    return files;
}

Result<ExportReport> exportBooks(const std::vector<BookFile>& files, BookFormat format,
                                 const BookOptions& options, Progress& progress) {
    if (files.size() == 1)
        return exportBook(files.front().book, format, options, files.front().path, progress);
    const QDir folder = QFileInfo(files.front().path).dir();
    const QTemporaryDir staging(folder.filePath(QStringLiteral(".swapgrid-XXXXXX")));
    if (!staging.isValid())
        return fileError(folder.path(), staging.errorString());
    const auto staged = [&staging](const BookFile& file) {
        return staging.filePath(QFileInfo(file.path).fileName());
    };
    ExportReport report;
    for (const BookFile& file : files) {
        const Result<ExportReport> one =
            exportBook(file.book, format, options, staged(file), progress);
        if (!one)
            return one;
        std::ranges::copy(one->missing, std::back_inserter(report.missing));
        report.remarks += one->remarks;
    }
    for (const BookFile& file : files) {
        std::error_code failure;
        std::filesystem::rename(QFileInfo(staged(file)).filesystemFilePath(),
                                QFileInfo(file.path).filesystemFilePath(), failure);
        if (failure)
            return fileError(file.path, QString::fromStdString(failure.message()));
    }
    report.remarks.removeDuplicates();
    return report;
}

Result<qint64> expectedBytes(const Book& book, BookFormat format, const BookOptions& options,
                             Progress& progress) {
    constexpr qsizetype sampleSize = 6;
    QList<Picture> pictures;
    QHash<Picture, std::vector<BookPage>> pagesOf; // both halves of a split page go together
    for (const BookPage& page : book.pages) {
        if (page.isBlank())
            continue;
        if (!pagesOf.contains(page.picture))
            pictures.append(page.picture);
        pagesOf[page.picture].push_back(page);
    }
    const qsizetype count = std::min(sampleSize, pictures.size());
    const auto bytesOfSample = [&](qsizetype first, qsizetype step) -> Result<qint64> {
        Book sample;
        for (qsizetype at = first; at < count; at += step) {
            const Picture& picture = pictures[(2 * at + 1) * pictures.size() / (2 * count)];
            std::ranges::copy(pagesOf[picture], std::back_inserter(sample.pages));
        }
        ByteCounter counter;
        const Result<ExportReport> written = format == BookFormat::Pdf
                                                 ? writePdfBook(sample, options, counter, progress)
                                                 : writeCbz(sample, options, counter, progress);
        return written ? Result<qint64>(counter.count()) : written.error();
    };
    Result<qint64> all = bytesOfSample(0, 1);
    if (!all || count == pictures.size())
        return all;
    // Resources that a PDF's pages share, such as fonts, must count only once. Both halves of the
    // sample contain them, so their size is the halves' sum less the whole sample.
    qint64 shared = 0;
    const auto isOfPdf = [](const BookPage& page) { return page.format == "pdf"; };
    if (format == BookFormat::Pdf && std::ranges::any_of(book.pages, isOfPdf)) {
        const Result<qint64> even = bytesOfSample(0, 2);
        const Result<qint64> odd = even ? bytesOfSample(1, 2) : even;
        if (!odd)
            return odd;
        shared = std::clamp<qint64>(*even + *odd - *all, 0, *all);
    }
    return shared + (*all - shared) * pictures.size() / count;
}

} // namespace swapgrid
