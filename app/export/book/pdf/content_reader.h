#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace swapgrid {

/// Steps through the operations of a PDF content stream. qpdf's tokenizer makes two strings of
/// every token, which costs a page of text several times as much as copying it does.
class ContentReader {
public:
    explicit ContentReader(std::string data) : m_data(std::move(data)) {}

    /// Moves to the next operation; false at the end, where operands may be left over. An inline
    /// picture is the operation "ID".
    bool next();

    [[nodiscard]] std::string_view operation() const { return m_operation; }
    /// The operands of each kind, with those inside arrays and dictionaries.
    [[nodiscard]] const std::vector<double>& numbers() const { return m_numbers; }
    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }
    /// About how many bytes the strings hold; 0 if they hold only spaces.
    [[nodiscard]] size_t textBytes() const { return m_isBlank ? 0 : m_textBytes; }

private:
    std::string_view takeWord();
    void readName();
    void readString();
    void readHexString();
    void skipInlinePicture();

    std::string m_data;
    size_t m_at = 0;
    std::string_view m_operation;
    std::vector<double> m_numbers;
    std::vector<std::string> m_names;
    size_t m_textBytes = 0;
    bool m_isBlank = true;
};

} // namespace swapgrid
