#include "editor/exporting/book_dialog.h"

#include "board/sources.h"
#include "editor/exporting/pages_preview.h"
#include "pictures/documents.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

#include <algorithm>

namespace swapgrid {

BookDialog::BookDialog(const ExportContext& context)
    : ExportDialog(context, "pages", ExportOptions(ExportKind::PdfPages), tr("Export Pages"),
                   tr("&Export…")),
      m_preview(new PagesPreview), m_remarks(newRemarksLabel()),
      m_format(comboBoxFor(ExportOption::Format,
                           {{tr("PDF document"), {}}, {tr("CBZ comic book"), "cbz"}})) {
    auto* body = new QHBoxLayout;
    body->addWidget(m_preview, 1);
    body->addSpacing(6);
    body->addLayout(buildForm());
    followFormat();
    setBody(body);
    resize(sizeHint()); // by itself Qt would keep it to two thirds of a small screen
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        followFormat();
        replan();
    });
    m_format->setFocus();
}

ExportDialog::FileType BookDialog::fileType() const {
    if (request().options.kind() == ExportKind::Cbz)
        return {tr("Comic books (*.cbz)"), {"cbz"}};
    return {tr("PDF documents (*.pdf)"), {"pdf"}};
}

QLayout* BookDialog::buildForm() {
    auto* form = new QFormLayout;
    addField(form, tr("&Format:"), m_format);
    addScopeField(form, tr("&Tiles:"));
    addPaperFields(form, tr("&Page size:"), tr("Each picture's own"));

    // Each of these is offered only where the board has something that it applies to.
    const auto offer = [&](bool applies, QCheckBox* box) {
        form->addRow(QString(), box);
        form->setRowVisible(box, applies);
    };
    const QStringList documents = pagedFilesOf(job().board());
    const auto isPhoto = [](const TilePtr& tile) { return hasPicture(tile) && tile->page == 0; };
    const auto isLocked = [](const QString& file) { return !passwordOf(file).isEmpty(); };
    offer(std::ranges::any_of(job().board().tiles, isPhoto),
          checkBoxFor(ExportOption::KeepLocation, tr("Keep photos' &locations")));
    offer(std::ranges::any_of(documents, isLocked),
          checkBoxFor(ExportOption::NoPassword, tr("Keep the pass&word"), true));

    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addSpacing(6);
    column->addWidget(m_remarks, 1);
    return column;
}

void BookDialog::followFormat() {
    const bool isCbz = options().text(ExportOption::Format) == u"cbz";
    options().setKind(isCbz ? ExportKind::Cbz : ExportKind::PdfPages);
}

Result<QString> BookDialog::showPlan() {
    showOptions(options());
    const auto [book, bookOptions] = plan() ? std::get<BookPlan>(plan()->work) : BookPlan();
    m_preview->setBook(book, bookOptions.paper);

    QStringList remarks{options().kind() == ExportKind::PdfPages
                            ? tr("Nothing is recompressed: JPEGs keep their picture data, other "
                                 "pictures their pixels, and PDF pages their text.")
                            : tr("Pictures are not recompressed. Rotated pictures, PDF pages and "
                                 "formats that comic readers lack become PNGs.")};
    QStringList unreadable;
    for (const MissingPicture& picture : book.leftOut.missing)
        unreadable.append(QFileInfo(picture.path).fileName());
    unreadable.removeDuplicates();
    if (!unreadable.isEmpty())
        remarks.append(tr("These cannot be read, and are left out: %1").arg(shortList(unreadable)));
    if (plan())
        remarks += plan()->remarks;
    m_remarks->setText(remarks.join(QStringLiteral("\n\n")));
    if (!plan())
        return plan().error();

    QStringList parts{tr("%Ln page(s)", nullptr, static_cast<int>(book.pages.size()))};
    if (const auto count = static_cast<int>(book.chapters.size()); count > 0)
        parts.append(tr("%Ln section(s) as bookmarks", nullptr, count));
    if (const size_t count = book.leftOut.missing.size(); count > 0)
        parts.append(tr("%L1 missing and left out").arg(count));
    return parts.join(QStringLiteral(" · "));
}

} // namespace swapgrid
