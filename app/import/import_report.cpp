#include "import/import_report.h"

#include <QObject>

#include <initializer_list>
#include <utility>

namespace swapgrid {
namespace {

/// "a, b and c", of the phrases whose count is not 0.
QString listOfCounts(std::initializer_list<std::pair<int, QString>> counts) {
    QStringList phrases;
    for (const auto& [count, phrase] : counts) {
        if (count > 0)
            phrases.append(phrase);
    }
    if (phrases.size() < 2)
        return phrases.value(0);
    const QString last = phrases.takeLast();
    return QObject::tr("%1 and %2").arg(phrases.join(QObject::tr(", ")), last);
}

} // namespace

QString ImportReport::skipped() const {
    const QString list = listOfCounts({
        {alreadyThere, QObject::tr("%Ln already on the board", nullptr, alreadyThere)},
        {removedEarlier, QObject::tr("%Ln removed earlier", nullptr, removedEarlier)},
        {exportedCopies, QObject::tr("%Ln exported copy(s)", nullptr, exportedCopies)},
    });
    return list.isEmpty() ? list : QObject::tr("Skipped %1.").arg(list);
}

QString ImportReport::passedOver() const {
    const auto documentCount = static_cast<int>(documents.size());
    const QString list = listOfCounts({
        {hidden, QObject::tr("%Ln hidden file(s)", nullptr, hidden)},
        {documentCount, QObject::tr("%Ln document(s)", nullptr, documentCount)},
        {nonPictures, QObject::tr("%Ln non-picture file(s)", nullptr, nonPictures)},
        {subfolders, QObject::tr("%Ln subfolder(s)", nullptr, subfolders)},
    });
    return list.isEmpty() ? list : QObject::tr("Passed over %1.").arg(list);
}

QString ImportReport::summary() const {
    const QString added = listOfCounts({
        {pictures, QObject::tr("%Ln picture(s)", nullptr, pictures)},
        {pages, QObject::tr("%Ln page(s)", nullptr, pages)},
        {cards, QObject::tr("%Ln card(s)", nullptr, cards)},
        {companions, QObject::tr("%Ln companion file(s)", nullptr, companions)},
        {sections, QObject::tr("%Ln section(s)", nullptr, sections)},
    });
    QStringList sentences{added.isEmpty() ? QObject::tr("Nothing new was found.")
                                          : QObject::tr("Added %1.").arg(added),
                          skipped(), passedOver(), sortNote};
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace swapgrid
