#include "play/game_piece_cache.h"

#include "board/board_layout.h"
#include "board/sections.h"
#include "faces/face.h"
#include "play/drawing.h"

#include <QPainter>
#include <QRadialGradient>

#include <algorithm>
#include <array>
#include <bit>

namespace swapgrid {
namespace {

constexpr int plainTileCount = 21;
/// The most tiles that a game takes: with more, the balls are too small to show a picture.
constexpr int mostDiscTiles = 60;
/// More discs than are ever on show, so a cache this full holds some from earlier window sizes.
constexpr int mostDiscsKept = 1200;

QString plainColor(int slot) {
    static constexpr std::array colors{"#ef6f6c", "#f7a844", "#f2d45c", "#6cc784",
                                       "#3fb8c4", "#5b8def", "#a97ce0"};
    return QString::fromLatin1(colors.at(slot % colors.size()));
}

/// The board's slots as a plain flow: without headings, and with empty slots for free cells.
std::vector<TilePtr> flowingSlotsOf(const Board& board) {
    std::vector<TilePtr> tiles = board.tiles;
    if (board.grid.layout == LayoutKind::Cells) {
        // The conversion fails if it would need too many empty slots. The tiles then have no gaps.
        if (Result<Board> flowing = withLayout(board, LayoutKind::Flow, board.grid.columns))
            tiles = std::move(flowing->tiles);
    }
    std::erase_if(tiles, isHeading);
    return tiles;
}

std::vector<TilePtr> firstSlotsOf(const std::vector<TilePtr>& tiles) {
    const auto first = std::ranges::find_if(tiles, [](const TilePtr& tile) { return !!tile; });
    if (first == tiles.end())
        return {plainTileCount, std::make_shared<const Tile>()};

    // A long run of empty slots at either end would leave the tiles little room.
    constexpr int longestEmptyStart = 24;
    const auto from = first - tiles.begin() > longestEmptyStart ? first : tiles.begin();
    std::vector<TilePtr> kept(from, from + std::min<qsizetype>(mostBricks, tiles.end() - from));
    while (!kept.back())
        kept.pop_back();
    return kept;
}

QPixmap clearPixmap(QSize size) {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

/// Paints the tile from edge to edge. Only a card shows its title, since it has no picture.
void paintFlat(QPainter& painter, const QRectF& rect, const Tile& tile, const QImage& picture) {
    constexpr double narrowestWithTitle = 54;
    const FaceStyle style{rect.size().toSize(), Fit::Cover,
                          tile.image.isEmpty() && rect.width() >= narrowestWithTitle};
    painter.fillRect(rect, QColor::fromString(tile.color));
    // Paint a picture oversized, so that its rounded corners fall outside the piece.
    const double bleed = tile.image.isEmpty() ? 0 : cornerRadius(style) / 3;
    paintFace(painter, rect.adjusted(-bleed, -bleed, bleed, bleed), tile, style, picture);
}

} // namespace

GamePieceCache::GamePieceCache(const Board& board)
    : m_columns(board.grid.columns), m_slots(firstSlotsOf(flowingSlotsOf(board))),
      m_faces(m_slots.size()), m_discs(m_slots.size()) {
    for (int slot = 0; slot < std::ssize(m_slots); ++slot) {
        if (!m_slots[slot])
            continue;
        Tile tile = *m_slots[slot];
        if (tile.color.isEmpty())
            tile.color = plainColor(slot);
        m_slots[slot] = std::make_shared<const Tile>(std::move(tile));
        if (std::ssize(m_discSlots) < mostDiscTiles)
            m_discSlots.push_back(slot);
    }
    connect(&m_thumbnails, &Thumbnails::pictureChanged, this, &GamePieceCache::forget);
}

std::vector<Brick> GamePieceCache::wall() const {
    std::vector<std::optional<QSize>> spans;
    spans.reserve(m_slots.size());
    for (const TilePtr& tile : m_slots)
        spans.push_back(tile ? std::optional(tile->span) : std::nullopt);
    return buildWall(spans, m_columns);
}

QPixmap GamePieceCache::face(int slot, QSizeF size, QSize pixels) {
    QPixmap& pixmap = m_faces[slot];
    if (pixmap.size() != pixels && !pixels.isEmpty()) {
        const QImage picture = pictureOf(*m_slots[slot], pixels);
        pixmap = clearPixmap(pixels);
        QPainter painter(&pixmap);
        painter.scale(pixels.width() / size.width(), pixels.height() / size.height());
        paintFlat(painter, {{}, size}, *m_slots[slot], picture);
    }
    return pixmap;
}

QColor GamePieceCache::colorOf(int slot) {
    if (m_faces[slot].isNull())
        return QColor::fromString(m_slots[slot]->color);
    const QImage face = m_faces[slot].toImage();
    return face.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

QPixmap GamePieceCache::disc(int piece, int diameter) {
    const int slot = m_discSlots[piece % m_discSlots.size()];
    QHash<int, QPixmap>& discs = m_discs[slot];
    if (const auto found = discs.constFind(diameter); found != discs.cend())
        return *found;
    if (discs.size() * std::ssize(m_discSlots) > mostDiscsKept)
        discs.clear();
    return *discs.insert(diameter, makeDisc(*m_slots[slot], diameter));
}

QImage GamePieceCache::pictureOf(const Tile& tile, QSize pixels) {
    if (tile.image.isEmpty())
        return {};
    // Round up to a power of two, so that resizing the window seldom decodes a picture again.
    const auto longest = static_cast<unsigned>(std::max(pixels.width(), pixels.height()));
    const int side = std::clamp(static_cast<int>(std::bit_ceil(longest)), 64, 2048);
    return m_thumbnails.get(tile.edited(), {side, side}, Fit::Cover).image;
}

QPixmap GamePieceCache::makeDisc(const Tile& tile, int diameter) {
    const QSize size(diameter, diameter);
    const QRectF rect({}, size);
    QPixmap flat(size);
    flat.fill(QColor::fromString(tile.color));
    QPainter painter(&flat);
    // A title must keep clear of the rim.
    const double inset = tile.image.isEmpty() ? diameter * 0.05 : 0;
    paintFlat(painter, rect.adjusted(inset, inset, -inset, -inset), tile, pictureOf(tile, size));
    QRadialGradient gloss(QPointF(0.36, 0.28) * diameter, 0.78 * diameter);
    gloss.setStops({{0, faded(Qt::white, 0.3)},
                    {0.45, faded(Qt::white, 0)},
                    {0.65, faded(hue::night, 0)},
                    {1, faded(hue::night, 0.25)}});
    painter.fillRect(rect, gloss);
    painter.end();

    QPixmap pixmap = clearPixmap(size);
    painter.begin(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const double rim = std::min(diameter / 24.0, 2.0);
    paintCircle(painter, {rect.center(), diameter / 2.0}, flat);
    paintCircle(painter, {rect.center(), (diameter - rim) / 2}, Qt::NoBrush,
                QPen(faded(Qt::white, 0.55), rim));
    painter.end();
    return pixmap;
}

void GamePieceCache::forget(const Picture& picture) {
    for (int slot = 0; slot < std::ssize(m_slots); ++slot) {
        if (m_slots[slot] && m_slots[slot]->picture() == picture) {
            m_faces[slot] = {};
            m_discs[slot].clear();
        }
    }
    Q_EMIT changed();
}

} // namespace swapgrid
