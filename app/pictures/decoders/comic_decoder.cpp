#include "has_libarchive.h"
#include "pictures/decoders/decoder.h"
#include "pictures/decoders/old_page_numbers.h"
#include "pictures/documents.h"

#if SWAPGRID_HAS_LIBARCHIVE

#include "board/sorting.h"
#include "pictures/decode.h"
#include "pictures/decoders/open_documents.h"
#include "pictures/formats.h"

#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <numeric>
#include <optional>
#include <vector>

namespace swapgrid {
namespace {

struct ArchiveMember {
    QString name;
    int position = 0; ///< among all the members, as stored
    qint64 size = 0;
    bool isFile = false;
    bool isEncrypted = false;
};

/// Goes through an archive's members in the order in which they are stored.
class ArchiveReader {
public:
    explicit ArchiveReader(const QString& path) {
        // Only this ZIP reader insists on the directory at the end, which a cut-off file lacks.
        archive_read_support_format_zip_seekable(m_archive.get());
        archive_read_support_format_7zip(m_archive.get());
        archive_read_support_format_rar(m_archive.get());
        archive_read_support_format_rar5(m_archive.get());
        m_status =
            archive_read_open_filename(m_archive.get(), QFile::encodeName(path).constData(), 4096);
    }

    /// Nothing at the end, and after an error.
    std::optional<ArchiveMember> next() {
#ifdef Q_OS_LINUX
        // libarchive converts names to the thread's locale, and gives none where it cannot.
        static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        const auto restore = qScopeGuard([before = uselocale(utf8)] { uselocale(before); });
#endif
        archive_entry* entry = nullptr;
        if (isGood())
            m_status = archive_read_next_header(m_archive.get(), &entry);
        if (!isGood())
            return std::nullopt;
        // An old archive's names are in a code page that it does not state. Reading them as Latin-1
        // keeps distinct names distinct.
        const QByteArray name = archive_entry_pathname(entry);
        return ArchiveMember{.name = name.isValidUtf8() ? QString::fromUtf8(name)
                                                        : QString::fromLatin1(name),
                             .position = m_passed++,
                             .size = archive_entry_size(entry),
                             .isFile = archive_entry_filetype(entry) == AE_IFREG,
                             .isEncrypted = archive_entry_is_encrypted(entry) != 0};
    }
    [[nodiscard]] bool reachedEnd() const { return m_status == ARCHIVE_EOF; }
    [[nodiscard]] bool canReach(const ArchiveMember& member) const {
        return isGood() && m_passed <= member.position;
    }

    /// The member's data, which must have the size that the directory states.
    Result<QByteArray> read(const ArchiveMember& member) {
        while (m_passed <= member.position) {
            if (CancellableDecoding::isCancelled())
                return Progress::cancelled();
            if (!next())
                return error();
        }
        // Asking for a byte more reaches the member's end, where libarchive compares the checksum.
        QByteArray bytes(member.size + 1, Qt::Uninitialized);
        if (archive_read_data(m_archive.get(), bytes.data(), bytes.size()) != member.size) {
            m_status = ARCHIVE_FATAL;
            return error();
        }
        bytes.chop(1);
        return bytes;
    }

    [[nodiscard]] Error error() const {
        // If no format was recognised, it is a ZIP file that has lost its directory.
        if (archive_format(m_archive.get()) == 0)
            return damagedPicture();
        return errorFromMessage("cbz", QString::fromUtf8(archive_error_string(m_archive.get())));
    }

private:
    /// ARCHIVE_WARN is accepted, because libarchive returns it for a name in an unknown encoding.
    [[nodiscard]] bool isGood() const { return m_status == ARCHIVE_OK || m_status == ARCHIVE_WARN; }

    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(),
                                                                     archive_read_free};
    int m_status = ARCHIVE_OK;
    int m_passed = 0; // how many members' headers have been read
};

/// An open comic. Its reader keeps its position between pages, because a solid 7z or RAR archive
/// can reach a member only by unpacking all those before it.
struct Comic {
    QString path;
    std::vector<ArchiveMember> pages = {};
    std::optional<ArchiveMember> info = {};
    std::optional<ArchiveReader> reader = {};
    int lastPosition = -1;
    QByteArray lastBytes = {};

