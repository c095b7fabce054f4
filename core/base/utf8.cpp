#include "core/base/utf8.h"

#include <utf8proc.h>

#include <algorithm>

namespace durative {

Utf8Letter firstLetter(std::string_view bytes) {
    utf8proc_int32_t code = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &code);
    return size > 0 ? Utf8Letter{static_cast<char32_t>(code), static_cast<std::size_t>(size), true} : Utf8Letter{};
}

std::ptrdiff_t letterCount(std::string_view text) {
    std::ptrdiff_t count = 0;
    for (; !text.empty(); ++count)
        text.remove_prefix(firstLetter(text).size);
    return count;
}

std::string plainLine(std::string_view bytes, std::ptrdiff_t mostLetters) {
    std::string line;
    for (Utf8Letter letter; !bytes.empty() && mostLetters > 0; bytes.remove_prefix(letter.size), --mostLetters) {
        letter = firstLetter(bytes);
        const utf8proc_property_t& its = *utf8proc_get_property(static_cast<utf8proc_int32_t>(letter.code));
        const bool isGap = (its.category >= UTF8PROC_CATEGORY_ZS && its.category <= UTF8PROC_CATEGORY_CC) ||
                           (letter.code >= U'\u202A' && letter.code <= U'\u202E') ||
                           (letter.code >= U'\u2066' && letter.code <= U'\u2069') || (letter.code | 1U) == 0xFFFF;
        if (!isGap)
            line += letter.isSound ? bytes.substr(0, letter.size) : "\uFFFD";
        else if (!line.empty() && !line.ends_with(' '))
            line += ' ';
    }
    if (line.ends_with(' '))
        line.pop_back();
    return line;
}

std::string fileStemFor(std::string_view name, std::ptrdiff_t mostLetters) {
    std::string words;
    for (Utf8Letter letter; !name.empty(); name.remove_prefix(letter.size)) {
        letter = firstLetter(name);
        const char kind = *utf8proc_category_string(static_cast<utf8proc_int32_t>(letter.code));
        words += kind == 'L' || kind == 'N' ? name.substr(0, letter.size) : " ";
    }
    words = plainLine(words, mostLetters);
    std::ranges::replace(words, ' ', '-');
    return words;
}

} // namespace durative
