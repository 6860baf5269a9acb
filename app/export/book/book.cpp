#include "export/book/book.h"

#include "base/files.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"
#include "pictures/in_parallel.h"

#include <QFile>

#include <algorithm>

namespace swapgrid {
namespace {

bool endsAsJpegsDo(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(file.size() - 2) &&
           file.read(2) == "\xff\xd9";
}

/// For a document its pages are counted, which costs far less than a look at each.
Result<int> readablePagesOf(const QString& file, IfMissing ifDamaged) {
    if (const QString cause = whyUnreadable(file); !cause.isEmpty())
        return Error{cause};
    if (isDocumentName(file))
        return pageCount(file);
    const Result<PictureInfo> info = pictureInfo({file});
    if (!info)
        return info.error();
    // A JPEG is never decoded on its way out, so the decoder is asked about one that may be cut
    // off.
    const bool isJpeg = info->format == "jpeg";
    if (isJpeg ? !endsAsJpegsDo(file) : ifDamaged == IfMissing::Skip) {
        if (const Result<QImage> image = decodePicture(Picture{file}, {64, 64}, Fit::Contain);
            !image)
            return image.error();
    }
    return isJpeg ? 1 : pageCount(file);
}

} // namespace

Result<PictureProblems> findPictureProblems(const Board& board, IfMissing ifDamaged,
                                            Progress& progress) {
    QHash<QString, QList<int>> pagesOfFile;
    for (const TilePtr& tile : board.tiles) {
        if (hasPicture(tile))
            pagesOfFile[tile->image].append(tile->page);
    }
    const QStringList files = pagesOfFile.keys();
    PictureProblems problems;
    const auto look = [&](qsizetype index) { return readablePagesOf(files[index], ifDamaged); };
    const auto note = [&](qsizetype index, const Result<int>& count) {
        for (const int page : pagesOfFile.value(files[index])) {
            if (!count)
                problems.insert({files[index], page}, count.error().message);
            else if (page > *count)
                problems.insert({files[index], page}, QObject::tr("No page %1").arg(page));
        }
        return Status();
    };
    if (const Status done = makeInParallel(files.size(), progress, look, note); !done)
        return done.error();
    return problems;
}

Result<Book> bookOf(const Board& part, const PictureProblems& problems) {
    Book book{part.title};
    QStringList cards;
    const Tile* heading = nullptr; // until its section gets a page
    for (const TilePtr& tile : part.tiles) {
        if (isHeading(tile)) {
            heading = tile.get();
        } else if (tile && tile->image.isEmpty()) {
            cards.append(tile->title);
        } else if (tile && problems.contains(tile->picture())) {
            book.leftOut.missing.push_back({tile->image, problems.value(tile->picture())});
        } else {
            if (heading)
                book.chapters.push_back({heading->title, static_cast<int>(book.pages.size())});
            heading = nullptr;
            book.pages.push_back(tile ? BookPage{tile->picture(), tile->rotate} : BookPage());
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
    return {isLandscape ? upright.transposed() : upright, marginMm * pointsInMm};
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

Error pageError(const Picture& picture, const QString& cause) {
    return fileError(picture.file, missingPicture(picture, cause).cause);
}

} // namespace swapgrid
