#pragma once

#include "base/progress.h"
#include "base/result.h"

#ifndef POINTERHOLDER_TRANSITION
#define POINTERHOLDER_TRANSITION 4 // leaves out qpdf 11's deprecated smart pointer
#endif
#include "qpdf_json.h" // before qpdf's own copy: see ../CMakeLists.txt

#include <qpdf/QPDF.hh>

#include <algorithm>
#include <exception>
#include <string>
#include <vector>

// Small helpers over qpdf, for this folder alone.
namespace swapgrid {

using PdfObject = QPDFObjectHandle;

/// qpdf reports by exceptions, and only an exception can stop it from a callback. So the code that
/// uses it throws too, and pdf_book.cpp turns all of them into a Result.
struct PdfFailure : std::exception {
    explicit PdfFailure(Error cause) : error(std::move(cause)) {}
    Error error;
};

inline void stopIfCancelled(const Progress& progress) {
    if (progress.isCancelled())
        throw PdfFailure(Progress::cancelled());
}

/// Null if `object` is no dictionary or lacks the key. A stream stands for its dictionary.
inline PdfObject entryOf(PdfObject object, const std::string& key) {
    if (object.isStream())
        object = object.getDict();
    return object.isDictionary() ? object.getKey(key) : PdfObject::newNull();
}

/// Empty unless `object` is an array.
inline std::vector<PdfObject> itemsOf(PdfObject object) {
    return object.isArray() ? object.getArrayAsVector() : std::vector<PdfObject>();
}

/// The items of an array, or else the object itself; empty for null.
inline std::vector<PdfObject> oneOrMore(PdfObject object) {
    return object.isArray() || object.isNull() ? itemsOf(object) : std::vector{object};
}

inline bool listsObject(const PdfObject& array, const PdfObject& object) {
    return std::ranges::any_of(itemsOf(array),
                               [&](const PdfObject& item) { return item.isSameObjectAs(object); });
}

/// Empty unless `object` is a dictionary.
inline std::map<std::string, PdfObject> entriesOf(PdfObject object) {
    return object.isDictionary() ? object.getDictAsMap() : std::map<std::string, PdfObject>();
}

inline bool isNamed(PdfObject object, const std::string& name) {
    return object.isNameAndEquals(name);
}

/// `wanted`, or "wanted-2" and so on: the first for which isTaken() is false.
template <typename IsTaken>
std::string firstFreeName(const std::string& wanted, IsTaken isTaken) {
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = wanted + '-' + std::to_string(number);
    return name;
}

} // namespace swapgrid
