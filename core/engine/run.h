#pragma once

#include "core/engine/sim/trace.h"
#include "core/model/memories.h"

// A run is one script played under one preset. Everything that needs one, from the shell to the plots, describes it
// with a `RunSpec` and calls `play`. Only a live run, which has no script yet, is stepped instead.

namespace durative {

class Mind;
struct MindLog;

/// For a value that outlives all that is made from the pointer.
template <class Value>
std::shared_ptr<const Value> borrowed(const Value& value) {
    return {std::shared_ptr<const Value>(), &value};
}

/// All that a run follows from. The character is valid, and so are the script and the preset for it.
struct RunSpec {
    std::shared_ptr<const Character> character;
    std::shared_ptr<const Script> script;
    /// Empty for none, and so is a name that the character does not have.
    std::string preset;
    /// What the character starts with.
    Memories memories;
    Micros duration = script ? script->duration() : 0;
    /// A network with other parameters, in place of the character's own.
    std::shared_ptr<const Network> variant;
    /// A mind in mid-run to go on from, in place of preset and memories. The script is then what is still to come.
    std::shared_ptr<const Mind> midway;
    /// Of that mind's levels, where they are known.
    std::shared_ptr<const CauseBook> firstCauses;

    /// Null for none.
    [[nodiscard]] const Preset* findPreset() const { return findNamed(character->presets, preset); }
};

struct Run : RunSpec {
    /// The script as the mind made it: ordinary events only, each with its derivation. Without a mind, the script.
    /// Of lines that depend on a state, it has those that are said.
    std::shared_ptr<const Script> lived;
    /// Before the first trigger.
    State start;
    /// The preset's sets, and then those of `lived`.
    std::vector<Trigger> triggers;
    /// Null without a mind.
    std::shared_ptr<const MindLog> mind;

    /// For one pass from the start. The run must outlive it.
    [[nodiscard]] Player player() const { return {start, triggers, firstCauses.get()}; }
    [[nodiscard]] LevelNames names() const { return LevelNames(start, triggers); }
    /// For looking at any time.
    [[nodiscard]] Trace makeTrace(const Progress& progress = {}) const;
    [[nodiscard]] Memories memoriesAt(Micros time) const;
    /// What plays on from its end, with no further event. It needs a mind.
    [[nodiscard]] RunSpec sequel(Micros until) const;
};

/// Whether a run has anything for a mind to do or to answer.
bool needsMind(const Character& character, const Script& script);

/// Throws `std::runtime_error` where the mind makes more events than a script may hold.
Run play(RunSpec spec, const Progress& progress = {});

/// The mind that a run starts with.
Mind firstMind(const RunSpec& spec, const std::shared_ptr<const Network>& network);

} // namespace durative
