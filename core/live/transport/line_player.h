#pragma once

#include "core/live/run/live_run.h"

#include <atomic>
#include <filesystem>
#include <future>
#include <list>

namespace durative {

/// Gives a run without a sound device a voice: a program plays each line, from a WAV file that is its one argument.
class LinePlayer {
public:
    explicit LinePlayer(std::filesystem::path program) : _program(std::move(program)) {}
    /// Ends the lines that are still playing.
    ~LinePlayer() { ++_turn; }

    /// Of a line that the run has just begun. It does not wait. Gives why an earlier line was not heard, or nothing.
    std::string play(const LiveRun& run, const Line& line);

private:
    std::filesystem::path _program;
    /// It rises with each line, which ends the one before.
    std::atomic<int> _turn = 0;
    std::list<std::future<std::string>> _playing;
};

} // namespace durative
