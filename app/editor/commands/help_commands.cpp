#include "editor/commands/menus.h"

#include "editor/commands/board_files.h"
#include "pictures/metadata.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace swapgrid {
namespace {

QList<QStringList> shortcutsIn(const QMenu& top) {
    QList<QStringList> rows;
    QList<QAction*> pending = top.actions();
    while (!pending.isEmpty()) {
        const QAction* action = pending.takeFirst();
        if (const QMenu* menu = QMenu::menuInAction(action))
            pending = menu->actions() + pending;
        else if (!action->shortcut().isEmpty())
            rows.append(
                {plainLabel(*action), action->shortcut().toString(QKeySequence::NativeText)});
    }
    return rows;
}

void addShortcuts(QTreeWidget& sheet, const QString& title, const QList<QStringList>& rows) {
    if (rows.isEmpty())
        return;
    auto* section = new QTreeWidgetItem(&sheet, {title});
    QFont bold = sheet.font();
    bold.setBold(true);
    section->setFont(0, bold);
    for (const QStringList& row : rows)
        section->addChild(new QTreeWidgetItem(row));
    section->setExpanded(true);
}

/// The board's own keys and gestures, then every shortcut in the window's menus.
void showShortcuts(QMainWindow& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Shortcuts"));
    auto* sheet = new QTreeWidget;
    sheet->setAccessibleName(dialog.windowTitle());
    sheet->setColumnCount(2);
    sheet->setHeaderHidden(true);
    sheet->setRootIsDecorated(false);
    sheet->setItemsExpandable(false);
    sheet->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    addShortcuts(
        *sheet, QObject::tr("On the board"),
        {{QObject::tr("Move the focus"), QObject::tr("Arrows, Home, End, Page Up, Page Down")},
         {QObject::tr("Find a title"), QObject::tr("Type its beginning")},
         {QObject::tr("Select a run"), QObject::tr("Shift+click, Shift+arrows")},
         {QObject::tr("Select one more"), QObject::tr("Ctrl+click, Ctrl+Space")},
         {QObject::tr("Lift"), QObject::tr("Space, or a long press")},
         {QObject::tr("Resize"), QObject::tr("Alt+arrows, or drag an edge")},
         {QObject::tr("Send to a section"), QObject::tr("1 to 9")},
         {QObject::tr("Large preview"), QObject::tr("Enter, or a double click")},
         {QObject::tr("Zoom"), QObject::tr("Ctrl+wheel, or a pinch")}});
    addShortcuts(*sheet, QObject::tr("While a tile is lifted"),
                 {{QObject::tr("Move it"), QObject::tr("Arrows, Home, End, Page Up, Page Down")},
                  {QObject::tr("Drop it"), QObject::tr("Space or Enter")},
                  {QObject::tr("The other of swap and insert"), QObject::tr("Hold Shift")},
                  {QObject::tr("Cancel"), QObject::tr("Escape, or a right click")}});
    for (const QAction* title : window.menuBar()->actions())
        addShortcuts(*sheet, plainLabel(*title), shortcutsIn(*QMenu::menuInAction(title)));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(sheet);
    column->addWidget(buttons);
    dialog.resize(dialog.fontMetrics().horizontalAdvance(u'x') * 90,
                  std::min(640, window.height()));
    dialog.exec();
}

void showAbout(QWidget& window) {
    QMessageBox::about(
        &window, QObject::tr("About SwapGrid"),
        QStringLiteral("<h3>SwapGrid %1</h3><p>%2</p><p>%3</p><p>%4</p>")
            .arg(QApplication::applicationVersion(),
                 QObject::tr("Put pictures and cards in order by eye, then take away numbered "
                             "files, a PDF or one picture."),
                 QObject::tr("Running on Qt %1.").arg(QString::fromLatin1(qVersion())),
                 missingMetadataFeatures().toHtmlEscaped()));
}

} // namespace

void fillHelpMenu(const CommandMenu& menu, const MenuTargets& targets) {
    QMainWindow& window = targets.window;
    menu.add({QObject::tr("&Shortcuts"), QKeySequence::HelpContents},
             [&window] { showShortcuts(window); });
    menu.add({QObject::tr("Open Samp&le")}, [&files = targets.files] { files.openSample(); });
    menu.add({QObject::tr("&About SwapGrid")}, [&window] { showAbout(window); });
}

} // namespace swapgrid
