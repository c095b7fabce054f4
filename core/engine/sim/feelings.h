#pragma once

#include "core/engine/mind/happenings.h"

#include <functional>
#include <map>

namespace durative {

/// Several intensities from 0 to 1 as one: never less than the greatest, and each counts.
double combine(Combination combination, std::span<const double> intensities);

/// -1 with a negative gain, or with a dimension that can go below its rest; else 0.
double leastLevelOf(const LevelGroup& group, const State& state);

/// The stimuli of some dimensions one by one, each with its direction and its causes, which a `State` merges away.
class Feelings {
public:
    /// Once a dimension has twice as many, all but this many of its strongest are forgotten.
    static constexpr std::size_t mostKept = 500;

    /// The dimension must not be steady.
    void follow(std::size_t dimension) { _stimuli[dimension]; }
    [[nodiscard]] std::vector<std::size_t> followed() const;
    [[nodiscard]] std::size_t size() const;

    /// Takes the state as it is before the set.
    void noteSet(const Event& set, std::size_t dimension, const State& state);
    /// A prospect is a goal's hope or fear, which `endProspect` ends.
    void noteImpulse(const LivedEvent& impulse, bool isProspect, std::span<const Reception> received);

    /// `target` narrows it further, unless it is empty. The group's dimensions must be followed.
    [[nodiscard]] double levelOf(const LevelGroup& group, std::string_view target, const State& state) const;

    /// Ends a goal's hope and fear in one dimension. Gives the set that takes the level to what the other stimuli
    /// leave, with their causes as its own, unless there was nothing to end.
    std::optional<Event> endProspect(std::string_view goal, std::size_t dimension, const State& state);

    /// Makes `state` go on from `before` too. Where that ends a dimension's stimuli, each fades anew from what it is
    /// worth, and keeps its causes. The level of a dimension that was not followed becomes one stimulus.
    void continueFrom(const Feelings& earlier, const State& before, State& state);

    template <class Archive>
    void serialize(Archive& archive, const Network& network) {
        for (auto& entry : _stimuli) {
            archive.list(entry.second, [&](Stimulus& one) {
                one.envelope.shape = network.dimensions[entry.first].envelope.shape;
                archive(one.born, one.from, one.peak, one.scale, one.envelope.onset, one.envelope.sustain,
                        one.envelope.decay, one.isProspect, one.target, one.cause, one.goal);
            });
        }
    }
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    struct Stimulus {
        Micros born = 0;
        double from = 0;
        /// As the filters made it, and the share of that for which the dimension had room.
        double peak = 0;
        double scale = 1;
        Envelope envelope;
        bool isProspect = false;
        std::string target;
        std::string cause;
        std::string goal;

        [[nodiscard]] double worthAt(Micros time) const;
    };

    static std::vector<double> uncalmedShares(const std::vector<Stimulus>& stimuli, Micros now,
                                              const std::function<bool(const Stimulus&)>& isCalming);
    static void add(std::vector<Stimulus>& stimuli, Stimulus stimulus);

    /// By dimension, in the order in which they came.
    std::map<std::size_t, std::vector<Stimulus>> _stimuli;
};

} // namespace durative
