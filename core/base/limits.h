#pragma once

#include <cstddef>

/// Input past any of these is refused. docs/format.md states them for users.
namespace durative::limits {

inline constexpr int formatVersion = 1;
inline constexpr std::size_t fileBytes = std::size_t{256} * 1024 * 1024;
inline constexpr std::size_t dimensions = 1'000;
inline constexpr std::size_t impulses = 1'000;
inline constexpr std::size_t events = 1'000'000;
inline constexpr std::ptrdiff_t lineLetters = 1'000;
/// Of each of goals, groups, facts, steps and drives.
inline constexpr std::size_t mindItems = 100;
/// Present at one time.
inline constexpr std::size_t objects = 64;
/// Cases, and preferences.
inline constexpr std::size_t memories = 10'000;
inline constexpr std::size_t nesting = 64;
/// Bases in a row, through `extends`.
inline constexpr std::size_t generations = 32;
/// Elements, comments and pieces of text in one file; bounds the memory of a file made of tiny ones.
inline constexpr std::size_t xmlNodes = 3'000'000;
inline constexpr std::size_t xmlAttributes = 12'000'000;
/// Of any number, times included; keeps every product in the model finite.
inline constexpr double magnitude = 1e9;
inline constexpr double sampleRateHz = 100'000;
inline constexpr double samples = 100'000'000;

} // namespace durative::limits
