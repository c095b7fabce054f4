#pragma once

#include "core/face/avatar/gltf_file.h"

namespace durative {

inline constexpr const char* dracoExtension = "KHR_draco_mesh_compression";

/// Points the accessors of each compressed primitive at new views, which follow the file's own.
void unpackDraco(GltfFile& file, const Progress& progress);

} // namespace durative
