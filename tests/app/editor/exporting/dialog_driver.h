#pragma once

#include "editor/exporting/export_dialog.h"

#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>
#include <QTimer>

// Works the export dialogs as a user would.
namespace swapgrid {

/// Returns when the dialog shows the plan for its latest choices.
inline const ExportDialog* settled(const ExportDialog& dialog) {
    if (!QTest::qWaitFor([&dialog] { return !dialog.isPlanning(); }, 60'000))
        qFatal("The dialog never got its plan");
    return &dialog;
}

template <typename Work>
const Work& workOf(const ExportDialog& dialog) {
    return std::get<Work>(settled(dialog)->plan()->work);
}

template <typename Widget>
Widget& control(const ExportDialog& dialog, const QString& name) {
    for (Widget* widget : settled(dialog)->findChildren<Widget*>()) {
        if (widget->accessibleName() == name ||
            widget->property("text").toString().remove(u'&') == name)
            return *widget;
    }
    qFatal("No control is called %s", qPrintable(name));
}

inline QString labelOf(const ExportDialog& dialog, const char* name) {
    return settled(dialog)->findChild<QLabel*>(name)->text();
}

inline QString outcomeOf(const ExportDialog& dialog) {
    return labelOf(dialog, "outcome");
}

/// What the window would give an export of `board`, which keeps what it is told to remember.
inline ExportContext contextOf(Board& board, const SheetStyle& screen = {},
                               const QString& boardPath = {},
                               const std::vector<int>& selection = {}) {
    return {nullptr, board, boardPath, screen, {}, selection, [&board](const QJsonObject& exports) {
                board.exports = exports;
            }};
}

inline Board blankCards(int count) {
    Board board;
    board.tiles.assign(count, makeTile({}));
    return board;
}

/// Answers each dialog that a flow opens, as a user who takes the defaults would.
class Answerer : public QTimer {
public:
    explicit Answerer(QDialog::DialogCode answer) {
        callOnTimeout([this, answer] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
                messages.append(box->text());
                box->buttons().constFirst()->click();
            } else if (dialog && (dialog->inherits("swapgrid::ExportDialog") ||
                                  dialog->inherits("QFileDialog"))) {
                answer == QDialog::Accepted ? dialog->accept() : dialog->reject();
            }
        });
        start(0);
    }

    QStringList messages;
};

inline void verifyNamesAndTabOrder(ExportDialog* dialog) {
    settled(*dialog);
    dialog->show();
    QList<QWidget*> stops;
    for (QWidget* w = dialog->nextInFocusChain(); w != dialog; w = w->nextInFocusChain()) {
        if ((w->focusPolicy() & Qt::TabFocus) && !w->focusProxy() && w->isVisible())
            stops.append(w);
    }
    QVERIFY(stops.size() >= 4);
    for (QWidget* widget : stops) {
        QVERIFY(!widget->accessibleName().isEmpty() ||
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
        QCOMPARE(widget->parent()->inherits("QDialogButtonBox"), stops.last(2).contains(widget));
    }
}

} // namespace swapgrid
