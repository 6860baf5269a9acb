#include "editor/recording/collision_overlay.h"

#include "editor/canvas/board_view.h"
#include "formats/option_names.h"
#include "layout/cell_grid.h"

#include <QPainter>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr QColor winnerColor(0x00, 0x85, 0x4a);
constexpr QColor loserColor(0xb8, 0x5c, 0x00);
constexpr QColor missColor(0x6b, 0x72, 0x80);
constexpr QColor neutralColor(0x22, 0x26, 0x2e);

/// Strokes with a white edge, so that the line shows on any picture.
template <typename Draw>
void strokeTwice(QPainter& painter, const QColor& color, Qt::PenStyle style, Draw draw) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 4.5, Qt::SolidLine, Qt::RoundCap));
    draw();
    painter.setPen(QPen(color, 2.5, style, Qt::RoundCap));
    draw();
}

struct OverlayLabel {
    QPointF centre;
    QString text;
    QColor color;
};

/// Each label goes as near its place as the viewport and the labels before it allow.
void paintLabels(QPainter& painter, const std::vector<OverlayLabel>& labels,
                 const QRect& viewport) {
    const QRectF room = viewport.adjusted(4, 4, -4, -4);
    std::vector<QRectF> taken;
    for (const OverlayLabel& label : labels) {
        QRectF pill({}, QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, label.text)) +
                            QSizeF(16, 6));
        pill.moveCenter(label.centre);
        pill.moveTo(std::max(room.left(), std::min(pill.left(), room.right() - pill.width())),
                    std::max(room.top(), std::min(pill.top(), room.bottom() - pill.height())));
        const double step = (pill.height() + 2) * (pill.top() < room.center().y() ? 1 : -1);
        while (
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(pill); }))
            pill.translate(0, step);
        taken.push_back(pill);
        painter.setPen(QPen(Qt::white, 1));
        painter.setBrush(label.color);
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter.drawText(pill, Qt::AlignCenter, label.text);
    }
}

/// Returns where the label belongs.
QPointF paintShape(QPainter& painter, const SlotHit& hit, const QColor& color,
                   const QTransform& toViewport) {
    const QRectF slot = toViewport.mapRect(hit.rect);
    const auto dot = [&](QPointF centre) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(color);
        painter.drawEllipse(centre, 5, 5);
    };
    const auto shade = [&](const QRectF& area, int alpha) {
        painter.fillRect(area, QColor(color.red(), color.green(), color.blue(), alpha));
        strokeTwice(painter, color, Qt::SolidLine, [&] { painter.drawRect(area); });
    };
    if (const auto* overlap = std::get_if<Overlap>(&hit.hit.shape)) {
        shade(toViewport.mapRect(overlap->area), 110);
        return toViewport.map(overlap->area.center());
    }
    if (const auto* between = std::get_if<QLineF>(&hit.hit.shape)) {
        const QLineF line = toViewport.map(*between);
        strokeTwice(painter, color, Qt::SolidLine, [&] { painter.drawLine(line); });
        dot(line.p1());
        dot(line.p2());
        return line.length() < 70 ? line.p2() - QPointF(0, 20) : line.pointAt(0.6);
    }
    shade(slot, 60);
    if (const auto* point = std::get_if<QPointF>(&hit.hit.shape))
        dot(toViewport.map(*point));
    return {slot.center().x(), slot.top()};
}

/// The few best hits, with the winner last. A large tile in the cell layout hits dozens of targets.
std::vector<SlotHit> bestOf(std::vector<SlotHit> hits, int wish) {
    constexpr size_t mostShown = 4;
    std::ranges::sort(hits, [wish](const SlotHit& a, const SlotHit& b) {
        return std::tuple(a.slot == wish, a.hit.score, b.slot) >
               std::tuple(b.slot == wish, b.hit.score, a.slot);
    });
    hits.resize(std::min(hits.size(), mostShown));
    std::ranges::reverse(hits);
    return hits;
}

void prepareOverlay(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
}

