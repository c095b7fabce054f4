#pragma once

#include "core/base/time.h"

#include <optional>
#include <string>
#include <vector>

// What every reader of dialogue gives, before anyone is cast.

namespace durative {

struct DialogueOption;

/// A line or, where it has options, a choice. An empty text is one that the file does not give.
struct DialogueStep {
    int fileLine = 0;
    std::string speaker;
    std::string to;
    std::string words;
    std::string id;
    std::string audio;
    std::string impulse;
    std::optional<double> intensity;
    std::string state;
    std::string unless;
    std::optional<Micros> at;
    /// The file lets it go on until then, even if the next line has begun.
    Micros until = 0;
    std::vector<DialogueOption> options;
};

using Dialogue = std::vector<DialogueStep>;

struct DialogueOption {
    std::string name;
    Dialogue steps;
};

/// In file order, those inside options too.
std::vector<DialogueStep*> linesIn(Dialogue& dialogue);

/// From "insult", or "insult 0.9".
void setImpulse(DialogueStep& line, std::string_view text);

/// Trimmed, with one plain space for each run of spaces, line breaks and control characters.
std::string singleSpaced(std::string_view text);

} // namespace durative
