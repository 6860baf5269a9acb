#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/sections.h"
#include "export/file_survey.h"

#include <QPageSize>
#include <QRectF>

#include <functional>
#include <vector>

// A board as a book: one page for each picture, page of a document, or empty slot.
namespace swapgrid {

struct BookPage {
    Picture picture = {}; ///< no file for a blank page
    int rotate = 0;
    /// The kind of the file, by its content: "pdf", "cbz", "jpeg" and so on, as formatOf() says.
    QByteArray format = {};
    QRectF crop = uncropped;

    [[nodiscard]] EditedPicture edited() const { return {picture, rotate, crop}; }
    [[nodiscard]] bool isBlank() const { return picture.file.isEmpty(); }
    bool operator==(const BookPage&) const = default;
};

/// A section that has pages.
struct Chapter {
    QString title;
    int firstPage = 0; ///< from 0
};

struct Book {
    QString title = {};
    std::vector<BookPage> pages = {};
    std::vector<Chapter> chapters = {};
    /// What is left out: the pictures that cannot be read, and a remark that names the cards.
    ExportReport leftOut = {};
};

/// Touches no file. Fails if there would be no page with a picture.
Result<Book> bookOf(const Board& part, const FileSurvey& survey);

/// The paper that every page is fitted to, in points. Empty to give each page its own size.
struct BookPaper {
    QSizeF size = {};
    double margin = 0;
    /// Whether it is turned on its side for a page that is wider than tall.
    bool turns = false;

    /// The paper as it lies under a page of that shape.
    [[nodiscard]] QSizeF sizeFor(QSizeF page) const {
        return turns && page.width() > page.height() ? size.transposed() : size;
    }
    /// Fails if the margins leave no room.
    Status check() const;
};

struct BookOptions {
    BookPaper paper = {};
    bool keepLocation = false; ///< photos keep the place where they were taken
    bool keepHidden = false;   ///< a page is copied although that copies what it does not show
    bool keepPassword = true;  ///< pages from a locked PDF are locked with its password
    int size = 0;              ///< the longest side of a picture in pixels; 0 leaves it as it is
    int quality = 90;          ///< of the JPEGs that `size` makes
};

/// Unless it is landscape throughout, each page takes the orientation that suits it.
[[nodiscard]] BookPaper bookPaper(QPageSize::PageSizeId size, bool isLandscape, double marginMm);

/// The size on paper of a picture that may state no resolution, within what PDF allows.
[[nodiscard]] QSizeF pageSizeOf(QSize pixels, QSizeF statedPoints);

/// For each page, the index of the page whose size it takes if it is blank: the nearest picture
/// before it, or else the first picture.
[[nodiscard]] std::vector<int> sizeModelsOf(const Book& book);

/// Whether a shrunken picture replaces the one that it was made from. A slight gain is not worth
/// another round of JPEG's losses.
[[nodiscard]] constexpr bool isWorthShrinking(qint64 oldBytes, qint64 newBytes) {
    return newBytes < oldBytes - oldBytes / 10;
}

/// Whether a camera's photo, if encoded without loss, is sure to be far larger than this JPEG of
/// it. The estimate saves the lossless encoding, which takes several times as long as the JPEG did.
[[nodiscard]] bool isSurelyWorthShrinking(const QByteArray& format, QSize jpegSize,
                                          qint64 jpegBytes);

/// Runs `write`. If one of the book's files changes meanwhile, it fails and names that file.
Status whileUnchanged(const Book& book, const std::function<Status()>& write);
[[nodiscard]] Error changedMeanwhile(const QString& file);

/// The source file that the book inherits its properties from: its only file of that format, if
/// that gives most of the pages. Otherwise empty.
[[nodiscard]] QString mainSourceOf(const Book& book, const QByteArray& format);

/// Whether the book's title replaces that of its main source. A board that is only named after the
/// file has none of its own.
[[nodiscard]] bool hasOwnTitle(const Book& book, const QString& mainSource);

/// "path: page 3: cause", for a page that turned out to be unreadable.
[[nodiscard]] Error pageError(const Picture& picture, const QString& cause);

} // namespace swapgrid
