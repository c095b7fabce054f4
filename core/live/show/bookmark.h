#pragma once

#include "core/live/run/take.h"
#include "core/model/memories.h"

namespace durative {

/// Where a show has come to. With its recorded take, that is all that it needs to go on after a crash.
struct Bookmark {
    /// As its file would be, with the changes that were not saved.
    std::string show;
    Micros time = 0;
    /// Empty before anything has happened.
    std::string takePath;
    /// What the take began with.
    Memories memories;
    /// Each with how much of it has been played.
    std::vector<CueOrder> running;
    std::size_t nextCue = 0;
    bool isBlackedOut = false;
    bool isLocked = false;

    /// Versioned bytes.
    [[nodiscard]] std::string save() const;
    /// Throws `std::runtime_error` where they are damaged or newer.
    static Bookmark open(std::string_view bytes);
};

std::vector<CueOrder> runningCues(const Take& take, Micros now);

/// A recorded take as a live one, which gives the same levels whatever preset its run is given.
Take resumedTake(const Script& recorded, const Character& character);

} // namespace durative
