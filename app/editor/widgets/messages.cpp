#include "editor/widgets/messages.h"

#include <QGuiApplication>
#include <QMessageBox>

namespace swapgrid {

void showError(QWidget* window, const QString& heading, const QString& message) {
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
                    heading + QStringLiteral("\n\n") + message, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

} // namespace swapgrid
