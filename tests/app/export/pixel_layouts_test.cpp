// Sends every layout of pixels through every export, and compares what comes out.

#include "app/export/run_export.h"
#include "app/export/scratch.h"
#include "app/pictures/sample_files.h"
#include "app/pictures/sample_heif.h"
#include "has_cbz_writer.h"
#include "has_libarchive.h"
#include "has_libheif.h"
#include "has_libvips.h"
#include "has_poppler.h"
#include "has_qpdf.h"
#include "pictures/decode.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;

namespace {

/// Odd both ways, so that no row fills its last byte, word or block.
constexpr QSize oddSize(67, 65);

struct PixelLayout {
    bool isGrey = false;
    bool hasAlpha = false;

    /// Its four quarters in reading order. Transparency takes half of one and all of another.
    [[nodiscard]] QList<QColor> colors() const {
        QList<QColor> all =
            isGrey ? QList<QColor>{{40, 40, 40}, {100, 100, 100}, {160, 160, 160}, {220, 220, 220}}
                   : QList<QColor>{{200, 40, 40}, {40, 160, 40}, {40, 40, 200}, {220, 220, 60}};
        if (hasAlpha) {
            all[1].setAlpha(128);
            all[2].setAlpha(0);
        }
        return all;
    }

    [[nodiscard]] QImage image(QImage::Format format) const {
        const QList<QColor> quarters = colors();
        QImage picture(oddSize, hasAlpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                picture.setPixelColor(x, y, quarters[(y < 32 ? 0 : 2) + (x < 32 ? 0 : 1)]);
        }
        return picture.convertedTo(format);
    }

    [[nodiscard]] QByteArray tiff(int bits) const {
        using namespace samples;
        const QImage picture = image(QImage::Format_RGBA8888);
        QByteArray pixels;
        for (qsizetype at = 0; at < picture.sizeInBytes(); ++at) {
            if (at % 4 == 3 ? hasAlpha : at % 4 == 0 || !isGrey)
                pixels.append(bits / 8, static_cast<char>(picture.constBits()[at]));
        }
        const QList<int> depths((isGrey ? 1 : 3) + (hasAlpha ? 1 : 0), bits);
        TiffTags page = tiffPage(oddSize, isGrey ? TiffGrey : TiffRgb, depths, pixels);
        if (hasAlpha)
            page.insert(338, TiffValue::shorts({2}));
        return tiffOf(page);
    }
};

QColor onWhitePaper(const QColor& color) {
    const auto mixed = [&color](int level) { return 255 - (255 - level) * color.alpha() / 255; };
    return {mixed(color.red()), mixed(color.green()), mixed(color.blue())};
}

/// The quarters that differ from `expected`, as they look on white.
QString wrongQuartersOf(const QImage& image, const QList<QColor>& expected) {
    QString wrong;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const QColor found = onWhitePaper(image.pixelColor(
            image.width() * (1 + quarter % 2 * 2) / 4, image.height() * (1 + quarter / 2 * 2) / 4));
        if (!samples::isNear(found, onWhitePaper(expected[quarter]), 22))
            wrong +=
                QString("%1 for %2 ").arg(found.name(), onWhitePaper(expected[quarter]).name());
    }
    return wrong;
}

void addLayoutRows(const PixelLayout& layout) {
    using enum QImage::Format;
    const auto row = [&layout](const char* format, int bits, const QByteArray& bytes) {
        QTest::addRow("%s %d %s%s", format, bits, layout.isGrey ? "grey" : "colour",
                      layout.hasAlpha ? " alpha" : "")
            << bytes << layout.colors();
    };
    QImage::Format shallow = layout.isGrey ? Format_Grayscale8 : Format_RGB32;
    QImage::Format deep = layout.isGrey ? Format_Grayscale16 : Format_RGBX64;
    if (layout.hasAlpha) {
        shallow = Format_ARGB32;
        deep = Format_RGBA64;
    } else {
        row("JPEG", 8, samples::encoded(layout.image(shallow), "jpg"));
    }
    row("PNG", 8, samples::encoded(layout.image(shallow), "png"));
    row("PNG", 16, samples::encoded(layout.image(deep), "png"));
    QList<QRgb> palette;
    for (const QColor& color : layout.colors())
        palette.append(color.rgba());
    const QImage indexed = layout.image(Format_ARGB32).convertToFormat(Format_Indexed8, palette);
    row("palette PNG", 8, samples::encoded(indexed, "png"));
    for (const int bits : {8, 16})
        row("TIFF", bits, layout.tiff(bits));
    for (const int bits : {8, 10}) {
        const QImage picture = layout.image(layout.hasAlpha ? Format_ARGB32 : Format_RGB32);
        if (layout.isGrey)
            continue; // libheif would store it as colour
        row("HEIC", bits, samples::heifOf({.picture = picture, .bits = bits}));
        if (bits == 8 || !layout.hasAlpha) // libheif 1.15 cannot write a deep AVIF's alpha
            row("AVIF", bits, samples::heifOf({.picture = picture, .isAvif = true, .bits = bits}));
    }
}

} // namespace

class PixelLayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (SWAPGRID_HAS_CBZ_WRITER + SWAPGRID_HAS_LIBARCHIVE + SWAPGRID_HAS_LIBHEIF +
                SWAPGRID_HAS_LIBVIPS + SWAPGRID_HAS_POPPLER + SWAPGRID_HAS_QPDF <
            6)
            QSKIP("Built without one of the libraries for pictures and documents");
    }

    void everyExportShowsThePicture_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QList<QColor>>("colors");
        for (const bool isGrey : {false, true}) {
            for (const bool hasAlpha : {false, true})
                addLayoutRows({isGrey, hasAlpha});
        }
        QImage scan = PixelLayout{true}.image(QImage::Format_RGB32);
        scan.convertTo(QImage::Format_Mono, Qt::ThresholdDither);
        QTest::newRow("PNG 1") << samples::encoded(scan, "png")
                               << QList<QColor>{Qt::black, Qt::black, Qt::white, Qt::white};
        // Programs differ on the colour of an ink, but bare paper is white and all inks are near
        // black.
        for (const char ink : {'\0', '\xff'}) {
            const QList<QColor> colors(4, ink == 0 ? QColor(Qt::white) : QColor(16, 16, 22));
            const char* name = ink == 0 ? "paper" : "ink";
            QTest::addRow("JPEG CMYK %s", name)
                << samples::flatJpeg(oddSize, std::vector(4, ink == 0 ? 255 : 0)) << colors;
            for (const int bits : {8, 16})
                QTest::addRow("TIFF %d CMYK %s", bits, name)
                    << samples::flatCmykTiff(QByteArray(4, ink), bits, false, {}) << colors;
        }
    }

    void everyExportShowsThePicture() {
        using enum ExportKind;
        using enum ExportOption;
        QFETCH(QByteArray, bytes);
        QFETCH(QList<QColor>, colors);
        Scratch scratch;
        // Upside down, so that no export can get by with passing the file on.
        Board board;
        board.tiles = {
            makeTile({.image = scratch.write("in.png", bytes), .color = "white", .rotate = 180})};
        board.grid = {.columns = 1,
                      .tileWidth = 67,
                      .tileHeight = 65,
                      .gap = 0,
                      .captions = false,
                      .numbers = false};
        std::ranges::reverse(colors);
        const ExportOptions::Values smaller{{Size, 50}};
        const std::vector<std::pair<QString, ExportOptions>> exports{
            {"pages.pdf", ExportOptions(PdfPages)},
            {"small.pdf", ExportOptions(PdfPages, smaller)},
            {"comic.cbz", ExportOptions(Cbz)},
            {"small.cbz", ExportOptions(Cbz, smaller)},
            {"copies", ExportOptions(Copies)},
            {"resized", ExportOptions(Copies, smaller)},
            {"picture.png", ExportOptions(ExportKind::Picture)},
            {"sheet.pdf", ExportOptions(ContactSheet, {{Margin, 0}, {NoPageNumbers, true}})}};
        for (const auto& [name, options] : exports) {
            QCOMPARE(failureOf(runExport(board, {}, {options, scratch.path(name)})), QString());
            const QString file =
                options.kind() == Copies ? name + u'/' + scratch.files(name).first() : name;
            Result<QImage> result = decodePicture({scratch.path(file)}, {200, 200}, Fit::Contain);
            QCOMPARE(failureOf(result), QString());
            if (options.kind() == ContactSheet)
                result = result->copy(0, 0, result->width(), result->width());
            QCOMPARE(name + ": " + wrongQuartersOf(*result, colors), name + ": ");
        }
    }
};

SWAPGRID_TEST(pixel_layouts_test, PixelLayoutsTest)
#include "pixel_layouts_test.moc"
