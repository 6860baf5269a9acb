#include "export/book/pdf/page_content.h"

#include "export/book/pdf/content_reader.h"
#include "export/book/pdf/page_geometry.h"

#include <qpdf/Pl_String.hh>

#include <algorithm>

namespace swapgrid {
namespace {

QTransform matrixOf(const std::vector<double>& n) {
    return n.size() == 6 ? QTransform(n[0], n[1], n[2], n[3], n[4], n[5]) : QTransform();
}

QTransform formMatrixOf(const PdfObject& form) {
    std::vector<double> numbers;
    for (PdfObject& item : itemsOf(entryOf(form, "/Matrix")))
        numbers.push_back(item.isNumber() ? item.getNumericValue() : 0);
    return matrixOf(numbers);
}

/// An operation's letters as one number, for a switch.
constexpr quint32 codeOf(std::string_view operation) {
    quint32 code = 0;
    for (const char letter : operation.substr(0, 4))
        code = code << 8 | static_cast<uchar>(letter);
    return code;
}

/// Follows a page's instructions into its forms, as a viewer would, but notes only places. A clip
/// is taken as its bounding box, and the width of text is estimated.
class ContentWalker {
public:
    explicit ContentWalker(const PdfObject& page) : m_resources(entryOf(page, "/Resources")) {
        m_state.view.clip = visibleBoxOf(page);
        m_smallSide = std::min(m_state.view.clip.width(), m_state.view.clip.height()) / 20;
        for (const PdfObject& stream : oneOrMore(entryOf(page, "/Contents")))
            walk(stream);
    }

    PageContent take() { return std::move(m_content); }

private:
    struct State {
        ContentView view;
        double letterWidth = 0; ///< for each byte of a string
        double leading = 0;
    };

    void beginPiece(const PdfObject& stream) {
        m_piece = m_content.pieces.size();
        m_content.pieces.push_back({stream, m_state.view, m_depth == 0});
    }

    void walk(PdfObject stream) {
        if (!stream.isStream())
            return;
        beginPiece(stream);
        std::string data = instructionsOf(stream);
        m_budget -= std::ssize(data) + 1000;
        ContentReader reader(std::move(data));
        for (bool hasMore = true; hasMore;) {
            hasMore = reader.next();
            if (m_depth == 0)
                m_content.names.insert(reader.names().begin(), reader.names().end());
            if (hasMore && !runText(reader) && !runPath(reader))
                runOther(reader);
        }
    }

    bool runText(const ContentReader& reader) {
        const std::vector<double>& n = reader.numbers();
        switch (codeOf(reader.operation())) {
        case codeOf("BT"):
        case codeOf("Tm"):
            m_line = matrixOf(n);
            m_advance = 0;
            return true;
        case codeOf("TD"):
            m_state.leading = n.empty() ? 0 : -n.back();
            [[fallthrough]];
        case codeOf("Td"):
            if (n.size() == 2)
                startLine(n[0], n[1]);
            return true;
        case codeOf("TL"):
            m_state.leading = n.empty() ? 0 : n[0];
            return true;
        case codeOf("Tf"):
            if (!n.empty() && !reader.names().empty())
                setFont(reader.names()[0], n[0]);
            return true;
        case codeOf("T*"):
        case codeOf("'"):
        case codeOf("\""):
            startLine(0, -m_state.leading);
            [[fallthrough]];
        case codeOf("Tj"):
        case codeOf("TJ"):
            showText(reader.textBytes());
            return true;
        default:
            return false;
        }
    }

