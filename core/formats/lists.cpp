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

/// With '\n' for every line end, and without the marks that are no part of any cell.
Result<QString> tidiedListText(QString text) {
    // A stray NUL pads a field; among other control codes it marks a binary file.
    const auto isControl = [](QChar c) { return c.unicode() >= 1 && c.unicode() <= 8; };
    if (text.contains(QChar()) && std::ranges::any_of(std::as_const(text), isControl))
        return Error{QObject::tr("This is not text.")};
    // Marks turn up in the middle of joined files, and DOS ends a file with Ctrl+Z.
    text.remove(QChar()).remove(QChar::ByteOrderMark).remove(u'\x1a');
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    return text;
}

struct OpenedList {
    QString text;
    ListOrigin origin;
    ListShape shape;
    DecodedText decoded; ///< without its bytes
};

Result<OpenedList> openList(const QString& path, PictureNameTest isPicture,
                            const ListOptions& options) {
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
    Result<DecodedText> decoded = decodeText(std::move(*bytes), options.encoding);
    if (!decoded)
        return fileError(path, decoded.error().message);
    Result<QString> text = tidiedListText(QString::fromUtf8(std::exchange(decoded->utf8, {})));
    if (!text)
        return fileError(path, text.error().message);
    const auto origin =
        path.endsWith(u".txt", Qt::CaseInsensitive) ? ListOrigin::Text : ListOrigin::Csv;
    Result<ListShape> shape = shapeOfList(*text, origin, options, isPicture);
    if (!shape)
        return fileError(path, shape.error().message);
    if (decoded->isEncodingGuessed)
        shape->guesses.prepend(decoded->notes.takeFirst());
    return OpenedList{std::move(*text), origin, std::move(*shape), std::move(*decoded)};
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

Result<List> readList(const QString& path, PictureNameTest isPicture, const ListOptions& options,
                      Progress* progress) {
    const Result<OpenedList> opened = openList(path, isPicture, options);
    if (!opened)
        return opened.error();
    Progress unwatched;
    Progress& watched = progress ? *progress : unwatched;
    Result<List> list = tilesOfList(opened->text, opened->shape,
                                    {opened->origin, folderOfFile(path), isPicture}, watched);
    if (watched.isCancelled())
        return Progress::cancelled();
    if (!list)
        return fileError(path, list.error().message);
    if (list->tiles.empty())
        return fileError(path, QObject::tr("The list has no rows with a title, image or color."));
    list->problems = opened->decoded.notes + list->problems;
    for (QStringList* notes : {&list->problems, &list->guesses}) {
        for (QString& note : *notes)
            note = fileError(path, note).message;
    }
    return list;
}

Result<ListPreview> previewList(const QString& path, PictureNameTest isPicture,
                                const ListOptions& options) {
    const Result<OpenedList> opened = openList(path, isPicture, options);
    if (!opened)
        return opened.error();
    return ListPreview{firstRowsOf(opened->text, opened->shape.dialect), opened->shape,
                       opened->decoded.encoding};
}

Result<List> parsePastedText(const QString& text, PictureNameTest isPicture) {
    const Result<QString> tidied = tidiedListText(text);
    if (!tidied)
        return tidied.error();
    const Result<ListShape> shape = shapeOfList(*tidied, ListOrigin::Paste, {}, isPicture);
    if (!shape)
        return shape.error();
    Progress unwatched;
    return tilesOfList(*tidied, *shape, {ListOrigin::Paste, QDir::currentPath(), isPicture},
                       unwatched);
}

} // namespace swapgrid
