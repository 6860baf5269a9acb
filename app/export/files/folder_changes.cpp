#include "export/files/folder_changes.h"

#include "base/files.h"
#include "base/folders.h"
#include "export/file_names.h"
#include "export/files/folder_owner.h"
#include "export/files/record_migration.h"

#include <QDir>

#include <algorithm>

namespace swapgrid {
namespace {

using Action = FileChange::Action;

QString subfolderOf(const QString& name) {
    return name.left(name.indexOf(u'/') + 1);
}

/// "day/001_a.jpg" as "day/001"; empty if the name starts with no number.
QString numberIn(const QString& name) {
    return withoutNumber(name).isEmpty() ? QString()
                                         : name.left(name.indexOf(u'_', subfolderOf(name).size()));
}

/// Pairs the planned files with the folder's earlier copies, in phases:
/// 1. The copies that may be touched become `m_unused`: ours, unchanged, and of the planned part.
/// 2. An original that has become worse than its copy counts as missing.
/// 3. Planned files claim copies: missing pictures first, then those whose copies are up to date,
///    then those that renew one.
/// 4. What is still unused is removed, and is a last copy unless it can be made again.
/// 5. The names that are needed are checked against all other files.
class ChangeFinder {
public:
    ChangeFinder(const FolderPlan& plan, const QString& folder, FolderRecord record,
                 KnownContents& known, Progress& progress)
        : m_plan(plan), m_folder(folder), m_progress(progress), m_originals(plan, record, known),
          m_result{.files = plan.files, .record = std::move(record)} {
        m_result.changes.resize(plan.files.size());
        identifyOldCopies(m_result.record, *plan.board);
    }

    FolderChanges find() {
        m_result.isOfAnotherBoard = isOfAnotherBoard(m_result.record, m_plan, m_originals);
        gatherUnused();
        distrustWorseOriginals();
        claimForMissingPictures();
        claimUpToDateCopies();
        claimCopiesToRenew();
        removeOrRescueTheRest();
        m_result.edited.sort();
        listOtherFiles();
        findNamesTaken();
        findOtherOrders();
        findRepeatedNumbers();
        return std::move(m_result);
    }

private:
    [[nodiscard]] WrittenFiles& listed() { return m_result.record.files; }
    [[nodiscard]] QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    [[nodiscard]] QSet<QString> namesOfInputs() const {
        QSet<QString> paths;
        for (const TilePtr& tile : m_plan.board->tiles) {
            if (hasPicture(tile))
                paths.unite(QSet(tile->companions.begin(), tile->companions.end())) << tile->image;
        }
        for (const PlannedFile& file : m_plan.files)
            paths.insert(file.source.file);
        const QDir root(m_folder.canonicalPath());
        QSet<QString> names;
        for (const QString& path : std::as_const(paths))
            names.insert(root.relativeFilePath(QFileInfo(path).canonicalFilePath()));
        return names;
    }

    void gatherUnused() {
        if (listed().isEmpty())
            return;
        const auto isOfPart = filterForPart(m_result.record, m_plan);
        const QSet<QString> inputs = namesOfInputs();
        for (auto file = listed().begin(); file != listed().end(); ++file) {
            const QString& name = file.key();
            if (!(m_plan.updates || m_result.record.unfinished.contains(name)) || !isOfPart(*file))
                continue;
            m_namesByIdentity.insert(file->origin, name);
            m_namesByIdentity.insert(file->tile + file->ending.toUtf8(), name);
            const auto [size, modified] = m_result.record.found.value(name);
            if (!inputs.contains(name) && size == file->size &&
                (modified == file->modified || isAsWritten(name))) {
                file->modified = modified;
                m_unused.insert(name);
            } else if (!inputs.contains(name) && size < file->size) {
                m_short.insert(name);
            } else {
                m_result.edited.append(name);
            }
        }
    }

    /// Reading a copy back is slow, so it is done only where its time has changed or it is to go.
    bool isAsWritten(const QString& name) {
        return !m_progress.isCancelled() && digestOfFile(pathOf(name)) == listed()[name].digest;
    }

