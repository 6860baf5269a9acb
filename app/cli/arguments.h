#pragma once

#include "base/result.h"
#include "formats/option_names.h"

#include <QCommandLineParser>
#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace swapgrid {

struct Option {
    QString name;  ///< without dashes
    QString value; ///< what the help calls its value; empty if it takes none
    QString help;  ///< empty to leave it out of the help

    /// "--name", or "-n" for a single letter.
    [[nodiscard]] QString flag() const;
};

/// What follows a command's name. Reading a bad value gives nothing and notes the mistake, so a
/// command reads all its options and then asks once for mistake().
class Arguments {
public:
    /// Besides `options` it knows -h and --help.
    Arguments(const QStringList& words, const QList<Option>& options);

    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    [[nodiscard]] bool has(const QString& name) const { return m_parser.isSet(name); }
    [[nodiscard]] std::optional<QString> text(const QString& name) const;
    /// Every value of an option that may be repeated.
    [[nodiscard]] QStringList texts(const QString& name) const { return m_parser.values(name); }
    std::optional<double> number(const QString& name, double least, double most);
    std::optional<int> wholeNumber(const QString& name, int least, int most);
    /// Where the value stands in `names`.
    std::optional<int> choice(const QString& name, const QStringList& names);

    template <typename Enum>
    std::optional<Enum> named(const QString& name) {
        const std::optional<int> index = choice(name, namesOf<Enum>());
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    /// Notes a mistake unless the operands are `needed` and at most `optional` more.
    void expectOperands(const QStringList& needed, qsizetype optional = 0);
    /// Only the first mistake is kept.
    void noteMistake(const QString& message);
    /// Empty if there is none.
    [[nodiscard]] const QString& mistake() const { return m_mistake; }

private:
    QCommandLineParser m_parser;
    QString m_mistake;
};

/// " Did you mean 'x'?" if one of `known` is a typo or two from `typed`; otherwise nothing.
[[nodiscard]] QString suggestion(const QString& typed, const QStringList& known);

} // namespace swapgrid