    bool runPath(const ContentReader& reader) {
        const std::vector<double>& n = reader.numbers();
        switch (codeOf(reader.operation())) {
        case codeOf("re"):
            if (n.size() == 4)
                m_subpaths.push_back(
                    m_state.view.toPage.mapRect(QRectF(n[0], n[1], n[2], n[3]).normalized()));
            return true;
        case codeOf("m"):
            if (n.size() == 2)
                m_subpaths.emplace_back(m_state.view.toPage.map(QPointF(n[0], n[1])), QSizeF(0, 0));
            return true;
        case codeOf("l"):
        case codeOf("c"):
        case codeOf("v"):
        case codeOf("y"):
            for (size_t i = 0; i + 1 < n.size() && !m_subpaths.empty(); i += 2)
                extend(m_subpaths.back(), m_state.view.toPage.map(QPointF(n[i], n[i + 1])));
            return true;
        case codeOf("W"):
        case codeOf("W*"):
            m_clips = true;
            return true;
        case codeOf("S"):
        case codeOf("s"):
        case codeOf("f"):
        case codeOf("F"):
        case codeOf("f*"):
        case codeOf("B"):
        case codeOf("B*"):
        case codeOf("b"):
        case codeOf("b*"):
            for (const QRectF& subpath : m_subpaths)
                mark(subpath.center(), false);
            [[fallthrough]];
        case codeOf("n"):
            endPath();
            return true;
        default:
            return false;
        }
    }

    void runOther(const ContentReader& reader) {
        const std::string_view operation = reader.operation();
        if (operation == "q") {
            m_saved.push_back(m_state);
        } else if (operation == "Q" && !m_saved.empty()) {
            m_state = m_saved.back();
            m_saved.pop_back();
        } else if (operation == "cm") {
            m_state.view.toPage = matrixOf(reader.numbers()) * m_state.view.toPage;
        } else if (operation == "ID") {
            markPicture({0, 0, 1, 1});
        } else if (operation == "Do" && !reader.names().empty()) {
            draw(entryOf(entryOf(m_resources, "/XObject"), reader.names()[0]));
        }
    }

    static void extend(QRectF& bounds, QPointF point) {
        bounds.setCoords(std::min(bounds.left(), point.x()), std::min(bounds.top(), point.y()),
                         std::max(bounds.right(), point.x()), std::max(bounds.bottom(), point.y()));
    }

    void endPath() {
        if (std::exchange(m_clips, false)) {
            QRectF bounds;
            for (const QRectF& subpath : m_subpaths)
                bounds |= subpath;
            m_state.view.clip &= bounds;
        }
        m_subpaths.clear();
    }

    void startLine(double x, double y) {
        m_line.translate(x, y);
        m_advance = 0;
    }

    void setFont(const std::string& name, double size) {
        constexpr double narrowLetter = 0.4;
        const PdfObject font = entryOf(entryOf(m_resources, "/Font"), name);
        const int bytesInLetter = isNamed(entryOf(font, "/Subtype"), "/Type0") ? 2 : 1;
        m_state.letterWidth = size * narrowLetter / bytesInLetter;
    }

    void showText(size_t bytes) {
        if (bytes == 0)
            return;
        const double above = m_state.letterWidth / 2; // a baseline can lie on the page's edge
        mark(m_state.view.toPage.map(m_line.map(QPointF(m_advance + above, above))), true);
        m_advance += m_state.letterWidth * static_cast<double>(bytes);
        if (bytes > 2)
            mark(m_state.view.toPage.map(m_line.map(QPointF(m_advance, above))), false);
    }

    void mark(QPointF onPage, bool startsText) {
        ContentPiece& piece = m_content.pieces[m_piece];
        if (!piece.view.clip.contains(onPage))
            piece.unseen.push_back({piece.view.toPage.inverted().map(onPage), startsText});
    }

    void markPicture(const QRectF& area) {
        const QTransform& toPage = m_state.view.toPage;
        if (m_content.pieces[m_piece].view.clip.contains(toPage.mapRect(area)))
            return;
        const int patches = isSmall(area) ? 1 : 16;
        for (int row = 0; row < patches; ++row) {
            for (int column = 0; column < patches; ++column) {
                const QPointF offset((column + 0.5) * area.width(), (row + 0.5) * area.height());
                mark(toPage.map(area.topLeft() + offset / patches), false);
            }
        }
    }

    [[nodiscard]] bool isSmall(const QRectF& area) const {
        const QRectF onPage = m_state.view.toPage.mapRect(area);
        return std::max(onPage.width(), onPage.height()) < m_smallSide;
    }

