#pragma once

#include "base/result.h"
#include "pictures/file_stamp.h"

#include <QString>

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>

namespace swapgrid {

/// Keeps the last few documents open, so that each of their pages need not open them again. A
/// document is lent to one reader at a time: threads that read one file each have their own, and
/// never wait for each other. A document is reused only while its file is unchanged. Safe on any
/// thread.
template <typename Document>
class OpenDocuments {
public:
    /// Goes back to the idle documents when its last copy is destroyed.
    using Loan = std::shared_ptr<Document>;

    /// `open` returns Result<std::unique_ptr<Document>>, and is called if no idle one will do.
    template <typename Open>
    static Result<Loan> borrow(const QString& path, const Open& open) {
        const FileStamp stamp = stampOf(path);
        std::unique_ptr<Document> document = takeIdle(path, stamp);
        if (!document) {
            Result<std::unique_ptr<Document>> opened = open();
            if (!opened)
                return opened.error();
            document = std::move(*opened);
        }
        return Loan(document.release(), [path, stamp](Document* returned) {
            keepIdle({path, stamp, std::unique_ptr<Document>(returned)});
        });
    }

private:
    struct Idle {
        QString path;
        FileStamp stamp;
        std::unique_ptr<Document> document;
    };
    struct Shelf {
        std::mutex mutex;
        std::list<Idle> idle; // the latest first
    };

    /// Never destroyed, because a document cannot be closed once its library's statics have gone.
    static Shelf& shelf() {
        static auto* const shelf = new Shelf;
        return *shelf;
    }

    static std::unique_ptr<Document> takeIdle(const QString& path, const FileStamp& stamp) {
        const std::scoped_lock lock(shelf().mutex);
        std::list<Idle>& idle = shelf().idle;
        const auto found = std::ranges::find_if(
            idle, [&](const Idle& one) { return one.path == path && one.stamp == stamp; });
        if (found == idle.end())
            return nullptr;
        std::unique_ptr<Document> document = std::move(found->document);
        idle.erase(found);
        return document;
    }

    static void keepIdle(Idle returned) {
        constexpr size_t mostIdle = 12;
        const std::scoped_lock lock(shelf().mutex);
        shelf().idle.push_front(std::move(returned));
        if (shelf().idle.size() > mostIdle)
            shelf().idle.pop_back();
    }
};

} // namespace swapgrid
