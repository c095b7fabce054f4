#pragma once

#include "core/model/events.h"

namespace durative {

/// Sets the levels of a preset, in this many seconds.
struct PresetOrder {
    std::string name;
    double over = 0;
};

/// Plays a script on top of what is happening.
struct CueOrder {
    std::string name;
    /// For one that goes on after a crash: how much of it has been played already.
    Micros played = 0;
};

/// Leads back to the start, in this many seconds.
struct CalmOrder {
    double over = 2;
    /// Leaves the moods towards people as they are.
    bool sparesPeople = false;
};

/// Ends the cues that are running, and leaves the levels as they are.
struct StopOrder {};

/// Makes the character say a line.
struct SayOrder {
    std::string text;
    /// It first calms down, and says it with a kind and serious face.
    bool isCaring = false;
};

/// For the show around the character, so a take passes over it.
enum class ShowOrder { Go, Back, Blackout, Lights };

/// What a button, a key or a message asks of a character while it performs. An event's own time does not count.
using Order = std::variant<Event, PresetOrder, CueOrder, CalmOrder, StopOrder, SayOrder, ShowOrder>;

/// Null unless the order is an event of this kind.
const Event* eventIn(const Order& order, EventKind kind);
/// Whether it is what a fader sends.
bool slides(const Order& order);

/// For an order from outside. It takes a set of "trust[Bren]" for one with a target, a former name for the present one,
/// and a value that only a float's rounding has put outside its range for the end of that range.
void interpret(Order& order, const Character& character);

/// In place of its words.
inline constexpr const char* typedLineCause = "a typed line";

/// How the lines that people type are dealt with.
struct Manners {
    /// The answer to a line about harming oneself.
    std::string care =
        "I am sorry that you are hurting. I am only a program, so please tell someone you trust, or call a "
        "crisis line. If you are in danger, call the emergency number now.";
    /// Keeps their words out of the causes of feelings, and so out of memories.
    bool dropsWords = false;

    bool operator==(const Manners&) const = default;
};

/// Any other order than a heard line stays as it is.
Order withManners(Order order, const Manners& manners);

/// Why the character cannot obey it, and how to mend it; empty where it can.
std::string objectionTo(const Order& order, const Character& character);

} // namespace durative
