#pragma once

#include "export/book/pdf/pdf_objects.h"

#include <set>

namespace swapgrid {

/// A PDF's layers, which the format calls optional content, as they are when it is opened. What
/// shows only in print, such as a watermark, does not count as hidden.
class Layers {
public:
    Layers() = default;
    explicit Layers(QPDF& pdf);

    [[nodiscard]] bool isSwitchedOff(const PdfObject& layer) const {
        return m_switchedOff.contains(layer.getObjGen());
    }
    /// `object` is an annotation, a form or a picture.
    [[nodiscard]] bool isOnHiddenLayer(const PdfObject& object) const;
    /// Reads the page and its forms, unless the PDF has no layers.
    [[nodiscard]] bool drawsOnHiddenLayer(const PdfObject& page) const;

private:
    [[nodiscard]] bool isShown(const PdfObject& condition, int depth = 0) const;
    /// Does not enter the forms that it meets, but adds them to `forms`.
    [[nodiscard]] bool drawsHidden(std::string instructions, const PdfObject& resources,
                                   std::vector<PdfObject>& forms) const;

    bool m_hasLayers = false;
    std::set<QPDFObjGen> m_switchedOff;
    std::set<QPDFObjGen> m_printed;
};

} // namespace swapgrid
