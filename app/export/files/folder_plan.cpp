#include "export/files/folder_plan.h"

#include "export/file_names.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace swapgrid {

QByteArray PlannedFile::recordedTreatment() const {
    return source.page > 0 ? 'p' + QByteArray::number(source.page) + ' ' + treatment : treatment;
}

QByteArray digestOfText(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).toHex();
}

QByteArray originDigest(const Picture& original) {
    return digestOfText(original.file + u'\n' + QString::number(original.page));
}

QByteArray tileDigest(const Tile& tile) {
    return digestOfText(tile.id + u'\n' + tile.image.mid(tile.image.lastIndexOf(u'/') + 1));
}

QByteArray sectionDigest(const QString& title) {
    return digestOfText(title.simplified().toCaseFolded());
}

QByteArray boardDigest(const QString& path) {
    if (path.isEmpty())
        return {};
    const QFileInfo file(path);
    return digestOfText(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath());
}

MissingPictures missingFrom(const std::vector<PlannedFile>& files) {
    MissingPictures missing;
    bool isPictureMissing = false;
    for (const PlannedFile& file : files) {
        if (!file.problem.isEmpty() && !(file.isFollower && isPictureMissing))
            missing.push_back({file.source.file, file.problem});
        if (!file.isFollower)
            isPictureMissing = !file.problem.isEmpty();
    }
    return missing;
}

QString withoutNumber(const QString& name) {
    static const QRegularExpression numbered(QStringLiteral(R"(^([^/]*/)?\d{3,}_(.*)$)"));
    const QRegularExpressionMatch match = numbered.match(name);
    return match.hasMatch() ? foldedName(match.captured(1) + match.captured(2)) : QString();
}

} // namespace swapgrid
