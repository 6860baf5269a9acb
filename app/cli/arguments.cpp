#include "cli/arguments.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace swapgrid {
namespace {

/// The fewest letters to add, drop or change to turn one word into the other.
qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const qsizetype changed = diagonal + (letter == to[i] ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({changed, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString Option::flag() const {
    return QString(name.size() == 1 ? 1 : 2, u'-') + name;
}

Arguments::Arguments(const QStringList& words, const QList<Option>& options) {
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    QStringList flags{"--help"};
    for (const Option& option : options) {
        m_parser.addOption({option.name, option.help, option.value});
        if (!option.help.isEmpty())
            flags.append(option.flag());
    }
    if (m_parser.parse(QStringList{"swapgrid"} + words))
        return;
    if (m_parser.unknownOptionNames().isEmpty()) {
        noteMistake(m_parser.errorText());
        return;
    }
    const QString flag = Option{m_parser.unknownOptionNames().constFirst(), {}, {}}.flag();
    noteMistake(QObject::tr("There is no option '%1'.").arg(flag) + suggestion(flag, flags));
}

std::optional<QString> Arguments::text(const QString& name) const {
    return has(name) ? std::optional(m_parser.value(name)) : std::nullopt;
}

std::optional<double> Arguments::number(const QString& name, double least, double most) {
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = m_parser.value(name).replace(u',', u'.').toDouble(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    noteMistake(
        QObject::tr("--%1 takes a number from %2 to %3, not '%4'.")
            .arg(name, QString::number(least), QString::number(most), m_parser.value(name)));
    return std::nullopt;
}

std::optional<int> Arguments::wholeNumber(const QString& name, int least, int most) {
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const int value = m_parser.value(name).toInt(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    noteMistake(
        QObject::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
            .arg(name, QString::number(least), QString::number(most), m_parser.value(name)));
    return std::nullopt;
}

std::optional<int> Arguments::choice(const QString& name, const QStringList& names) {
    if (!has(name))
        return std::nullopt;
    const Result<int> index = indexOfName(m_parser.value(name), names);
    if (index)
        return *index;
    noteMistake(QStringLiteral("--%1: %2").arg(name, index.error().message));
    return std::nullopt;
}

void Arguments::expectOperands(const QStringList& needed, qsizetype optional) {
    const QStringList given = operands();
    if (given.size() < needed.size())
        noteMistake(QObject::tr("%1 is missing.").arg(needed[given.size()]));
    else if (given.size() - needed.size() > optional)
        noteMistake(
            QObject::tr("'%1' is one argument too many.").arg(given[needed.size() + optional]));
    else if (given.contains(QString()))
        noteMistake(QObject::tr("An argument is empty."));
}

void Arguments::noteMistake(const QString& message) {
    if (m_mistake.isEmpty())
        m_mistake = message;
}

QString suggestion(const QString& typed, const QStringList& known) {
    QString nearest;
    qsizetype fewest = typed.size() > 3 ? 3 : 2;
    for (const QString& word : known) {
        if (const qsizetype slips = editDistance(typed.toLower(), word); slips < fewest) {
            fewest = slips;
            nearest = word;
        }
    }
    return nearest.isEmpty() ? QString() : u' ' + QObject::tr("Did you mean '%1'?").arg(nearest);
}

} // namespace swapgrid
