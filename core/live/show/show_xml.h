#pragma once

#include "core/live/show/show.h"

// A show as a file, which docs/guides/shows.md describes. It names other files from its own folder.

namespace durative {

inline constexpr std::string_view showFileEnding = ".show.xml";

/// `path` is where the bytes count as being. Gives nothing after an error.
std::optional<Show> readShow(std::string bytes, const std::filesystem::path& path, Diagnostics& diagnostics);
std::string showText(const Show& show, const std::filesystem::path& path);

} // namespace durative
