#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// Empty parts count.
std::vector<std::string> splitAt(char separator, std::string_view text);

/// Views of what lies between any of the separators. None is empty.
std::vector<std::string_view> piecesBetween(std::string_view separators, std::string_view text);

/// With the byte that each escape such as %20 stands for. A % that begins none stays.
std::string percentDecoded(std::string_view text);

} // namespace durative
