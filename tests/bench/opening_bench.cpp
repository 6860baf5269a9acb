// How soon the window shows something: the first screen of a large folder or PDF beside that of a
// small one. Needs an X server with nothing else on it.

#include "app/pictures/sample_files.h"
#include "bench/measure.h"
#include "bench/sample_photos.h"
#include "editor/window/main_window.h"
#include "formats/board_file.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTimer>

#include <filesystem>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr int rounds = 5;

/// Hard links, which cost no room and are ordinary files to whoever reads them.
QString folderOfPhotos(int count, const QTemporaryDir& scratch) {
    const QStringList originals = photos();
    const QDir folder(scratch.filePath(QString("%1 photos").arg(count)));
    folder.mkpath(".");
    for (int index = 0; index < count; ++index) {
        std::filesystem::create_hard_link(
            originals[index % photoCount].toStdString(),
            folder.filePath(QString("IMG_%1.jpg").arg(index)).toStdString());
    }
    return folder.path();
}

/// A board of that folder's photos, which does not know their sizes yet.
QString boardOfPhotos(const QString& folder, LayoutKind layout) {
    Board board;
    board.grid.layout = layout;
    for (const QFileInfo& photo : QDir(folder).entryInfoList(QDir::Files))
        board.tiles.push_back(makeTile({.title = photo.baseName(), .image = photo.filePath()}));
    const QString path = QString("%1 %2.swapgrid").arg(folder).arg(static_cast<int>(layout));
    if (!writeBoard(board, path))
        qFatal("%s could not be written", qPrintable(path));
    return path;
}

/// Another file each time, so that none is open already.
QString pdfOfText(int count, int round, const QTemporaryDir& scratch) {
    return samples::saved(scratch.filePath(QString("%1-%2.pdf").arg(count).arg(round)),
                          samples::pdfOfText(count));
}

bool showsAllItsPictures(MainWindow& window, const QSet<Picture>& made) {
    const BoardView& view = window.view();
    const Board& board = window.document().board();
    for (int slot = 0; slot < board.count(); ++slot) {
        if (!view.visualRect(view.model()->index(slot, 0)).intersects(view.viewport()->rect()))
            return slot > 0;
        const bool lacksShape =
            board.grid.layout == LayoutKind::Justified && board.tiles[slot]->size.isEmpty();
        if (lacksShape || !made.contains(board.tiles[slot]->picture()))
            return false;
    }
    qFatal("The board does not fill the window");
}

/// From the command to open until every tile in view has its picture, with an empty disk cache.
double firstScreen(const QString& input, int expectedTiles, const QTemporaryDir& scratch) {
    QDir(scratch.filePath("XDG_CACHE_HOME")).removeRecursively();
    MainWindow window;
    window.resize(1100, 700);
    window.show();
    QCoreApplication::processEvents();
    QSet<Picture> made;
    Thumbnails& thumbnails = window.view().thumbnails();
    const QObject watcher;
    QTimer::singleShot(10'000, &watcher,
                       [&input] { qFatal("%s never filled the screen", qPrintable(input)); });
    QObject::connect(
        &thumbnails, &Thumbnails::pictureChanged, &watcher, [&](const Picture& picture) {
            const Thumbnail thumbnail =
                thumbnails.get({picture}, window.view().shownTileSize(), Fit::Contain);
            if (!thumbnail.problem.isEmpty())
                qFatal("%s: %s", qPrintable(picture.file), qPrintable(thumbnail.problem));
            if (thumbnail.isFinal)
                made.insert(picture);
        });
    return millisecondsFor([&] {
        if (!window.files().open({input}) || window.document().board().count() != expectedTiles)
            qFatal("%s did not open as %d tiles", qPrintable(input), expectedTiles);
        while (!showsAllItsPictures(window, made))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        window.view().viewport()->repaint();
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("swapgrid-bench");
    const QDir beside(QCoreApplication::applicationDirPath());
    const QTemporaryDir scratch(beside.filePath("opening-XXXXXX"));
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, QFile::encodeName(scratch.filePath(name)));

    Results results;
    const QString few = folderOfPhotos(50, scratch);
    const QString many = folderOfPhotos(5000, scratch);
    const QString flowing = boardOfPhotos(many, LayoutKind::Flow);
    const QString justified = boardOfPhotos(many, LayoutKind::Justified);
    for (int round = 0; round < rounds; ++round) {
        results.add("50 photos", firstScreen(few, 50, scratch));
        results.add("5,000 photos", firstScreen(many, 5000, scratch));
        results.add("a flow board of them", firstScreen(flowing, 5000, scratch));
        results.add("a justified board", firstScreen(justified, 5000, scratch));
        results.add("40 pages", firstScreen(pdfOfText(40, round, scratch), 40, scratch));
        results.add("1,000 pages", firstScreen(pdfOfText(1000, round, scratch), 1000, scratch));
    }
    results.printTimes();
    results.atMost("first screen, 5,000 photos over 50", results.ratio("5,000 photos", "50 photos"),
                   1.5);
    results.atMost("first screen, 5,000 justified photos over flowing ones",
                   results.ratio("a justified board", "a flow board of them"), 1.25);
    results.atMost("first screen, 1,000 pages over 40", results.ratio("1,000 pages", "40 pages"),
                   1.5);
    return results.stepsBack() == 0 ? 0 : 1;
}
