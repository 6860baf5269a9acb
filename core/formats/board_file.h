#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <QByteArray>
#include <QString>

namespace swapgrid {

/// Reads a board leniently, since it may have been typed by hand. An error names the file, the
/// place and the cause. `notes` gets what the user should be told, such as an encoding that had to
/// be guessed.
Result<Board> readBoard(const QString& path, Progress* progress = nullptr,
                        QStringList* notes = nullptr);
/// The same for UTF-8 text whose pictures are relative to `folder`.
Result<Board> parseBoard(const QByteArray& json, const QString& folder,
                         Progress* progress = nullptr);

/// Replaces the file whole or not at all, with pictures' paths relative to it.
Status writeBoard(const Board& board, const QString& path, Progress* progress = nullptr);
/// The text of a board file that stands in `folder`.
[[nodiscard]] QByteArray boardText(const Board& board, const QString& folder);

} // namespace swapgrid
