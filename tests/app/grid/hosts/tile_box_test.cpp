// TileBox as a container, with the mouse and the keys going through its window.

#include "app/grid/rig.h"
#include "test_program.h"

#include <swapgrid/tile_box.h>

#include <QAccessible>
#include <QBoxLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSignalSpy>
#include <QSlider>
#include <QWindow>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// A title above a line edit of the given height.
class Form : public QWidget {
public:
    explicit Form(QChar name, int lineHeight = 30) {
        setObjectName(name);
        title->setText(name);
        line->setObjectName(name.toLower());
        line->setFixedHeight(lineHeight);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(title);
        layout->addWidget(line);
    }

    QLabel* title = new QLabel;
    QLineEdit* line = new QLineEdit;
};

QString namesIn(const TileBox& box) {
    QString names;
    for (int index = 0; index < box.count(); ++index)
        names += box.widget(index)->objectName();
    return names;
}

/// A window with two boxes side by side, and a button after them.
struct Boxes {
    explicit Boxes(const QString& leftNames, const QString& rightNames = {}) {
        auto* layout = new QHBoxLayout(&window);
        for (const auto& [box, names] : {std::pair(left, leftNames), {right, rightNames}}) {
            layout->addWidget(box, 1);
            box->view()->setAnimationMs(0);
            box->view()->setLockMs(0);
        }
        auto* button = new QPushButton;
        button->setObjectName("!");
        layout->addWidget(button);
        for (const auto& [box, names] : {std::pair(left, leftNames), {right, rightNames}}) {
            for (const QChar name : names)
                box->addWidget(new Form(name, 20 + 15 * box->count()));
        }
        window.resize(500, 450);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        settle();
    }

    static void settle() {
        for (int round = 0; round < 5; ++round) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCoreApplication::processEvents();
        }
    }

    [[nodiscard]] Form& form(const char* name) const {
        return *dynamic_cast<Form*>(window.findChild<QWidget*>(name));
    }
    [[nodiscard]] QRect rectOf(const QWidget& widget) const {
        return {widget.mapTo(&window, QPoint()), widget.size()};
    }
    [[nodiscard]] QString names() const { return namesIn(*left) + u' ' + namesIn(*right); }

    void drag(const QWidget& from, QPoint by) const {
        const QPoint start = rectOf(from).center();
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(window.windowHandle(), start + by / 2);
        QTest::mouseMove(window.windowHandle(), start + by);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, start + by);
        settle();
    }

    void keys(std::initializer_list<Qt::Key> pressed, Qt::KeyboardModifiers held = {}) const {
        for (const Qt::Key key : pressed)
            QTest::keyClick(window.windowHandle(), key, held);
        settle();
    }

    /// The names of the widgets that Tab goes through from the left box's view; a view's is `_`.
    [[nodiscard]] QString tabOrder() const {
        QString order;
        left->view()->setFocus();
        while (!order.endsWith(u'!') && order.size() < 20) {
            keys({Qt::Key_Tab});
            order += window.focusWidget()->objectName().leftJustified(1, u'_');
        }
        return order;
    }

    QWidget window;
    QPointer<TileBox> left = new TileBox;
    QPointer<TileBox> right = new TileBox;
};

void editAtRandom(const Boxes& b, QRandomGenerator& random) {
    TileBox& box = random.bounded(2) == 0 ? *b.left : *b.right;
    const QChar name('A' + random.bounded(7));
    auto* widget = b.window.findChild<QWidget*>(name);
    const auto key = static_cast<Qt::Key>(Qt::Key_Left + random.bounded(4));
    switch (random.bounded(8)) {
    case 0:
        delete widget;
        box.insertWidget(random.bounded(5), new Form(name));
        break;
    case 1:
        widget->setProperty("isHidden", !widget->property("isHidden").toBool());
        widget->setHidden(widget->property("isHidden").toBool());
        break;
    case 2:
        box.insertWidget(random.bounded(5), widget);
        break;
    case 3:
        box.moveWidget(random.bounded(4), random.bounded(4));
        break;
    case 4:
        QVERIFY(box.restoreState(b.left->saveState()));
        break;
    case 5:
        box.view()->setFocus();
        b.keys({key}, Qt::ControlModifier);
        break;
    default:
        box.view()->setFocus();
        b.keys({key, Qt::Key_Space, key});
    }
}

} // namespace

class TileBoxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void widgetsAreAddedMovedAndRemovedAsInQtsContainers() {
        const Boxes b("ABC");
        TileBox& box = *b.left;
        const QSignalSpy changes(&box, &TileBox::orderChanged);
        QCOMPARE(box.insertWidget(1, new Form(u'X')), 1);
        QCOMPARE(box.insertWidget(9, new Form(u'Y')), 4);
        QCOMPARE(box.addWidget(box.widget(0)), 4);
        QCOMPARE(namesIn(box), "XBCYA");
        box.moveWidget(0, 2);
        box.moveWidget(1, 1);
        box.moveWidget(0, 5);
        QCOMPARE(namesIn(box), "BCXYA");
        QCOMPARE(changes.count(), 1);
        QVERIFY(!box.widget(-1) && !box.widget(5));

        const QPointer<QWidget> removed = box.widget(0);
        box.removeWidget(removed);
        Boxes::settle();
        QVERIFY(removed && !removed->isVisible() && box.indexOf(removed) == -1);
        box.addWidget(removed);
        Boxes::settle();
        QVERIFY(removed->isVisible());
        box.removeWidget(removed);
        delete b.left;
        QVERIFY(!removed);
    }

    void aWidgetThatGoesLeavesNoGap_data() {
        QTest::addColumn<QString>("after");
        QTest::newRow("hidden") << "ABC ";
        QTest::newRow("deleted") << "AC ";
        QTest::newRow("put in a layout") << "AC ";
        QTest::newRow("added to another box") << "AC B";
    }

    void aWidgetThatGoesLeavesNoGap() {
        const Boxes b("ABC");
        b.left->view()->setAnimationMs(1);
        const QByteArray way = QTest::currentDataTag();
        const int top = b.rectOf(b.form("B")).top();
        const int height = b.left->sizeHint().height();
        if (way == "hidden")
            b.form("B").hide();
        else if (way == "deleted")
            delete &b.form("B");
        else if (way == "put in a layout")
            b.window.layout()->addWidget(&b.form("B"));
        else
            b.right->addWidget(&b.form("B"));
        QTEST(b.names(), "after");
        QTRY_COMPARE(b.rectOf(b.form("C")).top(), top);
        QVERIFY(b.left->sizeHint().height() < height);
    }

    void aHiddenWidgetKeepsItsIndexAndItsState() {
        const Boxes b("ABC");
        b.form("B").line->setText("kept");
        b.form("B").hide();
        Boxes::settle();
        b.drag(*b.form("A").title, {0, 100});
        QCOMPARE(b.names(), "CBA ");
        QVERIFY(b.form("B").isHidden());
        b.form("B").show();
        Boxes::settle();
        QVERIFY(b.form("B").isVisible());
        QVERIFY(b.rectOf(b.form("B")).top() > b.rectOf(b.form("C")).bottom());
        QCOMPARE(b.form("B").line->text(), "kept");
    }

    void eachWidgetHasItsOwnHeightAndTheBoxAsksForThemAll() {
        QScrollArea area;
        auto* box = new TileBox;
        box->view()->setAnimationMs(0);
        area.setWidgetResizable(true);
        area.setWidget(box);
        for (const int height : {200, 30, 400})
            box->addWidget(new Form(u'A', height));
        area.resize(300, 300);
        area.show();
        for (const int height : {30, 500, 60}) {
            box->widget(1)->findChild<QLineEdit*>()->setFixedHeight(height);
            Boxes::settle();
            for (int index = 0; index < 3; ++index) {
                area.ensureWidgetVisible(box->widget(index));
                QCOMPARE(box->widget(index)->height(), box->widget(index)->sizeHint().height());
            }
            const QWidget& last = *box->widget(2);
            const int spare = box->height() - last.mapTo(box, QPoint(0, last.height())).y();
            QVERIFY2(spare >= 0 && spare < 12, qPrintable(QString::number(spare)));
        }
    }

    void nothingGlidesAsTheWindowOpens() {
        TileBox box;
        for (int n = 0; n < 2; ++n)
            (new QVBoxLayout(box.widget(box.addWidget(new QWidget))))
                ->addWidget(new Form(u'A', 90));
        box.view()->setAnimationMs(100'000);
        box.show();
        QVERIFY(QTest::qWaitForWindowExposed(&box));
        Boxes::settle();
        QCOMPARE(box.widget(1)->height(), box.widget(1)->sizeHint().height());
        QVERIFY(
            box.rect().contains(box.widget(1)->mapTo(&box, box.widget(1)->rect().bottomRight())));
    }

    void widgetsMayGoWhileTheyGlide() {
        const Boxes b("ABC");
        b.left->view()->setAnimationMs(100'000);
        b.left->moveWidget(0, 2);
        Boxes::settle();
        delete b.left->widget(0);
        delete b.left->widget(0);
        QCOMPARE(b.left->view()->visibleRows().size(), 1);
    }

    void aDropIsReportedOnceAndOnlyIfItChangesTheOrder() {
        const Boxes b("ABC");
        const QSignalSpy changes(b.left, &TileBox::orderChanged);
        b.drag(*b.form("A").title, {15, 0});
        QCOMPARE(changes.count(), 0);
        b.drag(*b.form("A").title, {0, 250});
        QCOMPARE(b.names(), "BCA ");
        QCOMPARE(changes.count(), 1);
    }

    void controlsKeepTheirInputAndAHandleAloneLifts() {
        const Boxes b("AB");
        b.drag(*b.form("A").line, {0, 100});
        b.left->setHandle(&b.form("A"), b.form("A").line);
        b.drag(*b.form("A").title, {0, 100});
        QCOMPARE(b.names(), "AB ");
        b.drag(*b.form("A").line, {0, 100});
        QCOMPARE(b.names(), "BA ");

        auto* slider = new QSlider(Qt::Horizontal);
        b.left->addWidget(slider);
        slider->setFocus();
        b.keys({Qt::Key_Space, Qt::Key_Right});
        QVERIFY(!b.left->view()->isDragging());
        QCOMPARE(slider->value(), 1);
    }

    void aButtonIsLiftedByADragAndClickedByAClick() {
        const Boxes b("A");
        auto* button = new QPushButton;
        const QSignalSpy clicks(button, &QPushButton::clicked);
        b.left->insertWidget(0, button);
        Boxes::settle();
        b.drag(*button, {0, 100});
        QCOMPARE(b.left->indexOf(button), 1);
        QCOMPARE(clicks.count(), 0);
        b.drag(*button, {0, 0});
        QCOMPARE(clicks.count(), 1);
    }

    void tabFollowsTheOrderOnScreen() {
        const Boxes b("ABC", "K");
        QCOMPARE(b.tabOrder(), "abc_k!");
        b.left->view()->setFocus();
        b.left->view()->setCurrentIndex(b.left->view()->indexAtPosition(0));
        b.keys({Qt::Key_Space, Qt::Key_Down, Qt::Key_Space});
        QCOMPARE(b.tabOrder(), "bac_k!");
        b.left->moveWidget(2, 0);
        b.right->insertWidget(0, &b.form("A"));
        auto* later = new QLineEdit;
        later->setObjectName("x");
        b.form("C").layout()->addWidget(later);
        Boxes::settle();
        QCOMPARE(b.tabOrder(), "cxb_ak!");
    }

    void theKeyboardSendsAWidgetToABoxOfItsGroup() {
        const Boxes b("AB", "K");
        const QSignalSpy leftChanges(b.left, &TileBox::orderChanged);
        const QSignalSpy rightChanges(b.right, &TileBox::orderChanged);
        b.left->setGroup("forms");
        b.left->view()->setFocus();
        b.keys({Qt::Key_Right}, Qt::ControlModifier);
        QCOMPARE(b.names(), "AB K");

        b.right->setGroup("forms");
        b.keys({Qt::Key_Left, Qt::Key_Right, Qt::Key_Right}, Qt::ControlModifier);
        QCOMPARE(b.names(), "B AK");
        QCOMPARE(leftChanges.count(), 1);
        QCOMPARE(rightChanges.count(), 1);
        QVERIFY(b.form("A").isVisible());
        b.keys({Qt::Key_Space, Qt::Key_Down});
        b.keys({Qt::Key_Left}, Qt::ControlModifier);
        QCOMPARE(b.names(), "BA K");
    }

    void aStateToleratesWidgetsThatHaveComeOrGone() {
        const QByteArray state = Boxes("DCBA").left->saveState();
        const Boxes b("AXBD");
        const QSignalSpy changes(b.left, &TileBox::orderChanged);
        for (const QByteArray& bad : {QByteArray(), QByteArray("nonsense"), state.chopped(3)})
            QVERIFY(!b.left->restoreState(bad));
        QCOMPARE(b.names(), "AXBD ");
        QVERIFY(b.left->restoreState(state));
        QCOMPARE(b.names(), "DXBA ");
        QCOMPARE(changes.count(), 0);
    }

    void cellsAndSpansAreSavedAndTheOrderFollowsThem() {
        const Boxes b("AB", "AB");
        for (TileBox* box : {b.left, b.right}) {
            box->setLayoutKind(LayoutKind::Cells);
            box->view()->setTileSize({60, 80});
            box->view()->setColumns(2);
        }
        QWidget* first = b.left->widget(0);
        b.left->setCells(first, {0, 0, 1, 2});
        Boxes::settle();
        const QSignalSpy changes(b.left, &TileBox::orderChanged);
        b.drag(*first->findChild<QLabel*>(), {0, 84});
        QCOMPARE(b.left->cells(first), QRect(0, 1, 1, 2));
        QCOMPARE(changes.count(), 1);
        QVERIFY(b.right->restoreState(b.left->saveState()));
        QCOMPARE(b.names(), "BA BA");
        QCOMPARE(b.right->cells(b.right->widget(1)), QRect(0, 1, 1, 2));
    }

    void aWidgetMayBeDeletedWhileItIsDragged() {
        const Boxes b("ABC");
        const QPoint start = b.rectOf(*b.form("A").title).center();
        QTest::mousePress(b.window.windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(b.window.windowHandle(), start + QPoint(0, 100));
        QVERIFY(b.left->view()->isDragging());
        delete &b.form("A");
        QTest::mouseRelease(b.window.windowHandle(), Qt::LeftButton, {}, start + QPoint(0, 100));
        QCOMPARE(b.names(), "BC ");
        b.drag(*b.form("B").title, {0, 100});
        QCOMPARE(b.names(), "CB ");
    }

    void aScreenReaderHearsAWidgetsTitle() {
        TileBox box;
        box.addWidget(new QGroupBox("&Network"));
        const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(box.view());
        QCOMPARE(list->child(0)->text(QAccessible::Name), "Network");
        QCOMPARE(list->child(0)->child(0)->child(0)->object(), box.widget(0));
    }

    void aBoxInABoxTakesItsOwnDrags() {
        const Boxes b("A");
        auto* inner = new TileBox;
        inner->setObjectName("I");
        inner->addWidget(new Form(u'X'));
        inner->addWidget(new Form(u'Y'));
        b.left->insertWidget(0, inner);
        Boxes::settle();
        b.drag(*b.form("X").title, {0, 90});
        QCOMPARE(b.names() + namesIn(*inner), "IA YX");
        QCOMPARE(b.tabOrder(), "_yxa_!");
    }

    void randomEditsNeverLoseOrDoubleAWidget() {
        for (quint32 seed = 0; seed < 12 && !QTest::currentTestFailed(); ++seed) {
            const Boxes b("ABCD", "EFG");
            QRandomGenerator random(seed);
            for (TileBox* box : {b.left, b.right}) {
                box->setGroup("forms");
                box->setLayoutKind(std::array{LayoutKind::List, LayoutKind::Wrap, LayoutKind::Cells,
                                              LayoutKind::Flow}[seed % 4]);
                box->setOrientation(seed < 8 ? Qt::Vertical : Qt::Horizontal);
                box->view()->setAnimationMs(seed % 3 == 0 ? 0 : 150);
            }
            for (int step = 0; step < 40; ++step) {
                editAtRandom(b, random);
                QString all = b.names().remove(u' ');
                std::ranges::sort(all);
                QCOMPARE(all, "ABCDEFG");
                for (const TileBox* box : {b.left, b.right}) {
                    int shown = 0;
                    for (int index = 0; index < box->count(); ++index)
                        shown += box->widget(index)->property("isHidden").toBool() ? 0 : 1;
                    QCOMPARE(box->view()->model()->rowCount(), shown);
                }
            }
        }
    }
};

SWAPGRID_TEST(tile_box_test, TileBoxTest)
#include "tile_box_test.moc"
