#include "core/live/transport/printable.h"

#include "core/base/utf8.h"

namespace durative {
namespace {

/// Unicode's line breaks and changes of direction too.
bool isControlLetter(char32_t code) {
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

std::string printable(std::string_view bytes, std::size_t mostLetters) {
    std::string text;
    for (std::size_t letters = 0; !bytes.empty() && letters < mostLetters; ++letters) {
        const Utf8Letter letter = firstLetter(bytes);
        const bool suitsXml = letter.isSound && letter.code != 0xFFFE && letter.code != 0xFFFF;
        text += !suitsXml ? "\uFFFD" : isControlLetter(letter.code) ? " " : bytes.substr(0, letter.size);
        bytes.remove_prefix(letter.size);
    }
    return bytes.empty() ? text : text + "...";
}

} // namespace durative
