#pragma once

#include "core/model/character.h"

namespace durative {

/// A line with this id has no words, and ends the line that is being spoken.
inline constexpr std::string_view stoppingLineId = "(stop)";
/// Only a stop ends a line with this id. Lines that fall due meanwhile are not said.
inline constexpr std::string_view caringLineId = "(care)";

/// A line for as long as it has the mouth.
struct Turn {
    const Line* line = nullptr;
    /// Its end, or the start of the next line where that is sooner.
    Micros until = 0;
};

/// The script's lines that have words and start within it, in time order. They never overlap.
std::vector<Turn> turnsOf(const Script& script);

struct Subtitle {
    const Line* line = nullptr;
    /// Null in a pause.
    const Word* word = nullptr;
};

/// The line and the word being spoken, as pointers into the script. A line stays for half a second after its end,
/// and a caring one for long enough to note a number down.
Subtitle subtitleAt(const Script& script, Micros time);

} // namespace durative
