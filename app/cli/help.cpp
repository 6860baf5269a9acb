#include "cli/help.h"

#include "base/text_file.h"
#include <QTextBoundaryFinder>

#include <algorithm>
#include <utility>

namespace swapgrid {
namespace {

constexpr qsizetype terminalColumns = 80;

/// Wraps `text` with a hanging indent. The caller has already indented the first line.
QString wrapped(const QString& text, qsizetype indent) {
    QStringList lines{QString()};
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype from = 0; breaks.toNextBoundary() > 0;) {
        if (QStringView(u"-/").contains(text[breaks.position() - 1]) &&
            breaks.position() < text.size())
            continue; // options and paths stay whole
        const QString word = text.mid(from, breaks.position() - from);
        if (indent + terminalWidth(lines.last() + word.trimmed()) > terminalColumns)
            lines.append(QString());
        lines.last() += word;
        from = breaks.position();
    }
    for (QString& line : lines)
        line = line.trimmed();
    return lines.join(u'\n' + QString(indent, u' '));
}

QString helpTable(const QString& heading, const QList<std::pair<QString, QString>>& rows) {
    qsizetype width = 0;
    for (const auto& row : rows)
        width = std::max(width, row.first.size() + 2);
    QString text = heading;
    for (const auto& [term, meaning] : rows)
        text += QStringLiteral("\n  ") + term.leftJustified(width) + wrapped(meaning, width + 2);
    return text;
}

QString invocations(const QString& heading, const Command& command, const QStringList& tails) {
    QString text = heading;
    for (const QString& tail : tails)
        text += QStringLiteral("\n  swapgrid ") + (command.name + u' ' + tail).trimmed();
    return text;
}

} // namespace

QString usageText(const Command& command) {
    return invocations(QObject::tr("Usage:"), command, command.forms);
}

QString helpText(const Command& command, const QList<Command>& subcommands) {
    QStringList parts{wrapped(command.summary, 0), usageText(command)};
    QList<std::pair<QString, QString>> rows;
    for (const Command& subcommand : subcommands)
        rows.append({subcommand.name, subcommand.summary});
    if (!rows.isEmpty())
        parts.append(helpTable(QObject::tr("Commands:"), std::exchange(rows, {})));
    parts.append(wrapped(command.details, 0));
    for (const Option& option : command.options) {
        if (!option.help.isEmpty())
            rows.append({(option.flag() + u' ' + option.value).trimmed(), option.help});
    }
    rows.append({QStringLiteral("-h, --help"), QObject::tr("Show this help.")});
    parts.append(helpTable(QObject::tr("Options:"), rows));
    parts.append(invocations(QObject::tr("Examples:"), command, command.examples));
    return parts.join(QStringLiteral("\n\n")) + u'\n';
}

} // namespace swapgrid
