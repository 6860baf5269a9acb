#include "pictures/documents.h"

#include "pictures/decoders/decoder.h"

// The functions for passwords are with the PDF decoder, and readComicPage() with that of CBZ.
namespace swapgrid {

Result<int> pageCount(const QString& file) {
    const Result<PictureFile> found = findPictureFile(file);
    if (!found)
        return found.error();
    const Result<std::unique_ptr<Decoder>> decoder = makeDecoder(*found);
    return decoder ? (*decoder)->pageCount() : decoder.error();
}

} // namespace swapgrid
