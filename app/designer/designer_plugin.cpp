// Puts TileGridView and TileBox in Qt Designer's widget box, and lets QUiLoader create them.

#include <swapgrid/tile_box.h>

#include <QChildEvent>
#include <QPainter>
#include <QStringListModel>
#include <QTimer>
#include <QtUiPlugin/QDesignerCustomWidgetCollectionInterface>

namespace swapgrid {

namespace {

/// Designer drops, moves, deletes and saves only the direct children of a container. So in a form
/// that is being edited, a TileBox's widgets are left as such, and this lines them up in the order
/// in which they stand. uic and QUiLoader then add them in that order.
class FormArranger : public QObject {
public:
    explicit FormArranger(TileBox& box) : QObject(&box), m_box(box), m_parts(box.children()) {
        box.view()->hide();
        box.installEventFilter(this);
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout([this] { arrange(); });
        connect(&box, &TileBox::orientationChanged, this, [this] { m_timer.start(); });
    }

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        // Outline the box, or an empty one would not show where to drop.
        if (object == &m_box && event->type() == QEvent::Paint) {
            QPainter painter(&m_box);
            painter.setPen(QPen(m_box.palette().dark(), 1, Qt::DashLine));
            painter.drawRect(m_box.rect().adjusted(0, 0, -1, -1));
        }
        // Remember each widget's size: opening a form adds it to the box, which resizes it.
        if (object == &m_box && event->type() == QEvent::ChildRemoved) {
            if (auto* child = dynamic_cast<QWidget*>(dynamic_cast<QChildEvent&>(*event).child()))
                m_sizes.insert(child, child->size());
        }
        if (object == &m_box && event->type() == QEvent::Polish)
            arrange();
        const QList<QEvent::Type> changes{
            QEvent::ChildAdded,   QEvent::ChildRemoved, QEvent::Move,         QEvent::Resize,
            QEvent::HideToParent, QEvent::ShowToParent, QEvent::LayoutRequest};
        if (changes.contains(event->type()))
            m_timer.start();
        return false;
    }

private:
    [[nodiscard]] QWidgetList standingWidgets() const {
        QWidgetList widgets = m_box.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        widgets.removeIf([this](QWidget* widget) {
            return m_parts.contains(widget) || widget->isWindow() || !widget->isVisibleTo(&m_box);
        });
        std::ranges::sort(widgets, {}, [this](const QWidget* widget) {
            return m_box.orientation() == Qt::Vertical ? widget->y() : widget->x();
        });
        return widgets;
    }

    void arrange() {
        QWidgetList widgets = standingWidgets();
        // Turn the widgets that Designer added while opening the form back into direct children.
        while (QWidget* widget = m_box.widget(0)) {
            widget->setParent(&m_box);
            widget->resize(m_sizes.value(widget, widget->size()));
            widget->show();
            widgets.append(widget);
        }
        const int gap = 2 * m_box.view()->gap();
        const QSize room = m_box.size() - QSize(gap, gap) * 2;
        int along = gap;
        for (QWidget* widget : std::as_const(widgets)) {
            // A panel that has no layout as yet keeps its size, so that it can be filled.
            const QSize size = widget->layout() ? widget->sizeHint() : widget->size();
            const bool isVertical = m_box.orientation() == Qt::Vertical;
            widget->installEventFilter(this);
            widget->setGeometry(isVertical ? QRect(gap, along, room.width(), size.height())
                                           : QRect(along, gap, size.width(), room.height()));
            along += gap + (isVertical ? widget->height() : widget->width());
        }
        // Qt's form builder saves a widget's children in this order.
        m_box.setProperty("_q_widgetOrder", QVariant::fromValue(widgets));
    }

    TileBox& m_box;
    QObjectList m_parts; // the box's own children
    QHash<const QWidget*, QSize> m_sizes;
    QTimer m_timer;
};

bool isInEditedForm(const QWidget* widget) {
    while (widget && !widget->inherits("QDesignerFormWindowInterface"))
        widget = widget->parentWidget();
    return widget != nullptr;
}

/// The last tile is the lifted one.
QIcon iconOf(const QList<QRect>& tiles) {
    QPixmap pixmap(44, 44);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const QRect& tile : tiles) {
        painter.setBrush(QColor(tile == tiles.last() ? 0x2f7de1 : 0x8a94a6));
        painter.drawRoundedRect(tile, 3, 3);
    }
    painter.end();
    return pixmap;
}

