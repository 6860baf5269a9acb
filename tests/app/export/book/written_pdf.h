#pragma once

#include "app/export/scratch.h"
#include "export/book/pdf/pdf_objects.h"
#include "export/book/pdf_book.h"
#include "pictures/formats.h"

#include <qpdf/QPDFWriter.hh>

namespace swapgrid {

inline QByteArray bytesOfBuffer(const std::shared_ptr<Buffer>& buffer) {
    return {reinterpret_cast<const char*>(buffer->getBuffer()),
            static_cast<qsizetype>(buffer->getSize())};
}

/// A PDF opened for a look inside.
class WrittenPdf {
public:
    explicit WrittenPdf(QByteArray bytes, const char* password = "") : m_bytes(std::move(bytes)) {
        pdf.processMemoryFile("written", m_bytes.constData(), m_bytes.size(), password);
    }

    PdfObject page(int index) { return pdf.getAllPages().at(index); }
    /// What a page that SwapGrid has laid out shows: an image, or a form.
    PdfObject placed(int index) {
        return entryOf(entryOf(entryOf(page(index), "/Resources"), "/XObject"), "/X");
    }
    bool isPicture(int index) { return isNamed(entryOf(placed(index), "/Subtype"), "/Image"); }

    /// Every object and every stream. All but JPEGs are decoded.
    QByteArray everything() {
        QByteArray all;
        for (PdfObject& object : pdf.getAllObjects()) {
            if (object.isStreamOfType("/ObjStm"))
                continue; // its objects are listed one by one
            if (!object.isStream())
                all += QByteArray::fromStdString(object.unparseResolved());
            else if (isNamed(entryOf(object, "/Filter"), "/DCTDecode"))
                all += bytesOfBuffer(object.getRawStreamData());
            else
                all += bytesOfBuffer(object.getStreamData());
        }
        return all;
    }

    QPDF pdf;

private:
    QByteArray m_bytes;
};

/// `bits` of 128 gives the older encryption, whose password is in an 8-bit encoding.
inline QByteArray lockedCopyOf(const QByteArray& plain, const char* password, int bits = 256) {
    WrittenPdf source(plain);
    QPDFWriter writer(source.pdf);
    writer.setOutputMemory();
    if (bits == 256)
        writer.setR6EncryptionParameters(password, "owner", true, true, true, true, true, true,
                                         qpdf_r3p_full, true);
    else
        writer.setR4EncryptionParametersInsecure(password, "owner", true, true, true, true, true,
                                                 true, qpdf_r3p_full, true, true);
    writer.write();
    return bytesOfBuffer(writer.getBufferSharedPointer());
}

/// A book of pages of one file.
inline Book bookOfPages(const QString& file, const QList<int>& pages) {
    Book book;
    for (const int number : pages)
        book.pages.push_back({.picture = {file, number}, .format = formatOfFile(file)});
    return book;
}

} // namespace swapgrid
