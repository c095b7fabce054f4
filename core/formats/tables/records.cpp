#include "core/formats/tables/records.h"

#include "core/base/numbers.h"
#include "core/formats/tables/table.h"

#include <algorithm>

namespace durative {
namespace {

std::string_view withoutPadding(std::string_view cell) {
    constexpr std::string_view hardSpace = "\u00A0";
    for (cell = trimmed(cell); cell.starts_with(hardSpace);)
        cell = trimmed(cell.substr(hardSpace.size()));
    while (cell.ends_with(hardSpace))
        cell = trimmed(cell.substr(0, cell.size() - hardSpace.size()));
    return cell;
}

} // namespace

std::size_t Record::filled() const {
    return std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); });
}

bool Record::isRule() const {
    return std::ranges::all_of(cells, [](const std::string& cell) {
        return cell.empty() || (cell.size() > 2 && cell.find_first_not_of("-=_%*~+:") == std::string::npos);
    });
}

bool RecordReader::atLineEnd() const {
    return _at == _text.size() || _text[_at] == '\n' || _text[_at] == '\r';
}

bool RecordReader::atCellEnd() const {
    return atLineEnd() || _text[_at] == _delimiter || (_delimiter == ' ' && _text[_at] == '\t');
}

void RecordReader::skipBlanks() {
    while (_at < _text.size() && (_text[_at] == ' ' || (_text[_at] == '\t' && _delimiter != '\t')))
        ++_at;
}

void RecordReader::skipLineEnd() {
    // Two returns come from writing Windows' line ends through a stream that adds its own.
    const std::string_view rest = _text.substr(_at);
    _at += rest.starts_with("\r\r\n") ? 3 : rest.starts_with("\r\n") ? 2 : rest.empty() ? 0 : 1;
    ++_line;
}

bool RecordReader::readQuoted(std::string& cell) {
    for (++_at; _at < _text.size();) {
        if (atLineEnd()) {
            skipLineEnd();
            cell += '\n';
            continue;
        }
        const char letter = _text[_at++];
        if (letter == '"') {
            if (_at == _text.size() || _text[_at] != '"')
                return true;
            ++_at;
        }
        cell += letter;
    }
    return false;
}

void RecordReader::readCell(std::string& cell, Record& record) {
    cell.clear();
    skipBlanks();
    const std::size_t start = _at;
    const bool quoted = _at < _text.size() && _text[_at] == '"';
    if (quoted)
        record.unclosed = !readQuoted(cell);
    const std::size_t afterQuote = _at;
    while (!atCellEnd())
        ++_at;
    // Text that only begins with a quotation keeps its quotes.
    if (quoted && trimmed(_text.substr(afterQuote, _at - afterQuote)).empty())
        cell = std::string(withoutPadding(cell));
    else
        cell = withoutPadding(_text.substr(start, _at - start));
}

bool RecordReader::read(Record& record) {
    if (_at == _text.size())
        return false;
    record.line = _line;
    record.unclosed = false;
    record.startsQuoted = _text[_at] == '"';
    std::size_t count = 0;
    for (;;) {
        count = std::min(count + 1, limits::tableColumns + 1);
        if (record.cells.size() < count)
            record.cells.emplace_back();
        readCell(record.cells[count - 1], record);
        if (_delimiter == ' ')
            skipBlanks();
        if (atLineEnd())
            break;
        if (_delimiter != ' ')
            ++_at;
    }
    record.cells.resize(count);
    skipLineEnd();
    return true;
}

} // namespace durative
