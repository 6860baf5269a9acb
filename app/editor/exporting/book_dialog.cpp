#include "editor/exporting/book_dialog.h"

#include "board/sources.h"
#include "editor/exporting/pages_preview.h"
#include "editor/widgets/form_widgets.h"
#include "pictures/documents.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

#include <algorithm>
#include <array>

namespace swapgrid {
namespace {

struct BookPreset {
    const char* name;
    int size;
    int quality;
};

/// Print has 300 dpi on A4, and Email 150.
constexpr std::array bookPresets{
    BookPreset{QT_TRANSLATE_NOOP("swapgrid::BookDialog", "Original"), 0, 0},
    BookPreset{QT_TRANSLATE_NOOP("swapgrid::BookDialog", "Print"), 3500, 85},
    BookPreset{QT_TRANSLATE_NOOP("swapgrid::BookDialog", "Email"), 1750, 65}};

QVariant unlessZero(int value) {
    return value == 0 ? QVariant() : value;
}

} // namespace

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
    QList<std::pair<QString, QVariant>> presets;
    for (const BookPreset& preset : bookPresets)
        presets.append({tr(preset.name), unlessZero(preset.size)});
    m_pictures = comboBoxFor(ExportOption::Size, presets);
    m_pictures->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_pictures->setMinimumContentsLength(22); // the sizes come later, and must not move the form
    connect(m_pictures, &QComboBox::currentIndexChanged, this, [this](int index) {
        setOption(ExportOption::Quality, unlessZero(bookPresets.at(index).quality));
    });

    auto* form = m_form = new QFormLayout;
    addField(form, tr("&Format:"), m_format);
    addScopeField(form, tr("&Tiles:"));
    addField(form, tr("&Quality:"), m_pictures);
    addPaperFields(form, tr("&Page size:"), tr("Each picture's own"));

    // Each of these is offered only where the board has something that it applies to.
    const auto offer = [&](bool applies, QCheckBox* box) {
        form->addRow(QString(), box);
        if (!applies)
            box->hide();
    };
    const QStringList documents = pagedFilesOf(job().board());
    const auto isPhoto = [](const TilePtr& tile) { return hasPicture(tile) && tile->page == 0; };
    const auto isLocked = [](const QString& file) { return !passwordOf(file).isEmpty(); };
    offer(hasSections(job().board()),
          checkBoxFor(ExportOption::FilePerSection, tr("A file for each &section")));
    m_keepHidden = checkBoxFor(ExportOption::KeepHidden, tr("Keep &hidden PDF content"));
    m_keepHidden->setToolTip(tr("Pages keep their text, but anyone can uncover their hidden layers "
                                "and what is cropped away."));
    offer(false, m_keepHidden);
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
    const BookPlan work = plan() ? std::get<BookPlan>(plan()->work) : BookPlan();
    const Book& book = work.book;
    m_preview->setBook(book, work.options.paper);
    const auto isOfPdf = [](const BookPage& page) { return page.format == "pdf"; };
    setFieldVisible(*m_form, m_keepHidden,
                    work.format == BookFormat::Pdf && std::ranges::any_of(book.pages, isOfPdf));

    QStringList remarks{describeTreatment()};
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
    expectSizes(work);

    QStringList parts{tr("%Ln page(s)", nullptr, static_cast<int>(book.pages.size()))};
    if (const auto count = static_cast<int>(book.chapters.size()); count > 0) {
        parts.append(options().flag(ExportOption::FilePerSection)
                         ? tr("%Ln file(s)", nullptr, static_cast<int>(plan()->files().size()))
                         : tr("%Ln section(s) as bookmarks", nullptr, count));
    }
    if (const size_t count = book.leftOut.missing.size(); count > 0)
        parts.append(tr("%L1 missing and left out").arg(count));
    return parts.join(QStringLiteral(" · "));
}

QString BookDialog::describeTreatment() const {
    const ExportOptions& chosen = request().options;
    if (const int size = chosen.wholeNumber(ExportOption::Size); size > 0) {
        return tr("Pictures become JPEGs of at most %L1 pixels a side, wherever that makes them "
                  "smaller.")
            .arg(size);
    }
    return chosen.kind() == ExportKind::PdfPages
               ? tr("Nothing is recompressed: JPEGs keep their picture data, other pictures their "
                    "pixels, and PDF pages their text.")
               : tr("Pictures are not recompressed. Rotated pictures, PDF pages and formats that "
                    "comic readers lack become PNGs.");
}

void BookDialog::expectSizes(const BookPlan& plan) {
    if (m_measured && m_measured->format == plan.format &&
        m_measured->book.pages == plan.book.pages &&
        m_measured->options.keepHidden == plan.options.keepHidden)
        return;
    m_measured = plan;
    for (int index = 0; index < m_pictures->count(); ++index)
        m_pictures->setItemText(index, tr(bookPresets.at(index).name));
    expectSizeOf(0);
}

/// Estimates the file size for one preset, then for the next, so that each shows as soon as it is
/// known.
void BookDialog::expectSizeOf(int index) {
    BookPlan plan = *m_measured;
    plan.options.size = bookPresets.at(index).size;
    plan.options.quality = bookPresets.at(index).quality;
    const auto measure = [plan](Progress& progress) {
        return expectedBytes(plan.book, plan.format, plan.options, progress);
    };
    m_measuring.start(measure, [this, index](const Result<qint64>& bytes) {
        if (!bytes)
            return; // the export itself will say why
        const int decimals = QString::number(*bytes).size() % 3 == 1 ? 1 : 0; // 2.4 MB, but 24 MB
        const QString size =
            locale().formattedDataSize(*bytes, decimals, QLocale::DataSizeSIFormat);
        m_pictures->setItemText(index,
                                tr("%1 (about %2)").arg(tr(bookPresets.at(index).name), size));
        if (index + 1 < m_pictures->count())
            expectSizeOf(index + 1);
    });
}

void BookDialog::done(int result) {
    m_measuring.cancel();
    ExportDialog::done(result);
}

} // namespace swapgrid
