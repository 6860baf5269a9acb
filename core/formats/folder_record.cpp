#include "formats/folder_record.h"

#include "base/files.h"
#include "formats/json_writer.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace swapgrid {
namespace {

constexpr QLatin1StringView recordFormat("swapgrid-copies");
constexpr int recordVersion = 2;

struct TextKey {
    QLatin1StringView name;
    QByteArray WrittenFile::* field;
};

constexpr std::array recordTextKeys{
    TextKey{QLatin1StringView("content"), &WrittenFile::content},
    TextKey{QLatin1StringView("digest"), &WrittenFile::digest},
    TextKey{QLatin1StringView("options"), &WrittenFile::options},
    TextKey{QLatin1StringView("origin"), &WrittenFile::origin},
    TextKey{QLatin1StringView("recipe"), &WrittenFile::recipe},
    TextKey{QLatin1StringView("section"), &WrittenFile::section},
    TextKey{QLatin1StringView("stamp"), &WrittenFile::stamp},
    TextKey{QLatin1StringView("tile"), &WrittenFile::tile},
    TextKey{QLatin1StringView("treatment"), &WrittenFile::treatment}};

/// A record can come from anyone, so it is believed only about files inside its folder.
bool isPlainFileIn(const QDir& folder, const QString& name) {
    const QStringList parts = name.split(u'/');
    const QFileInfo file(folder.filePath(name));
    return parts.size() <= 2 && !parts.contains(u"..") && !parts.contains(u".") &&
           !parts.contains(QString()) && !name.contains(u'\\') && QDir::isRelativePath(name) &&
           !file.isSymLink() && file.isFile() &&
           (parts.size() == 1 || !QFileInfo(file.path()).isSymLink());
}

WrittenFile writtenFileFrom(const QJsonObject& json) {
    WrittenFile file{.ending = json[u"ending"].toString().remove(u'/').remove(u'\\'),
                     .size = json[u"size"].toInteger(),
                     .modified = json[u"modified"].toInteger()};
    for (const TextKey& key : recordTextKeys)
        file.*key.field = json[key.name].toString().toUtf8();
    return file;
}

QByteArray textOfFileList(const QDir& folder, const QString& listName) {
    if (!isPlainFileIn(folder, listName))
        return {};
    const Result<QByteArray> text = readTextFile(folder.filePath(listName));
    return text ? *text : QByteArray();
}

FolderRecord parseFileList(const QByteArray& text) {
    const QJsonObject list = QJsonDocument::fromJson(text).object();
    if (list[u"format"] != recordFormat || list[u"version"].toInt() > recordVersion)
        return {};
    FolderRecord record{list[u"board"].toString().toUtf8()};
    const QJsonObject entries = list[u"files"].toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const QJsonObject json = entry->toObject();
        for (const QString& name : {entry.key(), json[u"next"].toString()}) {
            if (!name.isEmpty())
                record.files.insert(name, writtenFileFrom(json));
        }
    }
    return record;
}

} // namespace

FolderRecord FolderRecordReader::read(const QString& folder) {
    const QDir root(folder);
    if (const QByteArray text = textOfFileList(root, recordName); text != m_text) {
        m_text = text;
        m_listed = parseFileList(text);
    }
    const FolderRecord journal = parseFileList(textOfFileList(root, journalName));
    FolderRecord record = m_listed;
    if (!journal.files.isEmpty())
        record.files.insert(journal.files);
    for (const QString& name : record.files.keys()) {
        if (!isPlainFileIn(root, name))
            record.files.remove(name);
        else if (journal.files.contains(name))
            record.unfinished.insert(name);
    }
    if (!journal.board.isEmpty())
        record.board = journal.board;
    return record;
}

Status writeFileList(const QByteArray& board, const WrittenFiles& files, const QString& path) {
    QByteArray text;
    {
        JsonObjectWriter list(text);
        list.text("format", recordFormat);
        list.number("version", recordVersion);
        list.text("board", QString::fromUtf8(board));
        QByteArray& out = list.member("files");
        out += '{';
        for (const auto& [name, file] : files.asKeyValueRange()) {
            out += out.endsWith('{') ? "\n" : ",\n";
            appendJson(out, name);
            out += ':';
            JsonObjectWriter entry(out);
            for (const TextKey& key : recordTextKeys) {
                if (!(file.*key.field).isEmpty())
                    entry.text(key.name.data(), QString::fromUtf8(file.*key.field));
            }
            entry.text("ending", file.ending);
            entry.member("size") += QByteArray::number(file.size);
            entry.member("modified") += QByteArray::number(file.modified);
            if (!file.nextName.isEmpty())
                entry.text("next", file.nextName);
        }
        out += '}';
    }
    return replaceFile(path, [&](QIODevice& device) {
        device.write(text);
        return Status();
    });
}

QString ExportedCopies::folderOf(const QString& path) {
    // A copy stands beside its record, or in a section's folder below it.
    for (const int depth : {1, 2}) {
        QString folder = path.section(u'/', 0, -depth - 1);
        auto names = m_namesInFolder.constFind(folder);
        if (names == m_namesInFolder.constEnd()) {
            const WrittenFiles files = FolderRecordReader().read(folder + u'/').files;
            names = m_namesInFolder.insert(folder, QSet(files.keyBegin(), files.keyEnd()));
            if (QFileInfo::exists(folder + u'/' + savedPicturesMark))
                m_markedFolders.insert(folder);
        }
        if (names->contains(path.mid(folder.size() + 1)) ||
            (depth == 1 && m_markedFolders.contains(folder)))
            return folder;
    }
    return {};
}

} // namespace swapgrid
