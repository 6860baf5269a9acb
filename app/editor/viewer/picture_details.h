#pragma once

#include "base/latest_task.h"
#include "board/board.h"

#include <QObject>
#include <QStringList>

namespace swapgrid {

/// Reads when a picture was taken, with which camera, and how large it is, on a thread of its own.
class PictureDetails : public QObject {
    Q_OBJECT

public:
    /// Replaces an earlier request. The time is corrected by the camera's entry in `clocks`.
    void request(const Picture& picture, const CameraClocks& clocks);

Q_SIGNALS:
    /// Short pieces of plain text, for whichever of the facts are known.
    void ready(const swapgrid::Picture& picture, const QStringList& details);

private:
    LatestTask m_task;
};

} // namespace swapgrid
