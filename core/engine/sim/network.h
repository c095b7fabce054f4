#pragma once

#include "core/model/character.h"

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace durative {

struct Trigger;

/// A character's network with its names resolved. Immutable, so any number of states and threads can share one.
/// Dimensions and impulses are numbered in file order.
struct Network {
    struct Node {
        std::string name;
        double min = 0;
        double max = 1;
        double rest = 0;
        Envelope envelope;
        std::optional<double> threshold;
        Micros refractory = 0;
    };

    struct Shift {
        std::size_t from = 0;
        SigmoidPart on = SigmoidPart::Midpoint;
        double gain = 0;
    };

    struct DynamicFilter {
        Sigmoid sigmoid;
        std::vector<Shift> shifts;
        NodeId node = 0;

        /// The sigmoid as the influences leave it, given a function from a dimension's number to its level.
        template <class LevelOf>
        [[nodiscard]] Sigmoid shifted(LevelOf&& levelOf) const {
            Sigmoid result = sigmoid;
            for (const Shift& shift : shifts)
                result[shift.on] += shift.gain * levelOf(shift.from);
            return result;
        }
    };

    struct Wire {
        std::size_t dimension = 0;
        double gain = 1;
        /// By `FilterTarget`.
        std::array<std::optional<DynamicFilter>, 4> filters;
        NodeId node = 0;
    };

    struct Input {
        int valence = 0;
        std::vector<std::size_t> wires;
    };

    std::vector<Node> dimensions;
    /// In file order, so grouped by dimension.
    std::vector<Wire> wires;
    std::vector<Input> impulses;
    /// By valence plus one.
    std::array<std::vector<std::size_t>, 3> valenceWires;
    std::unordered_map<std::string, std::size_t> dimensionByName;
    std::unordered_map<std::string, std::size_t> impulseByName;

    /// The filter that came from this element, or null, and the number of its wire.
    [[nodiscard]] std::pair<std::size_t, const DynamicFilter*> findFilter(NodeId node) const;
    /// Whether the trigger travels along this wire.
    [[nodiscard]] bool carries(std::size_t wire, const Trigger& trigger) const;
    /// Whether it travels along any wire to this dimension.
    [[nodiscard]] bool reaches(std::size_t dimension, const Trigger& trigger) const;
    /// For each dimension, through how many influences at the least it can act on one of `targets`; absent where it
    /// cannot.
    [[nodiscard]] std::vector<std::optional<int>> distancesTo(std::vector<std::size_t> targets) const;
};

/// The character must be valid. What is muted is left out.
std::shared_ptr<const Network> compile(const Character& character);

/// An event with its names resolved.
struct Trigger {
    static constexpr std::int32_t notScripted = -1;

    Micros at = 0;
    /// The impulse's intensity, or the level that is set.
    double value = 1;
    EventKind kind = EventKind::Impulse;
    int valence = 0;
    /// The number of the impulse, or of the dimension that is set.
    std::uint32_t index = 0;
    /// Its place in the script's `events`.
    std::int32_t event = notScripted;
    /// Of a set: how many seconds the level takes to get there.
    double over = 0;
};

/// The event must be valid for the network's character.
Trigger toTrigger(const Network& network, const Event& event);

/// What a run applies, in order: the preset (which may be null), then the script's events up to `duration`.
std::vector<Trigger> schedule(const Network& network, const Script& script, const Preset* preset, Micros duration);

} // namespace durative
