// Thumbnails of 12-megapixel JPEG and HEIC photos and of PDF pages, and a contact sheet, each
// beside its peer. Needs pdftoppm, vipsthumbnail and ImageMagick's montage. The photos are made
// once, beside this program.

#include "app/pictures/sample_files.h"
#include "app/pictures/sample_heif.h"
#include "app/pictures/sample_pictures.h"
#include "bench/measure.h"
#include "bench/sample_photos.h"
#include "export/sheet/image_export.h"
#include "import/sort_keys.h"
#include "pictures/cache/thumbnail_queue.h"
#include "pictures/cache/thumbnails.h"

#include <QDir>
#include <QEventLoop>
#include <QGuiApplication>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <list>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr QSize cellSize(256, 256);
constexpr int rounds = 3;

template <typename Work>
double secondsOf(Work work) {
    return millisecondsFor(work) / 1000;
}

/// Runs the program once for each list of arguments, all at the same time.
QByteArray run(const QString& program, const QList<QStringList>& argumentLists) {
    std::list<QProcess> processes;
    for (const QStringList& arguments : argumentLists)
        processes.emplace_back().start(program, arguments);
    QByteArray output;
    for (QProcess& process : processes) {
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(program),
                   process.readAllStandardError().constData());
        output += process.readAllStandardOutput();
    }
    return output;
}

void showScreenful(Thumbnails& thumbnails, const QList<Picture>& pictures) {
    QSet<EditedPicture> waiting;
    for (const Picture& picture : pictures)
        waiting.insert({picture});
    QEventLoop loop;
    const auto ask = [&](const Picture& picture) {
        const Thumbnail thumbnail = thumbnails.get({picture}, cellSize, Fit::Contain);
        const QSize size = thumbnail.image.size();
        if (thumbnail.isFinal && std::max(size.width(), size.height()) != cellSize.width())
            qFatal("No thumbnail of %s: %s", qPrintable(picture.file),
                   qPrintable(thumbnail.problem));
        if (thumbnail.isFinal && waiting.remove({picture}) && waiting.isEmpty())
            loop.quit();
    };
    QObject::connect(&thumbnails, &Thumbnails::pictureChanged, &loop, ask);
    thumbnails.setVisiblePictures(waiting);
    std::ranges::for_each(pictures, ask);
    if (!waiting.isEmpty())
        loop.exec();
}

/// Scrolls through them all, and returns once the disk cache is written too.
void showAll(const QList<Picture>& pictures) {
    Thumbnails thumbnails;
    for (qsizetype first = 0; first < pictures.size(); first += photoCount)
        showScreenful(thumbnails, pictures.mid(first, photoCount));
}

void showAll(const QStringList& paths) {
    QList<Picture> pictures;
    for (const QString& path : paths)
        pictures.append({path});
    showAll(pictures);
}

void exportSheet(const QStringList& paths, const QString& out) {
    Board board;
    board.grid = {.columns = 10, .tileWidth = cellSize.width(), .tileHeight = cellSize.height()};
    for (const QString& path : paths)
        board.tiles.push_back(makeTile({.title = QFileInfo(path).baseName(), .image = path}));
    Progress progress;
    if (const auto exported = exportImage(ExportLayout(board, {}), 1, out, progress); !exported)
        qFatal("%s", qPrintable(exported.error().message));
}

void useEmptyCache(const QTemporaryDir& scratch) {
    QDir(scratch.filePath("cache")).removeRecursively();
    qputenv("XDG_CACHE_HOME", QFile::encodeName(scratch.filePath("cache")));
}

/// In a process of its own, so that the peak is this work's. Prints it in kB, which takes Linux.
int printPeakMemory(const QStringList& originals, const QTemporaryDir& scratch) {
    QStringList paths;
    for (int i = 0; i < 10 * photoCount; ++i) {
        paths.append(scratch.filePath(QString("link%1.jpg").arg(i)));
        QFile::link(originals[i % photoCount], paths.last());
    }
    useEmptyCache(scratch);
    showAll(paths);
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 1;
    const QList<QByteArray> words = status.readAll().simplified().split(' ');
    std::puts(words.value(words.indexOf("VmHWM:") + 1).constData());
    return 0;
}

void report(Results& results, const QString& what, double ours, double theirs, double goal) {
    std::printf("%.3f s against %.3f s\n", ours, theirs);
    results.atMost(what, ours / theirs, goal);
}

/// In as many processes as SwapGrid has decoding threads.
void runVipsThumbnail(const QStringList& paths, const QTemporaryDir& scratch) {
    QList<QStringList> shares(decodingThreads(),
                              {"--size", "256", "-o", scratch.filePath("%s.png")});
    for (qsizetype index = 0; index < paths.size(); ++index)
        shares[index % shares.size()].append(paths[index]);
    run("vipsthumbnail", shares);
}

/// Links to one photo, because encoding is slow. Its preview, if any, is of an iPhone's size.
QStringList heicPhotos(bool hasPreview, int count, const QTemporaryDir& scratch) {
    const QString name = hasPreview ? "with-preview" : "plain";
    const QString original = QCoreApplication::applicationDirPath() + '/' + name + ".heic";
    if (!QFile::exists(original)) {
        const QImage photo = photoLike(1);
        const QImage preview =
            hasPreview ? photo.scaledToWidth(320, Qt::SmoothTransformation) : QImage();
        samples::saved(original, samples::heifOf({.picture = photo, .preview = preview}));
    }
    QStringList paths;
    for (int index = 0; index < count; ++index) {
        paths.append(scratch.filePath(QString("%1%2.heic").arg(name).arg(index)));
        QFile::link(original, paths.last());
    }
    return paths;
}

