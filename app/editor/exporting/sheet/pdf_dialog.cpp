#include "editor/exporting/sheet/pdf_dialog.h"

#include "editor/exporting/sheet/export_preview.h"
#include "export/sheet/pdf_export.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr QLatin1StringView paperKey("export/pdf/paper");
constexpr QLatin1StringView landscapeKey("export/pdf/landscape");
constexpr QLatin1StringView marginsKey("export/pdf/margins");
constexpr QLatin1StringView pageNumbersKey("export/pdf/pageNumbers");

} // namespace

PdfDialog::PdfDialog(QWidget* parent, const Board& board, const SheetStyle& screen,
                     const QString& title, const std::vector<int>& selection)
    : SheetDialog(parent, tr("Export PDF"), {board, selection, screen.columns, title}),
      m_direction(screen.direction), m_previous(new QToolButton), m_position(new QLabel),
      m_next(new QToolButton), m_paper(new QComboBox), m_orientation(new QComboBox),
      m_margins(new QSpinBox), m_onePage(new QCheckBox(tr("&Fit on one page"))),
      m_pagePerSection(new QCheckBox(tr("New page for each &section"))),
      m_pageNumbers(new QCheckBox(tr("Page &numbers"))) {
    auto* body = new QHBoxLayout;
    body->addLayout(buildPreview(), 1);
    body->addSpacing(6);
    body->addLayout(buildForm(hasSections(board)));
    setBody(body);
    restoreChoices();
    layOut();

    connect(this, &SheetDialog::choiceChanged, this, &PdfDialog::layOut);
    for (const QComboBox* box : {m_paper, m_orientation})
        connect(box, &QComboBox::currentIndexChanged, this, &PdfDialog::layOut);
    connect(m_margins, &QSpinBox::valueChanged, this, &PdfDialog::layOut);
    for (const QCheckBox* box : {m_onePage, m_pagePerSection, m_pageNumbers})
        connect(box, &QCheckBox::toggled, this, &PdfDialog::layOut);
    connect(m_previous, &QToolButton::clicked, this, [this] { showPage(m_page - 1); });
    connect(m_next, &QToolButton::clicked, this, [this] { showPage(m_page + 1); });
    focusTitle();
}

PageSetup PdfDialog::setup() const {
    return {static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            m_orientation->currentIndex() == 0 ? QPageLayout::Portrait : QPageLayout::Landscape,
            static_cast<double>(m_margins->value()),
            title(),
            m_pageNumbers->isChecked(),
            m_onePage->isChecked(),
            m_pagePerSection->isChecked()};
}

void PdfDialog::accept() {
    QSettings settings;
    settings.setValue(paperKey, m_paper->currentData());
    settings.setValue(landscapeKey, setup().orientation == QPageLayout::Landscape);
    settings.setValue(marginsKey, m_margins->value());
    settings.setValue(pageNumbersKey, m_pageNumbers->isChecked());
    SheetDialog::accept();
}

QLayout* PdfDialog::buildForm(bool offersSections) {
    for (const QPageSize::PageSizeId paper : offeredPapers)
        m_paper->addItem(QPageSize::name(paper), static_cast<int>(paper));
    m_orientation->addItems({tr("Portrait"), tr("Landscape")});
    m_margins->setRange(0, maxMarginMm);
    m_margins->setSuffix(tr(" mm"));

    auto* form = new QFormLayout;
    addContentRows(form);
    form->addItem(new QSpacerItem(0, 6, QSizePolicy::Minimum, QSizePolicy::Fixed));
    addField(form, tr("&Paper:"), m_paper);
    addField(form, tr("&Orientation:"), m_orientation);
    addField(form, tr("&Margins:"), m_margins);
    form->addRow(QString(), m_onePage);
    form->addRow(QString(), m_pagePerSection);
    form->setRowVisible(m_pagePerSection, offersSections);
    form->addRow(QString(), m_pageNumbers);
    addLookRows(form);
    return form;
}

QLayout* PdfDialog::buildPreview() {
    m_previous->setArrowType(isRightToLeft() ? Qt::RightArrow : Qt::LeftArrow);
    m_previous->setAccessibleName(tr("Previous page"));
    m_next->setArrowType(isRightToLeft() ? Qt::LeftArrow : Qt::RightArrow);
    m_next->setAccessibleName(tr("Next page"));
    for (QToolButton* button : {m_previous, m_next}) {
        button->setToolTip(button->accessibleName());
        button->setAutoRaise(true);
        button->setAutoRepeat(true);
    }
    m_position->setAlignment(Qt::AlignCenter);
    m_position->setMinimumWidth(18 * fontMetrics().horizontalAdvance(u'x'));

    auto* pager = new QHBoxLayout;
    pager->addStretch();
    pager->addWidget(m_previous);
    pager->addWidget(m_position);
    pager->addWidget(m_next);
    pager->addStretch();
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(preview(), 1);
    column->addLayout(pager);
    return column;
}

void PdfDialog::restoreChoices() {
    const QSettings settings;
    const PageSetup usual;
    const int paper = settings.value(paperKey, static_cast<int>(localPaper())).toInt();
    m_paper->setCurrentIndex(std::max(0, m_paper->findData(paper)));
    m_orientation->setCurrentIndex(settings.value(landscapeKey).toBool() ? 1 : 0);
    m_margins->setValue(settings.value(marginsKey, usual.marginMm).toInt());
    m_pageNumbers->setChecked(settings.value(pageNumbersKey, usual.pageNumbers).toBool());
}

void PdfDialog::layOut() {
    // Paper is white, so the colours of a dark window stay behind.
    const Status laidOut = layOutSheet({.direction = m_direction});
    Result<Pagination> pagination = laidOut ? paginate(sheet(), setup()) : laidOut.error();
    m_pagination =
        pagination ? std::make_shared<const Pagination>(std::move(*pagination)) : nullptr;
    showPage(m_page);
    if (!m_pagination) {
        setOutcome(pagination.error());
        return;
    }
    const QSizeF tile = QSizeF(sheet().layout().metrics().tile) * m_pagination->scale / pointsPerMm;
    setOutcome(tr("%Ln page(s), with tiles of %1 × %2 mm", nullptr, pageCount())
                   .arg(qRound(tile.width()))
                   .arg(qRound(tile.height())));
}

void PdfDialog::showPage(int page) {
    m_page = std::max(0, std::min(page, pageCount() - 1));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < pageCount());
    m_position->setText(m_pagination ? tr("Page %1 of %2").arg(m_page + 1).arg(pageCount())
                                     : QString());
    preview()->setRenderer(
        [sheet = sheet(), setup = setup(), pagination = m_pagination,
         shown = m_page](QSize box, Progress& progress, const PictureSource& source) {
            return pagination ? renderPage(sheet, setup, *pagination, shown, box, progress, source)
                              : QImage();
        });
}

} // namespace swapgrid
