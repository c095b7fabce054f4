#pragma once

#include "core/analysis/contract/verdict.h"
#include "core/face/acting/acted_run.h"

namespace durative {

struct ShownRun : ActedRun {
    /// Empty for another character than the open one.
    Verdict verdict;
    /// The same run of a proposed character, where there is one.
    std::optional<Trace> proposed;
};

/// The runs that are shown: one script under one preset or several, or beside other characters. Immutable.
struct RunSet {
    std::vector<ShownRun> runs;
    /// The run of the chosen preset, which the face shows.
    std::size_t chosen = 0;
    /// Among the written events, which are the script's own and then those of the take.
    std::size_t firstTakeEvent = 0;
    /// It has no end, and lasts until a while after its last event.
    bool live = false;
    /// It holds only the recent past of a live run.
    bool partial = false;

    // Those of the chosen run.
    std::shared_ptr<const Character> character = run().character;
    /// As it was lived.
    std::shared_ptr<const Script> script = run().lived;
    Micros duration = run().duration;

    [[nodiscard]] const ShownRun& run() const { return runs[chosen]; }
    [[nodiscard]] const Trace& trace() const { return run().trace; }
    [[nodiscard]] bool isOfTake(const Trigger& trigger, std::size_t run) const;
};

/// A run set at one time.
struct Moment {
    std::shared_ptr<const RunSet> runSet;
    Micros time = 0;
    /// By run, then by dimension.
    std::vector<std::vector<double>> levels;
    /// By run.
    std::vector<State> states;
    std::vector<Pose> poses;
    /// Of the chosen run.
    Memories memories;

    [[nodiscard]] const State& state() const { return states[runSet->chosen]; }
    [[nodiscard]] const std::vector<double>& chosenLevels() const { return levels[runSet->chosen]; }
};

Moment momentOf(std::shared_ptr<const RunSet> runSet, Micros time);

/// Another character, to be overlaid on the same script.
struct Companion {
    std::string name;
    std::shared_ptr<const Character> character;

    bool operator==(const Companion&) const = default;
};

/// Who plays, whatever the source of the script.
struct Lineup {
    static constexpr std::size_t mostPresets = 6;

    /// The character must be valid.
    std::shared_ptr<const Character> character = std::make_shared<Character>();
    /// Equal for two versions of it that feel alike, whatever their scripts, presets and looks. 0 where not known.
    std::size_t behaviour = 0;
    /// Empty for none.
    std::string preset;
    Memories memories;
    bool comparesPresets = false;
    /// They take the place of other presets in the comparison.
    std::vector<Companion> companions;
    /// The character with other parameters, or null.
    std::shared_ptr<const Character> proposal;

    struct Entry {
        std::string name;
        /// Without a script.
        RunSpec spec;
        /// Whether it is the open character's, and so is judged.
        bool isOwn = true;
    };
    [[nodiscard]] std::vector<Entry> entries() const;
    /// Its place among the entries.
    [[nodiscard]] std::size_t chosen() const;

    bool operator==(const Lineup&) const = default;
};

/// Makes a run set, on any thread.
using RunSetWork = std::function<RunSet(const Progress&)>;

/// Judges the run where it is the open character's. One without an end can leave its bounds long after its last event.
ShownRun shownRun(ActedRun run, const Lineup::Entry& entry, bool isEndless, const Progress& progress);

} // namespace durative
