#include "editor/viewer/picture_viewer.h"

#include "board/sections.h"
#include "editor/viewer/picture_canvas.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

constexpr double viewerZoomStep = 1.5;

QLabel* viewerLabel(const QString& name, const QColor& ink, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPalette palette;
    palette.setColor(QPalette::WindowText, ink);
    label->setPalette(palette);
    return label;
}

void setElidedText(QLabel& label, const QString& text) {
    label.setText(label.fontMetrics().elidedText(text, Qt::ElideRight, label.width()));
}

} // namespace

QSize largePreviewSize(const QWidget& onItsScreen) {
    return onItsScreen.screen()->availableSize() * 0.85;
}

PictureViewer::PictureViewer(const Board& board, int slot, QWidget* parent)
    : QDialog(parent), m_canvas(new PictureCanvas(board.grid, this)),
      m_title(viewerLabel(QStringLiteral("title"), Qt::white, this)),
      m_counter(viewerLabel(QStringLiteral("counter"), QColor(0xb0, 0xb0, 0xb0), this)),
      m_status(viewerLabel(QStringLiteral("status"), QColor(0xf0, 0xd0, 0x80), this)) {
    setWindowTitle(tr("Preview"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    QPalette dark;
    dark.setColor(QPalette::Window, largePreviewGround);
    setPalette(dark);
    layOut();
    addZoomActions();
    connect(&m_detailsReader, &PictureDetails::ready, this,
            [this](const Picture& picture, const QStringList& details) {
                if (tile() && tile()->picture() == picture) {
                    m_details = details;
                    showTexts();
                }
            });
    resize(largePreviewSize(*this));
    setBoard(board, slot);
}

void PictureViewer::layOut() {
    using enum ViewerButton::Drawing;
    m_previous = new QAction(tr("Previous"), this);
    m_next = new QAction(tr("Next"), this);
    auto* closer = new QAction(tr("Close"), this);
    connect(m_previous, &QAction::triggered, this, [this] { goTo(m_place - 1); });
    connect(m_next, &QAction::triggered, this, [this] { goTo(m_place + 1); });
    connect(closer, &QAction::triggered, this, &QDialog::accept);
    auto* back = new ViewerButton(Back, m_previous, this);
    auto* forward = new ViewerButton(Forward, m_next, this);
    back->setObjectName(QStringLiteral("previous"));
    forward->setObjectName(QStringLiteral("next"));

    QFont titleFont = font();
    titleFont.setPointSizeF(QFontInfo(titleFont).pointSizeF() * 1.2);
    titleFont.setWeight(QFont::DemiBold);
    m_title->setFont(titleFont);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 12, 12, 8);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    m_commands = new QHBoxLayout;
    m_commands->setSpacing(6);
    // Unaligned, a button of fixed size would hold its whole row to that height.
    grid->addWidget(back, 0, 0, Qt::AlignVCenter);
    grid->addWidget(m_canvas, 0, 1);
    grid->addWidget(forward, 0, 2, Qt::AlignVCenter);
    grid->addWidget(new ViewerButton(Cross, closer, this), 0, 2, Qt::AlignTop);
    grid->setRowStretch(0, 1);
    grid->setRowMinimumHeight(1, 6);

    auto* texts = new QVBoxLayout;
    for (QLabel* label : {m_title, m_counter, m_status})
        texts->addWidget(label);
    auto* footer = new QHBoxLayout;
    footer->addLayout(texts, 1);
    footer->addLayout(m_commands);
    grid->addLayout(footer, 2, 1);
}

void PictureViewer::addZoomActions() {
    auto* actualSize = new QAction(tr("Zoom to 100%"), this);
    actualSize->setShortcut(Qt::Key_Z);
    actualSize->setCheckable(true);
    connect(actualSize, &QAction::triggered, this,
            [this](bool isOn) { m_canvas->setZoom(isOn ? std::optional(1.0) : std::nullopt); });
    connect(m_canvas, &PictureCanvas::zoomChanged, this, [this, actualSize] {
        actualSize->setChecked(m_canvas->zoom().has_value());
        showTexts();
    });
    addCommand(actualSize, ViewerButton::Drawing::Zoom);
}

void PictureViewer::addCommand(QAction* action, ViewerButton::Drawing drawing) {
    addAction(action);
    m_commands->addWidget(new ViewerButton(drawing, action, this));
}

void PictureViewer::setBoard(const Board& board, int slot) {
    m_board = board;
    m_numbers = numbersOf(board);
    m_stops.clear();
    bool isFolded = false;
    for (int each = 0; each < board.count(); ++each) {
        if (isHeading(board.tiles[each]))
            isFolded = board.tiles[each]->folded;
        else if (board.tiles[each] && !isFolded)
            m_stops.push_back(each);
    }
    goTo(static_cast<int>(std::ranges::lower_bound(m_stops, slot) - m_stops.begin()));
}

int PictureViewer::slot() const {
    return m_stops.empty() ? -1 : m_stops[m_place];
}

TilePtr PictureViewer::tile(int steps) const {
    const int place = m_place + steps;
    return place >= 0 && place < std::ssize(m_stops) ? m_board.tiles[m_stops[place]] : nullptr;
}

void PictureViewer::showMessage(const QString& message) {
    m_message = message;
    showTexts();
}

void PictureViewer::goTo(int place) {
    const auto count = static_cast<int>(m_stops.size());
    m_place = std::max(0, std::min(place, count - 1));
    m_canvas->present(tile(), {tile(1), tile(-1)});
    m_previous->setEnabled(m_place > 0);
    m_next->setEnabled(m_place < count - 1);
    m_details.clear();
    if (tile() && !tile()->image.isEmpty())
        m_detailsReader.request(tile()->picture(), m_board.sources.clocks);
    showMessage({});
}

/// The section's title, and the tile's own number, which counts empty slots too.
QString PictureViewer::positionText() const {
    const Section section = sectionAt(m_board, slot());
    const int number = m_numbers[slot()];
    QString position = tr("%L1 of %L2").arg(number).arg(std::ranges::max(m_numbers));
    if (number == 0 || m_board.grid.numbering == Numbering::Section)
        position =
            tr("%L1 of %L2").arg(slot() - section.first + 1).arg(section.end - section.first);
    const QString title = section.heading < 0
                              ? QString()
                              : m_board.tiles[section.heading]->title.left(60).simplified();
    return title.isEmpty() ? position : title + QStringLiteral(" · ") + position;
}

void PictureViewer::showTexts() {
    QString title = tr("No tiles are left to show.");
    QStringList facts;
    if (const TilePtr shown = tile()) {
        title = shown->title.isEmpty() ? QFileInfo(shown->image).fileName()
                                       : shown->title.left(1000).simplified();
        facts << positionText();
        if (m_canvas->zoom() && !shown->image.isEmpty())
            facts << tr("Zoom %L1%").arg(qRound(*m_canvas->zoom() * 100));
    }
    m_canvas->setAccessibleName(QStringList{m_message, title, facts.value(0)}.join(u' ').trimmed());
    m_canvas->setAccessibleDescription(m_details.join(QStringLiteral(", ")));
    setElidedText(*m_title, title);
    setElidedText(*m_counter, (facts + m_details).join(QStringLiteral(" · ")));
    setElidedText(*m_status, m_message);
}

std::optional<int> PictureViewer::placeForKey(int key) const {
    const int rightwards = isLeftToRight() ? 1 : -1;
    switch (key) {
    case Qt::Key_Left:
        return m_place - rightwards;
    case Qt::Key_Right:
        return m_place + rightwards;
    case Qt::Key_Up:
    case Qt::Key_PageUp:
        return m_place - 1;
    case Qt::Key_Down:
    case Qt::Key_PageDown:
        return m_place + 1;
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return maxSlots;
    default:
        return std::nullopt;
    }
}

/// Shift with an arrow key moves a zoomed picture.
bool PictureViewer::panForKey(const QKeyEvent& event) {
    const int key = event.key();
    const QPointF way((key == Qt::Key_Left) - (key == Qt::Key_Right),
                      (key == Qt::Key_Up) - (key == Qt::Key_Down));
    if (way.isNull() || !m_canvas->zoom() || !event.modifiers().testFlag(Qt::ShiftModifier))
        return false;
    m_canvas->panBy(way * m_canvas->height() / 4);
    return true;
}

void PictureViewer::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (panForKey(*event))
        return;
    if (const std::optional<int> place = placeForKey(key)) {
        goTo(*place);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_canvas->zoomBy(key == Qt::Key_Minus ? 1 / viewerZoomStep : viewerZoomStep);
    } else if (key == Qt::Key_0) {
        m_canvas->setZoom(std::nullopt);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        // The Enter that opened the viewer may still be held.
        if (!event->isAutoRepeat())
            accept();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void PictureViewer::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        m_canvas->zoomBy(std::pow(viewerZoomStep, notches / 2));
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0)
        goTo(m_place - steps);
}

void PictureViewer::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_canvas->geometry().contains(event->position().toPoint()))
        accept();
}

void PictureViewer::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    showTexts();
}

} // namespace swapgrid
