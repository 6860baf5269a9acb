#include "app/editor/editor_rig.h"
#include "app/pictures/sample_pictures.h"
#include "editor/panel/comparison_box.h"
#include "test_program.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTemporaryDir>

#include <optional>

using namespace swapgrid;
using namespace swapgrid::rig;

class SaveTraceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { freshStart(); }

    void aTraceReplacesNoInput_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("isInput");
        QTest::newRow("the board") << "board.json" << true;
        QTest::newRow("a companion") << "a.json" << true;
        QTest::newRow("another file") << "old.json" << false;
    }
    void aTraceReplacesNoInput() {
        QFETCH(QString, target);
        QFETCH(bool, isInput);
        const QTemporaryDir folder;
        const QString path = samples::saved(folder.filePath(target), "precious");
        Board board = boardOf("bc");
        board.tiles.push_back(makeTile(
            {.image = folder.filePath("a.png"), .companions = {folder.filePath("a.json")}}));
        Window window;
        window.document().reset(board, {folder.filePath("board.json")}, Document::State::Clean);
        window.wait(400);
        window.drag(0, 1);
        ComparisonBox box(window.recorder(), window.document());
        box.show();

        std::optional<Answer> refusal;
        const Answer choice([&](QWidget& widget) {
            auto& dialog = dynamic_cast<QFileDialog&>(widget);
            dialog.setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
            refusal.emplace("OK");
        });
        box.findChild<QPushButton*>()->click();
        QVERIFY(refusal);
        QCOMPARE(refusal->text().contains("would destroy"), isInput);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll() == "precious", isInput);
    }
};

SWAPGRID_TEST(save_trace_test, SaveTraceTest)
#include "save_trace_test.moc"
