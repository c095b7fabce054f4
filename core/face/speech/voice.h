#pragma once

#include "core/base/uv/child_process.h"
#include "core/face/speech/alignment.h"

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

namespace durative {

/// Gives lines their sound and their lips, and remembers them. Any thread may call it. A line that is new to it takes a
/// run of the program, which holds up no other caller.
class Voice {
public:
    explicit Voice(std::filesystem::path program = besideThisProgram("durative-voice"))
        : _program(std::move(program)) {}

    /// From its phonemes, or else from its spelling.
    std::shared_ptr<const Lips> lipsOf(const Line& line);
    /// Its recording, or else speech that is fitted to its word times, without the tone's loudness. Empty where there
    /// is a problem.
    std::shared_ptr<const Sound> soundOf(const Line& line, const Tone& tone);
    /// Why the line has no sound; empty where it has.
    std::string problemWith(const Line& line, const Tone& tone = {});

    // These throw `std::runtime_error`, naming the cause.

    /// At its own pace, and with the tone's loudness.
    Sound naturalSoundOf(const Line& line, const Tone& tone);
    [[nodiscard]] Alignment align(const Line& line, const std::filesystem::path& file,
                                  const Progress& progress = {}) const;

private:
    template <class Value>
    struct Outcome {
        Value value;
        std::string problem;
    };

    /// By a text that holds all that a value depends on.
    template <class Value>
    struct Cache {
        std::map<std::string, std::shared_ptr<const Outcome<Value>>> outcomes;
        std::size_t bytes = 0;
    };

    template <class Value, class Make>
    std::shared_ptr<const Outcome<Value>> remembered(Cache<Value>& cache, const std::string& key, Make make);
    std::shared_ptr<const Outcome<Sound>> sounded(const Line& line, const Tone& tone);
    Synthesis spoken(const Line& line, const Tone& tone);

    std::filesystem::path _program;
    std::mutex _mutex;
    Cache<Lips> _lips;
    Cache<Sound> _sounds;
    /// Piper takes seconds, so one run serves every tone.
    Cache<Synthesis> _piped;
};

} // namespace durative
