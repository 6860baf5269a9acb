#pragma once

#include "base/progress.h"
#include "board/sources.h"
#include "pictures/metadata.h"

#include <QHash>

namespace swapgrid {

/// When a set of pictures was taken, on one time line that does not depend on the computer's zone.
class CaptureTimes {
public:
    CaptureTimes() = default;
    explicit CaptureTimes(QHash<QString, Metadata> byFile);
    /// Reads each file once. Fails in a build that cannot read metadata.
    static Result<CaptureTimes> read(const std::vector<TilePtr>& tiles, Progress& progress);

    /// In milliseconds, with the camera's shift added. Stated offsets from UTC count only if every
    /// dated picture has one, since the zone of the others is unknown.
    [[nodiscard]] std::optional<qint64> timeOf(const QString& file,
                                               const CameraClocks& clocks) const;
    [[nodiscard]] QString cameraOf(const QString& file) const {
        return m_byFile.value(file).camera;
    }
    /// How many dated pictures each camera model took.
    [[nodiscard]] QMap<QString, int> cameras() const;
    [[nodiscard]] int undatedCount() const;

    /// The shift that the camera of `file` needs to have taken it at the same moment as `other`.
    /// Fails unless both are dated and from different cameras.
    [[nodiscard]] Result<qint64> shiftToMatch(const QString& file, const QString& other,
                                              const CameraClocks& clocks) const;

private:
    QHash<QString, Metadata> m_byFile;
    bool m_usesOffsets = false;
};

/// Models are compared in any letter case. A shift of 0 forgets the camera.
void setClockShift(CameraClocks& clocks, const QString& camera, qint64 seconds);

/// The seconds in "+1:00" (hours and minutes), "-0:02:30" or "+365d 1:00".
Result<qint64> parseClockShift(const QString& text);
[[nodiscard]] QString clockShiftText(qint64 seconds);

} // namespace swapgrid
