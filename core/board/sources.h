#pragma once

#include "board/board.h"

// The files and folders that a board depends on.
namespace swapgrid {

/// What to append to Sources::removed when the `deleted` tiles leave a board: their pictures and
/// companions. Undo takes as many entries off the end.
[[nodiscard]] QList<Picture> picturesToRemember(const std::vector<TilePtr>& deleted);

/// Sources::removed without repeats, and without the pictures that are on the board again.
[[nodiscard]] QList<Picture> removedPictures(const Board& board);

/// Adds the folder, unless it is remembered already.
void rememberFolder(Sources& sources, const SourceFolder& folder);

/// The seconds to add to the times of a camera model, in any letter case.
[[nodiscard]] qint64 clockShiftOf(const CameraClocks& clocks, const QString& camera);

/// The files that the board shows pages of, each once.
[[nodiscard]] QStringList pagedFilesOf(const Board& board);

/// Fails if writing `output` would replace a picture or a companion of the board, or one of
/// `otherInputs`, by whatever name or link. It looks at those files only if `output` exists.
Status checkNotAnInput(const QString& output, const Board& board, QStringList otherInputs = {});

} // namespace swapgrid
