#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QStringList>

namespace swapgrid {

struct DecodedText {
    QByteArray utf8 = {}; ///< without a byte-order mark
    QString encoding = {};
    bool isEncodingGuessed = false;
    /// For the user: the encoding if it was guessed, and the lines with unreadable characters.
    QStringList notes = {};
};

/// The bytes of a file or a pipe, up to maxFileBytes. The error names the file.
Result<QByteArray> readWholeFile(const QString& path);

/// Decodes as `encoding`, by any name that iconv knows. Without one, UTF-8, UTF-16 and UTF-32 with
/// a byte-order mark are recognised, and uchardet is asked about anything else.
Result<DecodedText> decodeText(QByteArray bytes, const QString& encoding = {});

/// Fails if decodeText() does not know the name.
Status checkEncodingName(const QString& encoding);

/// The columns that a terminal gives the text: two for a Chinese, Japanese or Korean character.
[[nodiscard]] qsizetype terminalWidth(const QString& text);

} // namespace swapgrid
