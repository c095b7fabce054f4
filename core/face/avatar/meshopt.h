#pragma once

#include "core/face/avatar/gltf_value.h"

#include <string_view>

namespace durative {

inline constexpr std::array meshoptExtensions{"EXT_meshopt_compression", "KHR_meshopt_compression"};

/// The bytes of a buffer view, from its extension. `unpackedSoFar` counts towards the limit.
std::string unpackMeshopt(GltfValue packing, const std::vector<std::string_view>& buffers, std::size_t unpackedSoFar);

} // namespace durative
