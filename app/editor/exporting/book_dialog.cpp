#include "editor/exporting/book_dialog.h"

#include "editor/exporting/pages_preview.h"
#include "editor/exporting/scope_box.h"
#include "export/book/cbz_book.h"
#include "export/book/pdf_book.h"
#include "export/sheet/pdf_pages.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>

namespace swapgrid {
namespace {

constexpr QLatin1StringView bookPaperKey("export/pages/paper");
constexpr QLatin1StringView bookLandscapeKey("export/pages/landscape");
constexpr QLatin1StringView bookMarginsKey("export/pages/margins");

} // namespace

BookDialog::BookDialog(QWidget* parent, const Board& board, const std::vector<int>& selection,
                       FileSurvey problems)
    : ExportDialog(parent, tr("Export Pages"), tr("&Export…")), m_board(board),
      m_problems(std::move(problems)), m_preview(new PagesPreview), m_format(new QComboBox),
      m_scope(new ScopeBox(board, selection)), m_paper(new QComboBox), m_orientation(new QComboBox),
      m_margins(new QSpinBox), m_remarks(newRemarksLabel()), m_form(new QFormLayout) {
    auto* body = new QHBoxLayout;
    body->addWidget(m_preview, 1);
    body->addSpacing(6);
    body->addLayout(buildForm());
    setBody(body);
    resize(sizeHint()); // by itself Qt would keep it to two thirds of a small screen
    restoreChoices();
    refresh();
    for (const QComboBox* box :
         std::initializer_list<QComboBox*>{m_format, m_scope, m_paper, m_orientation})
        connect(box, &QComboBox::currentIndexChanged, this, &BookDialog::refresh);
    connect(m_margins, &QSpinBox::valueChanged, this, &BookDialog::refresh);
    m_format->setFocus();
}

bool BookDialog::isPdf() const {
    return m_format->currentIndex() == 0;
}

BookPaper BookDialog::paper() const {
    if (!isPdf() || m_paper->currentIndex() == 0)
        return {};
    return bookPaper(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
                     m_orientation->currentIndex() == 1, m_margins->value());
}

void BookDialog::accept() {
    QSettings settings;
    settings.setValue(bookPaperKey, m_paper->currentData());
    settings.setValue(bookLandscapeKey, m_orientation->currentIndex() == 1);
    settings.setValue(bookMarginsKey, m_margins->value());
    ExportDialog::accept();
}

QLayout* BookDialog::buildForm() {
    m_format->addItems({tr("PDF document"), tr("CBZ comic book")});
    m_paper->addItem(tr("Each picture's own"), -1);
    for (const QPageSize::PageSizeId paper : offeredPapers)
        m_paper->addItem(QPageSize::name(paper), static_cast<int>(paper));
    m_orientation->addItems({tr("Portrait"), tr("Landscape")});
    m_margins->setRange(0, maxMarginMm);
    m_margins->setSuffix(tr(" mm"));

    addField(m_form, tr("&Format:"), m_format);
    addField(m_form, tr("&Tiles:"), m_scope);
    addField(m_form, tr("&Page size:"), m_paper);
    addField(m_form, tr("&Orientation:"), m_orientation);
    addField(m_form, tr("&Margins:"), m_margins);
    m_form->setRowVisible(m_scope, m_scope->hasChoices());
    auto* column = new QVBoxLayout;
    column->addLayout(m_form);
    column->addSpacing(6);
    column->addWidget(m_remarks, 1);
    return column;
}

void BookDialog::restoreChoices() {
    const QSettings settings;
    const int paper = settings.value(bookPaperKey, -1).toInt();
    m_paper->setCurrentIndex(std::max(0, m_paper->findData(paper)));
    m_orientation->setCurrentIndex(settings.value(bookLandscapeKey).toBool() ? 1 : 0);
    m_margins->setValue(settings.value(bookMarginsKey).toInt());
}

void BookDialog::refresh() {
    const auto enable = [this](QWidget* field, bool isEnabled) {
        field->setEnabled(isEnabled);
        m_form->labelForField(field)->setEnabled(isEnabled);
    };
    enable(m_paper, isPdf());
    enable(m_orientation, !paper().size.isEmpty());
    enable(m_margins, !paper().size.isEmpty());
    setOutcome(makeBook());
    m_preview->setBook(m_book, paper());

    QStringList remarks{isPdf() ? tr("Nothing is recompressed: JPEGs keep their bytes, other "
                                     "pictures their pixels, and PDF pages their text.")
                                : tr("Pictures keep their bytes. Rotated pictures, PDF pages and "
                                     "formats that comic readers lack become PNGs.")};
    QStringList unreadable;
    for (const MissingPicture& picture : m_book.leftOut.missing)
        unreadable.append(QFileInfo(picture.path).fileName());
    unreadable.removeDuplicates();
    if (!unreadable.isEmpty())
        remarks.append(tr("These cannot be read, and are left out: %1").arg(shortList(unreadable)));
    m_remarks->setText((remarks + m_book.leftOut.remarks).join(QStringLiteral("\n\n")));
}

Result<QString> BookDialog::makeBook() {
    const Result<BoardPart> part = exportedPart(m_board, m_scope->scope());
    const Result<Book> book = part ? bookOf(part->board, m_problems) : part.error();
    m_book = book ? *book : Book();
    if (!book)
        return book.error();
    for (const Status& status : {isPdf() ? checkPdfWriter() : checkCbzWriter(), paper().check()}) {
        if (!status)
            return status.error();
    }
    QStringList parts{tr("%Ln page(s)", nullptr, static_cast<int>(m_book.pages.size()))};
    if (const auto count = static_cast<int>(m_book.chapters.size()); count > 0)
        parts.append(tr("%Ln section(s) as bookmarks", nullptr, count));
    if (const size_t count = m_book.leftOut.missing.size(); count > 0)
        parts.append(tr("%L1 missing and left out").arg(count));
    return parts.join(QStringLiteral(" · "));
}

} // namespace swapgrid
