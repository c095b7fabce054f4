#include "core/io/encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

namespace durative {
namespace {

using namespace std::string_view_literals;

struct Conversion {
    bool encodingKnown = true;
    bool complete = false;
    /// As far as the bytes were valid.
    std::string text;
};

Conversion toUtf8(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return {.encodingKnown = false};
    Conversion result;
    std::array<char, 1 << 14> buffer{};
    char* in = const_cast<char*>(bytes.data());
    std::size_t inLeft = bytes.size();
    for (bool more = true; more;) {
        char* out = buffer.data();
        std::size_t outLeft = buffer.size();
        more = iconv(converter, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) && errno == E2BIG;
        result.text.append(buffer.data(), out);
    }
    iconv_close(converter);
    result.complete = inLeft == 0;
    return result;
}

/// Empty for an encoding of single bytes. Without a mark, the first character is taken to be ASCII.
std::string wideEncoding(std::string_view bytes) {
    if (bytes.size() < 4)
        return {};
    if (bytes.starts_with("\xFF\xFE\0\0"sv))
        return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return {};
}

bool isAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// Files that say Latin-1 or ASCII hold Windows' curly quotes, and those that say Unicode are not, by now.
bool meansWestern(const std::string& declared) {
    return declared.empty() || declared.starts_with("utf") || declared.ends_with("ascii") || declared == "iso-8859-1" ||
           declared == "latin1" || declared == "latin-1";
}

} // namespace

std::optional<std::string> decodeText(std::string bytes, std::string_view declared, Diagnostics& diagnostics) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::string encoding = wideEncoding(bytes);
    if (encoding.empty()) {
        if (isAscii(bytes))
            return bytes;
        if (bytes.starts_with(mark) || toUtf8(bytes, "UTF-8").complete)
            encoding = "UTF-8";
        else
            encoding = meansWestern(asciiLower(declared)) ? "WINDOWS-1252" : declared;
    }
    Conversion result = toUtf8(bytes, encoding);
    if (!result.encodingKnown) {
        diagnostics.error({1}, fmt::format("unknown encoding {}; save the file as UTF-8", inQuotes(encoding)));
        return std::nullopt;
    }
    if (!result.complete) {
        const auto line = static_cast<int>(std::ranges::count(result.text, '\n')) + 1;
        diagnostics.error(
            {line}, fmt::format("these bytes are not {} text; if this is the right file, save it as UTF-8", encoding));
        return std::nullopt;
    }
    while (result.text.starts_with(mark))
        result.text.erase(0, mark.size());
    return std::move(result.text);
}

} // namespace durative
