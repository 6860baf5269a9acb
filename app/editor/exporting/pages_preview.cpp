#include "editor/exporting/pages_preview.h"

#include "pictures/cache/thumbnails.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace swapgrid {
namespace {

constexpr int pageSide = 116;
constexpr int pagePadding = 8;

QRectF fittedInto(const QRectF& room, QSizeF shape) {
    QRectF rect({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    rect.moveCenter(room.center());
    return rect;
}

} // namespace

class PagesModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setCount(int count) {
        if (count == m_count)
            return;
        beginResetModel();
        m_count = count;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_count;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? QString::number(index.row() + 1) : QVariant();
    }

private:
    int m_count = 0;
};

class PagesPreview::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PagesPreview* view) : QStyledItemDelegate(view), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        constexpr int side = pageSide + 2 * pagePadding;
        return {side, side + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPoint corner = option.rect.topLeft() + QPoint(pagePadding, pagePadding);
        painter->save();
        m_view->paintPage(*painter, QRect(corner, QSize(pageSide, pageSide)), index.row());
        painter->restore();
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(option.rect.adjusted(0, 0, 0, -pagePadding / 2),
                          Qt::AlignHCenter | Qt::AlignBottom, index.data().toString());
    }

private:
    PagesPreview* m_view;
};

PagesPreview::PagesPreview(QWidget* parent)
    : QListView(parent), m_model(new PagesModel(this)), m_thumbnails(new Thumbnails(this)) {
    setAccessibleName(tr("Pages"));
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setBackgroundRole(QPalette::Window); // so that white pages stand out
    connect(m_thumbnails, &Thumbnails::pictureChanged, viewport(), qOverload<>(&QWidget::update));
}

void PagesPreview::setBook(const Book& book, const BookPaper& paper) {
    m_pages = book.pages;
    m_sizeModels = sizeModelsOf(book);
    m_paper = paper;
    m_model->setCount(static_cast<int>(m_pages.size()));
    viewport()->update();
}

QSize PagesPreview::sizeHint() const {
    constexpr int cell = pageSide + 2 * pagePadding;
    return {4 * cell + verticalScrollBar()->sizeHint().width() + pagePadding, 3 * cell};
}

void PagesPreview::paintEvent(QPaintEvent* event) {
    const bool isWhole = event->rect().contains(viewport()->rect());
    if (isWhole)
        m_painted.clear();
    QListView::paintEvent(event);
    if (isWhole)
        m_thumbnails->setVisiblePictures(m_painted);
}

void PagesPreview::paintPage(QPainter& painter, const QRectF& room, int index) {
    const BookPage& model = m_pages[m_sizeModels[index]];
    const QSize pixels = (room.size() * devicePixelRatioF()).toSize();
    m_painted.insert(model.edited());
    const QImage image = m_thumbnails->get(model.edited(), pixels, Fit::Contain)
                             .image.transformed(QTransform().rotate(model.rotate));
    const QSizeF shape = image.isNull() ? QSizeF(3, 4) : QSizeF(image.size());
    const QSizeF paper = m_paper.sizeFor(shape);
    const QRectF page = fittedInto(room, paper.isEmpty() ? shape : paper).toRect();
    painter.fillRect(page.adjusted(-1, -1, 1, 1), palette().color(QPalette::Mid));
    painter.fillRect(page, Qt::white);
    if (m_pages[index].isBlank())
        return;
    const double margin = paper.isEmpty() ? 0 : m_paper.margin * page.width() / paper.width();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(fittedInto(page.adjusted(margin, margin, -margin, -margin), shape), image);
}

} // namespace swapgrid
