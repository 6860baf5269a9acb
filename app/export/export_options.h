#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QMap>
#include <QVariant>

// Every option of every export, described once. The command line, its help, the dialogs, the board
// file and a folder's record all work from this table.

namespace swapgrid {

enum class ExportKind { Picture, ContactSheet, PdfPages, Cbz, Csv, Copies, BoardFolder };

enum class ExportOption {
    Force,
    SkipMissing,
    Format,
    Columns,
    RightToLeft,
    Title,
    TitleList,
    SquareCorners,
    Scale,
    Background,
    Paper,
    Landscape,
    Margin,
    NoPageNumbers,
    OnePage,
    PagePerSection,
    Size,
    Quality,
    AsFramed,
    FilePerSection,
    Name,
    SectionFolders,
    Update,
    ForgetOptions,
    KeepLocation,
    KeepHidden,
    NoPassword,
};

struct ExportOptionInfo {
    enum class Type { Flag, WholeNumber, Number, Text, Color, Paper, NamePattern };
    /// How long a value outlasts the export for which it was given.
    enum class Memory {
        None,   ///< it is given each time
        Folder, ///< an update of the same folder repeats it
        Board,  ///< the board's dialogs start with it, too
    };

    ExportOption option;
    QString name; ///< on the command line, without dashes, and in files
    QList<ExportKind> kinds;
    Memory memory = Memory::Board;
    Type type = Type::Flag;
    QString valueName = {};
    /// Empty for an option that only the dialogs have.
    QString help = {};
    QVariant usual = {};
    double least = 0;
    double most = 0;
};

/// In the order of ExportOption.
[[nodiscard]] const QList<ExportOptionInfo>& exportOptionTable();
[[nodiscard]] const ExportOptionInfo& infoOf(ExportOption option);

/// The options that were given for one export. The others have their usual values.
class ExportOptions {
public:
    using Values = QMap<ExportOption, QVariant>;

    explicit ExportOptions(ExportKind kind = ExportKind::Picture, Values values = {})
        : m_kind(kind), m_values(std::move(values)) {}
    /// Leaves out whatever is unknown or out of range.
    [[nodiscard]] static ExportOptions fromJson(ExportKind kind, const QJsonObject& json,
                                                ExportOptionInfo::Memory memory);
    /// The given options that last at least as long as `memory` says.
    [[nodiscard]] QJsonObject toJson(ExportOptionInfo::Memory memory) const;

    [[nodiscard]] ExportKind kind() const { return m_kind; }
    void setKind(ExportKind kind) { m_kind = kind; }

    [[nodiscard]] bool has(ExportOption option) const { return m_values.contains(option); }
    /// Invalid for an option that is not given and has no usual value.
    [[nodiscard]] QVariant value(ExportOption option) const;
    [[nodiscard]] bool flag(ExportOption option) const { return value(option).toBool(); }
    [[nodiscard]] double number(ExportOption option) const { return value(option).toDouble(); }
    [[nodiscard]] int wholeNumber(ExportOption option) const { return value(option).toInt(); }
    [[nodiscard]] QString text(ExportOption option) const { return value(option).toString(); }

    /// An invalid QVariant unsets the option.
    void set(ExportOption option, const QVariant& value);
    /// Sets an option that is no flag from what a person typed, or says what is wrong with that.
    Status setFromText(ExportOption option, const QString& text);
    /// These options, and those of `earlier` that are not given here.
    [[nodiscard]] ExportOptions over(const ExportOptions& earlier) const;

private:
    ExportKind m_kind;
    Values m_values;
};

} // namespace swapgrid
