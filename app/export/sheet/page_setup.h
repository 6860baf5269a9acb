#pragma once

#include <QPageLayout>
#include <QPageSize>
#include <QRectF>
#include <QString>

#include <array>

// The paper of a contact sheet. Lengths on a page are in points from its top-left corner.
namespace swapgrid {

inline constexpr double pointsPerMm = 72 / 25.4;
inline constexpr int maxMarginMm = 100;
inline constexpr std::array offeredPapers{QPageSize::A5,     QPageSize::A4,     QPageSize::A3,
                                          QPageSize::A2,     QPageSize::Letter, QPageSize::Legal,
                                          QPageSize::Tabloid};

/// Letter where the system's locale uses it, otherwise A4.
[[nodiscard]] QPageSize::PageSizeId localPaper();

/// "a4", "letter" and so on.
[[nodiscard]] QString nameOfPaper(QPageSize::PageSizeId paper);
/// The offered paper of that name, or else the local one.
[[nodiscard]] QPageSize::PageSizeId paperNamed(const QString& name);

struct PageSetup {
    QPageSize::PageSizeId pageSize = QPageSize::A4;
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
    double marginMm = 12;
    QString title = {}; ///< heads every page
    bool pageNumbers = true;
    /// Shrinks the board until it fits a single page; with pagePerSection, until each section does.
    bool onePage = false;
    bool pagePerSection = false; ///< each section starts a new page
};

/// The parts of every page.
struct PageFrame {
    QSizeF size;
    QRectF header; ///< empty without a title
    QRectF body;
    QRectF footer; ///< empty without page numbers
};

[[nodiscard]] PageFrame frameOf(const PageSetup& setup);

} // namespace swapgrid