    /// Draws an XObject. A small form, such as a chart's symbol, is treated as a picture and not
    /// entered. So is every form once the budget is spent, because forms can draw each other
    /// without end.
    void draw(PdfObject object) {
        constexpr int deepest = 16;
        if (!object.isStream())
            return;
        const State state = m_state;
        const size_t piece = m_piece;
        const bool isForm = isNamed(entryOf(object, "/Subtype"), "/Form");
        const QRectF area = isForm ? rectangleOf(entryOf(object, "/BBox")) : QRectF(0, 0, 1, 1);
        if (isForm) {
            m_state.view.toPage = formMatrixOf(object) * m_state.view.toPage;
            m_state.view.clip &= m_state.view.toPage.mapRect(area);
        }
        ++m_depth;
        if (isForm && !isSmall(area) && m_depth < deepest && m_budget > 0) {
            const PdfObject resources = m_resources;
            std::vector<State> saved = std::exchange(m_saved, {});
            if (PdfObject own = entryOf(object, "/Resources"); own.isDictionary())
                m_resources = own;
            walk(object);
            m_resources = resources;
            m_saved = std::move(saved);
        } else {
            beginPiece(object);
            markPicture(area);
        }
        --m_depth;
        m_piece = piece;
        m_state = state;
    }

    PageContent m_content;
    size_t m_piece = 0;
    PdfObject m_resources;
    State m_state;
    std::vector<State> m_saved;
    QTransform m_line;
    double m_advance = 0;           // along m_line
    std::vector<QRectF> m_subpaths; // their bounds on the page
    bool m_clips = false;
    int m_depth = 0;
    qint64 m_budget = qint64{64} << 20; // in bytes of instructions
    double m_smallSide = 0;
};

void collectNames(const PdfObject& owner, ResourceNames& names) {
    std::map<std::string, PdfObject> streams = entriesOf(entryOf(owner, "/CharProcs"));
    streams.emplace("", owner);
    for (const auto& [glyph, stream] : streams) {
        for (ContentReader reader(instructionsOf(stream)); reader.next();)
            names.insert(reader.names().begin(), reader.names().end());
    }
}

/// An old form or Type 3 font has no resources of its own, and names those of its user.
bool borrowsResources(const PdfObject& object) {
    const PdfObject kind = entryOf(object, "/Subtype");
    return (isNamed(kind, "/Form") || isNamed(kind, "/Type3")) &&
           entryOf(object, "/Resources").isNull();
}

void addBorrowedNames(const PdfObject& resources, ResourceNames& names) {
    ResourceNames followed;
    while (followed.size() < names.size()) {
        for (const std::string& name : ResourceNames(names)) {
            if (!followed.insert(name).second)
                continue;
            for (const char* kind : {"/XObject", "/Font"}) {
                const PdfObject used = entryOf(entryOf(resources, kind), name);
                if (borrowsResources(used))
                    collectNames(used, names);
            }
        }
    }
}

} // namespace

std::string instructionsOf(PdfObject stream) {
    std::string data;
    Pl_String pipeline("content", nullptr, data);
    if (stream.isStream())
        stream.pipeStreamData(&pipeline, nullptr, 0, qpdf_dl_specialized, true);
    return data;
}

PageContent readPageContent(const PdfObject& page) {
    return ContentWalker(page).take();
}

PdfObject usedResourcesOf(const PdfObject& owner) {
    ResourceNames names;
    collectNames(owner, names);
    return usedResourcesOf(owner, std::move(names));
}

PdfObject usedResourcesOf(const PdfObject& page, ResourceNames names) {
    const PdfObject resources = entryOf(page, "/Resources");
    addBorrowedNames(resources, names);
    // The default colour spaces apply without being named.
    names.insert({"/DefaultGray", "/DefaultRGB", "/DefaultCMYK"});
    PdfObject used = PdfObject::newDictionary();
    for (auto& [kind, all] : entriesOf(resources)) {
        if (!all.isDictionary()) {
            used.replaceKey(kind, all);
            continue;
        }
        PdfObject kept = used.replaceKeyAndGetNew(kind, PdfObject::newDictionary());
        for (const std::string& name : names) {
            if (all.hasKey(name))
                kept.replaceKey(name, all.getKey(name));
        }
    }
    return used;
}

} // namespace swapgrid
