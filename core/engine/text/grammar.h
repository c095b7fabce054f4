#pragma once

#include "core/engine/text/tokens.h"

namespace durative {

/// A line's tokens, with what English negation, intensifiers, softeners, capitals and exclamation marks do to each.
/// Words that only set a degree are silent, so that "very happy" and "happy" differ in nothing else.
std::vector<Token> parsedLine(std::string_view line);

} // namespace durative
