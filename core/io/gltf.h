#pragma once

#include "core/face/mesh.h"

#include <string_view>

namespace durative {

/// The triangles and morph targets of a binary glTF's first mesh, with float attributes, vertex colours and no
/// textures. Throws `std::runtime_error`, naming the cause, for a file that is damaged or needs more than that.
Mesh readGlb(std::string_view bytes);

} // namespace durative