    /// The earlier copies of the same picture, whatever has become of it and of them.
    [[nodiscard]] QStringList copiesOf(const PlannedFile& file) const {
        QStringList names = m_namesByIdentity.values(file.tile + file.ending.toUtf8());
        if (file.tile.isEmpty())
            names.clear();
        names += m_namesByIdentity.values(originDigest(file.source));
        if (names.removeAll(file.name()) > 0)
            names.prepend(file.name());
        return names;
    }

    [[nodiscard]] QString unusedCopyOf(const PlannedFile& file) const {
        const QStringList names = copiesOf(file);
        const auto found = std::ranges::find_if(
            names, [this](const QString& name) { return m_unused.contains(name); });
        return found == names.end() ? QString() : *found;
    }

    void distrustWorseOriginals() {
        if (m_unused.isEmpty())
            return;
        QSet<QString> paths;
        for (const PlannedFile& file : m_plan.files)
            paths.insert(file.source.file);
        m_originals.readAll(paths, m_progress);
        for (PlannedFile& file : m_result.files) {
            const QString name = unusedCopyOf(file);
            if (name.isEmpty() || !file.problem.isEmpty() || file.source.file.isEmpty() ||
                m_progress.isCancelled())
                continue;
            WrittenFile& copy = listed()[name];
            if (hasOldRecipeOf(copy, file)) {
                copy.content = m_originals.contentOf(file.source.file);
                copy.treatment = file.recordedTreatment();
            }
            const QString why = m_originals.whyWorseThanCopy(file.source, copy, pathOf(name));
            if (!why.isEmpty())
                file.problem = missingPicture(file.source, why).cause;
        }
    }

    /// Returns the copy's entry in the record.
    WrittenFile& claim(size_t index, const QString& name) {
        const PlannedFile& file = m_result.files[index];
        m_unused.remove(name);
        m_result.changes[index] = {name == file.name() ? Action::Keep : Action::Rename, name};
        WrittenFile& copy = listed()[name];
        copy = withIdentityOf(file, std::move(copy));
        return copy;
    }

    void claimForMissingPictures() {
        for (size_t i = 0; i < m_result.files.size(); ++i) {
            PlannedFile& file = m_result.files[i];
            if (file.problem.isEmpty())
                continue;
            m_result.changes[i].action = Action::Skip;
            if (const QString name = unusedCopyOf(file); !name.isEmpty()) {
                if (!listed()[name].ending.isEmpty())
                    file.ending = listed()[name].ending; // it may be of another format
                claim(i, name);
            }
        }
    }

    void claimUpToDateCopies() {
        QMultiHash<QByteArray, QString> namesByMaking;
        for (const auto& [name, copy] : std::as_const(listed()).asKeyValueRange()) {
            if (m_unused.contains(name))
                namesByMaking.insert(copy.content + ' ' + copy.treatment, name);
        }
        // Copies that have the right name are matched first, so a duplicate cannot claim them.
        for (const bool needsItsName : {true, false}) {
            for (size_t i = 0; i < m_result.files.size() && !m_unused.isEmpty(); ++i) {
                const PlannedFile& file = m_result.files[i];
                if (m_result.changes[i].action != Action::Write ||
                    (needsItsName && !m_unused.contains(file.name())))
                    continue;
                const QByteArray making =
                    m_originals.contentOf(file.source.file) + ' ' + file.recordedTreatment();
                const auto found = needsItsName ? namesByMaking.find(making, file.name())
                                                : namesByMaking.find(making);
                if (found == namesByMaking.end())
                    continue;
                WrittenFile& copy = claim(i, *found);
                copy.stamp = m_originals.stampOf(file.source.file);
                copy.options = m_plan.options;
                copy.recipe.clear();
                namesByMaking.erase(found);
            }
        }
    }

    /// Whether `name` may go: it is as it was written, or is what a failed write left of that.
    bool takeToDiscard(const QString& name, const QString& original = {}) {
        bool mayGo = false;
        if (m_unused.remove(name))
            mayGo = isAsWritten(name);
        else if (m_short.remove(name))
            mayGo = QFileInfo(pathOf(name)).size() == 0 || isCutOffCopyOf(pathOf(name), original);
        else
            return false;
        if (!mayGo)
            m_result.edited.append(name);
        return mayGo;
    }

