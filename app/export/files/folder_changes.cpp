#include "export/files/folder_changes.h"

#include "export/file_names.h"
#include "pictures/file_stamp.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace swapgrid {
namespace {

using Action = FileChange::Action;

QByteArray shortDigest(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QString subfolderOf(const QString& name) {
    return name.left(name.indexOf(u'/') + 1);
}

/// "day/001_a.jpg" as "day/a.jpg"; empty for a name that starts with no number.
QString withoutNumber(const QString& name) {
    static const QRegularExpression numbered(QStringLiteral(R"(^([^/]*/)?\d{3,}_(.*)$)"));
    const QRegularExpressionMatch match = numbered.match(name);
    return match.hasMatch() ? foldedName(match.captured(1) + match.captured(2)) : QString();
}

class ChangeFinder {
public:
    ChangeFinder(const FolderPlan& plan, const QString& folder, const FolderRecord& record)
        : m_plan(plan), m_folder(folder), m_record(record) {
        m_changes.files.resize(plan.files.size());
        for (const auto& [name, file] : record.own.asKeyValueRange()) {
            if (plan.updates || record.unfinished.contains(name))
                m_movable.insert(name, file);
        }
    }

    FolderChanges find() {
        listOtherFiles();
        keepWhatIsInPlace();
        renameWhatIsElsewhere();
        findNamesTaken();
        findOtherOrders();
        m_changes.removed = m_movable.keys();
        return std::move(m_changes);
    }

private:
    void listOtherFiles() {
        QSet<QString> subfolders{QString()};
        for (const PlannedFile& file : m_plan.files)
            subfolders.insert(subfolderOf(file.name));
        for (const QString& subfolder : std::as_const(subfolders)) {
            QDirIterator entries(m_folder.filePath(subfolder),
                                 QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
            while (entries.hasNext()) {
                const QFileInfo entry = entries.nextFileInfo();
                const QString name = subfolder + entry.fileName();
                const bool isOurFolder =
                    subfolders.contains(name + u'/') && entry.isDir() && !entry.isSymLink();
                if (!isOurFolder && !m_movable.contains(name))
                    m_others.insert(foldedName(name), name);
            }
        }
    }

    static bool serves(const WrittenFile& written, const PlannedFile& planned) {
        return planned.problem.isEmpty() ? written.recipe == planned.recipe
                                         : written.origin == planned.origin();
    }

    void keepWhatIsInPlace() {
        for (size_t i = 0; i < m_plan.files.size(); ++i) {
            const PlannedFile& file = m_plan.files[i];
            const auto there = m_movable.constFind(file.name);
            const auto edited = m_record.edited.constFind(file.name);
            if (there != m_movable.constEnd() && serves(*there, file)) {
                m_changes.files[i] = {Action::Keep, file.name};
                m_movable.remove(file.name);
            } else if (m_plan.updates && edited != m_record.edited.constEnd() &&
                       edited->origin == file.origin()) {
                m_changes.files[i] = {Action::KeepEdited, file.name};
            }
        }
    }

    void renameWhatIsElsewhere() {
        QHash<QByteArray, QStringList> namesByDigest; // recipes and origins alike
        for (const auto& [name, file] : m_movable.asKeyValueRange()) {
            namesByDigest[file.recipe].append(name);
            namesByDigest[file.origin + safeNameOf(name).ending.toUtf8()].append(name);
        }
        for (size_t i = 0; i < m_plan.files.size(); ++i) {
            const PlannedFile& file = m_plan.files[i];
            FileChange& change = m_changes.files[i];
            if (change.action != Action::Write)
                continue;
            const bool canBeMade = file.problem.isEmpty();
            change.action = canBeMade ? Action::Write : Action::Skip;
            QStringList& names =
                namesByDigest[canBeMade ? file.recipe
                                        : file.origin() + safeNameOf(file.name).ending.toUtf8()];
            while (!names.isEmpty() && change.action != Action::Rename) {
                if (const QString name = names.takeFirst(); m_movable.remove(name) > 0)
                    change = {Action::Rename, name};
            }
        }
        // The last copy of a missing picture may be all that is left of it.
        QSet<QByteArray> missing;
        for (const PlannedFile& file : m_plan.files) {
            if (!file.problem.isEmpty())
                missing.insert(file.origin());
        }
        for (const QString& name : m_movable.keys()) {
            if (missing.contains(m_movable[name].origin) && !name.startsWith(stagingName)) {
                m_movable.remove(name);
                m_kept.insert(foldedName(name), name);
            }
        }
    }

    void findNamesTaken() {
        for (size_t i = 0; i < m_plan.files.size(); ++i) {
            FileChange& change = m_changes.files[i];
            if (change.action != Action::Write && change.action != Action::Rename)
                continue;
            const QString name = foldedName(m_plan.files[i].name);
            for (const QString& key : {name, name.section(u'/', 0, 0)}) {
                const QString other = m_others.value(key, m_kept.value(key));
                // A folder whose name differs only in letter case can be used all the same.
                const QFileInfo entry(m_folder.filePath(other));
                if (!other.isEmpty() && (key == name || !entry.isDir() || entry.isSymLink()))
                    change = {Action::NameTaken, other};
            }
        }
    }

    /// They would mix two orders in one folder.
    void findOtherOrders() {
        QHash<QString, QString> othersByBareName;
        QSet<QString> planned;
        for (const PlannedFile& file : m_plan.files)
            planned.insert(foldedName(file.name));
        for (const auto& [folded, name] : m_others.asKeyValueRange()) {
            const bool isKnown = m_plan.updates && m_record.edited.contains(name);
            if (!isKnown && !planned.contains(folded) && !withoutNumber(name).isEmpty())
                othersByBareName.insert(withoutNumber(name), name);
        }
        for (size_t i = 0; i < m_plan.files.size() && !othersByBareName.isEmpty(); ++i) {
            const QString other = othersByBareName.value(withoutNumber(m_plan.files[i].name));
            if (!other.isEmpty() && !m_plan.files[i].isFollower && m_plan.keepsRecord &&
                m_changes.files[i].action == Action::Write)
                m_changes.files[i] = {Action::HasOtherNumber, other};
        }
    }

    const FolderPlan& m_plan;
    QDir m_folder;
    const FolderRecord& m_record;
    WrittenFiles m_movable;           // the export's own files that have no use yet
    QHash<QString, QString> m_others; // the names of all other files, by folded name
    QHash<QString, QString> m_kept;   // likewise, the copies of missing pictures that stay put
    FolderChanges m_changes;
};

} // namespace

QByteArray PlannedFile::origin() const {
    return shortDigest(source.file.toUtf8() + '\n' + QByteArray::number(source.page));
}

QByteArray stateOfSource(const Picture& source) {
    const FileStamp stamp = stampOf(source.file);
    return QByteArrayList{source.file.toUtf8(), QByteArray::number(source.page),
                          QByteArray::number(stamp.size), QByteArray::number(stamp.modified)}
        .join('\n');
}

QByteArray recipeOf(const QByteArray& sourceState, const QByteArray& treatment) {
    return shortDigest(sourceState + '\n' + treatment);
}

FolderChanges changesFor(const FolderPlan& plan, const QString& folder,
                         const FolderRecord& record) {
    return ChangeFinder(plan, folder, record).find();
}

MissingPictures missingFrom(const FolderPlan& plan) {
    MissingPictures missing;
    bool isPictureMissing = false;
    for (const PlannedFile& file : plan.files) {
        if (!file.problem.isEmpty() && !(file.isFollower && isPictureMissing))
            missing.push_back({file.source.file, file.problem});
        if (!file.isFollower)
            isPictureMissing = !file.problem.isEmpty();
    }
    return missing;
}

int FolderChanges::count(FileChange::Action action) const {
    return static_cast<int>(std::ranges::count(files, action, &FileChange::action));
}

QString FolderChanges::summary() const {
    QStringList parts;
    const auto add = [&parts](qsizetype number, const QString& text) {
        if (number > 0)
            parts.append(text.arg(number));
    };
    add(count(Action::Write), QObject::tr("%L1 new"));
    add(count(Action::Rename), QObject::tr("%L1 renamed"));
    add(removed.size(), QObject::tr("%L1 removed"));
    add(count(Action::Keep) + count(Action::KeepEdited), QObject::tr("%L1 unchanged"));
    return parts.join(QStringLiteral(" · "));
}

Status FolderChanges::checkNotBlocked() const {
    const auto namesOf = [this](Action action) {
        QStringList names;
        for (const FileChange& change : files) {
            if (change.action == action)
                names.append(change.present);
        }
        names.removeDuplicates();
        return names;
    };
    if (const QStringList names = namesOf(Action::HasOtherNumber); !names.isEmpty()) {
        return Error{QObject::tr("The folder holds these pictures under other numbers, and two "
                                 "orders would mix: %1")
                         .arg(shortList(names))};
    }
    if (const QStringList names = namesOf(Action::NameTaken); !names.isEmpty())
        return Error{QObject::tr("These files are in the way: %1").arg(shortList(names))};
    return {};
}

} // namespace swapgrid
