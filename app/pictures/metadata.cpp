#include "pictures/metadata.h"

#include "has_exiv2.h"
#include "pictures/decoders/display_tags.h"

#include <QObject>

#include <array>

namespace swapgrid {

int rotatedOrientation(int orientation, int degrees) {
    constexpr std::array afterQuarterTurn{6, 7, 8, 5, 2, 3, 4, 1};
    orientation = orientation >= 1 && orientation <= 8 ? orientation : 1;
    for (int turns = (degrees / 90 % 4 + 4) % 4; turns > 0; --turns)
        orientation = afterQuarterTurn.at(orientation - 1);
    return orientation;
}

} // namespace swapgrid

#if SWAPGRID_HAS_EXIV2

#include "board/sources.h"
#include "pictures/decoders/decoder.h"
#include "pictures/decoders/heif_decoder.h"

#include <QColorSpace>
#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <exiv2/exiv2.hpp>

#include <algorithm>
#include <mutex>

namespace swapgrid {
namespace {

using TaggedImage = std::unique_ptr<Exiv2::Image>;

void startExiv2() {
    static std::once_flag once;
    std::call_once(once, [] {
        Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
        static std::recursive_mutex namespaces;
        Exiv2::XmpParser::initialize(
            [](void*, bool lock) { lock ? namespaces.lock() : namespaces.unlock(); });
#if defined(EXV_ENABLE_BMFF) && !EXIV2_TEST_VERSION(0, 28, 3)
        Exiv2::enableBMFF();
#endif
    });
}

const Exiv2::byte* exivBytes(const QByteArray& bytes) {
    return reinterpret_cast<const Exiv2::byte*>(bytes.constData());
}

QByteArray qtBytes(const Exiv2::DataBuf& buffer) {
#if EXIV2_TEST_VERSION(0, 28, 0)
    return {buffer.c_str(), static_cast<qsizetype>(buffer.size())};
#else
    return {reinterpret_cast<const char*>(buffer.pData_), buffer.size_};
#endif
}

/// Null if Exiv2 does not know the format. Of damaged metadata, it keeps what came before the
/// damage. An image read from `file.bytes` refers to them.
TaggedImage readTags(const PictureFile& file) {
    startExiv2();
    TaggedImage image;
    try {
        image.reset(
            file.bytes
                ? Exiv2::ImageFactory::open(exivBytes(*file.bytes), file.bytes->size()).release()
                : Exiv2::ImageFactory::open(QFile::encodeName(file.path).toStdString(), false)
                      .release());
        image->readMetadata();
    } catch (const std::exception&) {
        return image;
    }
    return image;
}

/// The same for a file on disk. Exiv2 misses the Exif block of some HEIC files, which libheif
/// finds.
TaggedImage readTags(const QString& path) {
    const Result<PictureFile> file = findPictureFile(path);
    if (!file || file->bytes)
        return nullptr;
    TaggedImage image = readTags(*file);
    if (image && !image->exifData().empty())
        return image;
    const QByteArray format = formatOf(*file);
    const QByteArray exif =
        format == "heic" || format == "avif" ? readHeifExif(*file) : QByteArray();
    if (exif.isEmpty())
        return image;
    try {
        if (!image)
            image.reset(Exiv2::ImageFactory::create(Exiv2::ImageType::jpeg).release());
        Exiv2::ExifParser::decode(image->exifData(), exivBytes(exif),
                                  static_cast<uint32_t>(exif.size()));
    } catch (const std::exception&) {
        return image;
    }
    return image;
}

template <typename Tags, typename Key>
QString textOf(const Tags& tags, const Key& key) {
    const auto found = tags.findKey(key);
    // A camera may fill the rest of a text with zeros or spaces.
    return found == tags.end() ? QString() : QString::fromUtf8(found->toString().c_str()).trimmed();
}

/// The value of an Exif or XMP tag, or empty.
QString tagText(Exiv2::Image& image, const std::string& key) {
    return key.starts_with("Xmp.") ? textOf(image.xmpData(), Exiv2::XmpKey(key))
                                   : textOf(image.exifData(), Exiv2::ExifKey(key));
}

std::optional<int> parseUtcOffset(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral(R"(^([+-])(\d\d):?(\d\d)$)"));
    if (text == u'Z')
        return 0;
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const int seconds = match.captured(2).toInt() * 3600 + match.captured(3).toInt() * 60;
    return match.captured(1) == u'-' ? -seconds : seconds;
}

/// Exif writes "2024:05:31 18:04:59", and has the fraction and the offset in tags of their own. XMP
/// writes "2024-05-31T18:04:59.5+02:00", and may stop after any part.
std::optional<CaptureTime> parseTime(const QString& text, const QString& fraction,
                                     const QString& offset) {
    static const QRegularExpression pattern(QStringLiteral(
        R"(^(\d{4})(?:\D(\d\d)(?:\D(\d\d)(?:\D([ \d]\d)\D(\d\d)(?:[:.](\d\d)(?:\.(\d+))?)?)?)?)?(.*)$)"));
    const QRegularExpressionMatch match = pattern.match(text);
    const auto part = [&match](int index, int otherwise) {
        return match.captured(index).isEmpty() ? otherwise : match.captured(index).toInt();
    };
    const QString decimals = match.captured(7).isEmpty() ? fraction : match.captured(7);
    const QDate date(part(1, 0), part(2, 1), part(3, 1));
    const QTime time(part(4, 0), part(5, 0), part(6, 0),
                     decimals.leftJustified(3, u'0', true).toInt());
    if (!date.isValid() || !time.isValid())
        return std::nullopt;
    return CaptureTime{QDateTime(date, time, QTimeZone::utc()).toMSecsSinceEpoch(),
                       parseUtcOffset(offset.isEmpty() ? match.captured(8).trimmed() : offset)};
}

std::optional<CaptureTime> captureTimeOf(Exiv2::Image& image) {
    const auto text = [&image](const std::string& key) { return tagText(image, key); };
    const auto inExif = [&text](const std::string& moment) {
        const QString offset = text("Exif.Photo.OffsetTime" + moment);
        return parseTime(text("Exif.Photo.DateTime" + moment),
                         text("Exif.Photo.SubSecTime" + moment), offset);
    };
    const auto inOneTag = [&text](const char* key) { return parseTime(text(key), {}, {}); };
    // Prefer the time of the exposure to that of the file, which for a scan is much later.
    for (const std::optional<CaptureTime>& time :
         {inExif("Original"), inOneTag("Exif.Image.DateTimeOriginal"),
          inOneTag("Xmp.exif.DateTimeOriginal"), inOneTag("Xmp.photoshop.DateCreated"),
          inExif("Digitized"), inOneTag("Xmp.xmp.CreateDate")}) {
        if (time)
            return time;
    }
    return std::nullopt;
}

QString cameraOf(Exiv2::Image& image) {
    const QString camera = tagText(image, "Exif.Image.Model");
    return camera.isEmpty() ? tagText(image, "Xmp.tiff.Model") : camera;
}

double dotsPerInchOf(Exiv2::Image& image) {
    const QString dots = tagText(image, "Exif.Image.XResolution");
    const double divisor = dots.section(u'/', 1).toDouble();
    const QString unit = tagText(image, "Exif.Image.ResolutionUnit");
    if (divisor <= 0 || unit == u'1')
        return 0;
    return dots.section(u'/', 0, 0).toDouble() / divisor * (unit == u'3' ? 2.54 : 1);
}

QByteArray iccProfileOf(Exiv2::Image& image) {
    if (image.iccProfileDefined()) {
#if EXIV2_TEST_VERSION(0, 28, 0)
        return qtBytes(image.iccProfile());
#else
        return qtBytes(*image.iccProfile());
#endif
    }
    const bool isAdobeRgb = tagText(image, "Exif.Iop.InteroperabilityIndex") == u"R03" &&
                            tagText(image, "Exif.Photo.ColorSpace") != u'1';
    return isAdobeRgb ? QColorSpace(QColorSpace::AdobeRgb).iccProfile() : QByteArray();
}

QByteArray exifPreviewOf(Exiv2::Image& image) {
    const auto tag =
        image.exifData().findKey(Exiv2::ExifKey("Exif.Thumbnail.JPEGInterchangeFormat"));
    return tag == image.exifData().end() ? QByteArray() : qtBytes(tag->dataArea());
}

/// Has `edit` change the metadata of a JPEG, and gives the new file.
template <typename Edit>
Result<QByteArray> withEditedTags(const QByteArray& jpeg, const Edit& edit) {
    startExiv2();
    try {
        const TaggedImage image(Exiv2::ImageFactory::open(exivBytes(jpeg), jpeg.size()).release());
        image->readMetadata();
        edit(*image);
        image->writeMetadata();
        Exiv2::BasicIo& written = image->io();
        return QByteArray(reinterpret_cast<const char*>(written.mmap()),
                          static_cast<qsizetype>(written.size()));
    } catch (const std::exception& error) {
        return Error{QObject::tr("Its metadata cannot be written: %1")
                         .arg(QString::fromLocal8Bit(error.what()))};
    }
}

template <typename Tags>
void copyTags(const Tags& from, Tags& to, const QByteArrayList& names) {
    for (const auto& tag : from) {
        // A RAW file repeats some of these names for its previews and in its maker's notes.
        if (names.contains(QByteArray::fromStdString(tag.groupName() + '.' + tag.tagName())))
            to.add(tag);
    }
}

/// Adds to every date that has a time of day, and leaves its fraction and its offset as they are.
template <typename Tags>
void shiftTimes(Tags& tags, qint64 seconds) {
    static const QRegularExpression dated(
        QStringLiteral(R"(^\d{4}\D\d\d\D\d\d\D\d\d:\d\d(:\d\d)?)"));
    for (auto& tag : tags) {
        const QString text = QString::fromUtf8(tag.toString().c_str());
        const QRegularExpressionMatch match = dated.match(text);
        const std::optional<CaptureTime> time = parseTime(match.captured(), {}, {});
        if (!time)
            continue;
        const auto moment =
            QDateTime::fromMSecsSinceEpoch(time->clock + seconds * 1000, QTimeZone::utc());
        const QString shifted =
            QLocale::c().toString(moment, tag.key().starts_with("Xmp.") ? u"yyyy-MM-dd'T'HH:mm:ss"
                                                                        : u"yyyy:MM:dd HH:mm:ss");
        tag.setValue((shifted + text.mid(match.capturedLength())).toStdString());
    }
}

/// Whether the tag names a place, or holds a picture or a block of metadata that could.
bool mayTellPlace(const Exiv2::Metadatum& tag) {
    static const QRegularExpression keys(QStringLiteral(
        "(?i:gps|location|latitude|longitude|altitude|country|landmark)|City|"
        R"((\b|Province)State$|Thumbnails|[.:](Image)?Data$|XMLPacket|IPTCNAA|ImageResources)"));
    return keys.match(QString::fromStdString(tag.key())).hasMatch();
}

} // namespace

