#pragma once

#include "core/sim/network.h"
#include "core/sim/stimuli.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

struct Activation {
    Micros at = 0;
    std::size_t dimension = 0;
    double strength = 0;

    bool operator==(const Activation&) const = default;
};

/// One character's living stimuli and its own resting levels, at one moment. A copy is a checkpoint.
class State {
public:
    explicit State(std::shared_ptr<const Network> network);

    [[nodiscard]] const Network& network() const { return *_network; }
    [[nodiscard]] Micros now() const { return _now; }
    [[nodiscard]] double level(std::size_t dimension) const { return levelAt(dimension, _now); }
    [[nodiscard]] std::vector<double> levels() const;
    /// How many stimuli are stored apart: what memory and the cost of a copy follow.
    [[nodiscard]] std::size_t stimulusCount() const;

    /// Steps of any size give the same levels. A time in the past changes nothing.
    void advanceTo(Micros time);

    /// The same, calling `visit(i, time, level)` wherever the curve of `watched[i]` has a corner on the way.
    template <class Visit>
    void advanceTo(Micros time, std::span<const std::size_t> watched, Visit&& visit) {
        for (std::size_t i = 0; i < watched.size(); ++i) {
            Stimuli& stimuli = _dimensions[watched[i]].stimuli;
            for (Micros corner = stimuli.nextCorner(_now); corner < time; corner = stimuli.nextCorner(corner)) {
                stimuli.settle(corner);
                visit(i, corner, levelAt(watched[i], corner));
            }
        }
        advanceTo(time);
    }

    /// Advances to the cue's time and applies it. Appends what fires, in file order, to `fired` unless that is null.
    void apply(const Cue& cue, std::vector<Activation>* fired = nullptr);

    /// Versioned bytes, from which `restore` gives a state with exactly the same future.
    [[nodiscard]] std::string save() const;
    /// Throws `std::runtime_error` where the bytes are damaged, newer, or from other dimensions than the network's.
    static State restore(std::shared_ptr<const Network> network, std::string_view bytes);

private:
    static constexpr Micros neverFired = -1;

    struct DimensionState {
        Stimuli stimuli;
        double rest = 0;
        Micros lastFired = neverFired;

        template <class Archive>
        void serialize(Archive& archive) {
            archive(rest, lastFired);
            stimuli.serialize(archive);
        }
    };

    struct NewStimulus {
        std::size_t dimension = 0;
        double peak = 0;
        Envelope envelope;
    };

    [[nodiscard]] double levelAt(std::size_t dimension, Micros time) const;
    void set(std::size_t dimension, double level);
    void filter(const Cue& cue);
    NewStimulus stimulusOf(const Network::Wire& wire, double intensity);
    void receive(std::span<const NewStimulus> arrivals, std::vector<Activation>* fired);

    std::shared_ptr<const Network> _network;
    Micros _now = 0;
    std::vector<DimensionState> _dimensions;

    // Scratch space, empty between cues, kept so that a cue allocates nothing.
    std::vector<double> _reading;
    std::vector<NewStimulus> _arrivals;
};

} // namespace durative
