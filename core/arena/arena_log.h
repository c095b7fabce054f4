#pragma once

#include "core/arena/snapshot.h"
#include "core/model/character.h"

namespace durative {

/// An event that the world gave an agent's mind. A mind that starts at time 0 without a preset, and perceives an
/// agent's events, lives exactly that agent's life.
struct Percept {
    ThingId agent = noThing;
    Event event;
};

/// Something that happened, and that a watcher should know of.
struct ArenaNewsItem {
    Micros at = 0;
    /// Whom it is about, if anybody.
    ThingId about = noThing;
    /// One or two words to show beside them for a moment, such as "Tagged!". May be empty.
    std::string shout;
    /// A sentence for the log. Empty for what is too common to list.
    std::string words;
    /// Where a behaviour was changed: a unified diff of it.
    std::string diff;
};

/// What a step hands to its caller. It only appends, in time order.
struct ArenaLog {
    std::vector<Percept> percepts;
    std::vector<ArenaNewsItem> arenaNewsItems;
};

} // namespace durative
