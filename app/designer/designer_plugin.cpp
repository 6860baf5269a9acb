#include <swapgrid/tile_grid_view.h>

#include <QPainter>
#include <QStringListModel>
#include <QtUiPlugin/QDesignerCustomWidgetInterface>

namespace swapgrid {

/// Puts TileGridView in Qt Designer's widget box, and lets QUiLoader create one.
class DesignerPlugin : public QObject, public QDesignerCustomWidgetInterface {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.qt-project.Qt.QDesignerCustomWidgetInterface")
    Q_INTERFACES(QDesignerCustomWidgetInterface)

public:
    [[nodiscard]] QString name() const override { return "swapgrid::TileGridView"; }
    [[nodiscard]] QString group() const override { return "Item Views (Model-Based)"; }
    [[nodiscard]] QString includeFile() const override { return "<swapgrid/designer_forms.h>"; }
    [[nodiscard]] QString toolTip() const override {
        return "A grid whose tiles are reordered by dragging";
    }
    [[nodiscard]] QString whatsThis() const override { return toolTip(); }
    [[nodiscard]] bool isContainer() const override { return false; }
    [[nodiscard]] bool isInitialized() const override { return m_isInDesigner; }
    void initialize(QDesignerFormEditorInterface* /*designer*/) override { m_isInDesigner = true; }

    [[nodiscard]] QString domXml() const override {
        return R"(<ui language="c++" displayname="Tile Grid View">
                    <widget class="swapgrid::TileGridView" name="tileGridView">
                      <property name="geometry">
                        <rect><x>0</x><y>0</y><width>380</width><height>280</height></rect>
                      </property>
                    </widget>
                  </ui>)";
    }

    [[nodiscard]] QIcon icon() const override {
        QPixmap pixmap(44, 44);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x8a94a6));
        for (const QPoint corner : {QPoint(2, 6), QPoint(2, 26), QPoint(22, 26)})
            painter.drawRoundedRect(QRect(corner, QSize(16, 16)), 3, 3);
        painter.setBrush(QColor(0x2f7de1));
        painter.drawRoundedRect(QRect(24, 1, 19, 19), 4, 4);
        painter.end();
        return pixmap;
    }

    QWidget* createWidget(QWidget* parent) override {
        auto* view = new TileGridView(parent);
        // Sample tiles show what the properties do. A form loaded by QUiLoader gets none.
        if (m_isInDesigner)
            view->setModel(new QStringListModel({"1", "2", "3", "4", "5", "6", "7", "8"}, view));
        return view;
    }

private:
    bool m_isInDesigner = false;
};

} // namespace swapgrid

#include "designer_plugin.moc"
