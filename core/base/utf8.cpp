#include "core/base/utf8.h"

#include <utf8proc.h>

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

} // namespace durative
