#include "editor/document/starting_points.h"

#include "formats/board_file.h"

#include <QCoreApplication>

#include <algorithm>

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

TilePtr startingHeading(const QString& title, const char* color = "") {
    return makeTile({.title = title, .color = QString::fromLatin1(color), .isHeading = true});
}

} // namespace

Board sampleBoard() {
    Result<Board> sample = readBoard(QStringLiteral(":/sample/sample.swapgrid"));
    if (!sample)
        qFatal("The program was linked without its resources: %s",
               qPrintable(sample.error().message));
    sample->title = translatedTitle(sample->title);
    for (TilePtr& tile : sample->tiles)
        tile = changedTile(tile, [](Tile& copy) { copy.title = translatedTitle(copy.title); });
    return std::move(*sample);
}

Board startingBoard(StartingPoint start) {
    Board board;
    board.drag.mode = Mode::Insert;
    switch (start) {
    case StartingPoint::Photos:
        setUpForPictures(board.grid, board.drag);
        break;
    case StartingPoint::Pages:
        board.grid = {.tileWidth = 168, .tileHeight = 256, .captionPlace = CaptionPlace::Below};
        break;
    case StartingPoint::TierList:
        board.grid = {.tileWidth = 96,
                      .tileHeight = 96,
                      .gap = 6,
                      .fit = Fit::Cover,
                      .captions = false,
                      .numbers = false,
                      .headings = HeadingPlace::Beside};
        board.tiles = {
            startingHeading("S", "#f08080"),
            startingHeading("A", "#f5b075"),
            startingHeading("B", "#f6dc7a"),
            startingHeading("C", "#9ad48b"),
            startingHeading("D", "#86bfe8"),
            makeTile({.title = QObject::tr("Unranked"), .isHeading = true, .excluded = true})};
        break;
    case StartingPoint::Storyboard:
        board.grid = {.columns = 3,
                      .tileWidth = 320,
                      .tileHeight = 300,
                      .gap = 16,
                      .captionPlace = CaptionPlace::Below};
        board.tiles = {startingHeading(QObject::tr("Scene 1"))};
        break;
    case StartingPoint::Chart:
        board.grid = {.columns = 5,
                      .gap = 8,
                      .fit = Fit::Cover,
                      .numbers = false,
                      .layout = LayoutKind::Cells,
                      .rows = 5};
        board.drag.mode = Mode::Swap;
        break;
    case StartingPoint::Collage:
        board.grid = {.columns = 6, .gap = 8, .layout = LayoutKind::Justified, .rows = 3};
        setUpAsCollage(board.grid, board.drag);
        break;
    }
    return board;
}

StartingPoint jobOf(const Board& board) {
    const GridSettings& grid = board.grid;
    const auto anyTile = [&board](auto holds) {
        return std::ranges::any_of(board.tiles,
                                   [&](const TilePtr& tile) { return tile && holds(*tile); });
    };
    if (grid.layout == LayoutKind::Cells)
        return StartingPoint::Chart;
    if (grid.isCollage())
        return StartingPoint::Collage;
    if (grid.headings == HeadingPlace::Beside)
        return StartingPoint::TierList;
    const bool hasTextBelow = grid.captionPlace == CaptionPlace::Below;
    if (anyTile([](const Tile& tile) { return tile.page > 0; }) ||
        (hasTextBelow && grid.tileHeight * 3 > grid.tileWidth * 4))
        return StartingPoint::Pages;
    if (hasTextBelow && grid.tileWidth > grid.tileHeight)
        return StartingPoint::Storyboard;
    const bool hasOnlyCards = !board.tiles.empty() && std::ranges::none_of(board.tiles, hasPicture);
    return hasOnlyCards ? StartingPoint::Chart : StartingPoint::Photos;
}

} // namespace swapgrid
