#include "editor/commands/new_board_dialog.h"

#include "editor/commands/starting_point_art.h"
#include "editor/widgets/form_widgets.h"

#include <QCommandLinkButton>
#include <QDialog>
#include <QDialogButtonBox>

namespace swapgrid {
namespace {

QCommandLinkButton* makeStartButton(StartingPoint start) {
    const std::array<std::pair<QString, QString>, startingPoints.size()> words{
        {{QObject::tr("&Photos"),
          QObject::tr("Put a shoot in order, and take away numbered copies.")},
         {QObject::tr("Pa&ges"),
          QObject::tr("Order scans or PDF pages, and bind them without loss.")},
         {QObject::tr("&Tier List"),
          QObject::tr("Rank things in coloured rows, and share one picture.")},
         {QObject::tr("&Storyboard"), QObject::tr("Frames with notes, in scenes, for a PDF.")},
         {QObject::tr("&Chart or Plan"),
          QObject::tr("Tiles of any size that stay where you put them.")}}};
    const auto& [title, sentence] = words.at(static_cast<size_t>(start));
    auto* button = new QCommandLinkButton(title, sentence);
    button->setIcon(startingPointIcon(start));
    button->setIconSize(startingPointIconSize);
    return button;
}

} // namespace

std::optional<StartingPoint> askStartingPoint(QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("New Board"));
    dialog.setMinimumWidth(dialog.fontMetrics().horizontalAdvance(u'x') * 70);
    auto* column = new QVBoxLayout(&dialog);
    std::optional<StartingPoint> chosen;
    for (const StartingPoint start : startingPoints) {
        QCommandLinkButton* button = makeStartButton(start);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&chosen, &dialog, start] {
            chosen = start;
            dialog.accept();
        });
        column->addWidget(button);
    }
    auto* cancel = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(cancel, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(cancel);
    dialog.exec();
    return chosen;
}

} // namespace swapgrid
