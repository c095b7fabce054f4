#pragma once

#include <cstddef>

/// An avatar past any of these is refused. docs/guides/faces.md states them for users.
namespace durative::avatarLimits {

/// Of the file, with those beside it that it needs.
inline constexpr std::size_t megabytes = 256;
inline constexpr std::size_t unpackedMegabytes = 512;
inline constexpr std::size_t jsonValues = 4'000'000;
inline constexpr std::size_t jsonNesting = 64;
/// Of nodes, accessors and each of glTF's other lists, and of the primitives and expressions' binds that are shown.
inline constexpr std::size_t listItems = 100'000;
inline constexpr std::size_t vertices = 2'000'000;
inline constexpr std::size_t triangles = 4'000'000;
inline constexpr std::size_t targets = 10'000;
inline constexpr std::size_t expressions = 1'000;
/// Vertices that move, summed over the targets.
inline constexpr std::size_t deltas = 20'000'000;
/// Bounds the time that a small file can ask for by naming the same data again and again.
inline constexpr std::size_t valuesRead = 400'000'000;
inline constexpr std::size_t materials = 500;
inline constexpr std::size_t images = 256;
/// Of any coordinate; keeps every product finite.
inline constexpr float magnitude = 1e9F;

} // namespace durative::avatarLimits