void compareHeic(Results& results, bool hasPreview, const QTemporaryDir& scratch) {
    const QStringList paths = heicPhotos(hasPreview, 2 * decodingThreads(), scratch);
    double ours = std::numeric_limits<double>::max();
    double theirs = ours;
    // Previews take only milliseconds, so one hitch would spoil the best of a few rounds.
    for (int round = 0; round < (hasPreview ? 10 * rounds : rounds); ++round) {
        theirs = std::min(theirs, secondsOf([&] { runVipsThumbnail(paths, scratch); }));
        useEmptyCache(scratch);
        ours = std::min(ours, secondsOf([&] { showAll(paths); }));
    }
    report(results, hasPreview ? "HEIC with a preview / vipsthumbnail" : "HEIC / vipsthumbnail",
           ours, theirs, hasPreview ? 0.2 : 1);
}

void compareWithPeers(Results& results, const QStringList& paths, const QTemporaryDir& scratch) {
    const QStringList montage =
        QStringList{"-define", "jpeg:size=512x512"} + paths +
        QStringList{"-tile", "10x", "-geometry", "256x256+6+6", scratch.filePath("montage.jpg")};
    enum Figure { Vips, Cold, Warm, Montage, ContactSheet, FigureCount };
    std::array<double, FigureCount> best{};
    best.fill(std::numeric_limits<double>::max());
    const auto time = [&best](Figure figure, auto work) {
        best[figure] = std::min(best[figure], secondsOf(work));
    };
    for (int round = 0; round < rounds; ++round) {
        time(Vips, [&] { runVipsThumbnail(paths, scratch); });
        useEmptyCache(scratch);
        time(Cold, [&] { showAll(paths); });
        time(Warm, [&] { showAll(paths); });
        useEmptyCache(scratch);
        time(ContactSheet, [&] { exportSheet(paths, scratch.filePath("sheet.jpg")); });
    }
    // Once is enough for a peer that takes longer than all the rest together.
    time(Montage, [&] { run("montage", {montage}); });
    report(results, "cold thumbnails / vipsthumbnail", best[Cold], best[Vips], 0.7);
    report(results, "thumbnails from the disk cache / vipsthumbnail", best[Warm], best[Vips], 0.1);
    report(results, "contact sheet / montage", best[ContactSheet], best[Montage], 0.5);
    compareHeic(results, false, scratch);
    compareHeic(results, true, scratch);
}

/// pdftoppm runs in as many processes as SwapGrid has decoding threads. It is timed writing PNG, as
/// a thumbnailer would, and writing its bare pixels.
void comparePages(Results& results, const QTemporaryDir& scratch) {
    constexpr int pageCount = 300;
    const auto runPdfToPpm = [&](const QString& pdf, const QStringList& options) {
        const int share = pageCount / decodingThreads();
        QList<QStringList> shares;
        for (int first = 1; first <= pageCount; first += share) {
            shares.append(options + QStringList{"-scale-to", "256", "-f", QString::number(first),
                                                "-l", QString::number(first + share - 1), pdf,
                                                scratch.filePath("page")});
        }
        run("pdftoppm", shares);
    };
    for (int round = 0; round < rounds; ++round) {
        // Another file each time, so that none is open already.
        const QString pdf = samples::saved(scratch.filePath(QString("text%1.pdf").arg(round)),
                                           samples::pdfOfText(pageCount));
        QList<Picture> pages;
        for (int page = 1; page <= pageCount; ++page)
            pages.append({pdf, page});
        results.add("pages", secondsOf([&] { showAll(pages); }));
        results.add("PNG", secondsOf([&] { runPdfToPpm(pdf, {"-png"}); }));
        results.add("PPM", secondsOf([&] { runPdfToPpm(pdf, {}); }));
    }
    results.atMost("page thumbnails / pdftoppm -png", results.ratio("pages", "PNG"), 1);
    results.atMost("page thumbnails / pdftoppm", results.ratio("pages", "PPM"), 1);
}

void timeSorting() {
    QRandomGenerator random(1);
    std::vector<TilePtr> cards(maxSlots);
    std::ranges::generate(cards, [&random] {
        return makeTile({.title = QString("Card %1").arg(random.bounded(maxSlots)),
                         .color = QColor(random.generate()).name()});
    });
    for (const SortKey key : {SortKey::Name, SortKey::Color}) {
        Progress progress;
        std::printf("a million cards by %s: %.2f s\n", key == SortKey::Name ? "name" : "colour",
                    secondsOf([&] { static_cast<void>(sortTiles(cards, key, {}, progress)); }));
    }
}

} // namespace

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QStringList paths = photos();
    if (QCoreApplication::arguments().contains("--memory"))
        return printPeakMemory(paths, scratch);

    std::printf("%d photos of %.1f MB, %d workers, best of %d rounds\n", photoCount,
                static_cast<double>(QFileInfo(paths.first()).size()) / 1e6, decodingThreads(),
                rounds);
    Results results;
    comparePages(results, scratch);
    compareWithPeers(results, paths, scratch);
    const int megabytes =
        run(QCoreApplication::applicationFilePath(), {QStringList{"--memory"}}).trimmed().toInt() /
        1000;
    results.atMost("peak MB with 600 photos", megabytes, 400);
    timeSorting();
    return results.stepsBack() == 0 ? 0 : 1;
}