class WidgetEntry : public QDesignerCustomWidgetInterface {
public:
    [[nodiscard]] QString includeFile() const override { return "<swapgrid/designer_forms.h>"; }
    [[nodiscard]] QString whatsThis() const override { return toolTip(); }
    [[nodiscard]] bool isInitialized() const override { return m_isInDesigner; }
    void initialize(QDesignerFormEditorInterface* /*designer*/) override { m_isInDesigner = true; }

private:
    bool m_isInDesigner = false;
};

class ViewEntry : public WidgetEntry {
public:
    [[nodiscard]] QString name() const override { return "swapgrid::TileGridView"; }
    [[nodiscard]] QString group() const override { return "Item Views (Model-Based)"; }
    [[nodiscard]] QString toolTip() const override {
        return "A grid whose tiles are reordered by dragging";
    }
    [[nodiscard]] bool isContainer() const override { return false; }
    [[nodiscard]] QIcon icon() const override {
        return iconOf({{2, 6, 16, 16}, {2, 26, 16, 16}, {22, 26, 16, 16}, {24, 1, 19, 19}});
    }

    [[nodiscard]] QString domXml() const override {
        return R"(<ui language="c++" displayname="Tile Grid View">
                    <widget class="swapgrid::TileGridView" name="tileGridView">
                      <property name="geometry">
                        <rect><x>0</x><y>0</y><width>380</width><height>280</height></rect>
                      </property>
                    </widget>
                  </ui>)";
    }

    QWidget* createWidget(QWidget* parent) override {
        auto* view = new TileGridView(parent);
        // Sample tiles show what the properties do. A form loaded by QUiLoader gets none.
        if (isInitialized())
            view->setModel(new QStringListModel({"1", "2", "3", "4", "5", "6", "7", "8"}, view));
        return view;
    }
};

class BoxEntry : public WidgetEntry {
public:
    [[nodiscard]] QString name() const override { return "swapgrid::TileBox"; }
    [[nodiscard]] QString group() const override { return "Containers"; }
    [[nodiscard]] QString toolTip() const override {
        return "A container whose widgets are reordered by dragging";
    }
    [[nodiscard]] bool isContainer() const override { return true; }
    [[nodiscard]] QIcon icon() const override {
        return iconOf({{2, 2, 34, 8}, {2, 28, 34, 6}, {2, 37, 34, 6}, {8, 13, 34, 12}});
    }

    [[nodiscard]] QString domXml() const override {
        return R"(<ui language="c++" displayname="Tile Box">
                    <widget class="swapgrid::TileBox" name="tileBox">
                      <property name="geometry">
                        <rect><x>0</x><y>0</y><width>240</width><height>260</height></rect>
                      </property>
                    </widget>
                    <customwidgets><customwidget>
                      <class>swapgrid::TileBox</class>
                      <extends>QWidget</extends>
                      <addpagemethod>addWidget</addpagemethod>
                    </customwidget></customwidgets>
                  </ui>)";
    }

    QWidget* createWidget(QWidget* parent) override {
        auto* box = new TileBox(parent);
        if (isInEditedForm(parent))
            new FormArranger(*box);
        return box;
    }
};

} // namespace

class DesignerPlugin : public QObject, public QDesignerCustomWidgetCollectionInterface {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.qt-project.Qt.QDesignerCustomWidgetCollectionInterface")
    Q_INTERFACES(QDesignerCustomWidgetCollectionInterface)

public:
    [[nodiscard]] QList<QDesignerCustomWidgetInterface*> customWidgets() const override {
        return {m_view.get(), m_box.get()};
    }

private:
    std::unique_ptr<WidgetEntry> m_view = std::make_unique<ViewEntry>();
    std::unique_ptr<WidgetEntry> m_box = std::make_unique<BoxEntry>();
};

} // namespace swapgrid

#include "designer_plugin.moc"
