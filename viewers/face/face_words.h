#pragma once

#include "core/model/character.h"
#include <QString>
#include <span>

namespace durative {

/// As "Emphasis".
QString functionTitle(SignalFunction function);

/// As "AU1+2+12L".
QString unitsWords(std::span<const ExpressionUnit> units);

/// The state that picks a signal, as "anger", "energy < -0.5" or "any state".
QString stateWords(const SignalRow& row);

/// As "AU12 lip corner puller".
QString unitTitle(int actionUnit);

} // namespace durative
