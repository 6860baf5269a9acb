#include "formats/folder_record.h"

#include "formats/json_writer.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringTokenizer>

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
bool isInsideFolder(QStringView name) {
    int depth = 0;
    for (const QStringView part : qTokenize(name, u'/')) {
        if (++depth > 2 || part.isEmpty() || part == u"." || part == u"..")
            return false;
    }
    return !name.contains(u'\\') && !name.contains(QChar::Null) &&
           QDir::isRelativePath(name.toString());
}

/// Nothing unless it is a plain file that is reached through no link.
std::optional<FileState> stateOfFileIn(const QDir& folder, const QString& name) {
    const qsizetype slash = name.indexOf(u'/');
    if (slash >= 0 && QFileInfo(folder.filePath(name.left(slash))).isSymLink())
        return {};
    return stateOfPlainFile(folder.filePath(name));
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
    if (!stateOfFileIn(folder, listName))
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
            if (isInsideFolder(name))
                record.files.insert(name, writtenFileFrom(json));
        }
    }
    return record;
}

void appendEntry(QByteArray& out, const QString& name, const WrittenFile& file,
                 const QString& nextName = {}) {
    out += out.endsWith('{') ? "\n" : ",\n";
    appendJson(out, name);
    out += ':';
    JsonObjectWriter entry(out);
    for (const TextKey& key : recordTextKeys) {
        if (!(file.*key.field).isEmpty())
            appendJson(entry.member(key.name.data()), file.*key.field);
    }
    entry.text("ending", file.ending);
    entry.member("size") += QByteArray::number(file.size);
    entry.member("modified") += QByteArray::number(file.modified);
    if (!nextName.isEmpty())
        entry.text("next", nextName);
}

Status writeFileList(const QByteArray& board, const QString& path,
                     const std::function<void(QByteArray&)>& appendEntries) {
    QByteArray text;
    {
        JsonObjectWriter list(text);
        list.text("format", recordFormat);
        list.number("version", recordVersion);
        appendJson(list.member("board"), board);
        appendEntries(list.member("files") += '{');
        text += '}';
    }
    return replaceFile(path, [&](QIODevice& device) {
        device.write(text);
        return Status();
    });
}

} // namespace

FolderRecord FolderRecordReader::read(const QString& folder) {
    const QDir root(folder);
    FolderRecord record = readLists(folder);
    for (const QString& name : record.files.keys()) {
        if (const std::optional<FileState> state = stateOfFileIn(root, name)) {
            record.found.insert(name, *state);
        } else {
            record.files.remove(name);
            record.unfinished.remove(name);
        }
    }
    return record;
}

FolderRecord FolderRecordReader::readLists(const QString& folder) {
    const QDir root(folder);
    if (const QByteArray text = textOfFileList(root, recordName); text != m_text) {
        m_text = text;
        m_listed = parseFileList(text);
    }
    const FolderRecord journal = parseFileList(textOfFileList(root, journalName));
    FolderRecord record = m_listed;
    if (!journal.files.isEmpty())
        record.files.insert(journal.files);
    record.unfinished = QSet(journal.files.keyBegin(), journal.files.keyEnd());
    if (!journal.board.isEmpty())
        record.board = journal.board;
    return record;
}

Status writeRecord(const FolderRecord& record, const QString& path) {
    return writeFileList(record.board, path, [&](QByteArray& out) {
        for (const auto& [name, file] : record.files.asKeyValueRange())
            appendEntry(out, name, file);
    });
}

Status writeJournal(const FolderRecord& record, const NextNames& names, const QString& path) {
    return writeFileList(record.board, path, [&](QByteArray& out) {
        for (const auto& [name, file] : record.files.asKeyValueRange()) {
            if (const auto next = names.constFind(name); next != names.constEnd())
                appendEntry(out, name, file, *next);
        }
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
