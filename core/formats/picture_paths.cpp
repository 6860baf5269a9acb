#include "formats/picture_paths.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

#include <algorithm>

namespace swapgrid {
namespace {

bool isResource(const QString& path) {
    return path.startsWith(u":/");
}

/// A Windows path stays as it is on other systems, to be relinked or carried back.
bool hasDrive(const QString& path) {
    return path.size() > 2 && path[0].isLetter() && path[1] == u':' && path[2] == u'/';
}

/// A network share's path also stays as it is: its two slashes must not be tidied into one.
bool isShare(const QString& path) {
    return path.startsWith(u"//");
}

/// Whether reading would take `path` for anything but a path below the board's folder.
bool looksAbsolute(const QString& path) {
    return isResource(path) || hasDrive(path) || path.startsWith(u"file:/", Qt::CaseInsensitive);
}

QString withSlash(const QString& folder) {
    return folder.endsWith(u'/') ? folder : folder + u'/';
}

/// QUrl would take "localhost" for the server of a network share.
QString localFileOf(QUrl url) {
    if (url.host() == u"localhost")
        url.setHost({});
    return url.toLocalFile();
}

/// JSON reads "photos\new.jpg", typed with one backslash, as having a line break.
QString withTypedBackslashes(const QString& path) {
    if (std::ranges::none_of(path, [](QChar c) { return c < u' '; }) || QFileInfo::exists(path))
        return path;
    QString typed = path;
    typed.replace(u'\b', "/b").replace(u'\f', "/f").replace(u'\n', "/n");
    typed.replace(u'\r', "/r").replace(u'\t', "/t");
    return QFileInfo::exists(typed) ? QDir::cleanPath(typed) : path;
}

/// Finds the path in whichever Unicode normal form the disk has it. A Mac stores "é" as a letter
/// and an accent, where keyboards give one character.
QString asSpeltOnDisk(const QString& path) {
    const auto composed = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C);
    };
    const auto decomposed = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_D);
    };
    if (std::ranges::all_of(path, [](QChar c) { return c.unicode() < 0x80; }) ||
        composed(path) == decomposed(path) || QFileInfo::exists(path))
        return path;
    QString found;
    for (const QString& name : path.split(u'/')) {
        const QStringList spellings{found + name, found + composed(name), found + decomposed(name)};
        const auto spelling = std::ranges::find_if(
            spellings, [](const QString& one) { return one.isEmpty() || QFileInfo::exists(one); });
        if (spelling == spellings.end())
            return path;
        found = *spelling + u'/';
    }
    return found.chopped(1);
}

} // namespace

QString folderOfFile(const QString& path) {
    const QFileInfo file(path);
    const QString target = file.exists() ? file.canonicalFilePath() : file.symLinkTarget();
    return (file.isSymLink() && !target.isEmpty() ? QFileInfo(target) : file).absolutePath();
}

PicturePaths::PicturePaths(const QString& folder)
    : m_prefix(withSlash(QDir::cleanPath(QDir(folder).absolutePath()))), m_real(m_prefix) {
    for (QString above = m_prefix.chopped(1); above.contains(u'/');
         above = above.section(u'/', 0, -2)) {
        if (const QFileInfo info(above); info.isSymLink() && info.exists()) {
            m_link = above + u'/';
            m_real = withSlash(info.canonicalFilePath()) + m_prefix.mid(m_link.size());
            break;
        }
    }
}

QString PicturePaths::resolved(QString written) const {
    if (written.isEmpty())
        return written;
    if (written.startsWith(u"file:/", Qt::CaseInsensitive))
        written = localFileOf(QUrl(written));
    else if (written.contains(u'\\'))
        written.replace(u'\\', u'/');
    if (!written.startsWith(u'/') && !isResource(written) && !hasDrive(written)) {
        const bool leavesLink =
            !m_link.isEmpty() && written.contains(u"..") &&
            QDir::cleanPath(m_prefix.mid(m_link.size()) + written).startsWith(u"../");
        written.prepend(leavesLink ? m_real : m_prefix);
    }
    const bool isClean = !written.contains(u"/.") && !written.contains(u"//");
    return asSpeltOnDisk(
        withTypedBackslashes(isClean || isShare(written) ? written : QDir::cleanPath(written)));
}

QString PicturePaths::written(const QString& absolute) const {
    // Reading turns a backslash into a slash, so a name that really has one goes as a URL.
    if (absolute.contains(u'\\'))
        return QUrl::fromLocalFile(absolute).toString(QUrl::FullyEncoded);
    if (absolute.startsWith(m_prefix)) {
        const QString below = absolute.mid(m_prefix.size());
        return looksAbsolute(below) ? QStringLiteral("./") + below : below;
    }
    if (absolute.isEmpty() || isResource(absolute) || isShare(absolute) ||
        hasDrive(absolute) != hasDrive(m_prefix))
        return absolute;
    return QDir(absolute.startsWith(m_link) ? m_prefix : m_real).relativeFilePath(absolute);
}

QString PicturePaths::resolvedFolder(const QString& written) const {
    const QString path = resolved(written.isEmpty() ? QStringLiteral(".") : written);
    return path.size() > 1 && path.endsWith(u'/') ? path.chopped(1) : path;
}

QString PicturePaths::writtenFolder(const QString& absolute) const {
    const QString path = written(withSlash(absolute));
    if (path.isEmpty())
        return QStringLiteral(".");
    return path.size() > 1 && path.endsWith(u'/') ? path.chopped(1) : path;
}

} // namespace swapgrid
