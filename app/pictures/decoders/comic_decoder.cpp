#include "has_libarchive.h"
#include "pictures/decoders/decoder.h"
#include "pictures/documents.h"

#if SWAPGRID_HAS_LIBARCHIVE

#include "board/sorting.h"
#include "pictures/decoders/recent_files.h"
#include "pictures/formats.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <vector>

namespace swapgrid {
namespace {

/// Goes through a ZIP file's members in the order in which they are stored.
class ZipReader {
public:
    explicit ZipReader(const QString& path) {
        // Only this reader insists on the directory at the end, which a file that was cut off
        // lacks.
        archive_read_support_format_zip_seekable(m_archive.get());
        m_status =
            archive_read_open_filename(m_archive.get(), QFile::encodeName(path).constData(), 4096);
    }

    /// Null at the end, and after an error.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        if (isGood())
            m_status = archive_read_next_header(m_archive.get(), &entry);
        return isGood() ? entry : nullptr;
    }
    [[nodiscard]] bool reachedEnd() const { return m_status == ARCHIVE_EOF; }

    /// The present member's data, which must have the size that the directory states.
    Result<QByteArray> read(qint64 size) {
        // Asking for a byte more reaches the member's end, where libarchive compares the checksum.
        QByteArray bytes(size + 1, Qt::Uninitialized);
        if (archive_read_data(m_archive.get(), bytes.data(), bytes.size()) != size)
            return damagedPicture();
        bytes.chop(1);
        return bytes;
    }

private:
    /// A name in an unknown encoding is only a warning.
    [[nodiscard]] bool isGood() const { return m_status == ARCHIVE_OK || m_status == ARCHIVE_WARN; }

    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(),
                                                                     archive_read_free};
    int m_status = ARCHIVE_OK;
};

struct ComicMember {
    QString name;
    int position = 0; ///< among all the members, as stored
    qint64 size = 0;
};
using ComicIndex = std::vector<ComicMember>;

/// macOS stores a hidden "._" file beside each member.
bool isPageName(const QString& name) {
    return isPictureName(name) && !name.section(u'/', -1).startsWith(u'.');
}

/// Boards refer to pages by number, so the order must not depend on the user's language.
ComicIndex inPageOrder(const ComicIndex& members) {
    const NaturalKeys keyOf(QLocale(QLocale::English, QLocale::UnitedStates));
    std::vector<std::pair<QCollatorSortKey, const ComicMember*>> keyed;
    for (const ComicMember& member : members)
        keyed.emplace_back(keyOf(member.name), &member);
    // Members of one name keep their stored order, which is that of their addresses.
    std::ranges::sort(keyed, [](const auto& a, const auto& b) { return a < b; });
    ComicIndex pages;
    for (const auto& [key, member] : keyed)
        pages.push_back(*member);
    return pages;
}

Result<std::shared_ptr<ComicIndex>> readComicIndex(const QString& path) {
    ZipReader zip(path);
    ComicIndex members;
    qint64 total = 0;
    for (int position = 0; archive_entry* entry = zip.next(); ++position) {
        if (position == maxDocumentPages * 4)
            return tooManyPages();
        const QString name = QFile::decodeName(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) != AE_IFREG || !isPageName(name))
            continue;
        const qint64 size = archive_entry_size(entry);
        if (archive_entry_is_encrypted(entry))
            return Error{QObject::tr("Encrypted in a way that cannot be read")};
        if (size < 0 || size > maxComicPageBytes)
            return Error{QObject::tr("A page unpacks to over the limit of %1 MiB")
                             .arg(maxComicPageBytes >> 20)};
        total += size;
        if (total > maxComicBytes)
            return Error{
                QObject::tr("Unpacks to over the limit of %1 GiB").arg(maxComicBytes >> 30)};
        if (std::ssize(members) == maxDocumentPages)
            return tooManyPages();
        members.push_back({name, position, size});
    }
    if (!zip.reachedEnd())
        return damagedPicture();
    if (members.empty())
        return Error{QObject::tr("Holds no pictures")};
    return std::make_shared<ComicIndex>(inPageOrder(members));
}

Result<std::shared_ptr<ComicIndex>> comicIndex(const QString& path) {
    static RecentFiles<ComicIndex> recent;
    return recent.get(path, [&path] { return readComicIndex(path); });
}

/// Unpacks a page into memory, and leaves the rest to the decoder of that page's format.
class ComicDecoder : public Decoder {
public:
    explicit ComicDecoder(QString path) : m_path(std::move(path)) {}

    Result<int> pageCount() override {
        const Result<std::shared_ptr<ComicIndex>> index = comicIndex(m_path);
        return index ? Result<int>(static_cast<int>((*index)->size())) : index.error();
    }

    Result<Header> readHeader(int page) override {
        const Result<ComicPage> member = readComicPage({m_path, page});
        if (!member)
            return member.error();
        const PictureFile file{member->name, member->bytes};
        // The PDF decoder would take the member's name for a path.
        if (formatOf(file) == "pdf")
            return Error{QObject::tr("Not a picture file")};
        Result<std::unique_ptr<Decoder>> decoder = makeDecoder(file);
        if (!decoder)
            return decoder.error();
        m_page = std::move(*decoder);
        return m_page->readHeader(1);
    }

    Result<QImage> read(QSize wanted) override { return m_page->read(wanted); }
    [[nodiscard]] qint64 memoryNeeded(QSize wanted) const override {
        return m_page->memoryNeeded(wanted);
    }
    QSizeF points() override { return m_page->points(); }

private:
    QString m_path;
    std::unique_ptr<Decoder> m_page;
};

} // namespace

std::unique_ptr<Decoder> makeComicDecoder(const PictureFile& file) {
    return std::make_unique<ComicDecoder>(file.path);
}

Result<ComicPage> readComicPage(const Picture& page) {
    if (const Result<PictureFile> file = findPictureFile(page.file); !file)
        return file.error();
    const Result<std::shared_ptr<ComicIndex>> index = comicIndex(page.file);
    if (!index)
        return index.error();
    if (page.page > std::ssize(**index))
        return noSuchPage(page.page);
    const ComicMember& member = (*index)->at(std::max(page.page, 1) - 1);
    ZipReader zip(page.file);
    for (int position = 0; position <= member.position; ++position) {
        if (!zip.next())
            return damagedPicture();
    }
    Result<QByteArray> bytes = zip.read(member.size);
    if (!bytes)
        return bytes.error();
    return ComicPage{member.name, std::move(*bytes)};
}

} // namespace swapgrid

#else

namespace swapgrid {

std::unique_ptr<Decoder> makeComicDecoder(const PictureFile& /*file*/) {
    return nullptr;
}

Result<ComicPage> readComicPage(const Picture& /*page*/) {
    return missingLibrary("cbz", "libarchive");
}

} // namespace swapgrid

#endif
