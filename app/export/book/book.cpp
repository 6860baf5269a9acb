#include "export/book/book.h"

#include "base/files.h"
#include "pictures/file_stamp.h"

#include <QFileInfo>

#include <algorithm>

namespace swapgrid {
Result<Book> bookOf(const Board& part, const FileSurvey& survey) {
    Book book{part.title};
    QStringList cards;
    const Tile* heading = nullptr; // until its section gets a page
    for (const TilePtr& tile : part.tiles) {
        if (isHeading(tile)) {
            heading = tile.get();
        } else if (tile && tile->image.isEmpty()) {
            cards.append(tile->title);
        } else if (const QString problem = tile ? survey.problemOf(tile->picture()) : QString();
                   !problem.isEmpty()) {
            book.leftOut.missing.push_back({tile->image, problem});
        } else {
            if (heading)
                book.chapters.push_back({heading->title, static_cast<int>(book.pages.size())});
            heading = nullptr;
            book.pages.push_back(tile ? BookPage{tile->picture(), tile->rotate,
                                                 survey.formatOf(tile->image), tile->crop}
                                      : BookPage());
        }
    }
    if (std::ranges::all_of(book.pages, &BookPage::isBlank)) {
        if (book.leftOut.missing.empty())
            return Error{QObject::tr("The board has no pictures.")};
        return noneCanBeRead(book.leftOut.missing);
    }
    if (!cards.isEmpty()) {
        book.leftOut.remarks.append(
            QObject::tr("Cards have no page, and are left out: %1").arg(shortList(cards)));
    }
    return book;
}

Status BookPaper::check() const {
    if (!size.isEmpty() && 2 * margin + 1 > std::min(size.width(), size.height()))
        return Error{QObject::tr("The margins leave no room on this paper.")};
    return {};
}

BookPaper bookPaper(QPageSize::PageSizeId size, bool isLandscape, double marginMm) {
    constexpr double pointsInMm = 72 / 25.4;
    const QSizeF upright = QPageSize::size(size, QPageSize::Millimeter) * pointsInMm;
    return {isLandscape ? upright.transposed() : upright, marginMm * pointsInMm, !isLandscape};
}

QSizeF pageSizeOf(QSize pixels, QSizeF statedPoints) {
    constexpr double usualDpi = 96;
    constexpr double shortest = 3;
    constexpr double longest = 14'400;
    const QSizeF size = statedPoints.isEmpty() ? QSizeF(pixels) * 72 / usualDpi : statedPoints;
    const double grown = std::max(1.0, shortest / std::min(size.width(), size.height()));
    return size * std::min(grown, longest / std::max(size.width(), size.height()));
}

std::vector<int> sizeModelsOf(const Book& book) {
    auto model = static_cast<int>(std::ranges::find_if_not(book.pages, &BookPage::isBlank) -
                                  book.pages.begin());
    std::vector<int> models;
    for (int page = 0; page < std::ssize(book.pages); ++page) {
        if (!book.pages[page].isBlank())
            model = page;
        models.push_back(model);
    }
    return models;
}

bool isSurelyWorthShrinking(const QByteArray& format, QSize jpegSize, qint64 jpegBytes) {
    constexpr int flatPixelsInByte = 20; // a JPEG of flat colours holds more than this
    const qint64 pixels = qint64{jpegSize.width()} * jpegSize.height();
    return (format == "heic" || format == "avif" || format == "raw") && pixels > 500'000 &&
           jpegBytes > pixels / flatPixelsInByte;
}

Status whileUnchanged(const Book& book, const std::function<Status()>& write) {
    QHash<QString, FileStamp> stamps;
    for (const BookPage& page : book.pages) {
        if (!page.isBlank() && !stamps.contains(page.picture.file))
            stamps.insert(page.picture.file, stampOf(page.picture.file));
    }
    Status written = write();
    for (auto stamp = stamps.cbegin(); stamp != stamps.cend(); ++stamp) {
        if (stampOf(stamp.key()) != *stamp)
            return changedMeanwhile(stamp.key());
    }
    return written;
}

Error changedMeanwhile(const QString& file) {
    return fileError(file, QObject::tr("The file changed while it was being exported."));
}

bool hasOwnTitle(const Book& book, const QString& mainSource) {
    return !book.title.isEmpty() && book.title != QFileInfo(mainSource).completeBaseName();
}

QString mainSourceOf(const Book& book, const QByteArray& format) {
    QString file;
    int lead = 0;
    for (const BookPage& page : book.pages) {
        if (page.format != format) {
            lead -= page.isBlank() ? 0 : 1;
            continue;
        }
        if (!file.isEmpty() && file != page.picture.file)
            return {};
        file = page.picture.file;
        ++lead;
    }
    return lead > 0 ? file : QString();
}

Error pageError(const Picture& picture, const QString& cause) {
    return fileError(picture.file, missingPicture(picture, cause).cause);
}

} // namespace swapgrid
