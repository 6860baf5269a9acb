#include "export/files/folder_record.h"

#include "base/files.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace swapgrid {
namespace {

constexpr QLatin1StringView recordFormat("swapgrid-copies");

/// A record can come from anyone, so it is believed only about files inside its folder.
bool isPlainFileIn(const QDir& folder, const QString& name) {
    const QStringList parts = name.split(u'/');
    const QFileInfo file(folder.filePath(name));
    return parts.size() <= 2 && !parts.contains(u"..") && !parts.contains(u".") &&
           !parts.contains(QString()) && !name.contains(u'\\') && QDir::isRelativePath(name) &&
           file.isFile() && !file.isSymLink() &&
           (parts.size() == 1 || !QFileInfo(file.path()).isSymLink());
}

WrittenFiles readFileList(const QDir& folder, const QString& listName) {
    if (!isPlainFileIn(folder, listName))
        return {};
    const Result<QByteArray> text = readTextFile(folder.filePath(listName));
    const QJsonObject list = text ? QJsonDocument::fromJson(*text).object() : QJsonObject();
    if (list["format"] != recordFormat || list["version"] != 1)
        return {};
    WrittenFiles files;
    const QJsonObject entries = list["files"].toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (!isPlainFileIn(folder, entry.key()))
            continue;
        const QJsonObject file = entry->toObject();
        files.insert(entry.key(),
                     {file["origin"].toString().toLatin1(), file["recipe"].toString().toLatin1(),
                      file["digest"].toString().toLatin1(), file["size"].toInteger(),
                      file["modified"].toInteger()});
    }
    return files;
}

} // namespace

FolderRecord readFolderRecord(const QString& folder) {
    const QDir root(folder);
    const WrittenFiles journal = readFileList(root, journalName);
    WrittenFiles listed = readFileList(root, recordName);
    listed.insert(journal);
    FolderRecord record;
    for (const auto& [name, file] : listed.asKeyValueRange()) {
        const bool hasItsSize = QFileInfo(root.filePath(name)).size() == file.size;
        (hasItsSize ? record.own : record.edited).insert(name, file);
        if (hasItsSize && journal.contains(name))
            record.unfinished.insert(name);
    }
    return record;
}

Status writeFileList(const WrittenFiles& files, const QString& path) {
    QJsonObject entries;
    for (const auto& [name, file] : files.asKeyValueRange()) {
        entries.insert(name, QJsonObject{{"origin", QString::fromLatin1(file.origin)},
                                         {"recipe", QString::fromLatin1(file.recipe)},
                                         {"digest", QString::fromLatin1(file.digest)},
                                         {"size", file.size},
                                         {"modified", file.modified}});
    }
    const QJsonObject list{{"format", recordFormat}, {"version", 1}, {"files", entries}};
    return replaceFile(path, [&](QIODevice& device) {
        device.write(QJsonDocument(list).toJson(QJsonDocument::Compact));
        return Status();
    });
}

} // namespace swapgrid
