#include "formats/lists.h"

#include "base/files.h"
#include "base/text_file.h"
#include "formats/lists_tiles.h"
#include "formats/picture_paths.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace swapgrid {
namespace {

/// Turns every line end into '\n', and removes NULs, byte-order marks and Ctrl+Z. Fails for binary
/// data.
Result<QString> tidiedListText(QString text) {
    // A NUL alone is only padding, but together with other control codes it means a binary file.
    const auto isControl = [](QChar c) { return c.unicode() >= 1 && c.unicode() <= 8; };
    if (text.contains(QChar()) && std::ranges::any_of(std::as_const(text), isControl))
        return Error{QObject::tr("This is not text.")};
    // Byte-order marks turn up in the middle of concatenated files, and DOS ends a file with
    // Ctrl+Z.
    text.remove(QChar()).remove(QChar::ByteOrderMark).remove(u'\x1a');
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    return text;
}

struct OpenedList {
    QString path; ///< empty for pasted text
    QString text;
    ListOrigin origin = ListOrigin::Paste;
    DecodedText decoded = {}; ///< without its bytes
    ListShape shape = {};

    /// `message`, after the file's path if there is one.
    [[nodiscard]] Error located(const QString& message) const {
        return path.isEmpty() ? Error{message} : fileError(path, message);
    }
};

Result<OpenedList> decodeListFile(const QString& path, const QString& encoding) {
    const Error isWorkbook = fileError(
        path,
        QObject::tr("This is a workbook. Save it as CSV, or paste its cells into the window."));
    if (isWorkbookName(path))
        return isWorkbook;
    Result<QByteArray> bytes = readWholeFile(path);
    if (!bytes)
        return bytes.error();
    // A workbook under a list's name is a ZIP archive or an OLE file.
    if (bytes->startsWith("PK\x03\x04") || bytes->startsWith("\xd0\xcf\x11\xe0"))
        return isWorkbook;
    Result<DecodedText> decoded = decodeText(std::move(*bytes), encoding);
    if (!decoded)
        return fileError(path, decoded.error().message);
    QString text = QString::fromUtf8(std::exchange(decoded->utf8, {}));
    const auto origin =
        path.endsWith(u".txt", Qt::CaseInsensitive) ? ListOrigin::Text : ListOrigin::Csv;
    return OpenedList{path, std::move(text), origin, std::move(*decoded)};
}

Result<OpenedList> openList(const ListInput& input, PictureNameTest isPicture,
                            const ListOptions& options) {
    const auto* pasted = std::get_if<PastedText>(&input);
    Result<OpenedList> list = pasted ? OpenedList{{}, pasted->text}
                                     : decodeListFile(std::get<QString>(input), options.encoding);
    if (!list)
        return list;
    Result<QString> text = tidiedListText(std::move(list->text));
    if (!text)
        return list->located(text.error().message);
    list->text = std::move(*text);
    Result<ListShape> shape = shapeOfList(list->text, list->origin, options, isPicture);
    if (!shape)
        return list->located(shape.error().message);
    list->shape = std::move(*shape);
    if (list->decoded.isEncodingGuessed)
        list->shape.guesses.prepend(list->decoded.notes.takeFirst());
    return list;
}

} // namespace

bool isListName(const QString& path) {
    const QString suffix = path.right(4).toLower();
    return suffix == u".csv" || suffix == u".tsv" || suffix == u".txt";
}

bool isWorkbookName(const QString& path) {
    static const QStringList suffixes{"fods", "numbers", "ods", "xls", "xlsb", "xlsm", "xlsx"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<List> readList(const ListInput& input, PictureNameTest isPicture, const ListOptions& options,
                      Progress* progress) {
    const Result<OpenedList> opened = openList(input, isPicture, options);
    if (!opened)
        return opened.error();
    Progress unwatched;
    Progress& watched = progress ? *progress : unwatched;
    const QString folder =
        opened->path.isEmpty() ? QDir::currentPath() : folderOfFile(opened->path);
    Result<List> list =
        tilesOfList(opened->text, opened->shape, {opened->origin, folder, isPicture}, watched);
    if (watched.isCancelled())
        return Progress::cancelled();
    if (!list)
        return opened->located(list.error().message);
    if (list->tiles.empty() && !opened->path.isEmpty())
        return opened->located(QObject::tr("The list has no rows with a title, image or color."));
    list->problems = opened->decoded.notes + list->problems;
    for (QStringList* notes : {&list->problems, &list->guesses}) {
        for (QString& note : *notes)
            note = opened->located(note).message;
    }
    return list;
}

Result<ListPreview> previewList(const ListInput& input, PictureNameTest isPicture,
                                const ListOptions& options) {
    const Result<OpenedList> opened = openList(input, isPicture, options);
    if (!opened)
        return opened.error();
    return ListPreview{firstRowsOf(opened->text, opened->shape.dialect), opened->shape,
                       opened->decoded.encoding};
}

} // namespace swapgrid
