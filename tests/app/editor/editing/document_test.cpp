#include "app/editor/editor_rig.h"
#include "board/arranging.h"
#include "board/board_layout.h"
#include "editor/document/starting_points.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QAbstractItemModelTester>
#include <QTextDocument>

using namespace swapgrid;
using namespace swapgrid::rig;

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { freshStart(); }

    void theModelAnnouncesEveryKindOfStepAndItsUndoing() {
        Document document;
        BoardModel& model = document.model();
        const QAbstractItemModelTester tester(&model);
        document.reset(boardOf("abC_d"), {}, Document::State::Clean);
        const QPersistentModelIndex followed = model.index(1);
        document.perform("add", *insertEdit(model, boardOf("xy").tiles, {0}));
        document.perform("delete", removeEdit(model, SlotSet::of({0})));
        document.perform("swap", arrangeEdit(model, {3, 0}, {}));
        document.perform("clear", clearEdit(model, SlotSet::of({1})));
        QCOMPARE(lettersOf(model.board().tiles), "b_Cy_d");
        QCOMPARE(followed.row(), 0);
        document.undoStack().setIndex(0);
        QCOMPARE(lettersOf(model.board().tiles), "abC_d");
        QCOMPARE(followed.row(), 1);
        QVERIFY(!document.isModified());
    }

    void aRunOfChangesToOneSettingIsOneUndoStep() {
        Document document;
        document.reset(boardOf("ab"), {}, Document::State::Clean);
        for (const int gap : {14, 16, 18})
            document.setGrid("Gap", {.columns = 4, .gap = gap});
        document.setTitle("Trip");
        QCOMPARE(document.undoStack().count(), 2);
        document.setTitle({});
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QCOMPARE(document.board().grid.gap, 12);
        QVERIFY(!document.isModified());
    }

    void aDragRuleMarksTheBoardModifiedUntilItIsSetBack() {
        Document document;
        document.reset(boardOf("ab"), {}, Document::State::Clean);
        document.setDragOptions({.mode = Mode::Insert});
        QVERIFY(document.isModified());
        QCOMPARE(document.undoStack().count(), 0);
        document.setDragOptions({});
        QVERIFY(!document.isModified());
    }

    void aTitleIsPlainTextInItsToolTip() {
        const QString title = "<b>bold</b> &amp; <img src=x>";
        BoardModel model;
        Board board;
        board.tiles = {makeTile({.title = title})};
        model.setBoard(board);
        QTextDocument shown;
        shown.setHtml(model.index(0).data(Qt::ToolTipRole).toString());
        QCOMPARE(shown.toPlainText(), title);
    }

    void aLivingWindowsRecoveryCopyIsNotOfferedToAnother() {
        QString path;
        {
            const RecoverySlot slot;
            path = slot.path();
            QVERIFY(slot.write({boardOf("ba"), {"/somewhere/b.swapgrid", {12, 34, true}}}));
            QVERIFY(RecoverySlot::abandoned().empty());
        }
        const auto abandoned = RecoverySlot::abandoned();
        QCOMPARE(std::ssize(abandoned), 1);
        Progress progress;
        const Result<RecoverySlot::Copy> copy = abandoned.front()->read(progress);
        abandoned.front()->discard();
        QCOMPARE(lettersOf(copy->board.tiles), "ba");
        QVERIFY(copy->board.unknown.isEmpty());
        QCOMPARE(copy->origin.path, "/somewhere/b.swapgrid");
        QVERIFY(copy->origin.stamp == (FileStamp{12, 34, true}));
        QVERIFY(!QFile::exists(path));
    }

    void aRecoveryCopyFollowsAnEditAndGoesWithItsUndo() {
        Document document;
        Recovery recovery(document);
        auto slot = std::make_unique<RecoverySlot>();
        const QString path = slot->path();
        recovery.takeOver(std::move(slot));
        int percent = 0;
        connect(&recovery, &Recovery::progressed, this, [&](int now) { percent = now; });
        document.perform("add",
                         *insertEdit(document.model(), boardOf("xy").tiles, {0, Gaps::Keep}));
        QTRY_COMPARE_WITH_TIMEOUT(percent, 100, 30'000);
        QCOMPARE(lettersOf(readBoard(path)->tiles), "xy");
        document.undoStack().undo();
        QTRY_VERIFY(!QFile::exists(path));
    }

    void theSampleIsACellBoardWithSpansAndAPin() {
        QCOMPARE(sampleBoard().grid.layout, LayoutKind::Cells);
        const SlotAttributes attributes = attributesOf(sampleBoard().tiles);
        QVERIFY(attributes.count >= 24);
        QVERIFY(attributes.spans.size() >= 2);
        QCOMPARE(attributes.pinned.size(), 1);
    }
};

SWAPGRID_TEST(document_test, DocumentTest)
#include "document_test.moc"
