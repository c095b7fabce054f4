#pragma once

#include "core/model/diagnostic.h"

#include <optional>
#include <string>
#include <string_view>

namespace durative {

/// A text file as UTF-8 without a byte order mark, or nothing and an error.
///
/// The bytes count for more than `declared`, since editors change a file's encoding and leave its declaration:
/// a mark or zero bytes mean UTF-16 or UTF-32, and valid UTF-8 is UTF-8. Anything else is read as declared, or as
/// Windows-1252, which includes Latin-1.
std::optional<std::string> decodeText(std::string bytes, std::string_view declared, Diagnostics& diagnostics);

} // namespace durative