    Result<QByteArray> read(const ArchiveMember& member) {
        constexpr qint64 mostBytesKept = qint64{8} << 20;
        if (member.position == lastPosition)
            return lastBytes;
        if (!reader || !reader->canReach(member))
            reader.emplace(path);
        Result<QByteArray> bytes = reader->read(member);
        if (bytes && member.size <= mostBytesKept) {
            lastPosition = member.position;
            lastBytes = *bytes;
        }
        return bytes;
    }
};

/// macOS stores a hidden "._" file beside each member.
bool isPageName(const QString& name) {
    return isPictureName(name) && !name.section(u'/', -1).startsWith(u'.');
}

/// Sorts the members as orderByPath() sorts files in folders. Boards refer to pages by number, so
/// the order must not depend on the user's language.
std::vector<ArchiveMember> inPageOrder(const std::vector<ArchiveMember>& members) {
    std::vector<TilePtr> tiles;
    tiles.reserve(members.size());
    for (const ArchiveMember& member : members)
        tiles.push_back(std::make_shared<Tile>(Tile{.image = u'/' + member.name}));
    Progress progress;
    const Result<std::vector<int>> order =
        orderByPath(tiles, progress, QLocale(QLocale::English, QLocale::UnitedStates));
    std::vector<ArchiveMember> pages;
    for (const int index : *order)
        pages.push_back(members[index]);
    return pages;
}

/// Checks a page against the limits. `total` is the unpacked size so far, including this page.
Status checkPage(const ArchiveMember& member, qint64 total) {
    if (member.isEncrypted)
        return Error{QObject::tr("Encrypted in a way that cannot be read")};
    if (member.size < 0 || member.size > maxComicPageBytes)
        return Error{
            QObject::tr("A page unpacks to over the limit of %1 MiB").arg(maxComicPageBytes >> 20)};
    if (total > maxComicBytes)
        return Error{QObject::tr("Unpacks to over the limit of %1 GiB").arg(maxComicBytes >> 30)};
    return {};
}

Result<std::unique_ptr<Comic>> listComic(const QString& path) {
    constexpr qint64 mostInfoBytes = 1 << 20;
    auto comic = std::make_unique<Comic>();
    comic->path = path;
    ArchiveReader archive(path);
    qint64 total = 0;
    while (const std::optional<ArchiveMember> member = archive.next()) {
        if (member->position == maxDocumentPages * 4)
            return tooManyPages();
        // A member with no readable name could be a page, so fail rather than silently drop it.
        if (member->name.isEmpty())
            return archive.error();
        if (member->name.compare(u"ComicInfo.xml", Qt::CaseInsensitive) == 0 && member->size >= 0 &&
            member->size <= mostInfoBytes)
            comic->info = member;
        if (!member->isFile || !isPageName(member->name))
            continue;
        total += std::min(member->size, maxComicBytes);
        if (const Status fits = checkPage(*member, total); !fits)
            return fits.error();
        if (std::ssize(comic->pages) == maxDocumentPages)
            return tooManyPages();
        comic->pages.push_back(*member);
    }
    if (!archive.reachedEnd())
        return archive.error();
    if (comic->pages.empty())
        return Error{QObject::tr("Holds no pictures")};
    comic->pages = inPageOrder(comic->pages);
    return comic;
}

Result<std::shared_ptr<Comic>> openComic(const QString& path) {
    if (const Result<PictureFile> file = findPictureFile(path); !file)
        return file.error();
    return OpenDocuments<Comic>::borrow(path, [&path] { return listComic(path); });
}

/// Unpacks a page into memory, and leaves the rest to the decoder of that page's format.
class ComicDecoder : public Decoder {
public:
    explicit ComicDecoder(QString path) : m_path(std::move(path)) {}

    Result<int> pageCount() override {
        const Result<std::shared_ptr<Comic>> comic = openComic(m_path);
        return comic ? Result<int>(static_cast<int>((*comic)->pages.size())) : comic.error();
    }

    Result<Header> readHeader(int page) override {
        const Result<ComicPage> member = readComicPage({m_path, page});
        if (!member)
            return member.error();
        const PictureFile file{member->name, member->bytes};
        // Refuse a nested document: its decoder would open the member's name as a path on disk.
        if (const QByteArray format = formatOf(file); format == "pdf" || format == "cbz")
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

private:
    QString m_path;
    std::unique_ptr<Decoder> m_page;
};

} // namespace

std::unique_ptr<Decoder> makeComicDecoder(const PictureFile& file) {
    return std::make_unique<ComicDecoder>(file.path);
}

Result<ComicPage> readComicPage(const Picture& page) {
    const Result<std::shared_ptr<Comic>> comic = openComic(page.file);
    if (!comic)
        return comic.error();
    if (page.page > std::ssize((*comic)->pages))
        return noSuchPage(page.page);
    const ArchiveMember& member = (*comic)->pages[std::max(page.page, 1) - 1];
    Result<QByteArray> bytes = (*comic)->read(member);
    if (!bytes)
        return bytes.error();
    return ComicPage{member.name, std::move(*bytes)};
}

std::vector<int> renumberedComicPages(const QString& file) {
    const Result<std::shared_ptr<Comic>> comic = openComic(file);
    if (!comic)
        return {};
    const NaturalKeys keyOf(QLocale(QLocale::English, QLocale::UnitedStates));
    std::vector<QCollatorSortKey> keys;
    for (const ArchiveMember& member : (*comic)->pages)
        keys.push_back(keyOf(member.name));
    std::vector<int> pages(keys.size());
    std::iota(pages.begin(), pages.end(), 1);
    std::ranges::sort(pages, [&keys](int a, int b) {
        const int order = keys[a - 1].compare(keys[b - 1]);
        return order != 0 ? order < 0 : a < b;
    });
    return pages;
}

QByteArray readComicInfo(const QString& file) {
    const Result<std::shared_ptr<Comic>> comic = openComic(file);
    if (!comic)
        return {};
    const std::optional<ArchiveMember>& info = (*comic)->info;
    const Result<QByteArray> bytes = info ? (*comic)->read(*info) : QByteArray();
    return bytes ? *bytes : QByteArray();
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

std::vector<int> renumberedComicPages(const QString& /*file*/) {
    return {};
}

QByteArray readComicInfo(const QString& /*file*/) {
    return {};
}

} // namespace swapgrid

#endif
