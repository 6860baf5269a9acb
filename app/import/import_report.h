#pragma once

#include <QStringList>

namespace swapgrid {

/// What the user is told about an import.
struct ImportReport {
    /// One "path: cause" for each input that is missing or unreadable, or was read only in part.
    QStringList problems = {};
    /// What was guessed about lists, each with its path.
    QStringList guesses = {};
    /// Whether an input is missing or may not be read, or is a list or document that gave nothing.
    bool lacksAnInput = false;

    /// The folders that were read, without their subfolders.
    QStringList folders = {};
    /// ImportOptions::group, for a further look at the same folders.
    bool grouped = false;

    int pictures = 0;
    int pages = 0;
    int cards = 0;
    int sections = 0;
    /// Files that joined a tile, new or old.
    int companions = 0;

    // What was skipped because the board knows it.
    int alreadyThere = 0;
    int removedEarlier = 0;
    int exportedCopies = 0;

    // What was passed over in folders.
    int hidden = 0;
    int nonPictures = 0;
    int subfolders = 0;
    QStringList documents = {};

    /// Whether sorting by name has mixed the pictures of several folders, because their names
    /// repeat.
    bool mixesFolders = false;
    // From the sort, as in Sorted.
    QString sortNote = {};
    QStringList cameras = {};

    /// "Added 24 pictures. Passed over 2 hidden files and 1 subfolder."
    [[nodiscard]] QString summary() const;
    /// The sentence on what the board knew already, or empty.
    [[nodiscard]] QString skipped() const;
    /// The sentence on what was passed over, or empty.
    [[nodiscard]] QString passedOver() const;
};

} // namespace swapgrid
