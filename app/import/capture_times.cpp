#include "import/capture_times.h"

#include "pictures/in_parallel.h"

#include <QRegularExpression>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr qint64 secondsInADay = qint64{24} * 3600;

} // namespace

CaptureTimes::CaptureTimes(QHash<QString, Metadata> byFile)
    : m_byFile(std::move(byFile)),
      m_usesOffsets(std::ranges::all_of(std::as_const(m_byFile), [](const Metadata& metadata) {
          return !metadata.taken || metadata.taken->utcOffset;
      })) {}

Result<CaptureTimes> CaptureTimes::read(const std::vector<TilePtr>& tiles, Progress& progress) {
    if (const QString missing = missingMetadataFeatures(); !missing.isEmpty())
        return Error{missing};
    QSet<QString> files;
    for (const TilePtr& tile : tiles) {
        if (hasPicture(tile))
            files.insert(tile->image);
    }
    CaptureTimes times(readInParallel(files, readMetadata, progress));
    if (progress.isCancelled())
        return Progress::cancelled();
    return times;
}

std::optional<qint64> CaptureTimes::timeOf(const QString& file, const CameraClocks& clocks) const {
    const Metadata metadata = m_byFile.value(file);
    if (!metadata.taken)
        return std::nullopt;
    const qint64 offset = m_usesOffsets ? *metadata.taken->utcOffset : 0;
    return metadata.taken->clock + 1000 * (clockShiftOf(clocks, metadata.camera) - offset);
}

QMap<QString, int> CaptureTimes::cameras() const {
    QMap<QString, int> counts;
    for (const Metadata& metadata : m_byFile) {
        if (metadata.taken && !metadata.camera.isEmpty())
            ++counts[metadata.camera];
    }
    return counts;
}

int CaptureTimes::undatedCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_byFile, [](const Metadata& metadata) { return !metadata.taken; }));
}

Result<qint64> CaptureTimes::shiftToMatch(const QString& file, const QString& other,
                                          const CameraClocks& clocks) const {
    const std::optional<qint64> unshifted = timeOf(file, {});
    const std::optional<qint64> wanted = timeOf(other, clocks);
    if (!unshifted || !wanted || cameraOf(file).isEmpty())
        return Error{QObject::tr("One of the two photos does not state its time or its camera.")};
    if (cameraOf(file) == cameraOf(other))
        return Error{QObject::tr("Both photos are from the same camera model.")};
    return std::clamp(qRound64(static_cast<double>(*wanted - *unshifted) / 1000), -maxClockShift,
                      maxClockShift);
}

void setClockShift(CameraClocks& clocks, const QString& camera, qint64 seconds) {
    clocks.removeIf([&](CameraClocks::iterator clock) {
        return clock.key().compare(camera, Qt::CaseInsensitive) == 0;
    });
    if (seconds != 0)
        clocks.insert(camera, seconds);
}

Result<qint64> parseClockShift(const QString& text) {
    static const QRegularExpression form(QStringLiteral(
        R"(^([-+−]?) *(?:(\d{1,6}) ?d *)?(?:(\d{1,7}):([0-5]\d)(?::([0-5]\d))?|0)?$)"));
    // A Chinese keyboard types the wide forms of the sign and the colon.
    const QString narrow = text.normalized(QString::NormalizationForm_KC).trimmed();
    const QRegularExpressionMatch match = form.match(narrow);
    const auto part = [&match](int group) { return match.captured(group).toLongLong(); };
    const qint64 seconds = part(2) * secondsInADay + part(3) * 3600 + part(4) * 60 + part(5);
    if (!match.hasMatch() || narrow == match.captured(1) || seconds > maxClockShift) {
        return Error{
            QObject::tr("“%1” is not a time to add. Write hours and minutes, such as +1:00, "
                        "-0:02:30 or +365d 1:00.")
                .arg(text.left(60))};
    }
    return match.captured(1).isEmpty() || match.captured(1) == u"+" ? seconds : -seconds;
}

QString clockShiftText(qint64 seconds) {
    const qint64 size = std::abs(seconds);
    const QString days =
        size < secondsInADay ? QString() : QStringLiteral("%1d ").arg(size / secondsInADay);
    return (seconds < 0 ? u'-' : u'+') + days +
           QString::asprintf("%lld:%02lld:%02lld", size / 3600 % 24, size / 60 % 60, size % 60);
}

} // namespace swapgrid
