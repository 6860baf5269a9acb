#include "editor/arranging/tile_tool_tips.h"

#include "editor/canvas/editor_context.h"
#include "editor/viewer/picture_details.h"

#include <QHelpEvent>
#include <QToolTip>

namespace swapgrid {
namespace {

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
        m_reader.request(picture);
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

void addPictureDetailsToToolTips(EditorContext& editor) {
    new TileToolTips(editor);
}

} // namespace swapgrid
