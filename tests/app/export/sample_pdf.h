#pragma once

#include <QByteArray>
#include <QByteArrayList>

namespace swapgrid {

inline QByteArray pdfStream(const QByteArray& entries, const QByteArray& data) {
    return "<< " + entries + " /Length " + QByteArray::number(data.size()) + " >>\nstream\n" +
           data + "\nendstream";
}

/// The objects are numbered from 1, and the first is the catalog.
inline QByteArray pdfOfObjects(const QByteArrayList& objects) {
    const QByteArray size = QByteArray::number(objects.size() + 1);
    QByteArray file = "%PDF-1.6\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects.size(); ++i) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
    }
    return file + table + "trailer\n<< /Root 1 0 R /Size " + size + " >>\nstartxref\n" +
           QByteArray::number(file.size()) + "\n%%EOF\n";
}

/// A page for each letter, which shows that letter.
inline QByteArray pdfOfLetters(const QByteArray& letters) {
    QByteArrayList objects{"<< /Type /Catalog /Pages 2 0 R >>", {}};
    QByteArray kids;
    for (const char letter : letters) {
        kids += QByteArray::number(objects.size() + 1) + " 0 R ";
        objects.append("<< /Type /Page /Parent 2 0 R /Contents " +
                       QByteArray::number(objects.size() + 2) + " 0 R >>");
        objects.append(pdfStream("", "BT /F 60 Tf 20 30 Td (" + QByteArray(1, letter) + ") Tj ET"));
    }
    objects[1] = "<< /Type /Pages /Kids [" + kids + "] /Count " +
                 QByteArray::number(letters.size()) +
                 " /MediaBox [0 0 100 100] /Resources << /Font << /F << /Type /Font /Subtype /Type1"
                 " /BaseFont /Helvetica >> >> >> >>";
    return pdfOfObjects(objects);
}

/// Three pages of 200 × 100 points that share their resources. Page 1 links to pages 2 and 3, each
/// has a bookmark and a widget, and everything that belongs to page 2 alone holds the word
/// "secret".
inline QByteArray samplePdf() {
    const QByteArray page = "<< /Type /Page /Parent 2 0 R ";
    const QByteArray form = "/Type /XObject /Subtype /Form /BBox [0 0 9 9] /Resources 6 0 R";
    const QByteArray widget = "<< /Type /Annot /Subtype /Widget /Rect [10 10 60 30] ";
    const QByteArray link = "<< /Type /Annot /Subtype /Link /Rect [0 0 100 50] ";
    const QByteArray catalog =
        "<< /Type /Catalog /Pages 2 0 R /Outlines 19 0 R /StructTreeRoot << /Type /StructTreeRoot "
        ">>"
        " /Names << /Dests << /Names [(end) [5 0 R /XYZ 100 50 null] (secret) [4 0 R /Fit]] >> >>"
        " /AcroForm << /Fields [13 0 R 16 0 R 24 0 R] /DA (/F 9 Tf) /DR << /Font << /F 7 0 R >> >> "
        ">>"
        " /OCProperties << /OCGs [23 0 R] /D << /OFF [23 0 R] >> >> >>";
    return pdfOfObjects({
        catalog,
        QByteArray("<< /Type /Pages /Kids [3 0 R 4 0 R 5 0 R] /Count 3 /MediaBox [0 0 200 100]"
                   " /Resources 6 0 R >>"),
        page + "/Contents 8 0 R /Annots [" + link + "/Dest [4 0 R /Fit] >> " + link +
            "/A << /S /GoTo /D (end) >> >> 14 0 R] >>",
        page + "/Contents 9 0 R /Annots [15 0 R 17 0 R] >>",
        page + "/Contents 10 0 R /Rotate 90 /Annots [18 0 R 24 0 R] >>",
        "<< /Font << /F 7 0 R >> /XObject << /A 11 0 R /B 12 0 R >> /Properties << /L 23 0 R >> >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
        pdfStream("", "BT /F 12 Tf 20 60 Td (one) Tj ET /A Do /OC /L BDC EMC"),
        pdfStream("", "BT /F 12 Tf 20 60 Td (two secret) Tj ET /B Do"),
        pdfStream("", "BT /F 12 Tf 20 60 Td (three) Tj ET /A Do"),
        pdfStream(form, "% shared"),
        pdfStream(form, "% secret"),
        "<< /T (name) /FT /Tx /V (Ada) /Kids [14 0 R 15 0 R] >>",
        widget + "/Parent 13 0 R /P 3 0 R >>",
        widget + "/Parent 13 0 R /P 4 0 R /Contents (secret) >>",
        "<< /T (group) /Kids [17 0 R 18 0 R] >>",
        widget + "/Parent 16 0 R /T (pin) /FT /Tx /V (secret) >>",
        widget + "/Parent 16 0 R /T (city) /FT /Tx /DR 6 0 R >>",
        "<< /Type /Outlines /First 20 0 R /Last 21 0 R >>",
        "<< /Title (One) /Parent 19 0 R /Next 21 0 R /Dest [3 0 R /Fit] >>",
        ("<< /Title (Two secret) /Parent 19 0 R /Prev 20 0 R /First 22 0 R /Last 22 0 R /Count 1"
         " /Dest (secret) >>"),
        "<< /Title (Three) /Parent 21 0 R /A << /S /GoTo /D (end) >> >>",
        "<< /Type /OCG /Name (Hidden) >>",
        widget + "/T (sign) /FT /Sig /V << /ByteRange [0 1 2 3] /Contents <00> >> >>",
    });
}

} // namespace swapgrid
