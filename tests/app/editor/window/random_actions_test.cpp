#include "app/editor/editor_rig.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QTemporaryDir>

#include <numeric>
#include <random>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// A user who does anything that the window allows. The menus are read, not listed here, so a new
/// command is tried without anyone having to think of it.
class RandomUser {
public:
    RandomUser(Window& window, unsigned seed, QStringList pictures)
        : m_window(window), m_random(seed), m_pictures(std::move(pictures)) {
        QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
        m_dialogWatch.start(0);
    }

    /// Returns what was done.
    QString act() {
        if (below(3) > 0)
            selectAtRandom();
        switch (below(20)) {
        case 0:
        case 1:
            return drag();
        case 2:
        case 3:
        case 4:
            return changeSetting();
        case 5:
            return addFiles();
        case 6:
            return dragWithKeys();
        case 7:
            return resize();
        case 8:
            return writeNotes();
        case 9:
            m_window.action(below(2) == 0 ? "Backs in Order" : "Backs Reversed").trigger();
            return "interleave";
        default:
            return triggerAction();
        }
    }

private:
    int below(qsizetype limit) { return static_cast<int>(m_random() % limit); }
    int count() { return m_window.document().board().count(); }

    void selectAtRandom() {
        std::vector<int> picked(count() > 0 ? below(4) : 0);
        std::ranges::generate(picked, [this] { return below(count()); });
        if (count() >= 4 && below(4) == 0) {
            picked.resize(4);
            std::iota(picked.begin(), picked.end(), below(count() - 3));
        }
        m_window.select(picked);
        if (!picked.empty())
            m_window.view().selectionModel()->setCurrentIndex(
                m_window.document().model().index(picked[0]), QItemSelectionModel::NoUpdate);
    }

    QString drag() {
        if (count() > 0) {
            const int from = below(count());
            m_window.view().scrollTo(m_window.document().model().index(from));
            m_window.drag(from, below(count()));
        }
        return "drag";
    }

    Qt::Key anyArrow() { return static_cast<Qt::Key>(Qt::Key_Left + below(4)); }

    QString dragWithKeys() {
        QWidget* view = &m_window.view();
        QTest::keyClick(view, Qt::Key_Space);
        QTest::keyClick(view, anyArrow());
        const Qt::Key last = anyArrow();
        QTest::keyClick(view, last, below(2) == 0 ? Qt::NoModifier : Qt::ShiftModifier);
        QTest::keyClick(view, Qt::Key_Space);
        return "drag with keys";
    }

    QString resize() {
        if (count() == 0 || below(2) == 0) {
            QTest::keyClick(&m_window.view(), anyArrow(), Qt::AltModifier);
            return "resize with keys";
        }
        const QModelIndex index = m_window.document().model().index(below(count()));
        m_window.view().scrollTo(index);
        m_window.wait(400);
        const QPoint corner = m_window.view().visualRect(index).bottomRight() - QPoint(2, 2);
        const QPoint goal = corner + QPoint{below(240) - 80, below(240) - 80};
        m_window.mouse(QEvent::MouseButtonPress, corner);
        m_window.mouse(QEvent::MouseMove, goal);
        m_window.wait(400);
        m_window.mouse(QEvent::MouseButtonRelease, goal);
        m_window.wait(400);
        return "resize by the corner";
    }

    QString writeNotes() {
        m_window.action("Edit Title and Note").trigger();
        if (!isTyping())
            return "no notes";
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        Window::enter("first line");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Tab, Qt::Key_B}) {
            if (isTyping())
                QTest::keyClick(QApplication::focusWidget(), key);
        }
        m_window.view().setFocus();
        return "notes";
    }
    static bool isTyping() { return qobject_cast<QPlainTextEdit*>(QApplication::focusWidget()); }

    QString changeSetting() {
        const QStringList numbers{"Columns", "Rows", "Gap", "Tile width", "Tile height"};
        const QStringList choices{"Headings", "Captions", "Numbers", "Shape", "Pictures"};
        const QStringList all =
            numbers + choices +
            QStringList{"Board title", "Flow", "Cells", "Cells", "Cells", "Swap", "Insert"};
        QString name = all.at(below(all.size()));
        if (numbers.contains(name)) {
            auto& box = m_window.control<QSpinBox>(name);
            box.setValue(box.minimum() + box.singleStep() * below(8));
        } else if (choices.contains(name)) {
            auto& box = m_window.control<QComboBox>(name);
            box.setCurrentIndex(below(box.count()));
        } else if (name == "Board title") {
            QTest::keyClicks(&m_window.control<QLineEdit>(name), "t");
        } else {
            m_window.control<QRadioButton>(name).click();
        }
        return name;
    }

    QString addFiles() {
        const InsertPlace place{below(count() + 1), Gaps::Fill, {below(3), below(4)}};
        const QStringList folder{QFileInfo(m_pictures.front()).path()};
        m_window.inserter().take(
            below(4) == 0 ? folder : m_pictures.mid(below(m_pictures.size()), 2), place);
        return "files";
    }

    static void collectActions(const QMenu& menu, QList<QAction*>& actions) {
        for (QAction* action : menu.actions()) {
            if (!action->isEnabled() || action->isSeparator())
                continue;
            if (const QMenu* submenu = QMenu::menuInAction(action))
                collectActions(*submenu, actions);
            else
                actions.append(action);
        }
    }

    QString triggerAction() {
        QList<QAction*> actions;
        for (const char* title : {"Edit", "Tiles", "Sections", "Arrange"})
            collectActions(*QMenu::menuInAction(&m_window.action(title)), actions);
        QAction* action = actions.at(below(actions.size()));
        QString text = action->text();
        action->trigger();
        if (isTyping())
            Window::enter("typed");
        m_window.view().setFocus();
        return text;
    }

    void answerDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->inherits("QProgressDialog"))
            return;
        if (qobject_cast<QFileDialog*>(dialog) || qobject_cast<QMessageBox*>(dialog)) {
            dialog->close();
            return;
        }
        for (QSpinBox* box : dialog->findChildren<QSpinBox*>())
            box->setValue(1 + below(4));
        if (auto* color = dialog->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly))
            color->setText("teal");
        // As a user would: by its OK button if that is enabled, or else by giving up.
        for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
            const auto* box = qobject_cast<QDialogButtonBox*>(button->parent());
            if (box && box->buttonRole(button) == QDialogButtonBox::AcceptRole)
                button->click();
        }
        if (dialog->isVisible())
            dialog->reject();
    }

    Window& m_window;
    std::mt19937 m_random;
    QStringList m_pictures;
    QTimer m_dialogWatch;
};

