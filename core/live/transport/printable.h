#pragma once

#include <string>
#include <string_view>

namespace durative {

/// Any bytes as one line of UTF-8 that is safe in a terminal, a label and XML. Broken sequences become U+FFFD, and
/// controls spaces. Past `mostLetters` it ends in "...".
std::string printable(std::string_view bytes, std::size_t mostLetters = std::string::npos);

} // namespace durative
