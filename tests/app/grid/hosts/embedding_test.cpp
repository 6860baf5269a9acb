// The view as part of a host: in layouts, scroll areas and Designer forms.
#include "app/grid/rig.h"
#include "test_program.h"
#include "ui_form.h"
#include "widget_build.h"

#include <QBoxLayout>
#include <QPluginLoader>
#include <QScrollArea>

#if HAS_DESIGNER_PLUGIN
#include <QtUiPlugin/QDesignerCustomWidgetCollectionInterface>
#endif

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// Shows 220 px of a view that is as tall as its rows.
struct Enclosed : Rig {
    Enclosed() {
        view->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
        area.setFrameShape(QFrame::NoFrame);
        area.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area.setWidgetResizable(true);
        area.setWidget(new QWidget);
        auto* layout = new QVBoxLayout(area.widget());
        layout->setContentsMargins(0, 0, 0, 300);
        layout->addWidget(view.get());
        area.resize(290, 220);
        area.show();
        activate();
        wait(200);
    }
    ~Enclosed() { view.reset(); }
    Q_DISABLE_COPY_MOVE(Enclosed)

    [[nodiscard]] int outerScrolled() const { return area.verticalScrollBar()->value(); }

    QScrollArea area;
};

} // namespace

class EmbeddingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void adjustToContentsFitsTheRows() {
        Rig r;
        QVERIFY(!r.view->hasHeightForWidth());
        r.view->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
        QCOMPARE(r.view->sizeHint(), QSize(290, 500));
        QCOMPARE(r.view->heightForWidth(290), 500);
        QCOMPARE(r.view->heightForWidth(150), 920);
        r.model.reset("ABCDE");
        QCOMPARE(r.view->sizeHint(), QSize(290, 150));
        r.view->setColumns(2);
        QCOMPARE(r.view->sizeHint(), QSize(150, 220));
    }

    void aLayoutGivesTheViewRoomForEveryRow() {
        Letters model(alphabet);
        QWidget window;
        auto* view = new TileGridView;
        view->setModel(&model);
        view->setTileSize({40, 40});
        view->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(view);
        layout->addStretch(1);
        window.show();
        for (const int width : {300, 520, 415}) {
            window.resize(width, 700);
            model.insert(0, u'N');
            QTRY_COMPARE(view->viewport()->height(),
                         view->visualRect(model.index(model.rowCount({}) - 1)).bottom() + 13);
            QVERIFY(!view->verticalScrollBar()->isVisible());
        }
    }

    void aDragScrollsTheAreaRoundTheViewAsFarAsTheViewGoes() {
        Enclosed r;
        QCOMPARE(r.view->height(), 500);
        r.carry(0, 5);
        r.move({110, 200});
        r.wait(5000);
        QCOMPARE(r.outerScrolled(), 280);
        QCOMPARE(r.preview().indexOf(u'A'), 25);
        r.move({110, 285});
        r.wait(5000);
        QCOMPARE(r.outerScrolled(), 0);
    }

    void aRubberBandAndAKeyboardDragScrollItToo() {
        Enclosed r;
        r.press({5, 5});
        r.move({40, 100});
        r.move({40, 210});
        r.wait(5000);
        r.release();
        QCOMPARE(r.selected(), "AEIMQUY");
        r.keys({Qt::Key_End, Qt::Key_Space, Qt::Key_Home});
        QVERIFY(r.outerScrolled() <= 10);
    }

    void theVersionMacrosNameTheProjectsVersion() {
        static_assert(SWAPGRID_VERSION > SWAPGRID_VERSION_CHECK(1, 0, 255));
        QCOMPARE(QString(SWAPGRID_VERSION_STR), PROJECT_VERSION);
        QCOMPARE(QString("%1.%2.%3")
                     .arg(SWAPGRID_VERSION >> 16)
                     .arg((SWAPGRID_VERSION >> 8) & 255)
                     .arg(SWAPGRID_VERSION & 255),
                 PROJECT_VERSION);
    }

    void aFormSetsTheEnumProperties() {
        QWidget window;
        Ui::Form form{};
        form.setupUi(&window);
        QCOMPARE(form.grid->mode(), Mode::Insert);
        QCOMPARE(form.grid->layoutKind(), LayoutKind::Cells);
    }

    void aFormFillsItsTileBox() {
        QWidget window;
        Ui::Form form{};
        form.setupUi(&window);
        QCOMPARE(form.box->layoutKind(), LayoutKind::Wrap);
        QCOMPARE(form.box->indexOf(form.network), 0);
        QCOMPARE(form.box->indexOf(form.general), 1);
    }

    void theDesignerPluginShowsSampleTilesOnlyInDesigner() {
#if HAS_DESIGNER_PLUGIN
        QPluginLoader loader(DESIGNER_PLUGIN);
        const auto* all =
            qobject_cast<QDesignerCustomWidgetCollectionInterface*>(loader.instance());
        QVERIFY2(all, qPrintable(loader.errorString()));
        QDesignerCustomWidgetInterface* plugin = all->customWidgets().at(0);
        QWidget form;
        const auto* loaded = qobject_cast<QAbstractItemView*>(plugin->createWidget(&form));
        QCOMPARE(loaded->metaObject()->className(), plugin->name());
        QVERIFY(!loaded->model());
        plugin->initialize(nullptr);
        QVERIFY(qobject_cast<QAbstractItemView*>(plugin->createWidget(&form))->model());
#else
        QSKIP("This build has no Designer plugin.");
#endif
    }
};

SWAPGRID_TEST(embedding_test, EmbeddingTest)
#include "embedding_test.moc"
