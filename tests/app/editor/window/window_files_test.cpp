#include "app/drag_point.h"
#include "app/editor/editor_rig.h"
#include "editor/widgets/run_task.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QProgressDialog>
#include <QTemporaryDir>
#include <QThread>

using namespace swapgrid;
using namespace swapgrid::rig;

class WindowFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        freshStart();
        m_folder.emplace();
    }

    void narrowingSavingAndWideningLosesNothing() {
        Board board = boardOf("abC_efghijkl");
        board.grid.columns = 0;
        board.tiles[0] = makeTile({.id = "a", .title = "a", .span = {4, 2}});
        Window window(board);
        window.settingsDock().hide();
        window.wait(200);
        const int columns = window.view().shownColumns();
        window.resize(260, 500);
        window.wait(200);
        QCOMPARE(window.view().shownColumns(), 1);
        QVERIFY(window.files().saveTo(path("b.swapgrid")));
        window.resize(1100, 700);
        QVERIFY(window.files().open({path("b.swapgrid")}));
        window.wait(200);
        QCOMPARE(window.view().shownColumns(), columns);
        QCOMPARE(boardText(window.document().board(), "/"), boardText(board, "/"));
        QCOMPARE(BoardFiles::recentFiles(), QStringList{path("b.swapgrid")});
    }

    void aFailedOpenNamesTheCauseAndLeavesTheBoard() {
        write("bad.swapgrid", R"({"tiles": [{"id": "<b>"}, {"id": "<b>"}]})");
        Window window(boardOf("abc"));
        const Answer answer("OK");
        QVERIFY(!window.files().open({path("bad.swapgrid")}));
        QVERIFY2(answer.text().contains("bad.swapgrid: tile 2"), qPrintable(answer.text()));
        QCOMPARE(window.letters(), "abc");
    }

    void aFailedSaveSaysSoAndTheWorkStaysUnsaved() {
        Window window(boardOf("abc"));
        window.drag(0, 1);
        const Answer answer("OK");
        QVERIFY(!window.files().saveTo(path("no/such/folder.swapgrid")));
        QVERIFY(answer.text().contains("not saved"));
        QVERIFY(window.isWindowModified());
    }

    void closingAsksAboutUnsavedChanges() {
        Window window(boardOf("abc"));
        QVERIFY(window.files().saveTo(path("b.swapgrid")));
        window.drag(0, 1);
        const Answer cancelling("Cancel");
        QVERIFY(!window.close());
        window.resize(700, 500);
        const Answer saving([](QWidget& box) {
            qobject_cast<QMessageBox*>(&box)->button(QMessageBox::Save)->click();
        });
        QVERIFY(window.close());
        QCOMPARE(lettersOf(readBoard(path("b.swapgrid"))->tiles), "bac");
        QCOMPARE(MainWindow().size(), QSize(700, 500));
    }

    void saveAsksBeforeReplacingAFileThatChangedOnDisk() {
        Window window(boardOf("abc"));
        QVERIFY(window.files().saveTo(path("b.swapgrid")));
        QVERIFY(writeBoard(boardOf("other"), path("b.swapgrid")));
        const Answer declining("Cancel");
        QVERIFY(!window.files().save());
        QCOMPARE(lettersOf(readBoard(path("b.swapgrid"))->tiles), "other");
        const Answer agreeing("Replace");
        QVERIFY(window.files().save());
        QCOMPARE(lettersOf(readBoard(path("b.swapgrid"))->tiles), "abc");
        const Answer unwanted("Cancel");
        QVERIFY(window.files().save());
        QVERIFY(!unwanted.wasAsked());
    }

    void droppedFilesLandAtTheSlotUnderThePointer() {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(picture("y.png", Qt::red)),
                       QUrl::fromLocalFile(picture("x.png", Qt::red)),
                       QUrl::fromLocalFile(path("gone.png"))});
        Window window(boardOf("abc"));
        const DragPoint point = window.centreOf(1);
        const Qt::DropActions offered = Qt::MoveAction | Qt::CopyAction;
        QDragEnterEvent enter(point, offered, &files, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop(point, offered, &files, Qt::LeftButton, Qt::ShiftModifier);
        const Answer answer("OK");
        QApplication::sendEvent(window.view().viewport(), &enter);
        QApplication::sendEvent(window.view().viewport(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QTRY_VERIFY(answer.text().contains("gone.png"));
        QCOMPARE(window.letters(), "axybc");
        QCOMPARE(window.view().insertionSlotAt(window.centreOf(4) + QPoint(200, 0)), 5);
    }

    void aFolderOpensInNaturalOrderAndInsertMode() {
        for (const char* name : {"p10.png", "p2.PNG", "p1.png"})
            picture(name, Qt::red);
        Window window;
        QVERIFY(window.files().open({m_folder->path()}));
        QCOMPARE(window.letters(), "p1p2p10");
        QCOMPARE(window.view().mode(), Mode::Insert);
        QTRY_COMPARE(colorAt(window, 0), QColor(Qt::red));
    }

    void aFolderWithOneBoardAndNoPicturesOpensThatBoard() {
        write("sent.swapgrid", R"({"tiles": [{"title": "a"}]})");
        Window window;
        QVERIFY(window.files().open({m_folder->path()}));
        QCOMPARE(window.document().origin().path, path("sent.swapgrid"));
        picture("p.png", Qt::red);
        QVERIFY(window.files().open({m_folder->path()}));
        QCOMPARE(window.letters(), "p");
    }

    void aSortAfterAddingTwoBatchesSortsTheWholeBoard() {
        Window window;
        window.inserter().take(QStringList{picture("a.png", Qt::red), picture("c.png", Qt::red)},
                               {0});
        window.inserter().take(QStringList{picture("b.png", Qt::red), picture("d.png", Qt::red)},
                               {2});
        window.action("By Name").trigger();
        QCOMPARE(window.letters(), "abcd");
    }

    void pastedPictureDataIsKeptBesideTheBoard() {
        QGuiApplication::clipboard()->setImage(QImage(picture("seed.png", Qt::green)));
        Window window;
        window.action("Paste").trigger();
        QTRY_COMPARE(colorAt(window, 0), QColor(Qt::green));
        QVERIFY(window.files().saveTo(path("chart.swapgrid")));
        const QString kept = readBoard(path("chart.swapgrid"))->tiles.at(0)->image;
        QVERIFY(kept.startsWith(path("chart_pictures/")));
        QCOMPARE(window.document().board().tiles.at(0)->image, kept);
        QCOMPARE(colorAt(window, 0), QColor(Qt::green));
        QVERIFY(!window.isWindowModified());
    }

    void pastedLinesBecomeCards() {
        QGuiApplication::clipboard()->setText("x\r\ny\r\n#ff0000\r\n");
        Window window;
        window.action("Paste").trigger();
        QCOMPARE(window.document().board().count(), 3);
        QCOMPARE(window.document().board().tiles[2]->color, "#ff0000");
        QVERIFY(window.selected().empty());
    }

    void missingPicturesAreRelinkedInOneStep() {
        QDir(m_folder->path()).mkdir("moved");
        const QString found = picture("moved/a.png", Qt::blue);
        Board board;
        board.tiles = {makeTile({.image = path("old/a.png")})};
        Window window(board);
        QTRY_VERIFY(window.view().lacksPictures());
        const Answer answer([&](QWidget& dialog) {
            qobject_cast<QFileDialog*>(&dialog)->selectFile(path("moved"));
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        window.action("Find Missing Pictures").trigger();
        QCOMPARE(window.document().board().tiles[0]->image, found);
        QCOMPARE(window.document().undoStack().count(), 1);
        QTRY_COMPARE(colorAt(window, 0), QColor(Qt::blue));
        QVERIFY(!window.view().lacksPictures());
    }

    void picturesOffScreenAreNeverAskedFor() {
        Board board;
        board.grid.columns = 4;
        for (int n = 0; n < 50'000; ++n)
            board.tiles.push_back(makeTile({.image = path(QStringLiteral("%1.jpg").arg(n))}));
        Window window;
        QSet<QString> looked;
        connect(&window.view().thumbnails(), &Thumbnails::pictureChanged, &window,
                [&](const Picture& shown) { looked.insert(shown.file); });
        window.document().reset(board, {}, Document::State::Clean);
        window.wait(200);
        QTRY_VERIFY(looked.size() >= 12);
        window.view().scrollToBottom();
        QTRY_VERIFY(looked.contains(path("49999.jpg")));
        QVERIFY(looked.size() <= 40);
    }

    void longWorkLeavesTheWindowAliveAndCanBeCancelled() {
        Window window(boardOf("abc"));
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, &window, [&] {
            auto* dialog = window.findChild<QProgressDialog*>();
            if (dialog && !window.close())
                dialog->findChild<QAbstractButton*>()->click();
        });
        canceller.start(0);
        const auto value =
            runTask(&window, "Working", "Failed", [](Progress& progress) -> Result<int> {
                while (!progress.isCancelled())
                    QThread::yieldCurrentThread();
                return Progress::cancelled();
            });
        QVERIFY(!value);
        QVERIFY(window.isVisible());
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QString picture(const QString& name, const QColor& color) {
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(color);
        image.save(path(name), "PNG");
        return path(name);
    }

    static QColor colorAt(Window& window, int slot) {
        window.wait(200);
        return window.view().viewport()->grab().toImage().pixelColor(window.centreOf(slot));
    }

    std::optional<QTemporaryDir> m_folder;
};

SWAPGRID_TEST(window_files_test, WindowFilesTest)
#include "window_files_test.moc"
