#include "formats/option_names.h"

namespace swapgrid {

Result<int> indexOfName(const QString& text, const QStringList& names) {
    const auto bare = [](const QString& name) {
        const QString narrow = name.normalized(QString::NormalizationForm_KC);
        return narrow.simplified().remove(u' ').remove(u'-').remove(u'_').toLower();
    };
    const QString wanted = bare(text);
    for (int index = 0; index < names.size(); ++index) {
        if (bare(names[index]) == wanted)
            return index;
    }
    return Error{QObject::tr("\"%1\" is unknown; the valid values are %2.")
                     .arg(text.left(60), names.join(QStringLiteral(", ")))};
}

QString strategyTitle(Strategy strategy) {
    return QStringList{QObject::tr("Rectangle"), QObject::tr("Nearest corner"),
                       QObject::tr("Pointer inside")}
        .at(static_cast<int>(strategy));
}

QString guardTitle(Guard guard) {
    return QStringList{QObject::tr("Steady"), QObject::tr("Repeat lock"), QObject::tr("Off")}.at(
        static_cast<int>(guard));
}

} // namespace swapgrid
