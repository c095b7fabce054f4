#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Where a glTF's bytes are: in the chunks of a GLB, in data URIs, and in files beside it.

namespace durative {

struct GltfChunks {
    std::string_view json;
    std::string_view binary;
};

/// A file that is not a GLB is all JSON.
GltfChunks splitGltf(std::string_view bytes);

struct Fetched {
    std::string bytes;
    /// Why there are none.
    std::string problem;
};

/// Takes a data URI, or an ordinary file in `folder` or below it. Nothing else is ever opened.
Fetched fetchGltfUri(const std::string& uri, const std::filesystem::path& folder);

} // namespace durative
