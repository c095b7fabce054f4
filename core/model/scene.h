#pragma once

#include "core/model/character.h"

#include <filesystem>

// Characters together, as plain values. Actors are numbered in file order. docs/guides/scenes.md has the rules.

namespace durative {

struct Actor {
    std::string name;
    /// Its character's file. Empty for the stand-in.
    std::filesystem::path file;
    /// As that file has it.
    std::shared_ptr<const Character> own;
    /// As it plays the scene: with the scene's look, with the scene's bounds after its own, and without scripts or
    /// replies.
    std::shared_ptr<const Character> character;
    /// Empty for none.
    std::string preset;
    Origin origin;

    [[nodiscard]] bool isStandIn() const { return file.empty(); }
};

/// One actor's activation or state as another's impulse. An element that names no actors gives one for each pair.
struct Contagion {
    std::size_t from = 0;
    std::size_t to = 0;
    /// One of these two is empty.
    std::string activation;
    std::string state;
    std::string impulse;
    double intensity = 1;
    Micros delay = 0;
    /// Of a state: the impulse is held for as long as that lasts.
    bool held = false;
    Origin origin;
};

/// One step of a scene.
struct Beat {
    enum class Sort { Say, Reply, Wait, Other };

    /// What it holds for one actor, with its times from 0.
    struct Share {
        std::size_t actor = 0;
        Script script;
    };

    Sort sort = Sort::Other;
    /// The option that it is directly inside.
    NodeId option = 0;
    /// Without one, it follows the beat before.
    std::optional<Micros> at;
    /// Of a wait.
    Micros length = 0;
    /// Of a line or a reply: who speaks, and who alone hears it.
    std::size_t speaker = 0;
    std::optional<std::size_t> addressee;
    /// A line's first is its speaker's. Each other holds the one event that it is for someone who hears it.
    std::vector<Share> shares;
    Origin origin;

    /// Of `Sort::Say`.
    [[nodiscard]] const Line& line() const { return shares.front().script.lines.front(); }
};

struct Scene {
    std::string name;
    std::string description;
    std::optional<Micros> statedDuration;
    std::vector<Actor> actors;
    std::vector<Contagion> contagions;
    std::vector<Choice> choices;
    /// Of all paths, in file order.
    std::vector<Beat> beats;
    Origin origin;
};

/// Between one line and the next, and after an event: long enough for what was done to be felt.
inline constexpr Micros beatPause = 600'000;

} // namespace durative
