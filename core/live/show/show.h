#pragma once

#include "core/live/run/order.h"
#include "core/live/transport/connections.h"
#include "core/live/transport/page_state.h"

#include <filesystem>

// All the set-up of a performance, as plain values.

namespace durative {

/// One step of a show, which Go fires.
struct ShowCue {
    enum class Kind { Script, Say, Preset, Impulse };
    /// By `Kind`: its attribute in a file.
    static constexpr std::array<std::string_view, 4> kindWords{"script", "say", "preset", "impulse"};

    Kind kind = Kind::Script;
    /// A name, or the line.
    std::string subject;

    /// An impulse comes from that person.
    [[nodiscard]] Order order(const std::string& from = {}) const;
    bool operator==(const ShowCue&) const = default;
};

enum class Backdrop { Stage, Green, Transparent };

struct KioskSetUp {
    /// The script that plays while nobody is there: by default the one called "attract", or else the first. Empty for
    /// none.
    std::optional<std::string> attract;
    Micros patience = 45 * microsPerSecond;
    bool hasTextBox = true;
    /// On the screen, for a touch screen.
    bool hasKeyboard = false;
    /// What invites visitors; empty for the usual words.
    std::string invitation;

    /// With the default filled in.
    [[nodiscard]] std::string attractOf(const Character& character) const;
    bool operator==(const KioskSetUp&) const = default;
};

struct Show {
    std::filesystem::path character;
    std::string preset;
    Connections connections;
    bool hasAudienceWindow = false;
    Backdrop backdrop = Backdrop::Stage;
    /// Whether the room sees what people type.
    bool showsTypedWords = false;
    /// Absent where an operator is in charge.
    std::optional<KioskSetUp> kiosk;
    /// Without any list, every impulse has one.
    std::optional<std::vector<ImpulseButton>> buttons;
    std::vector<ShowCue> cues;
    std::string care = Manners().care;
    /// Where it keeps memories and feelings towards people; empty for nowhere.
    std::filesystem::path memory;

    bool operator==(const Show&) const = default;
};

/// What in it the character lacks, or cannot work, a sentence each.
std::vector<std::string> problemsOf(const Show& show, const Character& character);

} // namespace durative