    void claimCopiesToRenew() {
        for (size_t i = 0; i < m_result.files.size(); ++i) {
            const PlannedFile& file = m_result.files[i];
            FileChange& change = m_result.changes[i];
            if (change.action != Action::Write)
                continue;
            for (const QString& name : copiesOf(file)) {
                if (takeToDiscard(name, file.source.file))
                    change = {Action::Renew, name};
                else if (name == file.name() && m_result.edited.contains(name))
                    change = {Action::KeepEdited, name};
                if (change.action != Action::Write)
                    break;
            }
        }
    }

    void removeOrRescueTheRest() {
        if (m_unused.isEmpty() && m_short.isEmpty())
            return;
        QHash<QByteArray, PlannedFile> pictureOfTile;
        for (const PlannedFile& file : m_result.files) {
            if (!file.isFollower && !file.tile.isEmpty())
                pictureOfTile.insert(file.tile, file);
        }
        QStringList names = (m_unused + m_short).values();
        names.sort();
        for (const QString& name : std::as_const(names)) {
            const WrittenFile copy = listed()[name];
            const bool isWhole = m_unused.contains(name);
            if (!takeToDiscard(name))
                continue;
            const bool isLast = isWhole && !m_originals.canMakeAgain(copy, pathOf(name));
            const auto picture = pictureOfTile.constFind(copy.tile);
            if (isLast && picture != pictureOfTile.constEnd() && copy.ending != picture->ending) {
                rescue(name, {.stem = picture->stem,
                              .ending = copy.ending,
                              .source = {},
                              .isFollower = true});
                continue;
            }
            m_result.removed.append(name);
            if (isLast)
                m_result.lastCopies.append(name);
        }
    }

    void rescue(const QString& name, const PlannedFile& follower) {
        m_result.files.push_back(follower);
        m_result.changes.push_back({name == follower.name() ? Action::Keep : Action::Rename, name});
        m_result.orphans.append(follower.name());
    }

    void listOtherFiles() {
        QSet<QString> ours(m_result.removed.begin(), m_result.removed.end());
        QSet<QString> subfolders{QString()};
        for (size_t i = 0; i < m_result.files.size(); ++i) {
            subfolders.insert(subfolderOf(m_result.files[i].stem));
            if (m_result.changes[i].action != Action::KeepEdited)
                ours.insert(m_result.changes[i].present);
        }
        for (const QString& subfolder : std::as_const(subfolders)) {
            for (const QFileInfo& entry : entriesIn(pathOf(subfolder)).entries) {
                const QString name = subfolder + entry.fileName();
                const bool isOurFolder =
                    subfolders.contains(name + u'/') && entry.isDir() && !entry.isSymLink();
                if (!entry.isHidden() && !isOurFolder && !ours.contains(name))
                    m_others.insert(foldedName(name), name);
            }
        }
    }

    void findNamesTaken() {
        for (size_t i = 0; i < m_result.files.size() && !m_others.isEmpty(); ++i) {
            FileChange& change = m_result.changes[i];
            if (!change.isWritten() && change.action != Action::Rename)
                continue;
            const QString name = foldedName(m_result.files[i].name());
            for (const QString& key : {name, name.section(u'/', 0, 0)}) {
                const QString other = m_others.value(key);
                // A folder whose name differs only in letter case can be used all the same.
                const QFileInfo entry(pathOf(other));
                if (!other.isEmpty() && (key == name || !entry.isDir() || entry.isSymLink()))
                    change = {Action::NameTaken, other};
            }
        }
    }

    /// A picture that is there under another number would mix two orders in one folder.
    void findOtherOrders() {
        if (!m_plan.keepsRecord || m_result.count(Action::Write) == 0)
            return;
        QSet<QString> planned;
        for (const PlannedFile& file : m_result.files)
            planned.insert(foldedName(file.name()));
        QHash<QString, QString> others; // by their names without a number, or by their origins
        for (const auto& [folded, name] : m_others.asKeyValueRange()) {
            const bool isKnown = m_plan.updates && listed().contains(name);
            if (!isKnown && !planned.contains(folded) && !withoutNumber(name).isEmpty())
                others.insert(withoutNumber(name), name);
        }
        for (const auto& [name, file] : std::as_const(listed()).asKeyValueRange()) {
            if (!m_plan.updates && !m_result.record.unfinished.contains(name))
                others.insert(file.origin, name);
        }
        for (size_t i = 0; i < m_result.files.size() && !others.isEmpty(); ++i) {
            const PlannedFile& file = m_result.files[i];
            const QString other =
                others.value(withoutNumber(file.name()), others.value(originDigest(file.source)));
            if (!other.isEmpty() && !file.isFollower && m_result.changes[i].action == Action::Write)
                m_result.changes[i] = {Action::HasOtherNumber, other};
        }
    }

