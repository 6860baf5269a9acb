// Thumbnails and a contact sheet of sixty 12-megapixel photos, each beside its peer.
// Needs vipsthumbnail and ImageMagick's montage. The photos are made once, beside this program.

#include "export/sheet/image_export.h"
#include "import/sort_keys.h"
#include "pictures/cache/thumbnails.h"

#include <QDir>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QGuiApplication>
#include <QPainter>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThreadPool>

#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <list>

using namespace swapgrid;

namespace {

constexpr int photoCount = 60;
constexpr QSize photoSize(4000, 3000);
constexpr QSize cellSize(256, 256);
constexpr int rounds = 3;

QImage noise(QSize size, QRandomGenerator& random) {
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::generate_n(line, size.width(), [&random] { return random.generate() | 0xff000000; });
    }
    return image;
}

/// Detail at every scale down to grain, which makes a file of about 4 MB, as a camera's is.
QImage photoLike(int seed) {
    QRandomGenerator random(seed);
    const auto layer = [&random](int featureSize) {
        return noise(photoSize / featureSize, random)
            .scaled(photoSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    QImage image = layer(800);
    QPainter painter(&image);
    for (const auto& [featureSize, opacity] : {std::pair{100, 0.3}, {10, 0.2}, {1, 0.09}}) {
        painter.setOpacity(opacity);
        painter.drawImage(0, 0, layer(featureSize));
    }
    painter.end();
    return image;
}

QStringList photos() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/photos");
    folder.mkpath(".");
    QStringList paths;
    QThreadPool pool;
    for (int i = 0; i < photoCount; ++i) {
        const QString path = folder.filePath(QString("photo%1.jpg").arg(i));
        paths.append(path);
        if (QFile::exists(path))
            continue;
        pool.start([path, i] {
            if (!photoLike(i).save(path + ".part", "jpg", 92) ||
                !QFile::rename(path + ".part", path))
                qFatal("Cannot write %s", qPrintable(path));
        });
    }
    return paths;
}

template <typename Work>
double secondsOf(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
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

void showScreenful(Thumbnails& thumbnails, const QStringList& paths) {
    QSet<QString> waiting(paths.begin(), paths.end());
    QEventLoop loop;
    const auto ask = [&](const QString& path) {
        const Thumbnail thumbnail = thumbnails.get(path, cellSize, Fit::Contain);
        if (thumbnail.isFinal && thumbnail.image.width() != cellSize.width())
            qFatal("No thumbnail of %s: %s", qPrintable(path), qPrintable(thumbnail.problem));
        if (thumbnail.isFinal && waiting.remove(path) && waiting.isEmpty())
            loop.quit();
    };
    QObject::connect(&thumbnails, &Thumbnails::changed, &loop, ask);
    thumbnails.keepOnly(waiting);
    std::ranges::for_each(paths, ask);
    if (!waiting.isEmpty())
        loop.exec();
}

/// Scrolls through them all, and returns once the disk cache is written too.
void showAll(const QStringList& paths) {
    Thumbnails thumbnails;
    for (qsizetype first = 0; first < paths.size(); first += photoCount)
        showScreenful(thumbnails, paths.mid(first, photoCount));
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

bool report(const char* what, double ours, const char* peer, double theirs, double target) {
    std::printf("%-20s %6.3f s   %-18s %6.3f s   ratio %.3f, target %.1f%s\n", what, ours, peer,
                theirs, ours / theirs, target, ours / theirs <= target ? "" : "   MISSED");
    return ours / theirs <= target;
}

bool compareWithPeers(const QStringList& paths, const QTemporaryDir& scratch) {
    const QStringList toPng{"--size", "256", "-o", scratch.filePath("%s.png")};
    const QList<QStringList> halves{toPng + paths.mid(0, photoCount / 2),
                                    toPng + paths.mid(photoCount / 2)};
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
        time(Vips, [&] { run("vipsthumbnail", halves); });
        useEmptyCache(scratch);
        time(Cold, [&] { showAll(paths); });
        time(Warm, [&] { showAll(paths); });
        useEmptyCache(scratch);
        time(ContactSheet, [&] { exportSheet(paths, scratch.filePath("sheet.jpg")); });
    }
    // Once is enough for a peer that takes longer than all the rest together.
    time(Montage, [&] { run("montage", {montage}); });
    const std::array met{
        report("cold thumbnails", best[Cold], "two vipsthumbnail", best[Vips], 0.7),
        report("from the disk cache", best[Warm], "two vipsthumbnail", best[Vips], 0.1),
        report("contact sheet", best[ContactSheet], "montage", best[Montage], 0.5)};
    return std::ranges::count(met, false) == 0;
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
                    secondsOf([&] { static_cast<void>(sortedOrder(cards, key, progress)); }));
    }
}

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): only the lint puts it in a namespace
int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QStringList paths = photos();
    if (QCoreApplication::arguments().contains("--memory"))
        return printPeakMemory(paths, scratch);

    std::printf("%d photos of %.1f MB, best of %d rounds\n", photoCount,
                static_cast<double>(QFileInfo(paths.first()).size()) / 1e6, rounds);
    const bool fast = compareWithPeers(paths, scratch);
    constexpr int mostMegabytes = 400;
    const int megabytes =
        run(QCoreApplication::applicationFilePath(), {QStringList{"--memory"}}).trimmed().toInt() /
        1000;
    std::printf("peak memory with %d photos: %d MB, target %d%s\n", 10 * photoCount, megabytes,
                mostMegabytes, megabytes < mostMegabytes ? "" : "   MISSED");
    timeSorting();
    return fast && megabytes < mostMegabytes ? 0 : 1;
}
