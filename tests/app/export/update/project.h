#pragma once

#include "app/export/run_export.h"
#include "app/export/scratch.h"
#include "export/files/rename_journal.h"
#include "formats/board_file.h"

#include <QBuffer>
#include <QDateTime>
#include <QTest>

namespace swapgrid {

/// A folder with originals, boards and copies, and with a trash of its own.
class Project {
public:
    Project() { qputenv("XDG_DATA_HOME", QFile::encodeName(scratch.path("data"))); }

    /// A small PNG that differs for each `number`, and always has the same length.
    static QByteArray pictureBytes(int number) {
        QImage image(8, 6, QImage::Format_RGB32);
        image.fill(Qt::darkGreen);
        image.setText("number", QString::number(100'000 + number));
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    [[nodiscard]] QString path(const QString& name) const { return scratch.path(root + name); }
    QString write(const QString& name, const QByteArray& bytes) {
        return scratch.write(root + name, bytes);
    }
    [[nodiscard]] QByteArray read(const QString& name) const { return scratch.read(root + name); }
    void remove(const QString& name) const { QVERIFY(QFile::remove(path(name))); }
    void setModified(const QString& name, const QDateTime& time) const {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(time, QFile::FileModificationTime));
    }

    /// Gives the project's folder another name.
    void move() {
        const QString old = std::exchange(root, u'm' + root);
        QVERIFY(QDir().rename(scratch.path(old), scratch.path(root)));
    }

    [[nodiscard]] Board board(const QString& name = "a") const {
        Progress progress;
        QStringList notes;
        return *readBoardAfterRename(path(name + ".swapgrid"), progress, notes);
    }
    void save(const Board& board, const QString& name = "a") const {
        QVERIFY(writeBoard(board, path(name + ".swapgrid")));
    }
    void edit(const std::function<void(std::vector<TilePtr>&)>& change) const {
        Board edited = board();
        change(edited.tiles);
        save(edited);
    }

    Result<ExportReport> copy(const ExportOptions::Values& options, const ExportScope& scope = {},
                              const QString& name = "a") const {
        return runExport(board(name), path(name + ".swapgrid"),
                         copiesRequest(path("out"), options, scope));
    }

    /// Renames board a's originals, or with no pattern takes the last rename back.
    Status rename(const QString& pattern) const {
        const Board renamed = board();
        const RenameHistory history = *readRenameHistory(path("a.swapgrid"));
        Progress progress;
        const Result<RenamePlan> plan = pattern.isEmpty()
                                            ? planRenameUndo(renamed, history)
                                            : planRename(renamed, history, pattern, progress);
        return plan ? runRename(*plan, path("a.swapgrid"), progress) : plan.error();
    }

    [[nodiscard]] QString copies() const { return scratch.files(root + "out").join(u' '); }
    [[nodiscard]] QString trash() const { return scratch.files("data/Trash/files").join(u' '); }

    Scratch scratch;
    QString root = "p/";
};

} // namespace swapgrid
