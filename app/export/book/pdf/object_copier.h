#pragma once

#include "export/book/pdf/pdf_objects.h"

#include <QString>

#include <deque>
#include <functional>
#include <map>
#include <optional>

namespace swapgrid {

/// Copies objects from one PDF into another, with all that they refer to, each only once. Streams
/// stay in the source, undecoded, until the target is written.
///
/// Copying has two phases. When an indirect object is first met, Rules::substitute may replace it;
/// otherwise it gets an empty object in the target and joins a queue. The queue is then drained:
/// each object is filled in, after Rules::edit, and may queue more. So a cycle is copied once, and
/// a long chain needs no recursion.
///
/// QPDF::copyForeignObject() follows every reference, which would bring along parts of dropped
/// pages, and cannot give a page that is used twice annotations of its own.
class ObjectCopier {
public:
    struct Rules {
        /// What stands for an object in the target, null to drop it, or nothing to have it copied.
        std::function<std::optional<PdfObject>(PdfObject)> substitute;
        /// Changes the entries of a dictionary or a stream before they are copied. It may put in
        /// objects of the target.
        std::function<void(const PdfObject&, std::map<std::string, PdfObject>&)> edit;
    };

    /// `file` names the source in errors.
    ObjectCopier(QString file, QPDF& target, Rules rules);

    PdfObject copy(const PdfObject& object);
    /// Copies the entries of the dictionary `from` into `to`, which is an object of the target.
    void copyEntries(const PdfObject& from, const PdfObject& to);
    /// Null if the object has not been copied.
    [[nodiscard]] PdfObject copyOf(const PdfObject& object) const;
    /// The streams that have been copied: each original with its copy.
    [[nodiscard]] const std::vector<std::pair<PdfObject, PdfObject>>& streams() const {
        return m_streams;
    }

private:
    PdfObject reference(PdfObject object);
    PdfObject newStreamLike(PdfObject stream);
    void fill(PdfObject from, PdfObject to);
    void fillWaiting();

    QString m_file;
    QPDF& m_target;
    Rules m_rules;
    std::map<QPDFObjGen, PdfObject> m_copies;
    std::vector<std::pair<PdfObject, PdfObject>> m_streams;
    /// Copies that are still empty. A queue, because a chain of references can be of any length.
    std::deque<std::pair<PdfObject, PdfObject>> m_waiting;
};

} // namespace swapgrid
