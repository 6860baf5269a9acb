#include "board/picture_paths.h"

#include <QUrl>

namespace swapgrid {
namespace {

bool isResource(const QString& path) {
    return path.startsWith(u":/");
}

/// A Windows path stays as it is on other systems, to be relinked or carried back.
bool hasDrive(const QString& path) {
    return path.size() > 2 && path[0].isLetter() && path[1] == u':' && path[2] == u'/';
}

/// So does a network share, whose two slashes must not be tidied into one.
bool isShare(const QString& path) {
    return path.startsWith(u"//");
}

/// Whether reading would take `path` for anything but a path below the board's folder.
bool looksAbsolute(const QString& path) {
    return isResource(path) || hasDrive(path) || path.startsWith(u"file:/", Qt::CaseInsensitive);
}

} // namespace

PicturePaths::PicturePaths(const QString& folder)
    : m_folder(QDir::cleanPath(QDir(folder).absolutePath())), m_prefix(m_folder.path()) {
    if (!m_prefix.endsWith(u'/'))
        m_prefix += u'/';
}

QString PicturePaths::resolved(QString written) const {
    if (written.isEmpty())
        return written;
    if (written.startsWith(u"file:/", Qt::CaseInsensitive))
        written = QUrl(written).toLocalFile();
    else if (written.contains(u'\\'))
        written.replace(u'\\', u'/');
    if (!written.startsWith(u'/') && !isResource(written) && !hasDrive(written))
        written = m_prefix + written;
    const bool isClean = !written.contains(u"/.") && !written.contains(u"//");
    return isClean || isShare(written) ? written : QDir::cleanPath(written);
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
    return m_folder.relativeFilePath(absolute);
}

} // namespace swapgrid
