#pragma once

#include "core/base/diagnostic.h"
#include "core/base/time.h"

#include <array>
#include <string>
#include <vector>

namespace durative {

/// What a part of a line does in the conversation. The character's table says how that looks.
enum class SignalFunction { Greeting, Emphasis, Question, Agreement, Refusal };

inline constexpr std::array signalFunctions{SignalFunction::Greeting, SignalFunction::Emphasis,
                                            SignalFunction::Question, SignalFunction::Agreement,
                                            SignalFunction::Refusal};

struct Word {
    /// Its bytes in the line's text, without the punctuation around it.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// From the start of the line.
    Micros start = 0;
    Micros stop = 0;
};

/// In the order of `visemeNames`.
enum class Viseme { Silence, Pp, Ff, Th, Dd, Kk, Ch, Ss, Nn, Rr, Aa, E, Ih, Oh, Ou };

struct TimedViseme {
    Viseme viseme = Viseme::Silence;
    /// From the start of the line.
    Micros start = 0;
    Micros stop = 0;
};

/// The shapes of one line, in time order. They do not overlap, and pauses have none.
using Lips = std::vector<TimedViseme>;

/// The words that a function is marked on. One without words starts and stops at once.
struct SignalSpan {
    SignalFunction function = SignalFunction::Emphasis;
    /// From the start of the line.
    Micros start = 0;
    Micros stop = 0;
    double intensity = 1;
    Origin origin;
};

/// A `<say>`. The impulses inside it are among its script's events.
struct Line {
    Micros at = 0;
    /// Without markup, and with single spaces.
    std::string text;
    /// A tag such as `en` or `pt-br`: its own, or its script's, or that of its alphabet.
    std::string language;
    double rate = 1;
    std::vector<Word> words;
    /// In the order of their opening tags.
    std::vector<SignalSpan> spans;
    Origin origin;
    /// For a game's own audio and translations.
    std::string id;
    /// The character chose it, and its origin is a `<reply>`.
    bool isReply = false;
    /// The state that the speaker must be in for it to be said, and the one that it must not be in. Empty for any.
    std::string state;
    std::string unless;
    /// Whom that is towards. Empty for whoever was last dealt with.
    std::string target;
    /// The name of its recording, as the file gives it.
    std::string audio;
    /// The path of that recording, where the line states the times of its words in it. Else the line is synthesised.
    std::string recording;
    /// Those that it states.
    Lips lips;

    [[nodiscard]] bool dependsOnState() const { return !state.empty() || !unless.empty(); }

    [[nodiscard]] Micros length() const { return words.empty() ? 0 : words.back().stop; }
    [[nodiscard]] Micros end() const { return at + length(); }
};

} // namespace durative
