#pragma once

#include "core/board/letter_boards.h"
#include "editor/window/main_window.h"
#include "grid/scene/frame_clock.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>

namespace swapgrid::rig {

/// Deals with the next modal dialog once it is up, while the code under test waits for it.
class Answer {
public:
    explicit Answer(std::function<void(QWidget&)> deal) {
        QObject::connect(&m_timer, &QTimer::timeout, [this, deal = std::move(deal)] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (!dialog || dialog->inherits("QProgressDialog"))
                return;
            m_timer.stop();
            if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
                QCOMPARE(box->textFormat(), Qt::PlainText);
                m_text = box->text();
            }
            deal(*dialog);
        });
        m_timer.start(0);
    }
    /// Clicks the button whose text holds `label`.
    explicit Answer(const char* label)
        : Answer([label](QWidget& dialog) {
              for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
                  if (button->text().remove(u'&').contains(QLatin1String(label))) {
                      button->click();
                      return;
                  }
              }
              dialog.close();
              QFAIL("The dialog has no such button.");
          }) {}

    [[nodiscard]] bool wasAsked() const { return !m_timer.isActive(); }
    [[nodiscard]] const QString& text() const { return m_text; }

private:
    QTimer m_timer;
    QString m_text;
};

/// A window on show, with its clock in hand.
class Window : public MainWindow {
public:
    explicit Window(Board board = {}) {
        document().reset(std::move(board), {}, Document::State::Clean);
        resize(1100, 700);
        show();
        activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(this));
        wait(200);
    }

    [[nodiscard]] QDockWidget& settingsDock() { return *findChild<QDockWidget*>("settings"); }
    [[nodiscard]] QString letters() { return lettersOf(document().board().tiles); }
    [[nodiscard]] QString map() { return mapOf(document().board()); }
    void undo() { document().undoStack().undo(); }
    void wait(int ms) {
        QCoreApplication::processEvents();
        view().findChild<FrameClock*>()->advance(ms);
        QCoreApplication::processEvents();
    }
    void select(const std::vector<int>& rows) { view().setSelectedSlots(SlotSet::of(rows)); }
    [[nodiscard]] std::vector<int> selected() { return view().selectedSlots().toVector(); }

    /// The menu item with that text, less its mnemonic and ellipsis.
    QAction& action(const QString& text) {
        for (QAction* candidate : findChildren<QAction*>()) {
            if (candidate->text().remove(u'&').remove(u'…') == text)
                return *candidate;
        }
        qFatal("There is no action \"%s\".", qPrintable(text));
    }
    template <typename Control>
    Control& control(const QString& accessibleName) {
        for (Control* candidate : settingsDock().findChildren<Control*>()) {
            if (candidate->accessibleName() == accessibleName)
                return *candidate;
        }
        qFatal("There is no control \"%s\".", qPrintable(accessibleName));
    }

    /// The button of the offer on show, or null.
    [[nodiscard]] QPushButton* offer() {
        const QList<QPushButton*> buttons = editor().offers().findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(buttons, &QWidget::isVisible);
        return found == buttons.end() ? nullptr : *found;
    }
    /// Types into whatever has the focus, and presses Enter.
    static void enter(const char* text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    }

    [[nodiscard]] QPoint centreOf(int slot) {
        return view().visualRect(document().model().index(slot)).center();
    }
    void mouse(QEvent::Type type, QPoint point) {
        QMouseEvent event(type, point, view().viewport()->mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(view().viewport(), &event);
    }
    /// Leaves the button down, and gives the pointer's place.
    QPoint carry(int from, int to) {
        const QPoint target = centreOf(to);
        mouse(QEvent::MouseButtonPress, centreOf(from));
        mouse(QEvent::MouseMove, centreOf(from) + QPoint(15, 15));
        mouse(QEvent::MouseMove, target);
        wait(400);
        return target;
    }
    void drag(int from, int to) {
        mouse(QEvent::MouseButtonRelease, carry(from, to));
        wait(400);
    }
};

/// Starts a test with no remembered settings, and fails it on any warning of ours or Qt's models'.
inline void freshStart() {
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("swapgrid-tests");
    // The tests of one program may run at the same time, so each has folders of its own.
    QCoreApplication::setApplicationName(QTest::testObject()->metaObject()->className());
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
        .removeRecursively();
    QTest::failOnWarning(QRegularExpression("^Q[A-Z]\\w+::"));
}

} // namespace swapgrid::rig
