#include "editor/document/sample.h"

#include "formats/board_file.h"

#include <QCoreApplication>

#include <array>

namespace swapgrid {
namespace {

// Translation tools read only source code, so the titles in the sample's file are named here.
[[maybe_unused]] constexpr std::array sampleTitles{
    QT_TRANSLATE_NOOP("Sample", "A day’s journey"),
    QT_TRANSLATE_NOOP("Sample", "First light"),
    QT_TRANSLATE_NOOP("Sample", "Harbour"),
    QT_TRANSLATE_NOOP("Sample", "Lighthouse"),
    QT_TRANSLATE_NOOP("Sample", "Across the bay"),
    QT_TRANSLATE_NOOP("Sample", "Ashore by nine"),
    QT_TRANSLATE_NOOP("Sample", "Hill village"),
    QT_TRANSLATE_NOOP("Sample", "Windmill"),
    QT_TRANSLATE_NOOP("Sample", "Up and away"),
    QT_TRANSLATE_NOOP("Sample", "Lunch is always at noon"),
    QT_TRANSLATE_NOOP("Sample", "Poppies"),
    QT_TRANSLATE_NOOP("Sample", "Orchard"),
    QT_TRANSLATE_NOOP("Sample", "Into the woods"),
    QT_TRANSLATE_NOOP("Sample", "The clearing"),
    QT_TRANSLATE_NOOP("Sample", "Mountain lake"),
    QT_TRANSLATE_NOOP("Sample", "Waterfall"),
    QT_TRANSLATE_NOOP("Sample", "Toadstools"),
    QT_TRANSLATE_NOOP("Sample", "Catch the last train up"),
    QT_TRANSLATE_NOOP("Sample", "Viaduct"),
    QT_TRANSLATE_NOOP("Sample", "Summit"),
    QT_TRANSLATE_NOOP("Sample", "Sunset"),
    QT_TRANSLATE_NOOP("Sample", "Camp"),
    QT_TRANSLATE_NOOP("Sample", "Moonrise"),
    QT_TRANSLATE_NOOP("Sample", "Stay up late"),
    QT_TRANSLATE_NOOP("Sample", "Northern lights"),
    QT_TRANSLATE_NOOP("Sample", "Starry night"),
};

QString translatedTitle(const QString& title) {
    return QCoreApplication::translate("Sample", title.toUtf8().constData());
}

} // namespace

Board sampleBoard() {
    Result<Board> sample = readBoard(QStringLiteral(":/sample/sample.swapgrid"));
    if (!sample)
        qFatal("The program was linked without its resources: %s",
               qPrintable(sample.error().message));
    sample->title = translatedTitle(sample->title);
    for (TilePtr& tile : sample->tiles) {
        Tile translated = *tile;
        translated.title = translatedTitle(tile->title);
        tile = makeTile(std::move(translated));
    }
    return std::move(*sample);
}

} // namespace swapgrid