void paintCollisions(QPainter& painter, const Evaluation& evaluation, const QTransform& toViewport,
                     const QRect& viewport, const TargetNamer& nameOf) {
    prepareOverlay(painter);
    // The winner's shape comes last, on top of the rest, and its label has first choice of a place.
    std::vector<OverlayLabel> labels;
    const auto paintHit = [&](const SlotHit& hit, const QColor& color) {
        labels.push_back({paintShape(painter, hit, color, toViewport),
                          hitLabel(hit, evaluation.probe, nameOf), color});
    };
    for (const SlotHit& miss : bestOf(evaluation.nearMisses, -1))
        paintHit(miss, missColor);
    for (const SlotHit& hit : bestOf(evaluation.hits, evaluation.wish))
        paintHit(hit, hit.slot == evaluation.wish ? winnerColor : loserColor);
    if (evaluation.hold) {
        strokeTwice(painter, neutralColor, Qt::SolidLine, [&] {
            painter.drawEllipse(toViewport.map(*evaluation.hold), holdDistance, holdDistance);
        });
    }
    labels.push_back({QPointF(viewport.center().x(), viewport.bottom() - 20),
                      lockLabel(evaluation, nameOf),
                      evaluation.locked ? loserColor : neutralColor});
    std::ranges::reverse(labels);
    paintLabels(painter, labels, viewport);
}

/// The number on the tile in `slot`, were the board's headings in the slots `headings`. An excluded
/// section has no numbers, so there it is the position in the section.
int numberInSlot(const EditableBoard& edited, const SlotSet& headings, int slot) {
    const Board& board = edited.board();
    const auto isLeftOut = [&](int nth) {
        return board.tiles[edited.headings().nth(nth)]->excluded;
    };
    const int own = headings.countBelow(slot + 1) - 1;
    if (own < 0)
        return slot + 1;
    const int inSection = std::max(1, slot - headings.nth(own));
    if (board.grid.numbering == Numbering::Section || isLeftOut(own))
        return inSection;
    int before = headings.nth(0);
    for (int nth = 0; nth < own; ++nth)
        before += isLeftOut(nth) ? 0 : headings.nth(nth + 1) - headings.nth(nth) - 1;
    return before + inSection;
}

/// One for each strategy, and then the drag as it was.
std::vector<std::optional<Replay>> replaysByStrategy(Recording recording,
                                                     const Progress& progress) {
    const std::optional<Replay> asItWas = replay(recording);
    for (DragEvent& event : recording.events) {
        if (auto* change = std::get_if<DragOptionsChange>(&event.input))
            change->strategy.reset();
    }
    std::vector<std::optional<Replay>> replays;
    for (const auto strategy :
         {Strategy::Rectangle, Strategy::NearestCorner, Strategy::PointerInside}) {
        recording.options.strategy = strategy;
        replays.push_back(progress.isCancelled() ? std::nullopt : replay(recording));
    }
    replays.push_back(asItWas);
    return replays;
}

} // namespace

TargetNamer targetNamerFor(const EditableBoard& edited) {
    const auto nameOfSlot = [&edited](int slot) {
        return QObject::tr("tile %1").arg(numberInSlot(edited, edited.headings(), slot));
    };
    if (edited.hasCells()) {
        return [nameOfSlot, layout = layoutOf(edited.board())](int target) {
            const GridMetrics& grid = layout->metrics();
            const QRect cell(target % grid.columns, target / grid.columns, 1, 1);
            const SlotSet covering = layout->slotsUnder(CellGrid(grid).rectOf(cell));
            return covering.isEmpty() ? QObject::tr("a free cell") : nameOfSlot(covering.nth(0));
        };
    }
    return [nameOfSlot, &edited](int target) {
        target %= edited.board().count() + 1; // justified lines have two targets for each slot
        const bool isEnd = target >= edited.board().count() || edited.headings().contains(target);
        return isEnd ? QObject::tr("the end of a section") : nameOfSlot(target);
    };
}

int numberAfter(const Replay& replay, const EditableBoard& edited) {
    const SlotSet& headings = replay.layout->attributes().headings;
    if (replay.landings.empty() || headings.size() != edited.headings().size())
        return 0;
    return numberInSlot(edited, headings, replay.landings.back());
}

QString hitLabel(const SlotHit& hit, const Probe& probe, const TargetNamer& nameOf) {
    if (const auto* overlap = std::get_if<Overlap>(&hit.hit.shape)) {
        return (overlap->share > probe.overlap ? QStringLiteral("%1% > %2%")
                                               : QStringLiteral("%1% ≤ %2%"))
            .arg(qRound(overlap->share * 100))
            .arg(qRound(probe.overlap * 100));
    }
    if (const auto* line = std::get_if<QLineF>(&hit.hit.shape))
        return QObject::tr("%1 px").arg(qRound(line->length()));
    return nameOf(hit.slot);
}

QString lockLabel(const Evaluation& evaluation, const TargetNamer& nameOf) {
    QStringList parts{evaluation.locked ? QObject::tr("Lock closed") : QObject::tr("Lock open"),
                      QObject::tr("showing %1").arg(nameOf(evaluation.shown))};
    if (evaluation.wish != evaluation.shown)
        parts.append(QObject::tr("%1 is waiting").arg(nameOf(evaluation.wish)));
    if (evaluation.hold)
        parts.append(QObject::tr("holding"));
    if (evaluation.hits.empty())
        parts.append(QObject::tr("no hit"));
    return parts.join(QStringLiteral(" · "));
}

