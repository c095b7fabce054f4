#pragma once

#include "core/base/progress.h"
#include "core/engine/sim/level_names.h"

#include <span>
#include <vector>

namespace durative {

class CauseBook;

/// A state on its way through triggers, which must outlive it.
struct Player {
    State state;
    /// Those not yet applied, in time order.
    std::span<const Trigger> coming;
    /// Of the levels that its run began with. Null where they are not known.
    const CauseBook* firstCauses = nullptr;

    [[nodiscard]] Micros nextTriggerTime() const { return coming.empty() ? never : coming.front().at; }
    /// Of all its run.
    [[nodiscard]] LevelNames names() const { return LevelNames(state, coming); }
    void applyNextTrigger(std::vector<Activation>* fired = nullptr, std::vector<Reception>* received = nullptr);
    /// Applies the triggers up to and including `time`.
    void playTo(Micros time, std::vector<Activation>* fired = nullptr);
};

/// Reports every few hundred triggers how far a player has come through the `total` that it began with.
void reportProgress(const Progress& progress, const Player& player, std::size_t total);

/// A run that can be looked at anywhere. It keeps triggers, activations and checkpoints rather than samples, and gives
/// the state at any time.
class Trace {
public:
    Trace(std::shared_ptr<const Network> network, std::vector<Trigger> triggers, const Progress& progress = {})
        : Trace(State(std::move(network)), std::move(triggers), progress) {}
    /// The rest of a run, from a state within it. Earlier times give that state.
    Trace(State start, std::vector<Trigger> triggers, const Progress& progress = {});

    /// No earlier than the last.
    void append(const Trigger& trigger);
    /// Those from before its start, which a face may still show. It must have none of its own yet.
    void setEarlier(std::vector<Activation> activations) { _activations = std::move(activations); }
    void setFirstCauses(std::shared_ptr<const CauseBook> causes) { _firstCauses = std::move(causes); }

    [[nodiscard]] Micros start() const { return _checkpoints.front().state.now(); }

    [[nodiscard]] const Network& network() const { return _checkpoints.front().state.network(); }
    [[nodiscard]] LevelNames names() const { return LevelNames(_last); }
    [[nodiscard]] std::span<const Trigger> triggers() const { return _triggers; }
    [[nodiscard]] std::span<const Activation> activations() const { return _activations; }
    /// With every trigger up to and including `time` applied. Valid until the trace grows or goes.
    [[nodiscard]] Player playerAt(Micros time) const;

private:
    struct Checkpoint {
        State state;
        std::size_t triggersApplied = 0;
    };

    void applyNext();

    State _last;
    std::size_t _applied = 0;
    std::vector<Trigger> _triggers;
    std::vector<Activation> _activations;
    std::vector<Checkpoint> _checkpoints;
    std::shared_ptr<const CauseBook> _firstCauses;
};

/// The part of time-ordered triggers or activations from one time to another, both included.
template <class Timed>
std::span<const Timed> between(std::span<const Timed> items, Micros from, Micros to) {
    const auto first = std::ranges::lower_bound(items, from, {}, &Timed::at);
    return {first, std::ranges::upper_bound(first, items.end(), to, {}, &Timed::at)};
}

} // namespace durative
