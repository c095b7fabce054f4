#pragma once

#include "core/engine/sim/arrival.h"
#include "core/engine/sim/stimuli.h"

#include <functional>
#include <map>

namespace durative {

class State;
struct Succession;

/// Several intensities from 0 to 1 as one: never less than the greatest, and each counts.
double combine(Combination combination, std::span<const double> intensities);

/// The stimuli of the dimensions that groups and goals read, one by one and each with its direction and its causes,
/// which `Stimuli` merges away.
class Feelings {
public:
    /// Once a dimension has twice as many, all but this many of its strongest are forgotten.
    static constexpr std::size_t mostKept = 500;

    /// Which stimuli a group's level is of. A target that is not empty narrows the group further.
    struct Query {
        const Network::Group& group;
        std::string_view target;
        const State& state;
    };

    explicit Feelings(const Network& network);

    [[nodiscard]] bool isEmpty() const { return _stimuli.empty(); }
    [[nodiscard]] std::size_t size() const;

    /// Both are measured from rest. `target` is the level's, and empty for a dimension that is not directed.
    void noteSet(const Trigger& set, const Network::Node& node, std::string_view target, Micros now, double from,
                 double peak);
    void noteImpulse(const Trigger& impulse, std::string_view target, Micros now, const Reception& reception,
                     std::span<const Arrival> arrivals);
    void release(HoldId hold, Micros now);

    /// At the state's time, or a later one before the next corner.
    [[nodiscard]] double levelOf(const Query& query, Micros time) const;
    [[nodiscard]] Interval enclosure(const Query& query, Micros first, Micros last) const;
    [[nodiscard]] Micros nextCorner(const Network::Group& group, Micros now) const;
    /// The level, shared out among the causes as their stimuli count in it. The names last until the next change.
    [[nodiscard]] std::map<std::string_view, double> causesOf(const Query& query) const;

    /// The set that ends a goal's hope and fear in one dimension: it takes the level to what the other stimuli leave,
    /// with their causes as its own. None where there is nothing to end.
    [[nodiscard]] std::optional<Event> endOfProspect(std::string_view goal, std::size_t dimension,
                                                     const State& state) const;

    /// `state` has gone on from `earlier`. Where that ended a dimension's stimuli, each fades anew from what it is
    /// worth, and keeps its causes. The levels of a dimension that was not followed become one stimulus each.
    void continueFrom(const State& earlier, const Succession& succession, const std::vector<bool>& keptStimuli,
                      const State& state);

    /// Of one dimension, which is followed from then on.
    template <class Archive>
    void serialize(Archive& archive, std::size_t dimension, const Network& network, bool withHolds) {
        archive.list(_stimuli[dimension], [&](Stimulus& one) {
            one.envelope.shape = network.dimensions[dimension].envelope.shape;
            archive(one.born, one.from, one.peak, one.scale, one.envelope.onset, one.envelope.sustain,
                    one.envelope.decay, one.isProspect, one.target, one.cause, one.goal);
            if (withHolds)
                archive(one.hold, one.ownSustain);
        });
    }
    [[nodiscard]] bool follows(std::size_t dimension) const { return _stimuli.contains(dimension); }
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    /// Its peak is as the filters made it.
    struct Stimulus : Single {
        /// The share of that for which the dimension had room.
        double scale = 1;
        bool isProspect = false;
        std::string target;
        std::string cause;
        std::string goal;
    };

    /// What one stimulus counts in a group, from -1 to 1.
    struct Share {
        double value = 0;
        const Stimulus* stimulus = nullptr;
    };

    [[nodiscard]] std::vector<Share> sharesAt(const Query& query, Micros time) const;
    static double combined(const Query& query, std::span<const Share> shares);
    static std::vector<double> uncalmedShares(const std::vector<Stimulus>& stimuli, Micros now,
                                              const std::function<bool(const Stimulus&)>& isCalming);
    static void add(std::vector<Stimulus>& stimuli, Stimulus stimulus);

    /// By dimension, in the order in which they came.
    std::map<std::size_t, std::vector<Stimulus>> _stimuli;
};

} // namespace durative
