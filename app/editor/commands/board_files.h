#pragma once

#include "editor/document/document.h"
#include "import/import_report.h"

class QWidget;

namespace swapgrid {

/// Starts, opens and saves a window's board. A failure leaves the open board as it is.
class BoardFiles : public QObject {
    Q_OBJECT

public:
    BoardFiles(Document& document, QWidget& window) : m_document(document), m_window(window) {}

    /// Asks about unsaved changes, and returns whether the board may now be closed.
    [[nodiscard]] bool mayDiscard();

    void startNew();
    bool openSample();
    void askOpen();
    void askOpenFolder();
    /// A board file, or pictures, folders and lists to make a board of.
    bool open(const QStringList& paths);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    [[nodiscard]] static QStringList recentFiles();
    static void clearRecentFiles();

Q_SIGNALS:
    void reported(const QString& message);
    void windowWanted();
    void boardOpened();
    void inputsOpened(const swapgrid::ImportReport& report);

private:
    bool openBoard(const QString& path);
    bool openInputs(const QStringList& paths);

    Document& m_document;
    QWidget& m_window;
};

class EditorContext;

/// Numbers the board's originals where they are, after showing every change. It saves the board.
void renameOriginals(EditorContext& editor, BoardFiles& files);

} // namespace swapgrid
