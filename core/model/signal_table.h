#pragma once

#include "core/model/character.h"

// Which facial signal a communicative function gets in which state.

namespace durative {

/// A row without `above` or `below` applies above this share of its dimension's maximum.
inline constexpr double defaultSignalShare = 0.15;

/// The rows that count for a function of which the character states none. The first is for any state, and the
/// others for each dimension with an expression: activations only where nothing lasting has the same one.
std::vector<SignalRow> builtInSignals(const Character& character, SignalFunction function);

/// The rows in force. Each function has one without a dimension. Those that are built in have no origin.
std::vector<SignalRow> signalTable(const Character& character);

/// How far a level is into the row's range, as a share of the room there. The row applies where that is above 0.
double claimOf(const SignalRow& row, const Dimension& dimension, double level);

} // namespace durative
