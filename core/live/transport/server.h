#pragma once

#include "core/live/run/recorder.h"
#include "core/live/transport/commentary.h"
#include "core/live/transport/json_lines.h"
#include "core/live/transport/line_player.h"
#include "core/live/transport/link.h"
#include "core/live/transport/memory_keeper.h"

#include <functional>

namespace durative {

struct ServerOptions {
    /// Frames a second.
    double rate = 60;
    std::optional<Micros> duration;
    ActingOptions acting;
    /// Whether it speaks JSON lines on standard input and output.
    bool stdio = false;
    /// Whether time passes only when such a line says so.
    bool manualClock = false;
    Manners manners;
    /// Either may be null.
    MemoryKeeper* memory = nullptr;
    LinePlayer* voice = nullptr;
};

/// Steps a live run for a link, and for a program on standard input and output. It comments on standard error.
class Server {
public:
    /// The recorder may be null.
    Server(LiveRun& run, Recorder* recorder, Link& link, const ServerOptions& options);

    /// Until the duration is over, the input has ended, its reader has gone or `isStopped()`. Then it ends the
    /// recording. False where that, the memories or the output could not be written.
    bool run(const std::function<bool()>& isStopped);

private:
    /// Lines wait in their pipe while this many bytes of replies do.
    static constexpr std::size_t mostBacklog = 1 << 20;
    /// Kept for a program that does not ask.
    static constexpr std::size_t mostActivations = 10'000;

    [[nodiscard]] Micros elapsed() const;
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] bool takesLines() const;
    void advanceTo(Micros time);
    /// Returns why it could not, else nothing.
    std::string obey(const Order& order);
    void obeyLink();
    /// Writes the take, and lets go of what is written.
    void record();
    void collectActivations();
    void collectLines();
    /// False where that has failed.
    bool remember(bool waits);
    void sendFrame();
    /// False where there was none.
    bool answerLine();
    void carryOut(Request& request);
    /// Returns why it could not, else nothing.
    std::string restore(std::string_view bytes);
    void writeState(std::string_view type, const Request& request);
    void finish();

    LiveRun& _run;
    Recorder* _recorder;
    Micros _lastRecorded = 0;
    std::size_t _orders = 0;
    /// Those that have not been passed on to the two lists below.
    std::vector<Activation> _fired;
    Link& _link;
    ServerOptions _options;
    std::chrono::steady_clock::time_point _began = std::chrono::steady_clock::now();
    /// How far the run's clock is ahead of the real one, since a restore.
    Micros _clockShift = 0;
    Commentary _commentary;
    LineInput _input;
    TextOutput _output;
    std::uint64_t _lineNumber = 0;
    MessageCounts _lineCounts;
    /// What each frame's line answers, while frames are watched.
    std::optional<Request> _watching;
    std::vector<Activation> _unsent;
    std::vector<Activation> _unwritten;
    std::deque<Line> _said;
    std::uint64_t _missed = 0;
    std::string _lastRefusal;
};

} // namespace durative
