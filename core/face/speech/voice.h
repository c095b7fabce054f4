#pragma once

#include "core/base/uv/child_process.h"
#include "core/face/pose/lips.h"
#include "core/face/speech/sound.h"
#include "core/face/speech/tone.h"

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

namespace durative {

/// Speaks lines, fitted to their word times, and remembers them. Any thread may call it. A line that is new to it
/// takes a run of the program, which holds up no other caller.
class Voice {
public:
    explicit Voice(std::filesystem::path program = besideThisProgram("durative-voice"))
        : _program(std::move(program)) {}

    /// From its phonemes, or else from its spelling.
    std::shared_ptr<const Lips> lipsOf(const Line& line);
    /// As long as the line, and without the tone's loudness. Empty where it cannot be spoken.
    std::shared_ptr<const Sound> soundOf(const Line& line, const Tone& tone);
    /// Why the line cannot be spoken; empty where it can.
    std::string problemWith(const Line& line);

private:
    struct Mouthed {
        Lips lips;
        std::string problem;
    };
    /// Text, language and rate.
    using LineKey = std::tuple<std::string, std::string, double>;
    using SoundKey = std::tuple<LineKey, Look, int, int>;

    std::shared_ptr<const Mouthed> mouthed(const Line& line);

    std::filesystem::path _program;
    std::mutex _mutex;
    std::map<LineKey, std::shared_ptr<const Mouthed>> _mouthed;
    std::map<SoundKey, std::shared_ptr<const Sound>> _sounds;
    std::size_t _samplesKept = 0;
};

} // namespace durative