/// The rules of the drag are not undo steps, so they are left out.
QByteArray textOf(Board board) {
    board.drag = {};
    return boardText(board, "/");
}

/// Empty if the board is as every board must be.
QString faultOf(Window& window) {
    const Board& board = window.document().board();
    const bool hasCells = board.grid.layout == LayoutKind::Cells;
    for (const TilePtr& tile : board.tiles) {
        if (hasCells != (tile && tile->cell) || (hasCells && tile->isHeading))
            return "a slot does not suit the layout";
        if (isHeading(tile) && (tile->pinned || tile->span != QSize(1, 1) || tile->rotate != 0))
            return "a heading was treated as a tile";
    }
    if (hasCells && (!isInReadingOrder(board) || mapOf(board).contains(u'#')))
        return "tiles overlap or are out of order: " + mapOf(board);
    if (*window.document().model().attributes() != attributesOf(board.tiles))
        return "the model's attributes are stale";
    const Result<Board> reread = parseBoard(textOf(board), "/");
    if (!reread)
        return reread.error().message;
    return textOf(*reread) == textOf(board) ? QString() : "the board reads back differently";
}

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        for (const QColor color : {Qt::red, Qt::green, Qt::blue, Qt::gray}) {
            QImage picture(12, 8, QImage::Format_RGB32);
            picture.fill(color);
            m_pictures.append(m_folder.filePath(color.name().mid(1) + ".png"));
            QVERIFY(picture.save(m_pictures.back()));
        }
    }
    void init() { freshStart(); }

    void undoingEverythingGivesTheFirstBoard() {
        // The runs prove nothing about an edit that they never made, so they go on until these are.
        QStringList neverMade{"Add Files",
                              "Add Card",
                              "Add Empty Slot",
                              "Paste",
                              "Duplicate",
                              "Delete",
                              "Resize",
                              "Switch to Cells",
                              "Switch to Flow",
                              "Close Gaps",
                              "Columns",
                              "Rows",
                              "Captions",
                              "Board title",
                              "Add Section",
                              "Section from Selection",
                              "Move to Section",
                              "Rename Section",
                              "Section Colour",
                              "Fold Section",
                              "Exclude Section",
                              "Delete Heading",
                              "Edit Text",
                              "Rotate",
                              "Interleave",
                              "Sort",
                              "Shuffle",
                              "Reverse",
                              "Pin"};
        const int fewestRuns = std::max(qEnvironmentVariableIntValue("SWAPGRID_RANDOM_RUNS"), 12);
        for (int seed = 0; seed < fewestRuns || (!neverMade.isEmpty() && seed < 150); ++seed) {
            actAndUndo(seed);
            if (QTest::currentTestFailed())
                return;
            neverMade.removeIf(
                [this](const QString& edit) { return !m_edits.filter(edit).isEmpty(); });
        }
        QVERIFY2(neverMade.isEmpty(), qPrintable("never made: " + neverMade.join(", ")));
    }

private:
    void actAndUndo(int seed) {
        const std::array boards{boardOf("abC_deFg_h"), boardOf("a1bC_2d34eFg"),
                                cellBoardOf("aab./aaCd/e.ff")};
        Board board = boards.at(seed % boards.size());
        Tile picture = *board.tiles[0];
        picture.image = m_pictures.front();
        picture.note = "two\nlines";
        board.tiles[0] = makeTile(std::move(picture));
        board.grid.tileWidth = board.grid.tileHeight = 64;
        board.drag.mode = seed % 2 == 0 ? Mode::Swap : Mode::Insert;
        board.drag.sizes = seed % 4 == 0 ? Sizes::Stay : Sizes::Travel;
        QGuiApplication::clipboard()->setText("x\ny");
        Window window(board);
        RandomUser user(window, seed, m_pictures);
        QUndoStack& stack = window.document().undoStack();
        QStringList done{QString("seed %1").arg(seed)};
        for (int step = 0; step < 80; ++step) {
            done.append(user.act());
            const QString fault = faultOf(window);
            QVERIFY2(fault.isEmpty(), qPrintable(fault + " after " + done.join(", ")));
        }
        const int steps = stack.index();
        QVERIFY(steps >= 10);
        const QByteArray last = textOf(window.document().board());
        while (stack.canUndo()) {
            m_edits.append(stack.undoText());
            stack.undo();
            const QString fault = faultOf(window);
            QVERIFY2(fault.isEmpty(), qPrintable(fault + " on undoing " + done.join(", ")));
        }
        QCOMPARE(textOf(window.document().board()), textOf(board));
        stack.setIndex(steps);
        QCOMPARE(textOf(window.document().board()), last);
    }

    QTemporaryDir m_folder;
    QStringList m_pictures;
    QStringList m_edits; // the names of all the undo steps that were made
};

SWAPGRID_TEST(random_actions_test, RandomActionsTest)
#include "random_actions_test.moc"
