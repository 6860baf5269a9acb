#include "editor/canvas/hints.h"

#include "editor/canvas/editor_context.h"
#include "editor/document/starting_points.h"
#include "editor/viewer/picture_details.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace swapgrid {
namespace {

void paintDropFrame(QPainter& painter, const QWidget& viewport) {
    QColor ink = viewport.palette().color(QPalette::Text);
    ink.setAlpha(60);
    painter.setPen(QPen(ink, 2, Qt::DashLine));
    painter.drawRoundedRect(viewport.rect().adjusted(24, 24, -24, -24), 14, 14);
}

struct Invitation {
    QString headline;
    QString detail;
};

Invitation invitationFor(StartingPoint job) {
    switch (job) {
    case StartingPoint::Photos:
        break;
    case StartingPoint::Pages:
        return {BoardView::tr("Drop PDFs or scans here"),
                BoardView::tr("For two-sided sheets, use Tiles → Add More → Fronts and Backs.")};
    case StartingPoint::TierList:
        return {BoardView::tr("Drop pictures or paste names here"),
                BoardView::tr("Then drag each to its tier, or press 1 to 5.")};
    case StartingPoint::Storyboard:
        return {BoardView::tr("Drop your frames here"),
                BoardView::tr("Ctrl+T adds a blank frame, and F2 writes its note.")};
    case StartingPoint::Chart:
        return {BoardView::tr("Paste names or a table, or drop covers here"),
                BoardView::tr(
                    "Cells from a spreadsheet keep their shape. Drag an edge to resize a tile.")};
    case StartingPoint::Collage:
        return {
            BoardView::tr("Drop your photos here"),
            BoardView::tr("Choose the number of rows in the panel, swap them about, and print.")};
    }
    return {BoardView::tr("Drop pictures or folders here"),
            BoardView::tr("You can also paste pictures, lines of text or colour codes.")};
}

/// Where the invitation is centred. In a tier list that is the lane of the pool, the last section,
/// because what is dropped on a tier goes into that tier.
QRect areaOfInvitation(const BoardView& view, const BoardModel& model, StartingPoint job) {
    QRect area = view.viewport()->rect();
    if (job == StartingPoint::TierList && !model.headings().isEmpty()) {
        const QRect pool = view.visualRect(model.index(model.board().count() - 1));
        area.moveCenter(
            {area.center().x(), std::min(pool.center().y(), area.bottom() - pool.height() / 2)});
    }
    return area;
}

/// The words stand on a plate of the board's colour, which hides any cells or lanes behind them.
void paintInvitation(QPainter& painter, const QWidget& viewport, const QRect& area,
                     const Invitation& invitation) {
    const auto& [headline, detail] = invitation;
    QFont large = viewport.font();
    large.setPixelSize(viewport.fontInfo().pixelSize() * 5 / 3);
    const QRect room = area.adjusted(40, 0, -40, 0);
    const int half = room.height() / 2;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect above = QFontMetrics(large).boundingRect(room.adjusted(0, 0, 0, -half),
                                                         flags | Qt::AlignBottom, headline);
    const QRect below =
        viewport.fontMetrics().boundingRect(room.adjusted(0, half + 6, 0, 0), flags, detail);

    painter.setPen(Qt::NoPen);
    painter.setBrush(viewport.palette().base());
    painter.drawRoundedRect((above | below).adjusted(-14, -14, 14, 14), 10, 10);
    QColor ink = viewport.palette().color(QPalette::Text);
    ink.setAlpha(190);
    painter.setPen(ink);
    painter.drawText(below, flags | Qt::TextDontClip, detail);
    painter.setFont(large);
    painter.drawText(above, flags | Qt::TextDontClip, headline);
}

class TileToolTips : public QObject {
public:
    explicit TileToolTips(EditorContext& editor) : QObject(&editor), m_editor(editor) {
        editor.view().viewport()->installEventFilter(this);
        connect(&m_reader, &PictureDetails::ready, this,
                [this](const Picture& picture, const QStringList& details) {
                    m_picture = picture;
                    m_details = details;
                    if (QToolTip::isVisible() && m_pointer && pictureAt(*m_pointer) == picture)
                        showTip();
                });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Leave)
            m_pointer.reset();
        if (event->type() != QEvent::ToolTip)
            return false;
        m_pointer = static_cast<QHelpEvent*>(event)->pos();
        const Picture picture = pictureAt(*m_pointer);
        if (picture.file.isEmpty() || picture.file.startsWith(u':') || m_editor.view().isDragging())
            return false;
        m_reader.request(picture, m_editor.board().sources.clocks);
        showTip();
        return true;
    }

private:
    [[nodiscard]] Picture pictureAt(QPoint point) const {
        const QModelIndex index = m_editor.view().indexAt(point);
        const TilePtr tile = index.isValid() ? m_editor.board().tiles[index.row()] : nullptr;
        return tile ? tile->picture() : Picture();
    }

    void showTip() const {
        const BoardView& view = m_editor.view();
        const QModelIndex index = view.indexAt(*m_pointer);
        // The model's tooltip is markup.
        QString text = index.data(Qt::ToolTipRole).toString();
        if (pictureAt(*m_pointer) == m_picture && !m_details.isEmpty())
            text += QStringLiteral("<p style='white-space:pre'>%1</p>")
                        .arg(m_details.join(QStringLiteral(" · ")).toHtmlEscaped());
        QToolTip::showText(view.viewport()->mapToGlobal(*m_pointer), text, view.viewport(),
                           view.visualRect(index));
    }

    EditorContext& m_editor;
    PictureDetails m_reader;
    std::optional<QPoint> m_pointer; // where the last tooltip was asked for
    Picture m_picture;               // the one that m_details are of
    QStringList m_details;
};

} // namespace

void addEmptyHint(BoardView& view, const BoardModel& model) {
    QObject::connect(&view, &BoardView::painted, &view, [&view, &model] {
        if (model.board().count() > model.headings().size() || view.isDragging())
            return;
        QPainter painter(view.viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        if (model.headings().isEmpty() && (view.minimumRows() == 0 || !model.hasCells()))
            paintDropFrame(painter, *view.viewport());
        const StartingPoint job = jobOf(model.board());
        paintInvitation(painter, *view.viewport(), areaOfInvitation(view, model, job),
                        invitationFor(job));
    });
}

void addPictureDetailsToToolTips(EditorContext& editor) {
    new TileToolTips(editor);
}

} // namespace swapgrid
