// Pages and resized copies, each as a whole command beside its peer's.
// Needs img2pdf, qpdf and vipsthumbnail. The photos are made once, beside this program.

#include "bench/measure.h"
#include "formats/board_file.h"
#include "pictures/cache/thumbnail_queue.h"

#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <list>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr int rounds = 3;

/// 12 megapixels with detail at every scale, which make a JPEG of about 4 MB.
QString grainyPhoto(int seed) {
    QString path = QCoreApplication::applicationDirPath() + QString("/grainy%1.jpg").arg(seed);
    if (QFile::exists(path))
        return path;
    QRandomGenerator random(seed);
    QImage photo(4000, 3000, QImage::Format_RGB32);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const auto& [grain, opacity] : {std::pair{500, 1.0}, {100, 0.3}, {10, 0.2}, {1, 0.11}}) {
        QImage noise(photo.size() / grain, QImage::Format_RGB32);
        std::generate_n(reinterpret_cast<QRgb*>(noise.bits()), noise.width() * noise.height(),
                        [&random] { return random.generate() | 0xff000000; });
        painter.setOpacity(opacity);
        painter.drawImage(photo.rect(), noise);
    }
    painter.end();
    if (!photo.save(path + ".part", "jpg", 90) || !QFile::rename(path + ".part", path))
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

class ExportBench {
public:
    int measure() {
        measurePhotoPages();
        measureReversal();
        measureCopies();
        measurePageCopies();
        m_results.printTimes();
        m_results.atMost("60 JPEGs to a PDF, over img2pdf", m_results.ratio("pages", "img2pdf"),
                         0.5);
        m_results.atMost("600 JPEGs to a PDF, peak MB", m_pagesMegabytes, 200);
        m_results.atMost("reversing 1,000 pages, over qpdf", m_results.ratio("reverse", "qpdf"),
                         1.5);
        m_results.atMost("2,048-pixel copies, over vipsthumbnail",
                         m_results.ratio("copies", "vipsthumbnail"), 0.9);
        m_results.atMost("their peak memory, 24 photos over 8", m_copiesGrowth, 1.25);
        m_results.atMost("an update after a reorder, over a fresh export",
                         m_results.ratio("update", "copies"), 0.1);
        m_results.atMost("copies of 2,000 pages, over qpdf --split-pages",
                         m_results.ratio("page copies, memory", "qpdf split"), 2);
        m_results.atMost("their update after a reorder, over a fresh export",
                         m_results.ratio("page update, disk", "page copies, disk"), 0.1);
        Results::note("the same in memory",
                      m_results.ratio("page update, memory", "page copies, memory"));
        return m_results.stepsBack();
    }

private:
    /// Links to a few real photos, which both programs take for different pictures.
    QStringList photos(int count) {
        QStringList paths;
        for (int i = 0; i < count; ++i) {
            paths.append(m_folder.filePath(QString("photo%1.jpg").arg(i)));
            QFile::link(grainyPhoto(i % 4), paths.last());
        }
        return paths;
    }

    void writeBoardOf(const QList<Picture>& pictures) {
        Board board;
        for (const Picture& picture : pictures)
            board.tiles.push_back(makeTile({.image = picture.file, .page = picture.page}));
        if (!writeBoard(board, m_folder.filePath("b.swapgrid")))
            qFatal("Cannot write the board");
    }

    void writeBoardOf(const QStringList& files) {
        QList<Picture> pictures;
        for (const QString& file : files)
            pictures.append({file});
        writeBoardOf(pictures);
    }

    /// Runs the commands at the same time. Returns the peak memory of the largest, in MB.
    double run(const QList<QStringList>& commands) {
        std::list<QProcess> processes;
        for (const QStringList& command : commands) {
            processes.emplace_back().setWorkingDirectory(m_folder.path());
            processes.back().start(command.first(), command.mid(1));
        }
        double megabytes = 0;
        for (QProcess& process : processes) {
            while (!process.waitForFinished(10) && process.state() != QProcess::NotRunning) {
                QFile status(QString("/proc/%1/status").arg(process.processId()));
                const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
                const double kibibytes = text.section("VmHWM:", 1).section("kB", 0, 0).toDouble();
                megabytes = std::max(megabytes, kibibytes * 1024 / 1e6);
            }
            if (process.error() == QProcess::FailedToStart || process.exitCode() != 0 ||
                process.exitStatus() != QProcess::NormalExit)
                qFatal("%s failed: %s", qPrintable(process.program()),
                       process.readAllStandardError().constData());
        }
        return megabytes;
    }

    double time(const QString& name, const QList<QStringList>& commands) {
        double megabytes = 0;
        m_results.add(name, millisecondsFor([&] { megabytes = run(commands); }));
        return megabytes;
    }

