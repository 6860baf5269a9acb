#include "app/editor/editor_rig.h"
#include "formats/board_file.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QTemporaryDir>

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
        switch (below(12)) {
        case 0:
        case 1:
            return drag();
        case 2:
            return changeSetting();
        case 3:
            return addFiles();
        case 4:
            return pressKeys();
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

    QString pressKeys() {
        QWidget* view = &m_window.view();
        const auto arrow = [this] { return static_cast<Qt::Key>(Qt::Key_Left + below(4)); };
        QTest::keyClick(view, Qt::Key_Space);
        QTest::keyClick(view, arrow());
        QTest::keyClick(view, arrow(), below(2) == 0 ? Qt::NoModifier : Qt::ControlModifier);
        QTest::keyClick(view, Qt::Key_Space);
        return "keys";
    }

    QString changeSetting() {
        const QStringList numbers{"Columns", "Rows", "Gap"};
        const QStringList choices{"Headings", "Captions", "Numbers", "Shape", "Pictures"};
        QString name = (numbers + choices + QStringList{"Flow", "Cells", "Cells"}).at(below(11));
        if (numbers.contains(name))
            m_window.control<QSpinBox>(name).setValue(1 + below(7));
        else if (choices.contains(name))
            m_window.control<QComboBox>(name).setCurrentIndex(below(2));
        else
            m_window.control<QRadioButton>(name).click();
        return name;
    }

    QString addFiles() {
        const InsertPlace place{below(count() + 1), Gaps::Fill, {below(3), below(4)}};
        m_window.inserter().take(m_pictures.mid(below(m_pictures.size()), 2), place);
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
        if (qobject_cast<QPlainTextEdit*>(QApplication::focusWidget()))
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
        dialog->accept();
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

    void undoingEverythingGivesTheFirstBoard_data() {
        QTest::addColumn<int>("seed");
        const int runs = std::max(qEnvironmentVariableIntValue("SWAPGRID_RANDOM_RUNS"), 9);
        for (int seed = 0; seed < runs; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void undoingEverythingGivesTheFirstBoard() {
        QFETCH(int, seed);
        const std::array boards{boardOf("abC_deFg_h"), boardOf("a1bC_2d34eFg"),
                                cellBoardOf("aab./aaCd/e.ff")};
        Board board = boards.at(seed % boards.size());
        board.grid.tileWidth = board.grid.tileHeight = 64;
        board.drag.mode = seed % 2 == 0 ? Mode::Swap : Mode::Insert;
        board.drag.sizes = seed % 4 == 0 ? Sizes::Stay : Sizes::Travel;
        QGuiApplication::clipboard()->setText("x\ny");
        Window window(board);
        RandomUser user(window, seed, m_pictures);
        QUndoStack& stack = window.document().undoStack();
        QStringList done;
        for (int step = 0; step < 80; ++step) {
            done.append(user.act());
            const QString fault = faultOf(window);
            QVERIFY2(fault.isEmpty(), qPrintable(fault + " after " + done.join(", ")));
        }
        const int steps = stack.index();
        QVERIFY(steps >= 10);
        const QByteArray last = textOf(window.document().board());
        while (stack.canUndo()) {
            stack.undo();
            QCOMPARE(faultOf(window), QString());
        }
        QCOMPARE(textOf(window.document().board()), textOf(board));
        stack.setIndex(steps);
        QCOMPARE(textOf(window.document().board()), last);
    }

private:
    QTemporaryDir m_folder;
    QStringList m_pictures;
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
