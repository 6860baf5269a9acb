#pragma once

#include "board/board.h"
#include "export/missing_pictures.h"

#include <QSet>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

// The files that an export wants in a folder, and the digests by which its record knows them.

namespace swapgrid {

struct PlannedFile {
    QString stem;   ///< in the folder, or one folder down; a picture's followers share it
    QString ending; ///< with its dot
    Picture source; ///< the file, or the page, that it comes from
    /// Names all that is done to the source; empty if it is copied byte for byte.
    QByteArray treatment = {};
    /// Makes the contents where there is a treatment, on any thread.
    std::function<Result<QByteArray>()> make = {};
    /// Why it cannot be made. A copy that an earlier export made of it is then kept.
    QString problem = {};
    /// It is a companion or a sidecar of the nearest file before it that is neither.
    bool isFollower = false;
    QByteArray tile = {};    ///< tileDigest()
    QByteArray section = {}; ///< sectionDigest()

    [[nodiscard]] QString name() const { return stem + ending; }
    /// The treatment and the page: two files are equal if this and their sources' contents are.
    [[nodiscard]] QByteArray recordedTreatment() const;
};

struct FolderPlan {
    std::vector<PlannedFile> files = {};
    /// The whole board. Its own files stay untouched, even if an export wrote them.
    std::shared_ptr<const Board> board = std::make_shared<const Board>();
    QString boardPath = {};
    /// Set if the plan is for a part of the board: the sections that the part holds whole.
    std::optional<QSet<QByteArray>> sectionsOfPart = {};
    QByteArray options = {}; ///< WrittenFile::options

    /// Whether earlier exports' files may be renamed, renewed and removed. Those of a killed one
    /// always may.
    bool updates = false;
    /// Whether the folder of another board may be taken over, and last copies put in the trash.
    bool isForced = false;
    IfMissing ifMissing = IfMissing::Fail;
    /// Whether to leave the record that a later update needs.
    bool keepsRecord = true;
};

[[nodiscard]] QByteArray digestOfText(const QString& text);
[[nodiscard]] QByteArray originDigest(const Picture& original);
/// A digest of the id and the file's name, since boards typed by hand often have the same ids.
[[nodiscard]] QByteArray tileDigest(const Tile& tile);
[[nodiscard]] QByteArray sectionDigest(const QString& title);
/// Empty for a board that has no file.
[[nodiscard]] QByteArray boardDigest(const QString& path);

/// The files that cannot be made. A picture stands for its followers.
[[nodiscard]] MissingPictures missingFrom(const std::vector<PlannedFile>& files);

/// "day/001_a.jpg" as "day/a.jpg", in one letter case; empty if the name starts with no number.
[[nodiscard]] QString withoutNumber(const QString& name);

} // namespace swapgrid
