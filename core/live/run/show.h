#pragma once

#include "core/face/pose/animator.h"
#include "core/live/run/recent_past.h"
#include "core/live/run/recorder.h"

namespace durative {

/// A live performance without a window. It keeps only the recent past, so it can run for any time.
class Show {
public:
    /// The character must be valid, and the preset null or its own.
    explicit Show(std::shared_ptr<const Character> character, const Preset* preset = nullptr, LipsSource lips = {});

    [[nodiscard]] const Character& character() const { return *_character; }
    [[nodiscard]] Micros now() const { return _now; }
    /// A time in the past changes nothing.
    void advanceTo(Micros time);
    /// At the present time. The order must meet no objection.
    void obey(const Order& order);

    /// These include the orders that were obeyed at the present time.
    [[nodiscard]] std::vector<double> levels();
    [[nodiscard]] Pose pose(const ActingOptions& options = {});
    /// Those since the last call, which must come between any two steps of the clock.
    std::vector<Activation> takeActivations();

    /// Writes the performance to a script file as it goes. It must come before the first order. Throws `FileError`.
    void record(const std::filesystem::path& path, bool keepsWords = false);
    /// Writes all up to the present time.
    void endRecording();
    /// Why the file lacks something; empty while it does not. Writing is tried again each second.
    [[nodiscard]] const std::string& recordingProblem() const { return _recordingProblem; }

private:
    void catchUp();
    void writeUntil(Micros time);

    std::shared_ptr<const Character> _character;
    const Preset* _preset;
    LipsSource _lips;
    std::shared_ptr<const Network> _network;
    Take _take;
    std::optional<Recorder> _recorder;
    std::string _recordingProblem;
    Micros _lastWriting = 0;
    Micros _now = 0;

    RecentStart _start;
    Trace _trace;
    Animator _animator;
    /// The run holds for times before this, until the next order.
    Micros _goodUntil = 0;
    /// The time of the last call of `takeActivations`, and how many it had then seen at that very time.
    Micros _reportedAt = 0;
    std::size_t _reportedThen = 0;
};

} // namespace durative
