#include "editor/exporting/sheet_dialogs.h"

#include "editor/exporting/export_preview.h"
#include "editor/widgets/form_widgets.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

void addGapRow(QFormLayout* form) {
    form->addItem(new QSpacerItem(0, 6, QSizePolicy::Minimum, QSizePolicy::Fixed));
}

} // namespace

SheetDialog::SheetDialog(const ExportContext& context, const QString& memoryKey,
                         const ExportOptions& usual, const QString& title)
    : ExportDialog(context, memoryKey, usual.over(usualOptionsFor(context.board, usual.kind())),
                   title, tr("&Export…")),
      m_preview(new ExportPreview), m_title(lineEditFor(ExportOption::Title)),
      m_numbersRemark(makeNote({})) {
    m_title->setPlaceholderText(tr("No title"));
    m_title->setMinimumWidth(24 * fontMetrics().horizontalAdvance(u'x'));
    m_numbersRemark->setObjectName(QStringLiteral("numbers"));
    m_numbersRemark->setTextFormat(Qt::PlainText);
    // A cell board is always exported with its own columns.
    if (context.board.grid.layout == LayoutKind::Cells)
        options().set(ExportOption::Columns, {});
}

void SheetDialog::addContentRows(QFormLayout* form) {
    QSpinBox* columns = spinBoxFor(ExportOption::Columns);
    const QSignalBlocker blocker(columns);
    columns->setMinimum(1);
    addScopeField(form, tr("T&iles:"));
    addField(form, tr("&Title:"), m_title);
    addField(form, tr("Co&lumns:"), columns);
    form->setRowVisible(columns, job().board().grid.layout != LayoutKind::Cells);
    addGapRow(form);
}

void SheetDialog::addLookRows(QFormLayout* form) {
    form->addRow(QString(), checkBoxFor(ExportOption::SquareCorners, tr("Square co&rners")));
    form->addRow(QString(), checkBoxFor(ExportOption::TitleList, tr("N&umbered list of titles")));
    form->addRow(m_numbersRemark);
    m_numbersRemark->hide();
}

void SheetDialog::showSheet(const ExportLayout& sheet, const QString& title) {
    ExportOptions shown = options();
    shown.set(ExportOption::Title, title);
    if (!shown.has(ExportOption::Columns))
        shown.set(ExportOption::Columns, sheet.layout().metrics().columns);
    showOptions(shown);

    const Board& board = job().board();
    const bool showsNumbers = board.grid.numbers || sheet.style().listsTitles;
    m_numbersRemark->setText(showsNumbers ? whyNumbersDiffer(board, sheet.part(), Numbering::Board)
                                          : QString());
    m_numbersRemark->setVisible(!m_numbersRemark->text().isEmpty());
}

PictureDialog::PictureDialog(const ExportContext& context)
    : SheetDialog(context, "picture",
                  ExportOptions(ExportKind::Picture, {{ExportOption::Scale, 2}}),
                  tr("Export Picture")),
      m_scale(new QDoubleSpinBox), m_width(new QSpinBox), m_height(new QSpinBox),
      m_background(
          comboBoxFor(ExportOption::Background,
                      {{tr("As on screen"), {}}, {tr("White"), "white"}, {tr("Black"), "black"}})) {
    auto* body = new QHBoxLayout;
    body->addWidget(preview(), 1);
    body->addSpacing(6);
    body->addLayout(buildForm());
    offerBackgrounds();
    setBody(body);

    const auto setScale = [this](const QWidget* field, double scale) {
        m_typedIn = field;
        if (!m_sheetSize.isEmpty())
            setOption(ExportOption::Scale, scale);
    };
    connect(m_scale, &QDoubleSpinBox::valueChanged, this,
            [=, this](double scale) { setScale(m_scale, scale); });
    connect(m_width, &QSpinBox::valueChanged, this,
            [=, this](int width) { setScale(m_width, width / m_sheetSize.width()); });
    connect(m_height, &QSpinBox::valueChanged, this,
            [=, this](int height) { setScale(m_height, height / m_sheetSize.height()); });
    m_scale->setFocus();
}

bool PictureDialog::isJpeg() const {
    return request().options.text(ExportOption::Format) == u"jpeg";
}

ExportDialog::FileType PictureDialog::fileType() const {
    if (isJpeg())
        return {tr("JPEG pictures (*.jpg *.jpeg)"), {"jpg", "jpeg", "png"}};
    return {tr("PNG pictures (*.png)"), {"png", "jpg", "jpeg"}};
}

QLayout* PictureDialog::buildForm() {
    m_scale->setRange(0.01, 99);
    m_scale->setSingleStep(0.5);
    m_scale->setSuffix(QStringLiteral(" ×"));
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(1, 9'999'999);
        side->setSingleStep(100);
        side->setSuffix(tr(" px"));
    }
    QComboBox* format = comboBoxFor(ExportOption::Format,
                                    {{tr("PNG (exact)"), {}}, {tr("JPEG (smaller file)"), "jpeg"}});
    connect(format, &QComboBox::currentIndexChanged, this, &PictureDialog::offerBackgrounds);

    auto* form = new QFormLayout;
    addContentRows(form);
    addField(form, tr("&Scale:"), m_scale);
    addField(form, tr("&Width:"), m_width);
    addField(form, tr("&Height:"), m_height);
    addGapRow(form);
    addField(form, tr("&Format:"), format);
    addField(form, tr("&Background:"), m_background);
    addLookRows(form);
    return form;
}

