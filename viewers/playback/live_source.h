#pragma once

#include "core/live/run/live_run.h"
#include "viewers/playback/run_set.h"

namespace durative {

/// The live run on stage, and those that are compared with it. It lasts while other things play, and then goes on.
class LiveSource {
public:
    /// It first lives through what the take holds already, up to `present`.
    LiveSource(const Lineup& lineup, std::shared_ptr<Take> take, Micros present);

    /// The one that is recorded.
    [[nodiscard]] const LiveRun& run() const { return _run; }
    /// The preset that it began with, or null.
    [[nodiscard]] const Preset* firstPreset() const { return _first.findPreset(); }
    [[nodiscard]] Micros present() const { return _run.now(); }

    /// Another character, preset or memories act from now on. Runs that are compared begin by replaying the take.
    void follow(const Lineup& lineup);
    /// Returns whether anything happened since the last call.
    bool advanceTo(Micros time);
    void obey(const Order& order);
    /// Those who draw the past say how far back they look.
    void keepFrom(Micros time);
    /// Lets the take forget all that lies before the present and this place, so that no replay is left.
    void forgetPast(Take::Place wanted = {SIZE_MAX, SIZE_MAX, SIZE_MAX});

    /// Whether `recent` shows all from this time on.
    [[nodiscard]] bool keeps(Micros time) const;
    /// The recent past as it was lived.
    [[nodiscard]] RunSetWork recent(Micros duration) const;
    /// The whole past round this time, played again from the take.
    [[nodiscard]] RunSetWork replay(Micros time, Micros duration) const;

private:
    /// A run that is shown. Without one of its own, it is the one that is recorded.
    struct Shown {
        Lineup::Entry entry;
        std::optional<LiveRun> own;
    };

    [[nodiscard]] const LiveRun& runOf(const Shown& shown) const { return shown.own ? *shown.own : _run; }

    std::shared_ptr<Take> _take;
    RunSpec _first;
    LiveRun _run;
    std::optional<Lineup> _lineup;
    std::vector<Shown> _shown;
    std::size_t _chosen = 0;
    std::size_t _changesSeen = 0;
    Micros _keptFrom = never;
};

} // namespace durative
