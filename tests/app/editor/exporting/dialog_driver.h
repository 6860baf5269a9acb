#pragma once

#include "board/board.h"

#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

// Works the export dialogs as a user would.
namespace swapgrid {

template <typename Widget>
Widget& control(const QDialog& dialog, const QString& name) {
    for (Widget* widget : dialog.findChildren<Widget*>()) {
        if (widget->accessibleName() == name ||
            widget->property("text").toString().remove(u'&') == name)
            return *widget;
    }
    qFatal("No control is called %s", qPrintable(name));
}

inline QString outcomeOf(const QDialog& dialog) {
    return dialog.findChild<QLabel*>("outcome")->text();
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
                box->accept();
            } else if (dialog && (dialog->inherits("swapgrid::ExportDialog") ||
                                  dialog->inherits("QFileDialog"))) {
                answer == QDialog::Accepted ? dialog->accept() : dialog->reject();
            }
        });
        start(0);
    }

    QStringList messages;
};

inline void verifyNamesAndTabOrder(QDialog* dialog) {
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
