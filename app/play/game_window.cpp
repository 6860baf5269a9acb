#include "play/game_window.h"

#include "play/bounce_scene.h"
#include "play/bricks_scene.h"
#include "play/claw_scene.h"
#include "play/game_view.h"

#include <QAction>
#include <QActionGroup>
#include <QLabel>
#include <QRandomGenerator>
#include <QScreen>
#include <QSpinBox>
#include <QStatusBar>
#include <QToolBar>

#include <algorithm>
#include <array>

namespace swapgrid {
namespace {

/// The numbers of balls that the plus and minus keys step through.
constexpr std::array ballCounts{1,   2,   5,   11,   25,   50,
                                100, 250, 500, 1000, 2500, BounceSetup::mostBalls};

std::unique_ptr<Scene> sceneOf(Game game, GamePieceCache& pieceCache) {
    switch (game) {
    case Game::Bounce:
        return std::make_unique<BounceScene>(pieceCache);
    case Game::Claw:
        return std::make_unique<ClawScene>(pieceCache);
    case Game::Bricks:
        break;
    }
    return std::make_unique<BricksScene>(pieceCache);
}

} // namespace

GameWindow::GameWindow(Game game, const Board& board, quint32 seed)
    : m_pieceCache(board), m_view(new GameView(sceneOf(game, m_pieceCache), seed)),
      m_toolBar(addToolBar(gameTitle(game))) {
    setWindowTitle(gameTitle(game));
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_view);
    m_view->setAccessibleName(gameTitle(game));
    m_view->setFocus();
    connect(&m_pieceCache, &GamePieceCache::changed, m_view, qOverload<>(&QWidget::update));

    m_toolBar->setMovable(false);
    addCommonControls();
    if (auto* bounce = dynamic_cast<BounceScene*>(&m_view->scene())) {
        addResponses(*bounce);
        addBallCount(*bounce);
    }

    auto* hint = new QLabel(m_view->scene().hint());
    hint->setToolTip(hint->text());
    hint->setIndent(6);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint, 1);
    // Left to itself, a new window takes at most two thirds of the screen.
    resize(sizeHint().boundedTo(screen()->availableSize() * 0.9));
}

GameWindow::~GameWindow() {
    // The scene refers to the cache of pieces, a member, which is destroyed before child widgets.
    delete m_view;
}

QAction* GameWindow::addCommand(const QString& text, const QList<QKeySequence>& keys) {
    QAction* action = m_toolBar->addAction(text);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    action->setToolTip(tr("%1 (%2)").arg(text, keys.first().toString(QKeySequence::NativeText)));
    addAction(action); // keeps the key working when a narrow window hides the button
    return action;
}

void GameWindow::addCommonControls() {
    QAction* pause = addCommand(tr("Pause"), {tr("P", "pause"), Qt::Key_Escape, Qt::Key_Pause});
    pause->setCheckable(true);
    connect(pause, &QAction::triggered, m_view, &GameView::setPaused);
    const auto showPhase = [this, pause] {
        pause->setChecked(m_view->phase() == GameView::Phase::Paused);
        pause->setEnabled(m_view->phase() != GameView::Phase::Waiting);
    };
    connect(m_view, &GameView::phaseChanged, pause, showPhase);
    showPhase();

    connect(addCommand(tr("Restart"), {tr("R", "restart")}), &QAction::triggered, m_view,
            &GameView::restart);
    QAction* collisions = addCommand(tr("Collisions"), {tr("C", "collisions")});
    collisions->setCheckable(true);
    connect(collisions, &QAction::toggled, m_view, &GameView::setCollisionsShown);

    QAction* closing = addAction(tr("Close"), this, &QWidget::close);
    closing->setShortcuts(QKeySequence::Close);
}

void GameWindow::addResponses(BounceScene& scene) {
    m_toolBar->addSeparator();
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& text, const QKeySequence& key, Response response) {
        QAction* action = group->addAction(addCommand(text, {key}));
        action->setCheckable(true);
        connect(action, &QAction::triggered, m_view,
                [&scene, response] { scene.setResponse(response); });
        return action;
    };
    add(tr("Elastic"), tr("E", "elastic"), Response::Elastic)->setChecked(true);
    add(tr("Simple"), tr("S", "simple"), Response::Simple);
}

void GameWindow::addBallCount(BounceScene& scene) {
    auto* count = new QSpinBox;
    count->setRange(1, BounceSetup::mostBalls);
    count->setValue(BounceSetup().count);
    count->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    count->setKeyboardTracking(false);
    count->setToolTip(tr("How many balls (+ and −)"));
    connect(count, &QSpinBox::valueChanged, m_view, [this, &scene](int value) {
        scene.setCount(value);
        m_view->update();
    });
    connect(count, &QSpinBox::editingFinished, m_view, qOverload<>(&QWidget::setFocus));
    auto* label = new QLabel(tr("&Balls:"));
    label->setBuddy(count);
    label->setContentsMargins(6, 0, 6, 0);
    m_toolBar->addSeparator();
    m_toolBar->addWidget(label);
    m_toolBar->addWidget(count);

    addAction(tr("More Balls"), count, [count] {
        count->setValue(
            *std::upper_bound(ballCounts.begin(), ballCounts.end() - 1, count->value()));
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    addAction(tr("Fewer Balls"), count, [count] {
        count->setValue(
            *(std::lower_bound(ballCounts.begin() + 1, ballCounts.end(), count->value()) - 1));
    })->setShortcut(Qt::Key_Minus);
}

std::optional<Game> gameNamed(const QString& name) {
    const QString lower = name.toLower();
    if (lower == u"bounce")
        return Game::Bounce;
    if (lower == u"claw")
        return Game::Claw;
    if (lower == u"bricks")
        return Game::Bricks;
    return std::nullopt;
}

QString gameTitle(Game game) {
    switch (game) {
    case Game::Bounce:
        return QObject::tr("Bounce");
    case Game::Claw:
        return QObject::tr("Claw");
    case Game::Bricks:
        break;
    }
    return QObject::tr("Bricks");
}

QWidget* openGame(Game game, const Board& board) {
    auto* window = new GameWindow(game, board, QRandomGenerator::global()->generate());
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

} // namespace swapgrid
