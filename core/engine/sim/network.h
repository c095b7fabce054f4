#pragma once

#include "core/engine/sim/source.h"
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

/// A person's place among those that a character knows. Declared people come first, in file order.
using Target = int;
inline constexpr Target nobody = -1;

/// Numbers the levels of a network: its dimensions, then its groups, and then for each target those that are directed.
/// The first number of a directed one stands for its level towards whoever the character last dealt with.
using LevelId = std::size_t;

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
        bool isDirected = false;
        /// Its place in `directed`, if it is.
        std::size_t place = 0;
    };

    struct Group {
        struct Input {
            std::size_t dimension = 0;
            double gain = 1;
        };
        Node node;
        Combination combination = Combination::Logarithm;
        std::string target;
        std::string cause;
        std::string goal;
        std::vector<Input> inputs;
    };

    struct KnownPerson {
        std::string name;
        /// By place in `directed`; absent where it is the character's own.
        std::vector<std::optional<double>> rests;
    };

    /// A `<when>`.
    struct Latch {
        /// The names of its state and of what it watches, by which it is saved.
        std::string state;
        std::string subject;
        bool isBelow = false;
        /// Of a dimension or a group.
        std::size_t node = 0;
        /// For the level, negated where `isBelow`: it closes at the one, and opens under the other.
        double closes = 0;
        double opens = 0;

        [[nodiscard]] bool isClosedAt(double level, bool wasClosed) const {
            return (isBelow ? -level : level) >= (wasClosed ? opens : closes) - tolerance;
        }
    };

    struct StateRule {
        /// Its place in the character's `states`.
        std::size_t state = 0;
        std::string name;
        std::vector<std::size_t> latches;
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
        bool reachesAll = false;
    };

    struct Input {
        int valence = 0;
        std::vector<std::size_t> wires;
        NameKey key = 0;
        double habituation = 0;
        double recovery = endless;
    };

    std::vector<Node> dimensions;
    /// In file order, so grouped by dimension.
    std::vector<Wire> wires;
    std::vector<Input> impulses;
    /// By valence plus one.
    std::array<std::vector<std::size_t>, 3> valenceWires;
    std::unordered_map<std::string, std::size_t> dimensionByName;
    std::unordered_map<std::string, std::size_t> impulseByName;

    std::vector<Group> groups;
    /// The numbers of the dimensions and groups that have a level for each target.
    std::vector<std::size_t> directed;
    std::vector<KnownPerson> people;
    std::vector<Latch> latches;
    /// The first whose latches are all closed is the state.
    std::vector<StateRule> stateRules;
    /// The emotions in which a goal's hope and fear are ended.
    std::vector<std::size_t> prospectDimensions;
    FormerNames formerNames;
    /// Whether it matters who and what is behind every trigger.
    bool heedsSources = false;

    /// How many dimensions and groups it has.
    [[nodiscard]] std::size_t nodeCount() const { return dimensions.size() + groups.size(); }
    [[nodiscard]] std::size_t levelCount(std::size_t targets) const { return nodeCount() + targets * directed.size(); }
    /// The number of the level's dimension or group.
    [[nodiscard]] std::size_t numberOf(LevelId level) const {
        return level < nodeCount() ? level : directed[(level - nodeCount()) % directed.size()];
    }
    [[nodiscard]] Target targetOf(LevelId level) const {
        return level < nodeCount() ? nobody : static_cast<Target>((level - nodeCount()) / directed.size());
    }
    [[nodiscard]] const Node& nodeOf(LevelId level) const {
        const std::size_t number = numberOf(level);
        return number < dimensions.size() ? dimensions[number] : groups[number - dimensions.size()].node;
    }
    /// Null for a dimension's.
    [[nodiscard]] const Group* groupOf(LevelId level) const {
        return numberOf(level) < dimensions.size() ? nullptr : &groups[numberOf(level) - dimensions.size()];
    }
    /// The target counts only for one that is directed.
    [[nodiscard]] LevelId levelOf(std::size_t number, Target target) const {
        const Node& node = nodeOf(number);
        return node.isDirected && target != nobody ? levelCount(target) + node.place : number;
    }
    /// Of a dimension or a group: its one level, or that towards each of so many targets.
    [[nodiscard]] std::vector<LevelId> levelsOf(std::size_t number, std::size_t targets) const;
    /// The number of a dimension or a group.
    [[nodiscard]] std::optional<std::size_t> findNode(std::string_view name) const;
    /// Where a directed dimension rests towards someone, if it rests at `usual` towards strangers.
    [[nodiscard]] double restTowards(std::size_t dimension, Target target, double usual) const {
        return target != nobody && target < std::ssize(people)
                   ? people[target].rests[dimensions[dimension].place].value_or(usual)
                   : usual;
    }
    /// Whether a state can differ from one target to the next.
    [[nodiscard]] bool hasDirectedLatch() const;
    /// The place of a state in the character's `states`, given a function from a latch's number to whether it is
    /// closed.
    template <class IsClosed>
    [[nodiscard]] std::optional<std::size_t> stateWith(IsClosed&& isClosed) const {
        for (const StateRule& rule : stateRules)
            if (std::ranges::all_of(rule.latches, isClosed))
                return rule.state;
        return std::nullopt;
    }
    /// Empty for none.
    [[nodiscard]] std::string stateName(std::optional<std::size_t> state) const;

    /// Fills in `dimensionByName`, `directed` and the nodes' places there.
    void indexNodes();

    /// The filter that came from this element, or null, and the number of its wire.
    [[nodiscard]] std::pair<std::size_t, const DynamicFilter*> findFilter(NodeId node) const;
    /// Whether the trigger travels along this wire.
    [[nodiscard]] bool carries(std::size_t wire, const Trigger& trigger) const;
    /// Whether it travels along any wire to this dimension, towards some target or other.
    [[nodiscard]] bool reaches(std::size_t dimension, const Trigger& trigger) const;
    /// For each dimension, through how many influences at the least it can act on one of `levels`; absent where it
    /// cannot.
    [[nodiscard]] std::vector<std::optional<int>> distancesTo(const std::vector<LevelId>& levels) const;
};

/// The character must be valid. Its traits are applied, and what is muted is left out.
std::shared_ptr<const Network> compile(const Character& character);

/// An event with its names resolved.
struct Trigger {
    static constexpr std::int32_t notScripted = -1;

    Micros at = 0;
    /// The impulse's intensity, or the level that is set.
    double value = 1;
    EventKind kind = EventKind::Impulse;
    bool held = false;
    /// Of a set: the latches of states look afresh after it.
    bool isOfPreset = false;
    int valence = 0;
    /// The number of the impulse, or of the dimension that is set.
    std::uint32_t index = 0;
    /// Its place in the script's `events`.
    std::int32_t event = notScripted;
    /// Of a set: how many seconds the level takes to get there.
    double over = 0;
    /// Null where nothing depends on it.
    std::shared_ptr<const Source> source;

    [[nodiscard]] NameKey targetKey() const { return source ? source->targetKey : 0; }
};

/// The event must be valid for the network's character.
Trigger toTrigger(const Network& network, const Event& event, const Derivation& derivation = {});
/// Of the event at this place in a script, which may have been lived.
Trigger toTrigger(const Network& network, const Script& script, std::size_t event);

/// What a run applies, in order: the preset (which may be null), then the script's events up to `duration`.
std::vector<Trigger> schedule(const Network& network, const Script& script, const Preset* preset, Micros duration);

} // namespace durative
