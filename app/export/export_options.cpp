#include "export/export_options.h"

#include "board/colors.h"
#include "export/files/copy_names.h"
#include "export/sheet/page_setup.h"
#include "formats/option_names.h"

#include <swapgrid/grid_limits.h>

namespace swapgrid {
namespace {

using OptionMemory = ExportOptionInfo::Memory;
using OptionType = ExportOptionInfo::Type;

QStringList paperNames() {
    QStringList names;
    for (const QPageSize::PageSizeId paper : offeredPapers)
        names.append(nameOfPaper(paper));
    return names;
}

// clang-format off
QList<ExportOptionInfo> commonOptions() {
    using enum ExportKind;
    using enum ExportOption;
    return {
        {Force, "force", {Picture, ContactSheet, PdfPages, Cbz, Csv, Copies}, OptionMemory::None,
         OptionType::Flag, {},
         QObject::tr("Replace OUT if it exists. With --update: take over another board's folder, "
                     "and put unwanted copies in the trash although their originals have gone.")},
        {SkipMissing, "skip-missing", {Copies, PdfPages, Cbz}, OptionMemory::None,
         OptionType::Flag, {}, QObject::tr("Copies, pages, CBZ: go on although pictures are missing.")},
        {Format, "format", {Picture, PdfPages, Cbz}, OptionMemory::Board, OptionType::Text},
    };
}

QList<ExportOptionInfo> sheetOptions() {
    using enum ExportKind;
    using enum ExportOption;
    using enum OptionMemory;
    const QList sheets{Picture, ContactSheet};
    const QList onPaper{ContactSheet, PdfPages};
    return {
        {Columns, "columns", sheets, Board, OptionType::WholeNumber, "N",
         QObject::tr("PNG, JPEG, PDF: use N columns instead of the board's."), 0, 0, maxColumns},
        {RightToLeft, "rtl", sheets, None, OptionType::Flag, {},
         QObject::tr("PNG, JPEG, PDF: run the rows from right to left.")},
        {Title, "title", sheets, Board, OptionType::Text, "TEXT",
         QObject::tr("PNG, JPEG, PDF: a title above the tiles (a PDF has the board's by default).")},
        {TitleList, "title-list", sheets, Board, OptionType::Flag, {},
         QObject::tr("PNG, JPEG, PDF: list the numbers and titles beside the tiles.")},
        {SquareCorners, "square-corners", sheets, Board, OptionType::Flag, {},
         QObject::tr("PNG, JPEG, PDF: do not round the tiles' corners.")},
        {Scale, "scale", {Picture}, Board, OptionType::Number, "F",
         QObject::tr("PNG, JPEG: multiply the board's size by F (default 1)."), 1, 0.001, 1000},
        {Background, "background", {Picture}, Board, OptionType::Color, "COLOR",
         QObject::tr("PNG, JPEG: a colour or 'transparent' (default white).")},
        {Paper, "paper", onPaper, Board, OptionType::Paper, "SIZE",
         QObject::tr("PDF: one of %1.").arg(paperNames().join(", "))},
        {Landscape, "landscape", onPaper, Board, OptionType::Flag, {},
         QObject::tr("PDF: turn the paper on its side.")},
        {Margin, "margin", onPaper, Board, OptionType::Number, "MM",
         QObject::tr("PDF: the margins in millimetres (default 12)."), 0, 0, maxMarginMm},
        {NoPageNumbers, "no-page-numbers", {ContactSheet}, Board, OptionType::Flag, {},
         QObject::tr("PDF: leave the pages unnumbered.")},
        {OnePage, "one-page", {ContactSheet}, Board, OptionType::Flag, {},
         QObject::tr("PDF: shrink the board to fit one page.")},
        {PagePerSection, "page-per-section", {ContactSheet}, Board, OptionType::Flag, {},
         QObject::tr("PDF: start each section on a new page.")},
    };
}

QList<ExportOptionInfo> copyAndBookOptions() {
    using enum ExportKind;
    using enum ExportOption;
    using enum OptionMemory;
    constexpr int longestSide = 30'000;
    return {
        {Size, "size", {Copies, PdfPages, Cbz}, Board, OptionType::WholeNumber, "PIXELS",
         QObject::tr("Copies: make upright sRGB JPEGs with this long side, without location. "
                     "Pages, CBZ: shrink the pictures to it."), 0, 1, longestSide},
        {Quality, "quality", {Copies, PdfPages, Cbz}, Board, OptionType::WholeNumber, "Q",
         QObject::tr("With --size, pages or a CBZ: the JPEG quality, 1 to 100 (default 90)."),
         90, 1, 100},
        {AsFramed, "as-framed", {Copies}, Board, OptionType::Flag, {},
         QObject::tr("With --size: cut each copy to what its tile shows.")},
        {FilePerSection, "file-per-section", {PdfPages, Cbz}, Board, OptionType::Flag, {},
         QObject::tr("Pages, CBZ: a file for each section, named 'OUT-01 Title' and so on.")},
        {Name, "name", {Copies}, Board, OptionType::NamePattern, "PATTERN",
         QObject::tr("Copies: their names, from {n}, {name}, {title} and {section} (default "
                     "'{n}_{name}')."), QString(usualNamePattern)},
        {SectionFolders, "section-folders", {Copies}, Board, OptionType::Flag, {},
         QObject::tr("Copies: a folder for each section.")},
        {Update, "update", {Copies}, None, OptionType::Flag, {},
         QObject::tr("Copies: bring an earlier export in DIR in line with the board. It repeats "
                     "that export's options, unless others are given.")},
        {ForgetOptions, "forget-options", {Copies}, None, OptionType::Flag, {},
         QObject::tr("With --update: use only the options given now.")},
        {KeepLocation, "keep-location", {PdfPages, Cbz}, None, OptionType::Flag, {},
         QObject::tr("Pages, CBZ: photos keep the place where they were taken.")},
        {KeepHidden, "keep-hidden", {PdfPages, Cbz, Copies}, Folder, OptionType::Flag, {},
         QObject::tr("Pages, copies: copy a PDF page although it holds more than it shows.")},
        {NoPassword, "no-password", {PdfPages, Cbz, Copies}, Folder, OptionType::Flag, {},
         QObject::tr("Pages, copies: do not lock the pages of a locked PDF.")},
    };
}
// clang-format on

Result<QVariant> numberFromText(const ExportOptionInfo& info, const QString& text) {
    const bool isWhole = info.type == OptionType::WholeNumber;
    bool isNumber = false;
    const double value =
        isWhole ? text.toInt(&isNumber) : QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (isNumber && value >= info.least && value <= info.most)
        return QVariant(value);
    const QString message = isWhole
                                ? QObject::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                                : QObject::tr("--%1 takes a number from %2 to %3, not '%4'.");
    return Error{
        message.arg(info.name, QString::number(info.least), QString::number(info.most), text)};
}

Result<QVariant> valueFromText(const ExportOptionInfo& info, const QString& text) {
    const auto mistake = [&](const Error& error) {
        return Error{QStringLiteral("--%1: %2").arg(info.name, error.message)};
    };
    switch (info.type) {
    case OptionType::WholeNumber:
    case OptionType::Number:
        return numberFromText(info, text);
    case OptionType::Color:
        if (text.compare(u"transparent", Qt::CaseInsensitive) == 0)
            return QVariant(text.toLower());
        if (const std::optional<QString> color = cleanColor(text); color && !color->isEmpty())
            return QVariant(*color);
        return Error{QObject::tr("--background takes a colour such as black or '#1c1f26', not "
                                 "'%1'.")
                         .arg(text)};
    case OptionType::Paper: {
        const Result<int> index = indexOfName(text, paperNames());
        return index ? Result<QVariant>(paperNames()[*index]) : mistake(index.error());
    }
    case OptionType::NamePattern: {
        const Status valid = checkNamePattern(text);
        return valid ? Result<QVariant>(text) : mistake(valid.error());
    }
    case OptionType::Flag:
        return QVariant(text == u"true");
    case OptionType::Text:
        break;
    }
    return QVariant(text);
}

} // namespace

const QList<ExportOptionInfo>& exportOptionTable() {
    static const QList<ExportOptionInfo> table =
        commonOptions() + sheetOptions() + copyAndBookOptions();
    return table;
}

const ExportOptionInfo& infoOf(ExportOption option) {
    const ExportOptionInfo& info = exportOptionTable()[static_cast<int>(option)];
    Q_ASSERT(info.option == option);
    return info;
}

ExportOptions ExportOptions::fromJson(ExportKind kind, const QJsonObject& json,
                                      ExportOptionInfo::Memory memory) {
    ExportOptions options(kind);
    for (const ExportOptionInfo& info : exportOptionTable()) {
        if (info.memory >= memory && json.contains(info.name))
            std::ignore = options.setFromText(info.option, json[info.name].toVariant().toString());
    }
    return options;
}

QJsonObject ExportOptions::toJson(ExportOptionInfo::Memory memory) const {
    QJsonObject json;
    for (const auto& [option, value] : m_values.asKeyValueRange()) {
        const ExportOptionInfo& info = infoOf(option);
        if (info.memory >= memory && info.kinds.contains(m_kind))
            json.insert(info.name, QJsonValue::fromVariant(value));
    }
    return json;
}

QVariant ExportOptions::value(ExportOption option) const {
    if (has(option) && infoOf(option).kinds.contains(m_kind))
        return m_values[option];
    // Only a contact sheet has a default paper and margin. A book's pages keep their own size.
    if (m_kind == ExportKind::ContactSheet && option == ExportOption::Paper)
        return nameOfPaper(localPaper());
    if (m_kind == ExportKind::ContactSheet && option == ExportOption::Margin)
        return PageSetup().marginMm;
    return infoOf(option).usual;
}

void ExportOptions::set(ExportOption option, const QVariant& value) {
    if (value.isValid())
        m_values.insert(option, value);
    else
        m_values.remove(option);
}

Status ExportOptions::setFromText(ExportOption option, const QString& text) {
    const Result<QVariant> value = valueFromText(infoOf(option), text);
    if (!value)
        return value.error();
    set(option, *value);
    return {};
}

ExportOptions ExportOptions::over(const ExportOptions& earlier) const {
    Values values = earlier.m_values;
    values.insert(m_values);
    return ExportOptions(m_kind, values);
}

} // namespace swapgrid