CollisionLayer::CollisionLayer(BoardView& view, const EditableBoard& edited) : m_view(view) {
    connect(&view, &BoardView::dragStarted, this, [this] { m_nameOf = nullptr; });
    connect(&view, &BoardView::evaluated, this, [this](const Evaluation& evaluation) {
        m_evaluation = evaluation;
        if (m_isShown)
            m_view.viewport()->update();
    });
    connect(&view, &BoardView::painted, this, [this, &edited] {
        if (!m_isShown || !m_view.isDragging())
            return;
        if (!m_nameOf)
            m_nameOf = targetNamerFor(edited);
        QPainter painter(m_view.viewport());
        paintCollisions(painter, m_evaluation, m_view.boardTransform(), m_view.viewport()->rect(),
                        m_nameOf);
    });
}

void CollisionLayer::setShown(bool shown) {
    if (std::exchange(m_isShown, shown) == shown)
        return;
    m_view.viewport()->update();
    Q_EMIT shownChanged(shown);
}

LandingMarks::LandingMarks(BoardView& view, const BoardModel& model, const DragRecorder& recorder,
                           QObject* parent)
    : QObject(parent), m_view(view), m_model(model), m_recorder(recorder) {
    const auto forget = [this] {
        m_isBoardAsDropped = false;
        replayLastDrag();
    };
    connect(&model, &BoardModel::reordered, this, forget);
    connect(&model, &BoardModel::aboutToEditTiles, this, forget);
    connect(&recorder, &DragRecorder::recorded, this, [this] {
        m_isBoardAsDropped = m_recorder.last() != nullptr;
        replayLastDrag();
    });
    connect(&view, &BoardView::dragStarted, this, [this] { setLandings({}); });
    connect(&view, &BoardView::painted, this, &LandingMarks::paint);
}

void LandingMarks::setShown(bool shown) {
    m_isShown = shown;
    replayLastDrag();
}

void LandingMarks::replayLastDrag() {
    m_replays.cancel();
    setLandings({});
    if (!m_isShown || !m_isBoardAsDropped)
        return;
    const auto mark = [this](const std::vector<std::optional<Replay>>& replays) {
        const std::optional<Replay>& dropped = replays.back();
        std::vector<Landing> landings;
        for (int strategy = 0; strategy + 1 < std::ssize(replays); ++strategy) {
            const std::optional<Replay>& one = replays[strategy];
            if (!one || one->landings.empty())
                continue;
            // Justified lines would be broken otherwise after another landing, so the mark goes on
            // the tile that has that position now.
            const Layout& layout = hasOwnSizes(one->layout->metrics().kind) && dropped
                                       ? *dropped->layout
                                       : *one->layout;
            const QRectF rect = layout.rectOf(layout.slotAtPosition(one->landings.back()));
            landings.push_back({static_cast<Strategy>(strategy), rect, numberAfter(*one, m_model)});
        }
        setLandings(std::move(landings));
    };
    m_replays.start([recording = *m_recorder.last()](
                        Progress& progress) { return replaysByStrategy(recording, progress); },
                    mark);
}

void LandingMarks::setLandings(std::vector<Landing> landings) {
    if (landings.empty() && m_landings.empty())
        return;
    m_landings = std::move(landings);
    m_view.viewport()->update();
    Q_EMIT changed();
}

void LandingMarks::paint() const {
    if (m_landings.empty() || m_view.isDragging())
        return;
    // The marks are valid only at the zoom and the columns that the drag had.
    const Recording& drag = *m_recorder.last();
    if (drag.metrics.columns != m_view.shownColumns() ||
        drag.metrics.tile != m_view.shownTileSize())
        return;
    QPainter painter(m_view.viewport());
    prepareOverlay(painter);
    const QRect viewport = m_view.viewport()->rect();
    std::vector<OverlayLabel> labels;
    for (const Landing& landing : m_landings) {
        const QRectF place = m_view.boardTransform().mapRect(landing.rect);
        strokeTwice(painter, neutralColor, Qt::DashLine, [&] { painter.drawRect(place); });
        if (place.intersects(viewport)) {
            labels.push_back(
                {place.center(), strategyTitle(landing.strategy),
                 landing.strategy == drag.options.strategy ? winnerColor : neutralColor});
        }
    }
    paintLabels(painter, labels, viewport);
}

} // namespace swapgrid
