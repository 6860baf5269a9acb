#pragma once

#include "board/picture.h"

#include <QObject>
#include <QStringList>
#include <QThreadPool>

namespace swapgrid {

/// Reads when a picture was taken, with which camera, and how large it is, on a thread of its own.
class PictureDetails : public QObject {
    Q_OBJECT

public:
    explicit PictureDetails(QObject* parent = nullptr);

    /// Replaces a request that is still waiting.
    void request(const Picture& picture);

Q_SIGNALS:
    /// Short pieces of plain text, for whichever of the facts are known.
    void ready(const swapgrid::Picture& picture, const QStringList& details);

private:
    QThreadPool m_pool;
};

} // namespace swapgrid
