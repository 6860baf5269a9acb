#include "board/colors.h"

#include <QSet>
#include <QStringList>

#include <algorithm>

namespace swapgrid {
namespace {

// The colour keywords of SVG 1.1. QColor knows the same ones, but it is not in Qt Core.
constexpr const char* colorNames =
    "aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue "
    "blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk "
    "crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki "
    "darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen "
    "darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue "
    "dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite "
    "gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki "
    "lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan "
    "lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen "
    "lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen "
    "magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen "
    "mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream "
    "mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid "
    "palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum "
    "powderblue purple red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell "
    "sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal "
    "thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen ";

bool isCleanColor(const QString& text) {
    if (text.startsWith(u'#')) {
        const auto isHex = [](QChar c) {
            return (c >= u'0' && c <= u'9') || (c >= u'a' && c <= u'f');
        };
        return (text.size() == 4 || text.size() == 7) &&
               std::all_of(text.begin() + 1, text.end(), isHex);
    }
    static const QSet<QString> names = [] {
        const QStringList list = QString::fromLatin1(colorNames).split(u' ', Qt::SkipEmptyParts);
        return QSet<QString>(list.begin(), list.end());
    }();
    return names.contains(text);
}

} // namespace

std::optional<QString> cleanColor(const QString& text) {
    if (isCleanColor(text))
        return text;
    const QString tidied = text.simplified().remove(u' ').toLower();
    return isCleanColor(tidied) ? std::optional(tidied) : std::nullopt;
}

const QStringList& swatchColors() {
    static const QStringList colors{"#2a9d8f", "#f9c767", "#ee8a5a", "#c4474a", "#f2a2a0",
                                    "#8a63b8", "#46508c", "#5aa9d6", "#7fb069", "#2b2e34"};
    return colors;
}

} // namespace swapgrid
