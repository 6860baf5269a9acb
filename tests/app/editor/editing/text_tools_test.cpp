#include "app/editor/editor_rig.h"
#include "editor/text/text_field.h"
#include "editor/text/tile_text_tools.h"
#include "test_program.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace swapgrid;

namespace {

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    QCoreApplication::processEvents();
}

void type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
}

const Tile& tileAt(rig::Window& window, int slot) {
    return *window.document().board().tiles[slot];
}

InPlaceEditor& editorOf(rig::Window& window) {
    return *window.findChild<InPlaceEditor*>();
}

void edit(rig::Window& window, int slot) {
    window.select({slot});
    press(Qt::Key_F2);
}

/// One section with a, a folded one with b, and one with c.
Board boardWithSections() {
    Board board = rig::boardOf("abc");
    for (const int slot : {2, 1, 0}) {
        board.tiles.insert(
            board.tiles.begin() + slot,
            makeTile({.title = QString::number(slot + 1), .isHeading = true, .folded = slot == 1}));
    }
    return board;
}

} // namespace

class TextToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { rig::freshStart(); }

    void tabGoesOnToTheNextTileAndEachIsOneUndoStep() {
        rig::Window window(rig::boardOf("a_bc"));
        edit(window, 0);
        QVERIFY(!QApplication::activeModalWidget());
        type("x1");
        press(Qt::Key_Tab);
        QCOMPARE(window.selected(), std::vector{2});
        type("y");
        press(Qt::Key_Return);
        QCOMPARE(window.letters(), "x1_yc");
        QVERIFY(editorOf(window).isHidden());
        QVERIFY(window.view().hasFocus());
        window.document().undoStack().undo();
        QCOMPARE(window.letters(), "x1_bc");
        window.document().undoStack().undo();
        QCOMPARE(window.letters(), "a_bc");
    }

    void aNoteHasSeveralLinesAndTabStaysInTheNotes() {
        rig::Window window(rig::boardOf("ab"));
        edit(window, 0);
        press(Qt::Key_Down);
        type("one");
        press(Qt::Key_Return);
        type("two");
        press(Qt::Key_Tab);
        QGuiApplication::clipboard()->setText(QStringLiteral("5\u00a0km <b>"));
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_Tab);
        QCOMPARE(tileAt(window, 0).note, "one\ntwo");
        QCOMPARE(tileAt(window, 1).note, QStringLiteral("5\u00a0km <b>"));
        QCOMPARE(window.letters(), "ab");
        QVERIFY(editorOf(window).isHidden());
    }

    void escapeDropsWhatWasTyped() {
        rig::Window window(rig::boardOf("ab"));
        edit(window, 1);
        type("x");
        press(Qt::Key_Escape);
        QCOMPARE(window.letters(), "ab");
        QVERIFY(!window.document().isModified());
        QVERIFY(editorOf(window).isHidden());
    }

    void aShortcutAClickAndClosingAllSeeWhatWasTyped() {
        rig::Window window(rig::boardOf("ab"));
        QString seen;
        window.addAction("Look", Qt::Key_F8, &window, [&] { seen = window.letters(); });
        edit(window, 0);
        type("x");
        press(Qt::Key_F8);
        QCOMPARE(seen, "xb");
        type("y");
        QTest::mouseClick(&window.status(), Qt::LeftButton);
        QCOMPARE(window.letters(), "xyb");

        rig::Window other(rig::boardOf("a"));
        edit(other, 0);
        type("z");
        const rig::Answer cancel("Cancel");
        QVERIFY(!other.close());
        QCOMPARE(other.letters(), "z");
    }

    void tabKeepsToHeadingsOrToTheTilesOnShow() {
        rig::Window window(boardWithSections());
        edit(window, 0);
        type("S");
        press(Qt::Key_Tab);
        type("A");
        press(Qt::Key_Return);
        edit(window, 1);
        press(Qt::Key_Tab);
        type("x");
        press(Qt::Key_Backtab);
        type("y");
        press(Qt::Key_Return);
        QCOMPARE(window.letters(), "SyAb3x");
    }

    void aTitleOfAMillionCharactersStaysWholeUntilItIsShortenedOnPurpose() {
        Board board;
        const QString huge(1'000'000, u'x');
        board.tiles = {makeTile({.title = huge})};
        rig::Window window(board);
        edit(window, 0);
        type("lost");
        press(Qt::Key_Tab);
        QVERIFY(!window.document().isModified());

        edit(window, 0);
        editorOf(window).focusNote();
        type("note");
        press(Qt::Key_Tab);
        QCOMPARE(tileAt(window, 0).note, "note");
        QVERIFY(tileAt(window, 0).title == huge);

        edit(window, 0);
        QTest::mouseClick(editorOf(window).findChild<QPushButton*>(), Qt::LeftButton);
        press(Qt::Key_Return);
        QCOMPARE(tileAt(window, 0).title, huge.left(1000));
    }

    void aPastePastTheLimitIsRefusedWithTheReason() {
        rig::Window window(rig::boardOf("a"));
        edit(window, 0);
        QGuiApplication::clipboard()->setText(QString(maxEditedLength + 1, u'x'));
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editorOf(window).findChild<QLabel*>()->text().contains("characters"));
        press(Qt::Key_Return);
        QCOMPARE(window.letters(), "a");
    }

    void thePanelFollowsTheCurrentTileAndUndo() {
        rig::Window window(rig::boardOf("ab"));
        window.view().setCurrentIndex(window.document().model().index(1));
        window.action("Notes Panel").trigger();
        const auto* note = qobject_cast<TextField*>(QApplication::focusWidget());
        QVERIFY(note);
        type("first");
        QTest::mouseClick(window.view().viewport(), Qt::LeftButton, {}, window.centreOf(0));
        window.wait(0);
        QCOMPARE(tileAt(window, 1).note, "first");
        QCOMPARE(note->text(), "");
        window.view().setCurrentIndex(window.document().model().index(1));
        window.wait(0);
        QCOMPARE(note->text(), "first");
        window.document().undoStack().undo();
        window.wait(0);
        QCOMPARE(note->text(), "");
    }

    void findStepsThroughTitlesNotesAndFileNames() {
        Board board;
        board.tiles = {makeTile({.title = "Hill", .image = "/lake/a.png"}),
                       makeTile({.title = "The LAKE"}), nullptr, makeTile({.note = "by a lake"}),
                       makeTile({.image = "/x/Lake2.png"})};
        rig::Window window(board);
        press(Qt::Key_F, Qt::ControlModifier);
        type("lake");
        const QLabel& position = *window.findChild<QLabel*>("matches");
        QCOMPARE(window.selected(), std::vector{1});
        QCOMPARE(position.text(), "1 of 3");
        for (const int expected : {3, 4, 1}) {
            press(Qt::Key_Return);
            QCOMPARE(window.selected(), std::vector{expected});
        }
        press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(position.text(), "3 of 3");
        type("s");
        QCOMPARE(position.text(), "No matches");
        press(Qt::Key_Escape);
        QVERIFY(window.view().hasFocus());
        QVERIFY(!window.document().isModified());
    }

    void onlyAStepUnfoldsTheSectionOfAMatch() {
        rig::Window window(boardWithSections());
        press(Qt::Key_F, Qt::ControlModifier);
        type("b");
        QCOMPARE(window.selected(), std::vector{2});
        QVERIFY(tileAt(window, 2).folded);
        press(Qt::Key_F3);
        QCOMPARE(window.selected(), std::vector{3});
        QVERIFY(!tileAt(window, 2).folded);
    }
};

SWAPGRID_TEST(text_tools_test, TextToolsTest)
#include "text_tools_test.moc"
