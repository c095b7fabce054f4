#pragma once

#include "core/engine/sim/company.h"
#include "core/engine/sim/feelings.h"
#include "core/engine/sim/habits.h"
#include "core/engine/sim/leg.h"

#include <span>

namespace durative {

class ArchiveReader;
struct Remains;

struct Activation {
    Micros at = 0;
    std::size_t dimension = 0;
    double strength = 0;
    /// Of a directed dimension.
    Target target = nobody;

    bool operator==(const Activation&) const = default;
};

/// One character at one moment: its living stimuli, its own resting levels, the people that it knows, its habits and
/// the latches of its states. A copy is a checkpoint.
class State {
public:
    explicit State(std::shared_ptr<const Network> network);

    [[nodiscard]] const Network& network() const { return *_network; }
    [[nodiscard]] const std::shared_ptr<const Network>& sharedNetwork() const { return _network; }
    [[nodiscard]] Micros now() const { return _now; }
    [[nodiscard]] const Company& company() const { return _company; }
    [[nodiscard]] const Habits& habits() const { return _habits; }
    [[nodiscard]] const Feelings& feelings() const { return _feelings; }

    /// Towards someone who is not known yet, it is at rest.
    [[nodiscard]] double level(LevelId level) const;
    /// As an influence reads it: a directed dimension is at rest towards nobody.
    [[nodiscard]] double levelTowards(std::size_t dimension, Target target) const;
    /// One for each dimension.
    [[nodiscard]] std::vector<double> levels() const;
    [[nodiscard]] double rest(LevelId level) const { return _cells[cellOf(level)].rest; }
    /// Of a dimension, whoever is faced.
    [[nodiscard]] double ownRest(std::size_t dimension) const { return _cells[dimension].rest; }
    /// Of a dimension or a group: its one level, or that towards each known target.
    [[nodiscard]] std::vector<LevelId> levelsOf(std::size_t number) const;
    /// Empty for a level that is not directed, or is towards nobody who is known.
    [[nodiscard]] std::string_view targetName(LevelId level) const;
    /// Nothing for a dimension's level, or for a directed group's towards nobody who is known.
    [[nodiscard]] std::optional<Feelings::Query> queryOf(LevelId level) const;
    /// The place of someone, which for a stranger is past those that are known.
    [[nodiscard]] Target targetOf(NameKey name) const;
    /// Its place in the character's `states`. Anyone who is not known is a stranger, towards whom all is at rest.
    [[nodiscard]] std::optional<std::size_t> stateTowards(Target target) const;
    /// Empty for none.
    [[nodiscard]] std::string stateNameTowards(Target target) const {
        return _network->stateName(stateTowards(target));
    }
    [[nodiscard]] bool isClosed(std::size_t latch, Target target) const;
    /// How many stimuli and habits are stored apart: what memory and the cost of a copy follow.
    [[nodiscard]] std::size_t stimulusCount() const;

    /// Steps of any size give the same levels. A time in the past changes nothing.
    void advanceTo(Micros time) {
        advanceTo(time, {}, [](std::size_t, const Leg&) {});
    }

    /// The same, calling `visit(i, leg)` for each leg of the curve of `watched[i]`, from now until just before `time`.
    /// No level may be watched twice.
    template <class Visit>
    void advanceTo(Micros time, std::span<const LevelId> watched, Visit&& visit) {
        while (_now < time) {
            const Micros stop = nextStop(time, watched);
            for (std::size_t i = 0; i < watched.size(); ++i) {
                Stimuli& stimuli = _cells[cellOf(watched[i])].stimuli;
                for (Micros from = _now; from < stop;) {
                    stimuli.settle(from);
                    const Micros next = std::min(stimuli.nextCorner(from), stop);
                    visit(i, legOf(watched[i], from, next - 1));
                    from = next;
                }
            }
            settleAt(stop);
        }
    }

    /// Advances towards a later time, but no further than the next moment at which a state may change.
    void stepTowards(Micros time) { settleAt(nextStop(time, {})); }

    /// The first time after now at which a phase ends or a state may change, or else `horizon`.
    [[nodiscard]] Micros nextChange(Micros horizon) const;
    /// As `advanceTo`, at no cost, for a time from now to before the next change.
    void coastTo(Micros time) { _now = time; }
    /// A level's curve from now to before its next corner.
    [[nodiscard]] Leg legOf(LevelId level) const { return legOf(level, _now, nextCorner(level) - 1); }
    /// The same for those who know where it ends.
    [[nodiscard]] Leg legOf(LevelId level, Micros from, Micros to) const;

