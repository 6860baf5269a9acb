#include "formats/sources_json.h"

#include "board/sources.h"

#include <limits>

namespace swapgrid {
namespace {

constexpr const char* sourcesKey = "swapgrid-sources";

/// An entry is a path, or an object with "path" and more.
JsonFields fieldsOfEntry(const QJsonValue& entry) {
    return JsonFields(entry.isString() ? QJsonObject{{"path", entry}} : entry);
}

Result<SourceFolder> toFolder(const QJsonValue& entry, const PicturePaths& paths) {
    JsonFields fields = fieldsOfEntry(entry);
    SourceFolder folder;
    fields.read("path", folder.path, toText);
    fields.read("recursive", folder.recursive, toFlag);
    fields.read("grouped", folder.grouped, toFlag);
    if (!fields.status())
        return fields.status().error();
    folder.path = paths.resolvedFolder(folder.path);
    return folder;
}

Result<Picture> toRemovedPicture(const QJsonValue& entry, const PicturePaths& paths) {
    JsonFields fields = fieldsOfEntry(entry);
    Picture picture;
    fields.read("path", picture.file, toText);
    fields.readInteger("page", picture.page, 1, std::numeric_limits<int>::max());
    if (!fields.status())
        return fields.status().error();
    picture.file = paths.resolved(picture.file);
    return picture;
}

Result<CameraClocks> toClocks(const QJsonValue& value) {
    const JsonFields fields(value);
    if (!fields.status())
        return fields.status().error();
    CameraClocks clocks;
    for (auto member = fields.rest().begin(); member != fields.rest().end(); ++member) {
        const Result<double> seconds = toNumber(member.value(), -maxClockShift, maxClockShift);
        if (!seconds)
            return errorAt(member.key().left(60), seconds.error());
        clocks.insert(member.key(), qRound64(*seconds));
    }
    return clocks;
}

Result<std::pair<QString, DocumentPrint>> toDocument(const QJsonValue& entry,
                                                     const PicturePaths& paths) {
    JsonFields fields(entry);
    QString path;
    QString digest;
    QString pages;
    fields.read("path", path, toText);
    fields.read("digest", digest, toText);
    fields.read("pages", pages, toText);
    if (!fields.status())
        return fields.status().error();
    return std::pair(paths.resolved(path),
                     DocumentPrint{digest.toUtf8(), pages.toUtf8().simplified().split(' ')});
}

/// Passes the one path among the export choices through `convert`.
template <typename Convert>
QJsonObject withCopiesFolder(QJsonObject exports, Convert convert) {
    QJsonObject copies = exports.value(u"copies").toObject();
    if (const QString folder = copies.value(u"folder").toString(); !folder.isEmpty()) {
        copies.insert(u"folder", convert(folder));
        exports.insert(u"copies", copies);
    }
    return exports;
}

void appendFolder(QByteArray& out, const SourceFolder& folder, const PicturePaths& paths) {
    JsonObjectWriter object(out);
    object.text("path", paths.writtenFolder(folder.path));
    if (folder.recursive)
        object.flag("recursive", true);
    if (folder.grouped)
        object.flag("grouped", true);
}

void appendRemovedPicture(QByteArray& out, const Picture& picture, const PicturePaths& paths) {
    if (picture.page == 0) {
        appendJson(out, paths.written(picture.file));
        return;
    }
    JsonObjectWriter object(out);
    object.text("path", paths.written(picture.file));
    object.number("page", picture.page);
}

} // namespace

Sources readSources(JsonFields& parent, const PicturePaths& paths) {
    JsonFields fields(parent.take(sourcesKey));
    Sources sources;
    fields.read("folders", sources.folders, [&](const QJsonValue& list) {
        return toList<SourceFolder>(list, [&](const auto& item) { return toFolder(item, paths); });
    });
    fields.read("removed", sources.removed, [&](const QJsonValue& list) {
        return toList<Picture>(list,
                               [&](const auto& item) { return toRemovedPicture(item, paths); });
    });
    fields.read("clocks", sources.clocks, toClocks);
    if (!fields.status())
        parent.fail(sourcesKey, fields.status().error());
    return sources;
}

void writeSources(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths) {
    const Sources& sources = board.sources;
    const QList<Picture> removed = removedPictures(board);
    if (sources.folders.isEmpty() && sources.clocks.isEmpty() && removed.isEmpty())
        return;
    QByteArray& out = parent.member(sourcesKey);
    JsonObjectWriter object(out);
    if (!sources.clocks.isEmpty()) {
        QJsonObject clocks;
        for (const auto& [camera, seconds] : sources.clocks.asKeyValueRange())
            clocks.insert(camera, seconds);
        JsonObjectWriter(object.member("clocks")).members(clocks);
    }
    if (!sources.folders.isEmpty()) {
        appendJsonLines(object.member("folders"), sources.folders,
                        [&](const SourceFolder& folder) { appendFolder(out, folder, paths); });
    }
    if (!removed.isEmpty()) {
        appendJsonLines(object.member("removed"), removed,
                        [&](const Picture& picture) { appendRemovedPicture(out, picture, paths); });
    }
}

DocumentPrints readDocuments(JsonFields& parent, const PicturePaths& paths) {
    using Document = std::pair<QString, DocumentPrint>;
    QList<Document> documents;
    parent.read("documents", documents, [&](const QJsonValue& list) {
        return toList<Document>(list, [&](const auto& item) { return toDocument(item, paths); });
    });
    return DocumentPrints(std::map(documents.begin(), documents.end()));
}

void writeDocuments(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths) {
    if (board.documents.isEmpty())
        return;
    QByteArray& out = parent.member("documents");
    appendJsonLines(out, board.documents.keys(), [&](const QString& file) {
        JsonObjectWriter object(out);
        object.text("path", paths.written(file));
        object.text("digest", QString::fromUtf8(board.documents[file].digest));
        object.text("pages", QString::fromUtf8(board.documents[file].pages.join(' ')));
    });
}

QJsonObject readExports(JsonFields& parent, const PicturePaths& paths) {
    const JsonFields fields(parent.take("exports"));
    if (!fields.status())
        parent.fail("exports", fields.status().error());
    return withCopiesFolder(fields.rest(),
                            [&](const QString& folder) { return paths.resolvedFolder(folder); });
}

void writeExports(JsonObjectWriter& parent, const Board& board, const PicturePaths& paths) {
    if (board.exports.isEmpty())
        return;
    JsonObjectWriter(parent.member("exports"))
        .members(withCopiesFolder(
            board.exports, [&](const QString& folder) { return paths.writtenFolder(folder); }));
}

} // namespace swapgrid
