#pragma once

#include "export/files/folder_plan.h"
#include "formats/folder_record.h"

#include <QHash>
#include <QMultiHash>

namespace swapgrid {

/// The contents of files that have been read, by WrittenFile::stamp. It stays true as files change.
using KnownContents = QHash<QByteArray, QByteArray>;

/// What WrittenFile::content holds for a file of that size and digestOfFile().
[[nodiscard]] QByteArray contentDigest(qint64 size, const QByteArray& digest);

/// Whether the file `part` is shorter than `whole`, and is how that begins.
[[nodiscard]] bool isCutOffCopyOf(const QString& part, const QString& whole);

/// The originals of a folder's copies, as they are now. It answers the question on which every
/// removal depends: can this copy be made again? Each file is looked at once, and is read only if
/// its stamp is new, so make a new object for a new look.
class Originals {
public:
    Originals(const FolderPlan& plan, const FolderRecord& record, KnownContents& known);

    /// Empty if the file cannot be read.
    [[nodiscard]] QByteArray stampOf(const QString& path);
    [[nodiscard]] QByteArray contentOf(const QString& path);
    /// Reads those files that contentOf() would, several at a time.
    void readAll(const QSet<QString>& paths, Progress& progress);

    /// Why `original` cannot take the place of its earlier copy at `copyPath`; empty if it can.
    [[nodiscard]] QString whyWorseThanCopy(const Picture& original, const WrittenFile& copy,
                                           const QString& copyPath);
    /// Whether the copy's original can be found and read whole. The record holds no paths, so it is
    /// looked for among the board's pictures, those that were removed, and in their folders.
    [[nodiscard]] bool canMakeAgain(const WrittenFile& copy, const QString& copyPath);

private:
    void listCandidates();

    const FolderPlan& m_plan;
    KnownContents& m_known;
    QHash<QString, QByteArray> m_stamps;
    bool m_hasCandidates = false;
    QHash<QByteArray, Picture> m_candidateByOrigin;
    QMultiHash<qint64, QString> m_candidatesBySize;
    ExportedCopies m_exported;
};

} // namespace swapgrid
