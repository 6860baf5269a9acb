#include "app/editor/editor_rig.h"
#include "app/export/sample_pdf.h"
#include "app/export/scratch.h"
#include "editor/document/recovery.h"
#include "editor/exporting/rename_dialog.h"
#include "formats/board_file.h"
#include "has_poppler.h"
#include "has_qpdf.h"
#include "test_program.h"

#include <QProcess>

#include <csignal>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

void typeNote(Window& window, const char* text) {
    window.select({1});
    window.view().setCurrentIndex(window.document().model().index(1));
    QTest::keyClick(&window.view(), Qt::Key_F2);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
    QTest::keyClicks(QApplication::focusWidget(), text);
}

/// The order and the second tile's note in the one recovery copy; empty if there is none.
QString recoveryCopy() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/recovery");
    const Result<Board> board =
        readBoard(folder.filePath(folder.entryList({"*.swapgrid"}).value(0)));
    return board ? lettersOf(board->tiles) + u' ' + board->tiles[1]->note : QString();
}

/// A window that is told to end in the middle of its work.
int terminatedWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName(argv[argc - 2]);
    QCoreApplication::setApplicationName(argv[argc - 1]);
    Window window(boardOf("abc"));
    window.drag(0, 1);
    typeNote(window, "last words");
    std::raise(SIGTERM);
    return QApplication::exec();
}

const tests::Registration terminatedWindowProgram("terminated_window", terminatedWindow);

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { freshStart(); }

    void aNoteIsInTheRecoveryCopyWhileItIsTyped() {
        Window window(boardOf("abc"));
        typeNote(window, "a long note");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopy(), "abc a long note", 30'000);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QTRY_COMPARE(recoveryCopy(), "");
    }

    void aRequestToEndWritesTheRecoveryCopyFirst() {
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(),
                      {"terminated_window", QCoreApplication::organizationName(),
                       QCoreApplication::applicationName()});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QCOMPARE(recoveryCopy(), "bac last words");
    }

    void renamingTheOriginalsIsAnUndoStepThatSavesTheBoard() {
        Scratch scratch;
        Window window(
            boardOfPictures({scratch.write("p/b.jpg", "B"), scratch.write("p/a.jpg", "A")}));
        QVERIFY(window.files().saveTo(scratch.path("tv.swapgrid")));
        window.drag(0, 1);
        const Answer answer([](QWidget& dialog) {
            QTRY_VERIFY(!qobject_cast<RenameDialog*>(&dialog)->isPlanning());
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        window.action("Rename Originals").trigger();
        const auto verify = [&](const QStringList& names) {
            QTRY_VERIFY(!window.isWindowModified());
            QCOMPARE(scratch.files("p"), names);
            QCOMPARE(scratch.read(window.document().board().tiles[0]->image), "A");
            QCOMPARE(scratch.read(readBoard(scratch.path("tv.swapgrid"))->tiles[0]->image), "A");
        };
        verify({"001_a.jpg", "002_b.jpg"});
        scratch.write("p/001_a.xmp", "edits made since");
        window.undo();
        verify({"a.jpg", "a.xmp", "b.jpg"});
        window.document().undoStack().redo();
        verify({"001_a.jpg", "001_a.xmp", "002_b.jpg"});
    }

    void theWindowOffersTheNewPagesOfAChangedDocument() {
        if (SWAPGRID_HAS_QPDF + SWAPGRID_HAS_POPPLER < 2)
            QSKIP("Built without qpdf or Poppler");
        Scratch scratch;
        Window window;
        QVERIFY(window.files().open({scratch.write("d.pdf", pdfOfLetters("abc"))}));
        QTRY_VERIFY(!window.document().board().documents.isEmpty());
        QVERIFY(!window.isWindowModified());
        window.select({1});
        window.action("Delete").trigger();

        scratch.write("d.pdf", pdfOfLetters("xabc"));
        QTRY_VERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.letters(), "d, page 1d, page 2d, page 4");
        QCOMPARE(window.selected(), std::vector{0});
        QTRY_VERIFY(!window.offer());
        window.undo();
        QTRY_VERIFY(window.offer());
    }
};

SWAPGRID_TEST(nothing_lost_test, NothingLostTest)
#include "nothing_lost_test.moc"
