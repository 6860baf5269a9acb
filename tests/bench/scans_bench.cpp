// Double pages trimmed, split and written as one PDF, beside ImageMagick and img2pdf.

#include "bench/measure.h"
#include "pictures/decode.h"

#include <QDir>
#include <QGuiApplication>
#include <QPainter>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <list>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

/// An open book on a black scanner bed: A4 at 300 dpi, with a sensor's noise.
QImage doublePage(int seed) {
    QImage scan(3508, 2480, QImage::Format_RGB32);
    scan.fill(QColor(12, 12, 12));
    QPainter painter(&scan);
    const QRect paper = scan.rect().adjusted(140 + 7 * seed, 110, -150, -120 - 5 * seed);
    painter.fillRect(paper, QColor(243, 239, 228));
    QFont font;
    font.setPixelSize(40);
    painter.setFont(font);
    const QString words = QString("Page %1 tells of tides and harbours. ").arg(seed).repeated(70);
    for (const int left : {paper.left(), paper.center().x()}) {
        const QRect page(left, paper.top(), paper.width() / 2, paper.height());
        painter.drawText(page.adjusted(150, 170, -150, -170), Qt::TextWordWrap, words);
    }
    QImage noise(scan.size(), QImage::Format_RGB32);
    QRandomGenerator random(seed);
    std::generate_n(reinterpret_cast<QRgb*>(noise.bits()), noise.width() * noise.height(),
                    [&random] { return random.generate() | 0xff000000; });
    painter.setOpacity(0.04);
    painter.drawImage(0, 0, noise);
    painter.end();
    return scan;
}

void runTogether(const QDir& folder, const QList<QStringList>& commands) {
    std::list<QProcess> processes;
    for (const QStringList& command : commands) {
        processes.emplace_back().setWorkingDirectory(folder.path());
        processes.back().start(command.first(), command.mid(1));
    }
    for (QProcess& process : processes) {
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(process.program()),
                   process.readAllStandardError().constData());
    }
}

QStringList makeScans(const QDir& folder) {
    constexpr int count = 60;
    constexpr int different = 4;
    QStringList names;
    for (int index = 0; index < count; ++index) {
        names.append(QString("scan%1.jpg").arg(100 + index));
        const QString path = folder.filePath(names.last());
        if (index < different ? !doublePage(index).save(path, "jpg", 90)
                              : !QFile::copy(folder.filePath(names[index % different]), path))
            qFatal("Cannot write %s", qPrintable(path));
    }
    return names;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    // Beside this program, because the system's temporary folder may be in memory.
    const QTemporaryDir scratch(QCoreApplication::applicationDirPath() + "/scans-XXXXXX");
    const QDir folder(scratch.path());
    const QString program = QCoreApplication::applicationDirPath() + "/../../bin/swapgrid";
    const QStringList scans = makeScans(folder);

    Results results;
    results.add("60 scans, trimmed and split, to a PDF", millisecondsFor([&] {
                    runTogether(
                        folder,
                        {QStringList{program, "new", "b.swapgrid", "--trim", "--split"} + scans});
                    runTogether(folder, {{program, "export", "b.swapgrid", "ours.pdf", "--pages"}});
                }));
    results.add(
        "the same by ImageMagick and img2pdf", millisecondsFor([&] {
            // One single-threaded mogrify for each of our threads.
            const QString recipe =
                "mogrify -limit thread 1 -path halves -fuzz 15% -trim +repage -crop 2x1@ +repage";
            QList<QStringList> peers(decodingThreads(), recipe.split(u' '));
            for (qsizetype index = 0; index < scans.size(); ++index)
                peers[index % peers.size()].append(scans[index]);
            folder.mkdir("halves");
            runTogether(folder, peers);
            const QDir halves(folder.filePath("halves"));
            runTogether(halves, {QStringList{"img2pdf", "-o", "../theirs.pdf"} +
                                 halves.entryList(QDir::Files)});
        }));
    results.printTimes();
    results.atMost("60 scans trimmed and split, over ImageMagick and img2pdf",
                   results.ratio("60 scans, trimmed and split, to a PDF",
                                 "the same by ImageMagick and img2pdf"),
                   0.5);
    return results.stepsBack() == 0 ? 0 : 1;
}
