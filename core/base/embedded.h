#pragma once

#include <span>
#include <string_view>

namespace durative {

struct EmbeddedFile {
    /// Without its folder.
    std::string_view name;
    std::string_view bytes;
};

/// What a function that `durative_embed` has made in CMake returns, in the order that the files were given.
using EmbeddedFiles = std::span<const EmbeddedFile>;

} // namespace durative
