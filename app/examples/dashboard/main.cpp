// A dashboard: live widgets in the cell layout. They are dragged by their titles and resized by
// their corners, and the layout is saved for the next run.
#include <swapgrid/tile_box.h>

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSlider>
#include <QTime>
#include <QTimer>

#include <cmath>

namespace {

/// A made-up measurement that scrolls by.
class Chart : public QWidget {
public:
    explicit Chart(QColor color) : m_color(color), m_time(color.hue()) { startTimer(250); }

protected:
    void timerEvent(QTimerEvent* /*event*/) override {
        ++m_time;
        update();
    }
    void paintEvent(QPaintEvent* /*event*/) override {
        QPolygonF line;
        for (int x = 0; x < width() + 5; x += 5) {
            const double t = m_time + x / 5.0;
            line << QPointF(x, height() * (0.45 + 0.25 * std::sin(t / 9) + 0.1 * std::sin(t / 2)));
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_color, 2));
        painter.drawPolyline(line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_color);
        painter.setOpacity(0.12);
        painter.drawPolygon(line << QPointF(width() + 5, height()) << QPointF(0, height()));
    }

private:
    QColor m_color;
    int m_time;
};

QWidget* stacked(const QWidgetList& widgets) {
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return stack;
}

QWidget* makeClock() {
    auto* clock = new QLabel(QTime::currentTime().toString());
    clock->setObjectName("figure");
    auto* timer = new QTimer(clock);
    timer->callOnTimeout([clock] { clock->setText(QTime::currentTime().toString()); });
    timer->start(500);
    return clock;
}

QWidget* makeThermostat() {
    auto* figure = new QLabel;
    figure->setObjectName("figure");
    auto* slider = new QSlider(Qt::Horizontal);
    QObject::connect(slider, &QSlider::valueChanged, figure,
                     [figure](int degrees) { figure->setText(QString("%1 °C").arg(degrees)); });
    slider->setRange(15, 25);
    slider->setValue(21);
    return stacked({figure, slider});
}

void addPanel(swapgrid::TileBox& box, const QString& title, QRect cells, QWidget* content) {
    auto* heading = new QLabel(title);
    heading->setObjectName("title");
    auto* panel = new QFrame;
    panel->setObjectName(title);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(16, 0, 16, 16);
    layout->setSpacing(0);
    layout->addWidget(heading);
    layout->addWidget(content, 1);
    box.addWidget(panel);
    box.setHandle(panel, heading);
    box.setCells(panel, cells);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication app(argc, argv);
    QApplication::setOrganizationName("swapgrid-examples");

    swapgrid::TileBox box;
    box.setLayoutKind(swapgrid::LayoutKind::Cells);
    swapgrid::TileGridView& view = *box.view();
    view.setMode(swapgrid::Mode::Swap);
    view.setColumns(4);
    view.setTileSize({200, 130});
    view.setGap(10);
    view.setFitWidth(true);
    view.setResizable(true);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    box.setStyleSheet("* { color: #1d2433 }"
                      "swapgrid--TileGridView { background: #eef1f6 }"
                      ".QFrame { background: white; border: 1px solid #d5dae3; border-radius: 8px }"
                      "QPlainTextEdit { background: #fff8dc; border: none; border-radius: 6px }"
                      "#title { color: #5b667c; font-weight: bold; min-height: 38px }"
                      "#figure { font-size: 30px }");

    addPanel(box, "Visitors", {0, 0, 2, 2}, new Chart(0x1f6fd0));
    addPanel(box, "Time", {2, 0, 1, 1}, makeClock());
    addPanel(box, "Heating", {3, 0, 1, 1}, makeThermostat());
    addPanel(box, "Orders", {2, 1, 2, 1}, new Chart(0x1b7f57));
    addPanel(box, "Today", {0, 2, 1, 1},
             stacked({new QCheckBox("Water the plants"), new QCheckBox("Count the stock"),
                      new QCheckBox("Ring the printer")}));
    addPanel(box, "Notes", {1, 2, 2, 1},
             new QPlainTextEdit("Drag a panel by its title, or resize it by its corner."));
    box.restoreState(QSettings().value("panels").toByteArray());
    QObject::connect(&view, &swapgrid::TileGridView::cellsChanged,
                     [&] { QSettings().setValue("panels", box.saveState()); });

    box.setWindowTitle("Dashboard");
    box.resize(880, 470);
    box.show();
    return QApplication::exec();
}
