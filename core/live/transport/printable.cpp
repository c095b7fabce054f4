#include "core/live/transport/printable.h"

#include <array>
#include <bit>

namespace durative {
namespace {

struct LeadingLetter {
    char32_t code = 0;
    /// 0 where the bytes start with no letter that XML allows.
    std::size_t size = 0;
};

LeadingLetter leadingLetter(std::string_view bytes) {
    const auto first = static_cast<unsigned char>(bytes[0]);
    const auto size = static_cast<std::size_t>(std::countl_one(first));
    if (size == 0)
        return {first, 1};
    if (size == 1 || size > 4 || size > bytes.size())
        return {};
    char32_t code = first & (0x7FU >> size);
    for (const char next : bytes.substr(1, size - 1)) {
        if ((next & 0xC0) != 0x80)
            return {};
        code = code << 6 | (next & 0x3F);
    }
    constexpr std::array<char32_t, 5> leastOfSize{0, 0, 0x80, 0x800, 0x10000};
    const bool isBarred = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    return {code, code < leastOfSize[size] || isBarred ? 0 : size};
}

/// Unicode's line breaks and changes of direction too.
bool isControlLetter(char32_t code) {
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

std::string printable(std::string_view bytes, std::size_t mostLetters) {
    std::string text;
    for (std::size_t letters = 0; !bytes.empty() && letters < mostLetters; ++letters) {
        const LeadingLetter letter = leadingLetter(bytes);
        text += letter.size == 0 ? "\uFFFD" : isControlLetter(letter.code) ? " " : bytes.substr(0, letter.size);
        bytes.remove_prefix(letter.size == 0 ? 1 : letter.size);
    }
    return bytes.empty() ? text : text + "...";
}

} // namespace durative
