#include "export/sheet/page_setup.h"

#include <QLocale>

namespace swapgrid {

QPageSize::PageSizeId localPaper() {
    const QLocale locale = QLocale::system();
    const bool letter = locale.territory() == QLocale::UnitedStates ||
                        locale.territory() == QLocale::Canada ||
                        locale.territory() == QLocale::Mexico;
    return letter ? QPageSize::Letter : QPageSize::A4;
}

QString nameOfPaper(QPageSize::PageSizeId paper) {
    return QPageSize::key(paper).toLower();
}

QPageSize::PageSizeId paperNamed(const QString& name) {
    for (const QPageSize::PageSizeId paper : offeredPapers) {
        if (nameOfPaper(paper) == name)
            return paper;
    }
    return localPaper();
}

PageFrame frameOf(const PageSetup& setup) {
    constexpr double headerHeight = 30;
    constexpr double footerHeight = 20;
    PageFrame frame;
    frame.size = QPageSize(setup.pageSize).sizePoints();
    if ((setup.orientation == QPageLayout::Landscape) != (frame.size.width() > frame.size.height()))
        frame.size.transpose();
    const double margin = setup.marginMm * pointsPerMm;
    frame.body = QRectF({}, frame.size).adjusted(margin, margin, -margin, -margin);
    if (!setup.title.trimmed().isEmpty()) {
        frame.header = {frame.body.topLeft(), QSizeF(frame.body.width(), headerHeight)};
        frame.body.setTop(frame.header.bottom());
    }
    if (setup.pageNumbers) {
        frame.body.setBottom(frame.body.bottom() - footerHeight);
        frame.footer = {frame.body.bottomLeft(), QSizeF(frame.body.width(), footerHeight)};
    }
    return frame;
}

} // namespace swapgrid
