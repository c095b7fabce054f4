#pragma once

#include <cstddef>

/// Input past any of these is refused. docs/reference/files.md states them for users.
namespace durative::limits {

inline constexpr int formatVersion = 2;
inline constexpr std::size_t fileBytes = std::size_t{256} * 1024 * 1024;
inline constexpr std::size_t dimensions = 1'000;
inline constexpr std::size_t impulses = 1'000;
inline constexpr std::size_t events = 1'000'000;
inline constexpr std::ptrdiff_t lineLetters = 1'000;
/// Of each of goals, groups, facts, steps and drives.
inline constexpr std::size_t mindItems = 100;
/// That a character knows at one time. A new one then takes the place of the stranger who was met longest ago.
inline constexpr std::size_t people = 256;
/// Of those, how many a file may declare, which are never forgotten.
inline constexpr std::size_t declaredPeople = 200;
/// Kinds of event that a character is weary of. A new one then takes the place of the faintest.
inline constexpr std::size_t wearinesses = 1'000;
/// Impulses that are held at one time. A new one then releases the oldest.
inline constexpr std::size_t holds = 256;
/// Of each of states, their conditions in all, and traits.
inline constexpr std::size_t states = 256;
inline constexpr std::size_t replies = 10'000;
/// In one scene.
inline constexpr std::size_t actors = 24;
inline constexpr std::size_t beats = 20'000;
/// How often one contagion may pass between two beats of a scene, before that counts as a loop without end.
inline constexpr std::size_t contagionRounds = 100;
/// Of one script or scene. Up to so many are all checked, and of more, so many are searched for.
inline constexpr std::size_t paths = 2'000;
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