QString missingMetadataFeatures() {
    return {};
}

Metadata readMetadata(const QString& file) {
    const TaggedImage image = readTags(file);
    if (!image)
        return {};
    return {captureTimeOf(*image), cameraOf(*image)};
}

DisplayTags readDisplayTags(const PictureFile& file) {
    const TaggedImage image = readTags(file);
    if (!image)
        return {};
    return {.orientation = rotatedOrientation(tagText(*image, "Exif.Image.Orientation").toInt(), 0),
            .dotsPerInch = dotsPerInchOf(*image),
            .profile = iccProfileOf(*image),
            .preview = exifPreviewOf(*image)};
}

QByteArray readLargestPreview(const PictureFile& file) {
    const TaggedImage image = readTags(file);
    if (!image)
        return {};
    try {
        const Exiv2::PreviewManager manager(*image);
        const Exiv2::PreviewPropertiesList bySize = manager.getPreviewProperties();
        return bySize.empty() ? QByteArray()
                              : qtBytes(manager.getPreviewImage(bySize.back()).copy());
    } catch (const std::exception&) {
        return {};
    }
}

QByteArray exifWithoutLocation(const QByteArray& exif) {
    startExiv2();
    try {
        Exiv2::ExifData all;
        const Exiv2::ByteOrder order =
            Exiv2::ExifParser::decode(all, exivBytes(exif), static_cast<uint32_t>(exif.size()));
        // An embedded preview can have metadata of its own.
        const bool nestsMetadata = exif.contains("\xff\xe1") && exif.contains("\xff\xd8\xff") &&
                                   (exif.contains("Exif") || exif.contains("ns.adobe.com"));
        if (!nestsMetadata && std::ranges::none_of(all, mayTellPlace))
            return exif;
        Exiv2::ExifData kept;
        for (const Exiv2::Exifdatum& tag : all) {
            const std::string group = tag.groupName();
            const bool isStandard = (group == "Image" || group == "Photo" || group == "Iop") &&
                                    tag.tagName() != "MakerNote" &&
                                    !tag.tagName().starts_with("0x");
            if (isStandard && !mayTellPlace(tag))
                kept.add(tag);
        }
        Exiv2::Blob block;
        Exiv2::ExifParser::encode(block, order, kept);
        return {reinterpret_cast<const char*>(block.data()), std::ssize(block)};
    } catch (const std::exception&) {
        return {};
    }
}

