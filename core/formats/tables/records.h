#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// One line of delimited text, or several where a quoted cell holds line breaks.
struct Record {
    /// Unquoted and trimmed. One more than the limit on columns at the most.
    std::vector<std::string> cells;
    int line = 0;
    /// A quote was opened and never closed, so the last cell ran to the end of the text.
    bool unclosed = false;
    bool startsQuoted = false;

    /// How many cells are not empty.
    [[nodiscard]] std::size_t filled() const;
    /// Whether it is blank or only draws a line, as ----- and %%%,%%% do.
    [[nodiscard]] bool isRule() const;
};

/// Splits text as RFC 4180 says, with any line ends. A space as the delimiter stands for any run of blanks.
class RecordReader {
public:
    RecordReader(std::string_view text, char delimiter) : _text(text), _delimiter(delimiter) {}

    /// False at the end.
    bool read(Record& record);
    [[nodiscard]] std::size_t offset() const { return _at; }

private:
    [[nodiscard]] bool atLineEnd() const;
    [[nodiscard]] bool atCellEnd() const;
    void skipBlanks();
    void skipLineEnd();
    bool readQuoted(std::string& cell);
    void readCell(std::string& cell, Record& record);

    std::string_view _text;
    char _delimiter;
    std::size_t _at = 0;
    int _line = 1;
};

} // namespace durative