void PictureDialog::offerBackgrounds() {
    const QString transparent = QStringLiteral("transparent");
    if (!isJpeg()) {
        m_background->addItem(tr("Transparent"), transparent);
        return;
    }
    if (m_background->currentData() == transparent)
        m_background->setCurrentIndex(0);
    m_background->removeItem(m_background->findData(transparent));
}

Result<QString> PictureDialog::showPlan() {
    if (!plan())
        return plan().error();
    const auto& [sheet, scale] = std::get<PicturePlan>(plan()->work);
    if (m_sheetSize.isEmpty() && scale > largestScale(sheet))
        setOption(ExportOption::Scale, largestScale(sheet));
    m_sheetSize = sheet.size().expandedTo({1, 1});
    showSheet(sheet, sheet.style().title);

    const auto show = [typedIn = std::exchange(m_typedIn, nullptr)](auto* field, double value) {
        const QSignalBlocker blocker(field);
        if (field != typedIn)
            field->setValue(
                static_cast<decltype(field->value())>(std::min<double>(value, field->maximum())));
    };
    show(m_scale, scale);
    show(m_width, std::round(m_sheetSize.width() * scale));
    show(m_height, std::round(m_sheetSize.height() * scale));
    preview()->setRenderer(
        [shown = sheet, size = m_sheetSize](QSize box, Progress& progress,
                                            const PictureSource& source) -> Result<QImage> {
            const double zoom = std::min(box.width() / size.width(), box.height() / size.height());
            const Result<RenderedSheet> rendered = renderImage(shown, zoom, progress, source);
            return rendered ? Result<QImage>(rendered->image) : rendered.error();
        });

    const Result<QSize> size = imageSize(sheet, scale);
    if (!size)
        return size.error();
    return tr("%1 × %2 pixels, %L3 megapixels")
        .arg(size->width())
        .arg(size->height())
        .arg(1e-6 * size->width() * size->height(), 0, 'f', 1);
}

ContactSheetDialog::ContactSheetDialog(const ExportContext& context)
    : SheetDialog(context, "sheet", ExportOptions(ExportKind::ContactSheet), tr("Export PDF")),
      m_previous(new QToolButton), m_position(new QLabel), m_next(new QToolButton) {
    auto* body = new QHBoxLayout;
    body->addLayout(buildPreview(), 1);
    body->addSpacing(6);
    body->addLayout(buildForm());
    setBody(body);
    connect(m_previous, &QToolButton::clicked, this, [this] { showPage(m_page - 1); });
    connect(m_next, &QToolButton::clicked, this, [this] { showPage(m_page + 1); });
    titleField()->setFocus();
}

ExportDialog::FileType ContactSheetDialog::fileType() const {
    return {tr("PDF documents (*.pdf)"), {"pdf"}};
}

QLayout* ContactSheetDialog::buildForm() {
    QCheckBox* pagePerSection =
        checkBoxFor(ExportOption::PagePerSection, tr("New page for each &section"));
    auto* form = new QFormLayout;
    addContentRows(form);
    addPaperFields(form, tr("&Paper:"));
    form->addRow(QString(), checkBoxFor(ExportOption::OnePage, tr("&Fit on one page")));
    form->addRow(QString(), pagePerSection);
    form->setRowVisible(pagePerSection, hasSections(job().board()));
    form->addRow(QString(), checkBoxFor(ExportOption::NoPageNumbers, tr("Page &numbers"), true));
    addLookRows(form);
    return form;
}

QLayout* ContactSheetDialog::buildPreview() {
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

Result<QString> ContactSheetDialog::showPlan() {
    showPage(m_page);
    if (!plan())
        return plan().error();
    const auto& [sheet, setup, pagination] = std::get<ContactSheetPlan>(plan()->work);
    showSheet(sheet, setup.title);
    if (sheet.board().grid.layout == LayoutKind::Justified)
        return tr("%Ln page(s)", nullptr, pagination->count());
    const QSizeF tile = QSizeF(sheet.layout().metrics().tile) * pagination->scale / pointsPerMm;
    return tr("%Ln page(s), with tiles of %1 × %2 mm", nullptr, pagination->count())
        .arg(qRound(tile.width()))
        .arg(qRound(tile.height()));
}

void ContactSheetDialog::showPage(int page) {
    std::optional<ContactSheetPlan> pages;
    if (plan())
        pages = std::get<ContactSheetPlan>(plan()->work);
    const int count = pages ? pages->pagination->count() : 0;
    m_page = std::max(0, std::min(page, count - 1));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < count);
    m_position->setText(pages ? tr("Page %1 of %2").arg(m_page + 1).arg(count) : QString());
    preview()->setRenderer([pages, shown = m_page](QSize box, Progress& progress,
                                                   const PictureSource& source) -> Result<QImage> {
        if (!pages)
            return QImage();
        return renderPage(pages->sheet, pages->setup, *pages->pagination, shown, box, progress,
                          source);
    });
}

} // namespace swapgrid