QByteArray xmpWithoutLocation(const QByteArray& xmp) {
    startExiv2();
    try {
        Exiv2::XmpData all;
        if (Exiv2::XmpParser::decode(all, xmp.toStdString()) != 0 || all.empty())
            return {};
        Exiv2::XmpData kept;
        for (const Exiv2::Xmpdatum& tag : all) {
            if (!mayTellPlace(tag))
                kept.add(tag);
        }
        if (kept.count() == all.count())
            return xmp;
        std::string packet;
        const bool isEncoded =
            Exiv2::XmpParser::encode(packet, kept, Exiv2::XmpParser::omitPacketWrapper) == 0;
        return isEncoded ? QByteArray::fromStdString(packet) : QByteArray();
    } catch (const std::exception&) {
        return {};
    }
}

Result<QByteArray> withTimeAndCopyright(const QByteArray& jpeg, const QString& sourceFile,
                                        const KeptMetadata& kept) {
    const TaggedImage source = readTags(sourceFile);
    if (!source && kept.orientation == 1)
        return jpeg;
    return withEditedTags(jpeg, [&source, &kept](Exiv2::Image& image) {
        if (kept.orientation != 1)
            image.exifData()["Exif.Image.Orientation"] = static_cast<uint16_t>(kept.orientation);
        if (!source)
            return;
        copyTags(source->exifData(), image.exifData(),
                 {"Image.Make", "Image.Model", "Image.Artist", "Image.Copyright",
                  "Image.DateTimeOriginal", "Photo.DateTimeOriginal", "Photo.SubSecTimeOriginal",
                  "Photo.OffsetTimeOriginal", "Photo.DateTimeDigitized",
                  "Photo.SubSecTimeDigitized", "Photo.OffsetTimeDigitized"});
        copyTags(source->xmpData(), image.xmpData(),
                 {"dc.creator", "dc.rights", "exif.DateTimeOriginal", "photoshop.Credit",
                  "photoshop.DateCreated", "xmp.CreateDate", "xmpRights.Marked",
                  "xmpRights.UsageTerms", "xmpRights.WebStatement"});
        copyTags(source->iptcData(), image.iptcData(),
                 {"Envelope.CharacterSet", "Application2.Byline", "Application2.Copyright",
                  "Application2.Credit"});
        if (const qint64 shift = clockShiftOf(kept.clocks, cameraOf(*source)); shift != 0) {
            shiftTimes(image.exifData(), shift);
            shiftTimes(image.xmpData(), shift);
        }
        for (const Exiv2::Exifdatum& tag : source->exifData()) {
            if (kept.keepsLocation && tag.groupName() == "GPSInfo")
                image.exifData().add(tag);
        }
    });
}

} // namespace swapgrid

#else

namespace swapgrid {

QString missingMetadataFeatures() {
    return QObject::tr("This copy of SwapGrid was built without Exiv2, so it cannot read capture "
                       "times or write a photo's metadata.");
}

Metadata readMetadata(const QString& /*file*/) {
    return {};
}

DisplayTags readDisplayTags(const PictureFile& /*file*/) {
    return {};
}

QByteArray readLargestPreview(const PictureFile& /*file*/) {
    return {};
}

QByteArray exifWithoutLocation(const QByteArray& /*exif*/) {
    return {};
}

QByteArray xmpWithoutLocation(const QByteArray& /*xmp*/) {
    return {};
}

Result<QByteArray> withTimeAndCopyright(const QByteArray& /*jpeg*/, const QString& /*sourceFile*/,
                                        const KeptMetadata& /*kept*/) {
    return Error{missingMetadataFeatures()};
}

} // namespace swapgrid

#endif
