#pragma once

#include <string>
#include <string_view>

// What KHR_meshopt_compression adds to the older extension. Debian's meshoptimizer reads neither part yet.

namespace durative {

/// Whether attributes are in version 1 of the bitstream.
bool isNewerMeshopt(std::string_view packed);

/// Fills `bytes`, whose size is a multiple of `stride`. That is a multiple of 4, up to 256.
void decodeNewerMeshopt(std::string_view packed, std::size_t stride, std::string& bytes);

/// The filter COLOR, in place. `stride` is 4 or 8.
void decodeMeshoptColors(std::size_t stride, std::string& bytes);

} // namespace durative
