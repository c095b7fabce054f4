#pragma once

#include "core/base/diagnostic.h"

#include <filesystem>
#include <optional>

// What libmagic takes some bytes for. These throw `std::runtime_error` where its database is not installed.

namespace durative {

/// As iconv names it: UTF-8, WINDOWS-1252, or with a byte order mark UTF-16 or UTF-32.
std::string encodingOf(std::string_view bytes);

/// As UTF-8 without a byte order mark, or nothing and an error at the first line that is not text.
std::optional<std::string> decodedText(std::string_view bytes, Diagnostics& diagnostics);

/// Words such as "a sound file" or "a file of subtitles", for what is neither a table nor XML.
/// Empty for whatever may be one of those, and for bytes of no known kind.
std::string wrongKind(std::string_view bytes);

/// `readFile` for a character or a script. Its `FileError` also says where the file is of another kind.
std::string readXmlFile(const std::filesystem::path& path);

} // namespace durative
