// A kanban: three views, each on a model of its own. Cards are dragged within and between them.
#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace {

constexpr int tagRole = Qt::UserRole;
constexpr QMargins padding(14, 12, 14, 12);
constexpr int pillHeight = 21;

struct Card {
    QString title;
    QString tag;
};

/// A white card as tall as its title needs, with its tag on a coloured pill.
class KanbanDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const QRect title = option.fontMetrics.boundingRect(option.rect - padding, Qt::TextWordWrap,
                                                            index.data().toString());
        return title.size().grownBy(padding) + QSize(0, 10 + pillHeight);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        static const QHash<QString, QColor> colors{
            {"Design", 0x7c4dcc}, {"Code", 0x1f6fd0}, {"Bug", 0xc93a45}, {"Words", 0x1b7f57}};
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect inner = option.rect - padding;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isSelected ? QPen(QColor(0x1f6fd0), 2) : QPen(QColor(0xd5dae3)));
        painter->setBrush(Qt::white);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 8, 8);
        painter->setPen(QColor(0x1d2433));
        painter->drawText(inner, Qt::TextWordWrap, index.data().toString());

        const QString tag = index.data(tagRole).toString();
        const QRect pill(inner.left(), inner.bottom() + 1 - pillHeight,
                         option.fontMetrics.horizontalAdvance(tag) + 20, pillHeight);
        QColor tint = colors.value(tag, Qt::darkGray);
        painter->setPen(tint);
        painter->drawText(pill, Qt::AlignCenter, tag);
        tint.setAlpha(30);
        painter->setPen(Qt::NoPen);
        painter->setBrush(tint);
        painter->drawRoundedRect(pill, 10, 10);
        painter->restore();
    }
};

QWidget* makeLane(const QString& name, const QList<Card>& cards) {
    auto* view = new swapgrid::TileGridView;
    auto* model = new QStandardItemModel(0, 1, view);
    for (const Card& card : cards) {
        auto* item = new QStandardItem(card.title);
        item->setData(card.tag, tagRole);
        model->appendRow(item);
    }
    view->setModel(model);
    view->setItemDelegate(new KanbanDelegate(view));
    view->setAccessibleName(name);
    view->setLayoutKind(swapgrid::LayoutKind::List);
    view->setGap(10);
    view->setMode(swapgrid::Mode::Insert);
    view->setDragDropMode(QAbstractItemView::DragDrop);
    view->setDefaultDropAction(Qt::MoveAction);

    auto* heading = new QLabel;
    const auto showCount = [=] {
        heading->setText(QString("<b>%1</b> &nbsp;%2").arg(name).arg(model->rowCount()));
    };
    showCount();
    QObject::connect(model, &QAbstractItemModel::rowsInserted, heading, showCount);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, heading, showCount);

    auto* lane = new QFrame;
    auto* layout = new QVBoxLayout(lane);
    layout->setContentsMargins(2, 14, 2, 8);
    layout->addWidget(heading);
    layout->addWidget(view);
    return lane;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication app(argc, argv);
    QWidget window;
    window.setWindowTitle("Kanban");
    window.setStyleSheet(".QWidget { background: white }"
                         ".QFrame { background: #eef1f6; border-radius: 12px }"
                         "QLabel { color: #3c465a; margin-left: 10px }"
                         "swapgrid--TileGridView { background: #eef1f6; border: none }");
    auto* lanes = new QHBoxLayout(&window);
    lanes->setContentsMargins(16, 16, 16, 16);
    lanes->setSpacing(14);
    lanes->addWidget(makeLane("To do", {{"Sketch the welcome screen", "Design"},
                                        {"Search forgets its last word when the window loses the "
                                         "focus, but only if that word has an accent",
                                         "Bug"},
                                        {"Write the release notes", "Words"},
                                        {"Work without a network", "Code"}}));
    lanes->addWidget(makeLane(
        "Doing", {{"Import from a spreadsheet", "Code"},
                  {"Choose colours for the dark theme, and check their contrast", "Design"}}));
    lanes->addWidget(
        makeLane("Done", {{"Dates are a day late in Samoa", "Bug"},
                          {"Shorten the error messages, and say in each what to do next", "Words"},
                          {"Sign in with a passkey", "Code"}}));
    window.resize(880, 490);
    window.show();
    return QApplication::exec();
}
