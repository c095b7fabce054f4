#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

// Picking and editing the choices of the playing script. Each edit is one undo step.

namespace durative {

/// Plays the path with this option, and lets new events go into it.
void openOption(Document& document, Playback& playback, NodeId option);

/// Plays the script that an element is in, on a path that holds it. Nothing for an element of no script.
void playPathTo(const Document& document, Playback& playback, NodeId element);

// These open and select the new option. A holder is a script or an option.
void addChoiceInto(Document& document, Playback& playback, NodeId holder);
void addOptionTo(Document& document, Playback& playback, NodeId choice);

/// With what it holds. Its choice is then selected, unless that went with its last option.
void deleteOption(Document& document, NodeId option);

/// "Pay (the toll)"
QString optionTitle(const std::string& option, const std::string& choice);

} // namespace durative