    static QStringList exportCommand(const QString& arguments) {
        const QString program = QCoreApplication::applicationDirPath() + "/../../bin/swapgrid";
        return QStringList{program, "export", "b.swapgrid"} + arguments.split(u' ');
    }

    void removeResults() {
        QFile::remove(m_folder.filePath("out.pdf"));
        QDir(m_folder.filePath("out")).removeRecursively();
    }

    /// img2pdf does not sync, so both write to memory, where syncing costs nothing.
    void measurePhotoPages() {
        const QStringList sixty = photos(60);
        writeBoardOf(sixty);
        for (int round = 0; round < rounds; ++round) {
            const QTemporaryDir memory("/dev/shm/swapgrid-XXXXXX");
            time("pages", {exportCommand(memory.filePath("ours.pdf") + " --pages")});
            time("img2pdf", {QStringList{"img2pdf", "-o", memory.filePath("theirs.pdf")} + sixty});
        }
        writeBoardOf(photos(600));
        m_pagesMegabytes = time("600 pages", {exportCommand("out.pdf --pages")});
        removeResults();
    }

    /// Writes a PDF of text, and returns its pages, last first.
    static QList<Picture> reversedPagesOfNewPdf(const QString& path, int pageCount) {
        QList<Picture> reversed;
        QPdfWriter writer(path);
        QPainter painter(&writer);
        for (int page = 1; page <= pageCount; ++page) {
            for (int line = 1; line <= 40; ++line)
                painter.drawText(400, 300 * line,
                                 QString("Line %1 of page %2 is plain text.").arg(line).arg(page));
            if (page < pageCount)
                writer.newPage();
            reversed.prepend({path, page});
        }
        return reversed;
    }

    /// qpdf does not sync, so beside it the copies go to memory, where syncing costs nothing.
    void measurePageCopies() {
        const QString path = m_folder.filePath("longer.pdf");
        QList<Picture> pages = reversedPagesOfNewPdf(path, 2000);
        const auto copyAndUpdate = [&](const QString& place, const QString& folder) {
            writeBoardOf(pages);
            time("page copies, " + place, {exportCommand("--copies " + folder)});
            std::ranges::reverse(pages);
            writeBoardOf(pages);
            time("page update, " + place, {exportCommand("--copies " + folder + " --update")});
        };
        for (int round = 0; round < 2 * rounds + 1; ++round) {
            const QTemporaryDir memory("/dev/shm/swapgrid-XXXXXX");
            copyAndUpdate("memory", memory.filePath("copies"));
            time("qpdf split", {{"qpdf", "--split-pages", path, memory.filePath("%d.pdf")}});
            copyAndUpdate("disk", "out");
            removeResults();
        }
    }

    void measureReversal() {
        const QString path = m_folder.filePath("long.pdf");
        writeBoardOf(reversedPagesOfNewPdf(path, 1000));
        for (int round = 0; round < 2 * rounds + 1; ++round) {
            time("reverse", {exportCommand("out.pdf --pages")});
            removeResults();
            time("qpdf", {{"qpdf", path, "--pages", ".", "z-1", "--", "out.pdf"}});
            removeResults();
        }
    }

    void measureCopies() {
        const QString arguments = "--copies out --size 2048 --quality 85";
        writeBoardOf(photos(8));
        const double ofFew = run({exportCommand(arguments)});
        removeResults();
        QStringList shoot = photos(24);
        // One single-threaded vipsthumbnail for each of our threads.
        QList<QStringList> peers(decodingThreads(),
                                 {"vipsthumbnail", "--vips-concurrency=1", "--size", "2048", "-o",
                                  m_folder.filePath("out/%s.jpg[Q=85]")});
        for (qsizetype i = 0; i < shoot.size(); ++i)
            peers[i % peers.size()].append(shoot[i]);
        for (int round = 0; round < 2; ++round) {
            writeBoardOf(shoot);
            m_copiesGrowth = time("copies", {exportCommand(arguments)}) / ofFew;
            std::ranges::reverse(shoot);
            writeBoardOf(shoot);
            time("update", {exportCommand(arguments + " --update")});
            removeResults();
            QDir(m_folder.path()).mkdir("out");
            time("vipsthumbnail", peers);
            removeResults();
        }
    }

    // Beside this program, because the system's temporary folder may be in memory.
    QTemporaryDir m_folder{QCoreApplication::applicationDirPath() + "/export-XXXXXX"};
    Results m_results;
    double m_pagesMegabytes = 0;
    double m_copiesGrowth = 0;
};

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    return ExportBench().measure() == 0 ? 0 : 1;
}