    /// An update of a part can give a copy the number that a copy of another part still has.
    void findRepeatedNumbers() {
        if (!m_plan.updates || !m_plan.sectionsOfPart)
            return;
        QSet<QString> numbers;
        for (const PlannedFile& file : m_result.files)
            numbers.insert(numberIn(file.name()));
        numbers.remove({});
        for (const QString& name : std::as_const(m_others)) {
            if (listed().contains(name) && !m_result.edited.contains(name) &&
                numbers.contains(numberIn(name)))
                m_result.outOfOrder.append(name);
        }
        m_result.outOfOrder.sort();
    }

    const FolderPlan& m_plan;
    QDir m_folder;
    Progress& m_progress;
    Originals m_originals;
    FolderChanges m_result;
    QSet<QString> m_unused;
    QSet<QString> m_short; // would be unused, but are shorter than they were written
    QMultiHash<QByteArray, QString> m_namesByIdentity; // by origin, and by tile and ending
    QHash<QString, QString> m_others; // the files that stay where they are, by folded name
};

} // namespace

WrittenFile withIdentityOf(const PlannedFile& planned, WrittenFile file) {
    file.origin = originDigest(planned.source);
    file.tile = planned.tile;
    file.section = planned.section;
    file.ending = planned.ending;
    return file;
}

Result<FolderChanges> findFolderChanges(const FolderPlan& plan, const QString& folder,
                                        FolderRecord record, KnownContents& known,
                                        Progress& progress) {
    FolderChanges changes = ChangeFinder(plan, folder, std::move(record), known, progress).find();
    if (progress.isCancelled())
        return Progress::cancelled();
    return changes;
}

int FolderChanges::count(FileChange::Action action) const {
    return static_cast<int>(std::ranges::count(changes, action, &FileChange::action));
}

QString FolderChanges::summary() const {
    QStringList parts;
    const auto add = [&parts](qsizetype number, const QString& text) {
        if (number > 0)
            parts.append(text.arg(number));
    };
    add(count(Action::Write), QObject::tr("%L1 new"));
    add(count(Action::Renew), QObject::tr("%L1 renewed"));
    add(count(Action::Rename), QObject::tr("%L1 renamed"));
    add(removed.size(), QObject::tr("%L1 removed"));
    add(count(Action::Keep) + count(Action::KeepEdited), QObject::tr("%L1 unchanged"));
    return parts.join(QStringLiteral(" · "));
}

FolderChanges::Obstacle FolderChanges::obstacle(bool isForced) const {
    if (isOfAnotherBoard && !isForced)
        return Obstacle::AnotherBoard;
    if (count(Action::HasOtherNumber) > 0)
        return Obstacle::OtherOrder;
    if (count(Action::NameTaken) > 0)
        return Obstacle::NameTaken;
    return lastCopies.isEmpty() || isForced ? Obstacle::None : Obstacle::LastCopies;
}

QString FolderChanges::describe(Obstacle obstacle) const {
    const auto namesOf = [this](Action action) {
        QStringList names;
        for (const FileChange& change : changes) {
            if (change.action == action)
                names.append(change.present);
        }
        names.removeDuplicates();
        return shortList(names);
    };
    switch (obstacle) {
    case Obstacle::AnotherBoard:
        return QObject::tr("This folder holds the copies of another board.");
    case Obstacle::OtherOrder:
        return QObject::tr("The folder holds these pictures under other numbers, and two "
                           "orders would mix: %1")
            .arg(namesOf(Action::HasOtherNumber));
    case Obstacle::NameTaken:
        return QObject::tr("These files are in the way: %1").arg(namesOf(Action::NameTaken));
    case Obstacle::LastCopies:
        return QObject::tr("These copies are no longer wanted, but their originals are gone or "
                           "damaged, so they may be the last ones: %1")
            .arg(shortList(lastCopies));
    case Obstacle::None:
        break;
    }
    return {};
}

} // namespace swapgrid
