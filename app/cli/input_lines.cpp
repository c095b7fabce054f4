#include "app/cli/input_lines.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/tables/text_decoding.h"

#include <fmt/format.h>

#include <cstdio>

namespace durative {

std::optional<std::string> InputLines::next() {
    ++_number;
    int byte = nextByte();
    if (_afterReturn && byte == '\n')
        byte = nextByte();
    if (byte == EOF)
        return std::nullopt;
    std::string line;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = nextByte())
        append(line, byte);
    _afterReturn = byte == '\r';
    if (_wide)
        return line;
    if (const std::string encoding = _number == 1 ? encodingOf(line) : ""; encoding != "UTF-16" && encoding != "UTF-32")
        return decoded(line);
    for (; byte != EOF; byte = nextByte())
        append(line, byte);
    *this = {};
    _wide = decoded(line);
    return next();
}

int InputLines::nextByte() {
    if (_wide)
        return _read < _wide->size() ? static_cast<unsigned char>((*_wide)[_read++]) : EOF;
    const int byte = std::getchar();
    if (byte == EOF && std::ferror(stdin))
        throw FileError("durative: cannot read standard input: " + std::generic_category().message(errno));
    return byte;
}

void InputLines::append(std::string& bytes, int byte) const {
    if (bytes.size() == limits::fileBytes)
        throw FileError(fmt::format("{}:{}: a line, or all of a text in UTF-16, may have at most {} MB", standardInput,
                                    _number, limits::fileBytes >> 20U));
    bytes += static_cast<char>(byte);
}

std::string InputLines::decoded(std::string_view bytes) const {
    Diagnostics diagnostics;
    if (std::optional<std::string> text = decodedText(bytes, diagnostics))
        return std::move(*text);
    if (const std::string kind = _number <= 1 ? wrongKind(bytes) : ""; !kind.empty())
        throw FileError(fmt::format("{}: this is {}, not lines of text", standardInput, kind));
    const Diagnostic error = diagnostics.inLineOrder().front();
    throw FileError(
        fmt::format("{}:{}: {}", standardInput, std::max(_number, 1) + error.origin.line - 1, error.message));
}

} // namespace durative
