#include "core/base/text_parts.h"

#include <charconv>

namespace durative {

std::vector<std::string> splitAt(char separator, std::string_view text) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator)
            parts.emplace_back();
        else
            parts.back() += letter;
    }
    return parts;
}

std::vector<std::string_view> piecesBetween(std::string_view separators, std::string_view text) {
    std::vector<std::string_view> pieces;
    for (std::size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, begin);
        pieces.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool isEscape = text.size() >= 3 && text[0] == '%' &&
                              std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += isEscape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return decoded;
}

} // namespace durative
