#include "editor/exporting/sheet/pdf_dialog.h"

#include "editor/exporting/sheet/export_preview.h"
#include "export/sheet/pdf_export.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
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
                     const QString& title)
    : ExportDialog(parent, tr("Export PDF"), tr("&Export…")),
      // Paper is white, so the colours of a dark window stay behind.
      m_sheet(board, {.columns = screen.columns, .direction = screen.direction}),
      m_preview(new ExportPreview), m_previous(new QToolButton), m_position(new QLabel),
      m_next(new QToolButton), m_title(new QLineEdit(title)), m_paper(new QComboBox),
      m_orientation(new QComboBox), m_margins(new QSpinBox), m_columns(new QSpinBox),
      m_onePage(new QCheckBox(tr("&Fit on one page"))),
      m_pageNumbers(new QCheckBox(tr("Page &numbers"))) {
    auto* body = new QHBoxLayout;
    body->addLayout(buildPreview(), 1);
    body->addSpacing(6);
    body->addLayout(buildForm());
    setBody(body);
    restoreChoices();
    layOut();

    connect(m_title, &QLineEdit::textChanged, this, &PdfDialog::layOut);
    for (const QComboBox* box : {m_paper, m_orientation})
        connect(box, &QComboBox::currentIndexChanged, this, &PdfDialog::layOut);
    for (const QSpinBox* box : {m_margins, m_columns})
        connect(box, &QSpinBox::valueChanged, this, &PdfDialog::layOut);
    for (const QCheckBox* box : {m_onePage, m_pageNumbers})
        connect(box, &QCheckBox::toggled, this, &PdfDialog::layOut);
    connect(m_previous, &QToolButton::clicked, this, [this] { showPage(m_page - 1); });
    connect(m_next, &QToolButton::clicked, this, [this] { showPage(m_page + 1); });
    m_title->setFocus();
}

PageSetup PdfDialog::setup() const {
    return {static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            m_orientation->currentIndex() == 0 ? QPageLayout::Portrait : QPageLayout::Landscape,
            static_cast<double>(m_margins->value()),
            m_title->text(),
            m_pageNumbers->isChecked(),
            m_onePage->isChecked()};
}

void PdfDialog::accept() {
    QSettings settings;
    settings.setValue(paperKey, m_paper->currentData());
    settings.setValue(landscapeKey, setup().orientation == QPageLayout::Landscape);
    settings.setValue(marginsKey, m_margins->value());
    settings.setValue(pageNumbersKey, m_pageNumbers->isChecked());
    ExportDialog::accept();
}

QLayout* PdfDialog::buildForm() {
    m_title->setPlaceholderText(tr("No title"));
    m_title->setMinimumWidth(24 * fontMetrics().horizontalAdvance(u'x'));
    for (const QPageSize::PageSizeId paper : offeredPapers)
        m_paper->addItem(QPageSize::name(paper), static_cast<int>(paper));
    m_orientation->addItems({tr("Portrait"), tr("Landscape")});
    m_margins->setRange(0, maxMarginMm);
    m_margins->setSuffix(tr(" mm"));
    m_columns->setRange(1, maxColumns);
    m_columns->setValue(m_sheet.layout().metrics().columns);

    auto* form = new QFormLayout;
    addField(form, tr("&Title:"), m_title);
    addField(form, tr("&Paper:"), m_paper);
    addField(form, tr("&Orientation:"), m_orientation);
    addField(form, tr("&Margins:"), m_margins);
    addField(form, tr("Co&lumns:"), m_columns);
    form->addRow(QString(), m_onePage);
    form->addRow(QString(), m_pageNumbers);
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
    column->addWidget(m_preview, 1);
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
    if (SheetStyle style = m_sheet.style(); style.columns != m_columns->value()) {
        style.columns = m_columns->value();
        m_sheet = ExportLayout(m_sheet.board(), style);
    }
    const Result<Pagination> pagination = paginate(m_sheet, setup());
    m_pageCount = pagination ? static_cast<int>(pagination->pages.size()) : 0;
    showPage(m_page);
    if (!pagination) {
        setOutcome(pagination.error());
        return;
    }
    const QSizeF tile = QSizeF(m_sheet.layout().metrics().tile) * pagination->scale / pointsPerMm;
    const QString pages = m_pageCount == 1 ? tr("One page") : tr("%L1 pages").arg(m_pageCount);
    setOutcome(tr("%1, with tiles of %2 × %3 mm")
                   .arg(pages)
                   .arg(qRound(tile.width()))
                   .arg(qRound(tile.height())));
}

void PdfDialog::showPage(int page) {
    m_page = std::max(0, std::min(page, m_pageCount - 1));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < m_pageCount);
    m_position->setText(m_pageCount > 0 ? tr("Page %1 of %2").arg(m_page + 1).arg(m_pageCount)
                                        : QString());
    m_preview->setRenderer([sheet = m_sheet, setup = setup(), shown = m_page](
                               QSize box, Progress& progress, const PictureSource& source) {
        return renderPage(sheet, setup, shown, box, progress, source);
    });
}

} // namespace swapgrid
