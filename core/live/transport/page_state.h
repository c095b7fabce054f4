#pragma once

#include "core/live/transport/frame.h"
#include "core/model/character.h"

// What the remote's page is told, as JSON. resources/remote/remote.js reads it.

namespace durative {

/// An impulse that has a button.
struct ImpulseButton {
    std::string impulse;
    /// Empty for its name.
    std::string caption;
    /// As Qt spells it, such as "F1", "Left" or "A". Empty for none.
    std::string key;

    bool operator==(const ImpulseButton&) const = default;
};

/// All that the page offers besides the character's moods and scripts.
struct PageControls {
    /// Without any list, every impulse has one.
    std::optional<std::vector<ImpulseButton>> buttons;
    /// Who presses them; empty for nobody.
    std::string from;
    bool hasShow = false;
    /// What Go does next; empty for nothing.
    std::string nextCue;
    bool isBlackedOut = false;
};

std::string pageControlsJson(const Character& character, const PageControls& controls);
std::string pageLevelsJson(const State& state, const std::string& from);

} // namespace durative
