#include "play/game_view.h"

#include "play/drawing.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace swapgrid {
namespace {

/// A pause when a game ends, so that a click meant for the game does not skip the outcome.
constexpr int stepsBeforeOutcome = stepsPerSecond;

QPoint directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

void paintBanner(QPainter& painter, const QRectF& view, const Banner& banner) {
    painter.fillRect(view, faded(hue::night, 0.35));
    const auto widthOf = [&painter](const QString& text, int pixels) {
        setFontPixels(painter, pixels);
        return QFontMetricsF(painter.font()).horizontalAdvance(text);
    };
    const double width = 72 + std::max({widthOf(banner.title, 32), widthOf(banner.text, 16),
                                        widthOf(banner.prompt, 14)});
    const double height = banner.text.isEmpty() ? 120 : 156;
    const double scale =
        std::min({1.0, view.width() / (width + 16), view.height() / (height + 16)});
    painter.translate(view.center());
    painter.scale(scale, scale);

    const QRectF card(-width / 2, -height / 2, width, height);
    painter.setPen(faded(hue::faintInk, 0.3));
    painter.setBrush(faded(hue::night, 0.93));
    painter.drawRoundedRect(card, 16, 16);
    setFontPixels(painter, 32, QFont::Bold);
    paintText(painter, {0, card.top() + 42}, banner.title, hue::ink);
    setFontPixels(painter, 16, QFont::Normal);
    paintText(painter, {0, card.top() + 84}, banner.text, hue::ink);
    setFontPixels(painter, 14);
    paintText(painter, {0, card.bottom() - 32}, banner.prompt, hue::gold);
}

} // namespace

GameView::GameView(std::unique_ptr<Scene> scene, quint32 seed)
    : m_scene(std::move(scene)), m_seed(seed) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 90);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(2 * stepLength);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds time(m_sinceFrame.nsecsElapsed());
        m_sinceFrame.start();
        advance(time);
    });
    m_scene->fitTo(GameView::sizeHint());
    m_scene->restart(m_seed);
    setPhase(m_scene->introduction() ? Phase::Waiting : Phase::Running);
}

std::optional<Banner> GameView::banner() const {
    switch (m_phase) {
    case Phase::Waiting:
        return m_scene->outcome() ? m_scene->outcome() : m_scene->introduction();
    case Phase::Paused:
        return Banner{tr("Paused"), {}, tr("Click or press Space to go on")};
    case Phase::Running:
        break;
    }
    return std::nullopt;
}

QSize GameView::sizeHint() const {
    return {840, 630};
}

void GameView::setPaused(bool paused) {
    if (m_phase != Phase::Waiting)
        setPhase(paused ? Phase::Paused : Phase::Running);
}

void GameView::restart() {
    m_scene->restart(++m_seed);
    m_stepsSinceOutcome = 0;
    setPhase(Phase::Running);
}

void GameView::setCollisionsShown(bool shown) {
    m_showsCollisions = shown;
    update();
}

void GameView::advance(std::chrono::nanoseconds time) {
    for (int steps = m_clock.stepsFor(time); steps > 0 && m_phase == Phase::Running; --steps) {
        QPoint arrows;
        for (const int key : std::exchange(m_arrowsTapped, {}).unite(m_arrowsDown).values())
            arrows += directionOfKey(key);
        m_scene->step(arrows);
        m_stepsSinceOutcome = m_scene->outcome() ? m_stepsSinceOutcome + 1 : 0;
        if (m_stepsSinceOutcome == stepsBeforeOutcome)
            setPhase(Phase::Waiting);
    }
    update();
}

bool GameView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        setPaused(true);
        break;
    case QEvent::Show:
        updateTimer();
        break;
    case QEvent::FocusOut: // the key releases will go to another widget
        m_arrowsDown.clear();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    const QRectF shown = m_scene->fitTo(size());
    const double scale = std::min(width() / shown.width(), height() / shown.height());
    const QPointF offset = QRectF(rect()).center() - shown.center() * scale;
    m_toView = QTransform(scale, 0, 0, scale, offset.x(), offset.y());
}

void GameView::paintEvent(QPaintEvent* /*event*/) {
    if (m_backdrop.size() != size() * devicePixelRatio() ||
        m_backdrop.devicePixelRatio() != devicePixelRatio())
        paintBackdrop();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(m_toView);
    m_scene->paint(painter);
    if (m_showsCollisions)
        m_scene->paintCollisions(painter);
    painter.resetTransform();
    if (const std::optional<Banner> shown = banner())
        paintBanner(painter, rect(), *shown);
}

void GameView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (m_phase == Phase::Running)
        m_scene->press(m_toView.inverted().map(event->position()));
    else
        goOn();
}

void GameView::mouseMoveEvent(QMouseEvent* event) {
    if (m_phase == Phase::Running)
        m_scene->hover(m_toView.inverted().map(event->position()));
}

void GameView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_scene->release();
}

void GameView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!directionOfKey(key).isNull()) {
        m_arrowsDown.insert(key);
        m_arrowsTapped.insert(key);
    } else if (key != Qt::Key_Space && key != Qt::Key_Return && key != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        if (m_phase == Phase::Running)
            m_scene->act();
        else
            goOn();
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        m_arrowsDown.remove(event->key());
}

void GameView::setPhase(Phase phase) {
    m_phase = phase;
    m_arrowsTapped.clear();
    if (phase != Phase::Running)
        m_scene->release();
    const std::optional<Banner> shown = banner();
    setAccessibleDescription(shown
                                 ? QStringList{shown->title, shown->text, shown->prompt}.join(u'\n')
                                 : m_scene->hint());
    updateTimer();
    update();
    Q_EMIT phaseChanged();
}

void GameView::goOn() {
    if (m_phase == Phase::Waiting && m_scene->outcome() && !m_scene->carryOn())
        restart();
    else
        setPhase(Phase::Running);
}

void GameView::updateTimer() {
    if (m_phase == Phase::Running && isVisible()) {
        m_sinceFrame.start();
        m_timer.start();
    } else {
        m_timer.stop();
    }
}

void GameView::paintBackdrop() {
    m_backdrop = QPixmap(size() * devicePixelRatio());
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    m_backdrop.fill(hue::night);
    QPainter painter(&m_backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(m_toView);
    m_scene->paintBackdrop(painter, m_toView.inverted().mapRect(QRectF(rect())));
}

} // namespace swapgrid
