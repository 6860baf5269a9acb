#include "export/book/pdf/content_reader.h"

#include <QByteArray>

#include <algorithm>
#include <array>

namespace swapgrid {
namespace {

bool isPdfSpace(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t' || byte == '\f' || byte == 0;
}

bool endsPdfWord(char byte) {
    static constexpr std::array table = [] {
        std::array<bool, 256> ends{true};
        for (const char end : std::string_view(" \n\r\t\f()<>[]{}/%"))
            ends.at(static_cast<uchar>(end)) = true;
        return ends;
    }();
    return table[static_cast<uchar>(byte)];
}

double pdfNumberOf(std::string_view word) {
    double digits = 0;
    double divisor = 1;
    bool isFraction = false;
    for (const char byte : word) {
        isFraction = isFraction || byte == '.';
        if (byte >= '0' && byte <= '9') {
            digits = digits * 10 + (byte - '0');
            divisor *= isFraction ? 10 : 1;
        }
    }
    return (word.front() == '-' ? -digits : digits) / divisor;
}

} // namespace

bool ContentReader::next() {
    m_numbers.clear();
    m_names.clear();
    m_textBytes = 0;
    m_isBlank = true;
    while (m_at < m_data.size()) {
        const char byte = m_data[m_at];
        if (!endsPdfWord(byte)) {
            const std::string_view word = takeWord();
            if (byte >= '+' && byte <= '9') {
                m_numbers.push_back(pdfNumberOf(word));
            } else if (word != "true" && word != "false" && word != "null") {
                m_operation = word;
                if (word == "ID")
                    skipInlinePicture();
                return true;
            }
            continue;
        }
        ++m_at;
        if (byte == '/')
            readName();
        else if (byte == '(')
            readString();
        else if (byte == '<')
            readHexString();
        else if (byte == '%')
            m_at = m_data.find_first_of("\r\n", m_at);
    }
    return false;
}

std::string_view ContentReader::takeWord() {
    const size_t start = m_at;
    while (m_at < m_data.size() && !endsPdfWord(m_data[m_at]))
        ++m_at;
    return {m_data.data() + start, m_at - start};
}

void ContentReader::readName() {
    std::string name(1, '/');
    name += takeWord();
    if (name.find('#') != std::string::npos)
        name = QByteArray::fromPercentEncoding(QByteArray::fromStdString(name), '#').toStdString();
    m_names.push_back(std::move(name));
}

void ContentReader::readString() {
    for (int depth = 1; m_at < m_data.size(); ++m_textBytes) {
        const char byte = m_data[m_at++];
        depth += (byte == '(' ? 1 : 0) - (byte == ')' ? 1 : 0);
        if (depth == 0)
            return;
        m_isBlank = m_isBlank && byte == ' ';
        if (byte != '\\')
            continue;
        const size_t escaped = m_at++;
        const auto isOctal = [this](size_t at) { return m_data[at] >= '0' && m_data[at] <= '7'; };
        while (m_at < std::min(m_data.size(), escaped + 3) && isOctal(escaped) && isOctal(m_at))
            ++m_at;
    }
}

void ContentReader::readHexString() {
    if (m_at < m_data.size() && m_data[m_at] == '<') {
        ++m_at; // a dictionary begins
        return;
    }
    const size_t end = std::min(m_data.find('>', m_at), m_data.size());
    m_textBytes += (end - m_at) / 2;
    m_isBlank = m_isBlank && end == m_at;
    m_at = end;
}

/// An inline picture's data has no stated length. It ends at the first "EI" that text follows.
void ContentReader::skipInlinePicture() {
    constexpr size_t textLength = 10;
    const auto isText = [](char byte) {
        return byte >= ' ' ? byte <= '~' : byte != 0 && isPdfSpace(byte);
    };
    while ((m_at = m_data.find("EI", m_at)) != std::string::npos) {
        m_at += 2;
        const std::string_view after = std::string_view(m_data).substr(m_at, textLength);
        if (after.empty() || (isPdfSpace(after.front()) && std::ranges::all_of(after, isText)))
            return;
    }
}

} // namespace swapgrid
