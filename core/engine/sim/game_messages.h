#pragma once

#include "core/model/character.h"

// What the studio and a running game say to each other. The studio asks, and the game answers each request. Times are
// on the followed instance's own clock.

namespace durative {

inline constexpr std::uint16_t usualGamePort = 7411;

struct GameRequest {
    /// The one that is followed, or 0.
    std::uint64_t instance = 0;
    bool wantsList = false;
    /// How far the studio has come: as in the last answer. Journal 0 asks for a snapshot.
    std::uint64_t journal = 0;
    std::uint64_t eventCount = 0;
    /// Of the character's text that the studio has.
    std::uint64_t digest = 0;
    /// A new text for all characters of a name, unless it is empty.
    std::string editedName;
    std::string edit;
    /// For the followed instance, now.
    std::vector<Event> events;
};

struct ListedInstance {
    std::uint64_t instance = 0;
    std::string name;

    bool operator==(const ListedInstance&) const = default;
};

struct CharacterVersion {
    std::string name;
    /// The `hashOfBytes` of its text.
    std::uint64_t digest = 0;

    bool operator==(const CharacterVersion&) const = default;
};

/// An instance at one moment.
struct InstanceSnapshot {
    /// Of its character. Empty where the studio has it.
    std::string text;
    /// Those that the game has set.
    std::vector<std::pair<std::string, double>> traits;
    /// Whether the bytes are a `Mind`'s, and not a `State`'s.
    bool hasMind = false;
    std::string bytes;
    /// What `CauseBook::save` gave.
    std::string causes;
};

/// One that the game has asked for.
struct GivenReply {
    Micros at = 0;
    /// Its place among the character's.
    std::size_t reply = 0;
};

struct GameAnswer {
    static constexpr std::size_t mostListed = 1000;

    /// Only where they were asked for.
    std::vector<ListedInstance> instances;
    std::uint64_t instanceCount = 0;
    /// Each version that a world runs, or has been offered.
    std::vector<CharacterVersion> characters;
    /// Why the edit or an event was refused.
    std::string refusal;

    /// It changes when the instance does what no event can tell. 0 where the instance is gone.
    std::uint64_t journal = 0;
    std::uint64_t eventCount = 0;
    Micros now = 0;
    /// Either the present, or the events and replies since the request's `eventCount`.
    std::optional<InstanceSnapshot> snapshot;
    std::vector<Event> events;
    std::vector<GivenReply> replies;
};

/// Each begins with its size.
std::string messageOf(GameRequest request);
std::string messageOf(GameAnswer answer);

// These throw `std::runtime_error` where the bytes are of another kind, newer or damaged.

/// Of the message that begins a stream, or 0 while it has not all come.
std::size_t wholeMessageSize(std::string_view stream);
GameRequest requestIn(std::string_view message);
GameAnswer answerIn(std::string_view message);

} // namespace durative
