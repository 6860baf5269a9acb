#include "editor/viewer/picture_viewer.h"

#include "editor/viewer/picture_canvas.h"
#include "pictures/cache/thumbnails.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>
#include <QWheelEvent>

#include <algorithm>

namespace swapgrid {
namespace {

/// A round button with a line drawing. A style's own would not suit a ground that is always dark.
class GlyphButton : public QAbstractButton {
public:
    enum class Glyph { Back, Forward, Cross };

    GlyphButton(Glyph glyph, const QString& name, QWidget* parent)
        : QAbstractButton(parent), m_glyph(glyph) {
        setAccessibleName(name);
        setToolTip(name);
        setFixedSize(40, 40);
        setAttribute(Qt::WA_Hover);
        // Each has a key of its own, which focus on a button would take away.
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainterPath path;
        if (m_glyph == Glyph::Cross) {
            path.moveTo(-6, -6);
            path.lineTo(6, 6);
            path.moveTo(-6, 6);
            path.lineTo(6, -6);
        } else {
            const double way = (m_glyph == Glyph::Forward) == isLeftToRight() ? 1 : -1;
            path.moveTo(-3 * way, -7);
            path.lineTo(4 * way, 0);
            path.lineTo(-3 * way, 7);
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.3);
        painter.setPen(Qt::NoPen);
        const int alphaWhenUp = isEnabled() && underMouse() ? 52 : 24;
        painter.setBrush(QColor(255, 255, 255, isDown() ? 80 : alphaWhenUp));
        painter.drawEllipse(rect());
        painter.translate(QRectF(rect()).center());
        painter.strokePath(path, QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

private:
    Glyph m_glyph;
};

QLabel* plainLabel(const QString& name, const QColor& ink, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPalette palette;
    palette.setColor(QPalette::WindowText, ink);
    label->setPalette(palette);
    return label;
}

} // namespace

PictureViewer::PictureViewer(const Board& board, int slot, QWidget* parent)
    : QDialog(parent), m_tiles(board.tiles),
      // The parent outlives a decode that is under way when the viewer closes.
      m_stage(new PictureCanvas(board.grid, new Thumbnails(parent ? parent : this), this)),
      m_title(plainLabel(QStringLiteral("title"), Qt::white, this)),
      m_counter(plainLabel(QStringLiteral("counter"), QColor(0xb0, 0xb0, 0xb0), this)) {
    for (int each = 0; each < board.count(); ++each) {
        if (m_tiles[each])
            m_stops.push_back(each);
    }
    setWindowTitle(tr("Preview"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    // A neutral dark ground, in any theme, is what colours are judged against.
    QPalette dark;
    dark.setColor(QPalette::Window, QColor(0x1c, 0x1c, 0x1c));
    setPalette(dark);
    layOut();
    resize(screen()->availableSize() * 0.85);
    goTo(static_cast<int>(std::ranges::lower_bound(m_stops, slot) - m_stops.begin()));
}

void PictureViewer::layOut() {
    using Glyph = GlyphButton::Glyph;
    m_previous = new GlyphButton(Glyph::Back, tr("Previous"), this);
    m_next = new GlyphButton(Glyph::Forward, tr("Next"), this);
    m_previous->setObjectName(QStringLiteral("previous"));
    m_next->setObjectName(QStringLiteral("next"));
    auto* closer = new GlyphButton(Glyph::Cross, tr("Close"), this);
    connect(m_previous, &QAbstractButton::clicked, this, [this] { goTo(m_place - 1); });
    connect(m_next, &QAbstractButton::clicked, this, [this] { goTo(m_place + 1); });
    connect(closer, &QAbstractButton::clicked, this, &QDialog::accept);

    QFont titleFont = font();
    titleFont.setPointSizeF(QFontInfo(titleFont).pointSizeF() * 1.2);
    titleFont.setWeight(QFont::DemiBold);
    m_title->setFont(titleFont);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 12, 12, 12);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    // Unaligned, a button of fixed size would hold its whole row to that height.
    grid->addWidget(m_previous, 0, 0, Qt::AlignVCenter);
    grid->addWidget(m_stage, 0, 1);
    grid->addWidget(m_next, 0, 2, Qt::AlignVCenter);
    grid->addWidget(closer, 0, 2, Qt::AlignTop);
    grid->setRowStretch(0, 1);
    grid->setRowMinimumHeight(1, 6);
    grid->addWidget(m_title, 2, 1);
    grid->addWidget(m_counter, 3, 1);
}

int PictureViewer::slot() const {
    return m_stops.empty() ? -1 : m_stops[m_place];
}

TilePtr PictureViewer::tileAt(int place) const {
    return place >= 0 && place < std::ssize(m_stops) ? m_tiles[m_stops[place]] : nullptr;
}

void PictureViewer::goTo(int place) {
    const auto count = static_cast<int>(m_stops.size());
    m_place = std::max(0, std::min(place, count - 1));
    m_stage->present(tileAt(m_place), {tileAt(m_place + 1), tileAt(m_place - 1)});
    m_previous->setEnabled(m_place > 0);
    m_next->setEnabled(m_place < count - 1);
    // The tile's own number, which counts empty slots too.
    m_counter->setText(count == 0 ? QString()
                                  : tr("%L1 of %L2").arg(slot() + 1).arg(m_tiles.size()));
    showTitle();
}

void PictureViewer::showTitle() {
    const TilePtr tile = tileAt(m_place);
    if (!tile)
        return;
    const QString title = tile->title.isEmpty() ? QFileInfo(tile->image).fileName()
                                                : tile->title.left(1000).simplified();
    m_stage->setAccessibleName(title + u' ' + m_counter->text());
    m_title->setText(m_title->fontMetrics().elidedText(title, Qt::ElideRight, m_title->width()));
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

void PictureViewer::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const std::optional<int> place = placeForKey(key)) {
        goTo(*place);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        // The Enter that opened the viewer may still be held.
        if (!event->isAutoRepeat())
            accept();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void PictureViewer::wheelEvent(QWheelEvent* event) {
    m_wheelAngle += event->angleDelta().y();
    const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0)
        goTo(m_place - steps);
}

void PictureViewer::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_stage->geometry().contains(event->position().toPoint()))
        accept();
}

void PictureViewer::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    showTitle();
}

} // namespace swapgrid
