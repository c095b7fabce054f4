#pragma once

#include "core/engine/sim/arrival.h"
#include "core/engine/sim/leg.h"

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
    [[nodiscard]] double level(std::size_t dimension) const;
    [[nodiscard]] std::vector<double> levels() const;
    [[nodiscard]] double rest(std::size_t dimension) const { return _dimensions[dimension].rest; }
    /// How many stimuli are stored apart: what memory and the cost of a copy follow.
    [[nodiscard]] std::size_t stimulusCount() const;

    /// Steps of any size give the same levels. A time in the past changes nothing.
    void advanceTo(Micros time);

    /// The same, calling `visit(i, leg)` for each leg of the curve of `watched[i]`, from now until just before `time`.
    /// No dimension may be watched twice.
    template <class Visit>
    void advanceTo(Micros time, std::span<const std::size_t> watched, Visit&& visit) {
        for (std::size_t i = 0; i < watched.size(); ++i) {
            DimensionState& state = _dimensions[watched[i]];
            for (Micros from = _now; from < time;) {
                state.stimuli.settle(from);
                const Micros next = std::min(state.stimuli.nextCorner(from), time);
                visit(i, Leg{state.stimuli, _network->dimensions[watched[i]], state.rest, from, next - 1});
                from = next;
            }
        }
        advanceTo(time);
    }

    /// Advances to the trigger's time and applies it. Appends what fires to `fired`, and what each dimension made of an
    /// impulse to `received`, both in file order, unless they are null.
    void apply(const Trigger& trigger, std::vector<Activation>* fired = nullptr,
               std::vector<Reception>* received = nullptr);

    /// Within the dimension's range. The stimuli stay, so the level moves with it at once.
    void setRest(std::size_t dimension, double rest) { _dimensions[dimension].rest = rest; }
    /// Makes a new state go on from one of another network. Levels, and resting levels that differ from the
    /// character's, carry over by name, within the new ranges. So do stimuli, where a dimension is as it was: the
    /// result has its earlier number for each of those.
    std::vector<std::optional<std::size_t>> continueFrom(const State& earlier);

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

    void set(const Trigger& trigger);
    void filter(const Trigger& trigger);
    /// Leaves the reception's `arrivals` empty.
    Reception receive(std::span<const Arrival> arrivals);

    std::shared_ptr<const Network> _network;
    Micros _now = 0;
    std::vector<DimensionState> _dimensions;

    // Scratch space, empty between triggers, kept so that a trigger allocates nothing.
    std::vector<double> _reading;
    std::vector<Arrival> _arrivals;
};

} // namespace durative
