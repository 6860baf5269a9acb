#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/sections.h"
#include "cli/arguments.h"
#include "export/missing_pictures.h"

#include <functional>

// What the kinds of `swapgrid export` have in common.
namespace swapgrid {

/// Pdf is the contact sheet; Pages is a PDF with a page for each tile.
enum class Product { Image, Pdf, Pages, Cbz, Csv, Copies, BoardFolder };

struct ExportOption {
    Option option;
    QList<Product> products; ///< those that it changes
};

struct ExportRequest {
    Product product = Product::Image;
    QString boardPath;
    QString target; ///< a file or a folder
    ExportScope scope;
};

/// Exports the whole board or the request's part of it, and prints any remarks of its own. It may
/// replace the target: the command has checked that.
using ExportWriter = std::function<Result<MissingPictures>(const Board&, Progress&)>;

} // namespace swapgrid