    /// Advances to the trigger's time and applies it. Appends what fires to `fired`, and what each level made of an
    /// impulse to `received`, both in the order of the columns, unless they are null.
    void apply(const Trigger& trigger, std::vector<Activation>* fired = nullptr,
               std::vector<Reception>* received = nullptr);

    /// Within the dimension's range. The stimuli stay, so the level moves with it at once. A person's own rest stays
    /// too.
    void setRest(std::size_t dimension, double rest);

    /// Makes a new state go on from one of another network, by names and former names. No level jumps, but to stay in
    /// its range, and stimuli carry over whole where a dimension is as it was.
    void continueFrom(const State& earlier);

    /// Versioned bytes, from which `restore` gives a state with exactly the same future.
    [[nodiscard]] std::string save() const;
    /// As `continueFrom` goes on from the saved one. Throws `std::runtime_error` where the bytes are damaged or newer.
    static State restore(std::shared_ptr<const Network> network, std::string_view bytes);
    /// The saved state as it was, on an outline of its network. It is only for reading, and to go on from.
    static State open(std::string_view bytes, const Network& later);
    /// For one that was opened: reads the feelings in a dimension, which minds once saved apart from their states.
    void readOlderFeelings(ArchiveReader& reader, std::size_t dimension);

    // For moving a character from one engine to the other.

    /// With every level at rest and every latch open.
    State(std::shared_ptr<const Network> network, Micros now, Company company, Habits habits);
    /// Both take the first level of a directed dimension as that towards strangers.
    [[nodiscard]] std::vector<Single> undecayedIn(LevelId level) const { return _cells[level].stimuli.undecayed(_now); }
    void adopt(LevelId level, double rest, const Remains& remains);
    /// As it is kept: towards nobody for a latch that is not directed. The target must be known.
    [[nodiscard]] bool wasClosed(std::size_t latch, Target target) const {
        return _closed[placeOfLatch(latch, target)] != 0;
    }
    void setClosed(std::size_t latch, Target target, bool isClosed) {
        _closed[placeOfLatch(latch, target)] = isClosed ? 1 : 0;
    }

private:
    static constexpr Micros neverFired = -1;

    /// One level's. That of a group, and the first of a directed dimension, never has a stimulus.
    struct Cell {
        Stimuli stimuli;
        double rest = 0;
        Micros lastFired = neverFired;
    };

    /// Where a level is kept now.
    [[nodiscard]] std::size_t cellOf(LevelId level) const {
        if (_network->directed.empty())
            return level;
        const LevelId towards = level < _network->nodeCount() ? _network->levelOf(level, _company.facing()) : level;
        return towards < _cells.size() ? towards : _network->numberOf(towards);
    }
    [[nodiscard]] std::size_t placeOfLatch(std::size_t latch, Target target) const {
        return (target + 1) * _network->latches.size() + latch;
    }

    /// Levels that depend on each other's stimuli move together, from corner to corner. No latch moves before the stop.
    [[nodiscard]] Micros nextStop(Micros time, std::span<const LevelId> watched) const;
    [[nodiscard]] Micros nextCorner(LevelId level) const;
    /// Calls `visit(latch, level, place)` for each latch, towards each known target where it is directed.
    template <class Visit>
    void forEachLatch(Visit&& visit) const;
    void settleAt(Micros time);
    /// Lets the latches follow the levels.
    void look();

    Target meet(const Trigger& trigger);
    void putAtRest(Target target);
    void set(const Trigger& trigger, LevelId id);
    void feel(const Trigger& trigger, Target target, std::vector<Activation>* fired, std::vector<Reception>* received);
    /// Fills in the reception, but for its `arrivals`.
    void receive(std::span<const Arrival> arrivals, Reception& reception);
    void release(HoldId hold);

    template <class Archive>
    void serialize(Archive& archive);

    std::shared_ptr<const Network> _network;
    Micros _now = 0;
    /// By level.
    std::vector<Cell> _cells;
    Company _company;
    Habits _habits;
    Feelings _feelings;
    /// By `placeOfLatch`. A latch that is not directed has only its place towards nobody.
    std::vector<std::uint8_t> _closed;

    // Scratch space, empty between triggers, kept so that a trigger allocates nothing.
    std::vector<double> _reading;
    std::vector<Arrival> _arrivals;
};

} // namespace durative
