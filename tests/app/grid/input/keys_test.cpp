// Arranging without a mouse: the keyboard, touch and screen readers.
#include "app/grid/rig.h"
#include "test_program.h"

#include <QAccessible>
#include <QScopeGuard>
#include <QShortcut>
#include <QSignalSpy>
#include <QStringListModel>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

QString announcement;

QStringList selectionNews;

void listen(QAccessibleEvent* event) {
    if (event->type() == QAccessible::SelectionAdd)
        selectionNews.append(QString("+%1").arg(event->child()));
    else if (event->type() == QAccessible::SelectionRemove)
        selectionNews.append(QString("-%1").arg(event->child()));
    else if (event->type() == QAccessible::SelectionWithin)
        selectionNews.append("many");
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement)
        announcement = dynamic_cast<QAccessibleAnnouncementEvent&>(*event).message();
#endif
}

/// Before Qt had announcements, the focused tile's description stood in for them.
QString saidAfter(const Rig& r, std::initializer_list<Qt::Key> keys) {
    r.keys(keys);
    const QAccessibleInterface* tile =
        QAccessible::queryAccessibleInterface(r.view.get())->focusChild();
    return announcement.isEmpty() ? tile->text(QAccessible::Description) : announcement;
}

[[nodiscard]] auto screenReader() {
    announcement.clear();
    QAccessible::installUpdateHandler(listen);
    QAccessible::setActive(true);
    return qScopeGuard([] {
        QAccessible::setActive(false);
        QAccessible::installUpdateHandler(nullptr);
    });
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QPointingDevice> m_screen{QTest::createTouchDevice()};
    auto touch(const Rig& r) { return QTest::touchEvent(r.view->viewport(), m_screen.get()); }

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void keysMoveTheFocusAndBringItIntoSight() {
        Rig r;
        r.click(0);
        QString visited;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Right,
                                  Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_PageUp,
                                  Qt::Key_Home, Qt::Key_Left, Qt::Key_Up, Qt::Key_End}) {
            r.keys({key});
            visited += r.selected();
            QVERIFY(r.view->rect().contains(r.view->visualRect(r.view->currentIndex())));
        }
        QCOMPARE(visited, "BFRSWZZNAAAZ");
    }

    void keysSelect() {
        Rig r;
        r.click(2);
        r.keys({Qt::Key_Right, Qt::Key_Right}, Qt::ShiftModifier);
        r.keys({Qt::Key_Down, Qt::Key_Space}, Qt::ControlModifier);
        QCOMPARE(r.selected(), "CDEI");
        r.keys({Qt::Key_A}, Qt::ControlModifier);
        QCOMPARE(r.selected(), alphabet);
    }

    void spaceLiftsArrowsAimPastPinsAndEnterDrops() {
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            Rig r("AbCDEFGH");
            r.view->setLayoutDirection(direction);
            r.click(0);
            r.keys({Qt::Key_Space, direction == Qt::LeftToRight ? Qt::Key_Right : Qt::Key_Left});
            QCOMPARE(r.preview(), "CbADEFGH");
            r.keys({Qt::Key_Down, Qt::Key_Return});
            QCOMPARE(r.order(), "GbCDEFAH");
            QCOMPARE(r.view->currentIndex().row(), 6);
        }
    }

    void theViewFollowsALiftedTileAndEscapeBringsBothBack() {
        Rig r;
        r.click(1);
        r.keys({Qt::Key_Space, Qt::Key_End});
        r.wait(200);
        QCOMPARE(r.scrolled(), 280);
        QCOMPARE(r.seen("B"), r.at(25));
        r.keys({Qt::Key_Escape});
        r.wait(200);
        QCOMPARE(r.scrolled(), 0);
        QCOMPARE(r.preview(), alphabet);
        QCOMPARE(r.log, (QStringList{"started", "cancelled"}));
    }

    void aPreviewTallerThanTheBoardCanBeScrolledTo() {
        Rig r("ABCDEFGHI");
        r.model.spans['A'] = {2, 2};
        r.model.reset(r.model.letters);
        r.view->setColumns(4);
        r.view->setMode(Mode::Insert);
        r.click(0);
        r.keys({Qt::Key_Space, Qt::Key_End});
        r.view->doItemsLayout();
        r.wait(200);
        QCOMPARE(r.view->visualRect(r.index(0)), QRect(10, 80, 130, 130));
        r.keys({Qt::Key_Escape});
        QCOMPARE(r.view->verticalScrollBar()->maximum(), 0);
    }

    void aRunOfSeveralTurnsBackFromTheEndAtOnce() {
        Rig r("ABCDEF");
        r.view->setMode(Mode::Insert);
        r.click(1);
        r.click(0, Qt::ControlModifier);
        r.keys({Qt::Key_Space, Qt::Key_End, Qt::Key_Left, Qt::Key_Space});
        QCOMPARE(r.order(), "CDEABF");
        QCOMPARE(r.selected(), "AB");
    }

    void aDragsKeysComeBeforeTheWindowsShortcuts() {
        Rig r("ABCD");
        int fired = 0;
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape, Qt::Key_End})
            connect(new QShortcut(key, r.view.get()), &QShortcut::activated, [&] { ++fired; });
        r.click(0);
        r.keys({Qt::Key_Space, Qt::Key_Escape, Qt::Key_Space, Qt::Key_End, Qt::Key_Return});
        QCOMPARE(r.order(), "DBCA");
        QCOMPARE(fired, 0);
        r.keys({Qt::Key_Return, Qt::Key_Escape});
        QCOMPARE(fired, 2);
    }

    void typingFindsATitleAndOwnsItsSpaces() {
        QStringListModel model({"Dawn", "Day one", "Day two", "Dusk", "Night"});
        Rig r;
        r.view->setModel(&model);
        r.click(4);
        const auto type = [&](const QString& text) {
            r.wait(QApplication::keyboardInputInterval() + 1);
            QTest::keyClicks(r.view.get(), text);
            return r.selected();
        };
        QCOMPARE(type("day t"), "Day two");
        QCOMPARE(type("x"), "Day two");
        QCOMPARE(type("dd"), "Dawn");
        QVERIFY(!r.view->isDragging());
        type(" ");
        QVERIFY(r.view->isDragging());
    }

    void aTapSelectsAndTwoActivate() {
        Rig r;
        const QSignalSpy activations(r.view.get(), &TileGridView::activated);
        for (const int expected : {0, 1}) {
            touch(r).press(0, r.at(5));
            touch(r).release(0, r.at(5));
            QCOMPARE(r.selected(), "F");
            QCOMPARE(activations.size(), expected);
        }
    }

    void aSwipeScrollsAndCoasts() {
        Rig r;
        touch(r).press(0, r.at(9));
        r.wait(100);
        touch(r).move(0, QPoint(110, 130));
        QCOMPARE(r.scrolled(), 50);
        touch(r).release(0, QPoint(110, 130));
        r.wait(1000);
        QVERIFY(r.scrolled() > 100);
        QVERIFY(!r.clock->isRunning());
        QCOMPARE(r.log, QStringList());
        QCOMPARE(r.selected(), "");
    }

    void aLongPressLiftsAndACancelledTouchRestores() {
        Rig r("ABCD");
        const auto carry = [&] {
            touch(r).press(0, r.at(0));
            r.wait(300);
            QVERIFY(!r.view->isDragging());
            r.wait(200);
            touch(r).move(0, r.at(2));
        };
        carry();
        QCOMPARE(r.preview(), "CBAD");
        QTouchEvent cancel(QEvent::TouchCancel, m_screen.get());
        QApplication::sendEvent(r.view->viewport(), &cancel);
        touch(r).release(0, r.at(2));
        QCOMPARE(r.preview(), "ABCD");
        r.wait(200);
        carry();
        touch(r).release(0, r.at(2));
        QCOMPARE(r.order(), "CBAD");
    }

    void aPinchZoomsAndAFingerPutDownAgainMakesNoJump() {
        Rig r;
        touch(r).press(0, QPoint(100, 100));
        touch(r).move(0, QPoint(100, 100)).press(1, QPoint(140, 100));
        touch(r).move(0, QPoint(80, 100)).move(1, QPoint(160, 100));
        QCOMPARE(r.view->zoom(), 2);
        touch(r).move(0, QPoint(80, 100)).release(1, QPoint(160, 100));
        touch(r).move(0, QPoint(80, 100)).press(1, QPoint(280, 100));
        QCOMPARE(r.view->zoom(), 2);
        touch(r).release(0, QPoint(80, 100)).release(1, QPoint(280, 100));
        QCOMPARE(r.view->shownTileSize(), QSize(120, 120));
    }

    void tilesHaveANameAPositionAndAState() {
        Rig r("Ab_DEFGHIJKLM");
        r.click(3);
        const QAccessibleInterface* grid = QAccessible::queryAccessibleInterface(r.view.get());
        QCOMPARE(grid->role(), QAccessible::List);
        QCOMPARE(grid->childCount(), 13);
        QCOMPARE(grid->child(1)->text(QAccessible::Description), "position 2 of 13, pinned");
        QCOMPARE(grid->child(2)->text(QAccessible::Name), "Empty slot");
        const QAccessibleInterface* tile = grid->focusChild();
        QCOMPARE(tile->text(QAccessible::Name), "D");
        QCOMPARE(grid->indexOfChild(tile), 3);
        QVERIFY(tile->state().selected && tile->state().focused && tile->state().movable);
        QVERIFY(!grid->child(1)->state().movable && grid->child(12)->state().offscreen);
        QCOMPARE(grid->childAt(tile->rect().center().x(), tile->rect().center().y()), tile);
        grid->child(0)->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());
        QCOMPARE(r.selected(), "AD");
        r.model.reset("A");
        QVERIFY(!tile->isValid());
    }

    void liftMoveDropAndCancelAreAnnounced() {
        Rig r("ABCd");
        r.click(0);
        const auto reader = screenReader();
        QCOMPARE(saidAfter(r, {Qt::Key_Right, Qt::Key_Space}),
                 "Lifted B from position 2 of 4. Arrow keys move, Space drops, Escape cancels.");
        QCOMPARE(saidAfter(r, {Qt::Key_Right}), "Moved to position 3 of 4.");
        QCOMPARE(saidAfter(r, {Qt::Key_Escape}), "Cancelled. Back at position 2 of 4.");
        QCOMPARE(saidAfter(r, {Qt::Key_Space, Qt::Key_Left, Qt::Key_Space}),
                 "Dropped at position 1 of 4.");
        QCOMPARE(saidAfter(r, {Qt::Key_End, Qt::Key_Space}),
                 "This tile is pinned, so it keeps its place.");
    }

    void aScreenReaderCannotKeepTheNamesFromBeforeADrop() {
        const auto reader = screenReader();
        Rig r("ABC");
        const QAccessibleInterface* grid = QAccessible::queryAccessibleInterface(r.view.get());
        const QAccessible::Id first = QAccessible::uniqueId(grid->child(0));
        r.drag(0, 2);
        QVERIFY(!QAccessible::accessibleInterface(first));
        QCOMPARE(grid->child(0)->text(QAccessible::Name), "C");
    }

    // Older Qt hands a test no accessibility events, so it is CI's qt_only leg that runs this.
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    void aScreenReaderHearsOfEveryRowWhoseSelectionChanges() {
        const auto reader = screenReader();
        if (!QAccessible::isActive())
            QSKIP("This Qt delivers accessibility events only through a platform's bridge.");
        Rig r(QString(1000, u'A'));
        r.click(1);
        selectionNews.clear();
        r.click(3, Qt::ShiftModifier);
        r.click(6);
        QCOMPARE(selectionNews.join(u' '), "+2 +3 -1 -2 -3 +6");
        selectionNews.clear();
        r.view->selectAll();
        QCOMPARE(selectionNews, QStringList{"many"});
    }
#endif

    void aScreenReaderOutlivesTheModelAndTheView() {
        const auto reader = screenReader();
        Rig r;
        auto model = std::make_unique<Letters>("ABCD");
        r.view->setModel(model.get());
        r.carry(0, 2);
        model.reset();
        QCOMPARE(r.log.last(), "cancelled");
        QCOMPARE(QAccessible::queryAccessibleInterface(r.view.get())->childCount(), 0);
        r.view->setModel(&r.model);
        const QAccessible::Id tile =
            QAccessible::uniqueId(QAccessible::queryAccessibleInterface(r.view.get())->child(0));
        r.view.reset();
        QVERIFY(!QAccessible::accessibleInterface(tile));
    }
};

SWAPGRID_TEST(keys_test, KeysTest)
#include "keys_test.moc"
