#pragma once

#include "base/result.h"
#include "board/board.h"

#include <QObject>
#include <QStringList>

// The words for the options in files and on the command line, in the order of their enums.
namespace swapgrid {

template <typename Option>
[[nodiscard]] QStringList namesOf();
template <>
inline QStringList namesOf<Strategy>() {
    return {"rectangle", "nearest-corner", "pointer-inside"};
}
template <>
inline QStringList namesOf<Mode>() {
    return {"swap", "insert"};
}
template <>
inline QStringList namesOf<Guard>() {
    return {"steady", "repeat-lock", "off"};
}
template <>
inline QStringList namesOf<Fit>() {
    return {"contain", "cover"};
}
template <>
inline QStringList namesOf<LayoutKind>() {
    return {"flow", "cells", "justified"};
}
template <>
inline QStringList namesOf<HeadingPlace>() {
    return {"above", "beside"};
}
template <>
inline QStringList namesOf<Numbering>() {
    return {"board", "section"};
}
template <>
inline QStringList namesOf<CaptionPlace>() {
    return {"over", "below"};
}
template <>
inline QStringList namesOf<Sizes>() {
    return {"travel", "stay"};
}

template <typename Option>
[[nodiscard]] QString nameOf(Option option) {
    return namesOf<Option>().at(static_cast<int>(option));
}

/// Where `text` stands in `names`, whatever its letter case, width, spaces, hyphens and
/// underscores. The error lists the names.
Result<int> indexOfName(const QString& text, const QStringList& names);

template <typename Option>
Result<Option> optionNamed(const QString& text) {
    const Result<int> index = indexOfName(text, namesOf<Option>());
    if (!index)
        return index.error();
    return static_cast<Option>(*index);
}

// The same options as the window names them, in the user's language.
[[nodiscard]] QString strategyTitle(Strategy strategy);
[[nodiscard]] QString guardTitle(Guard guard);

} // namespace swapgrid
