#pragma once

#include "core/engine/sim/state.h"

#include <map>

namespace durative {

/// Its event's `cause`, else `label`, else `name`; "set" for a set.
std::string_view causeOf(const Trigger& trigger, const Script& script);

/// What one trigger did to a state.
struct Posting {
    /// Applies the trigger.
    Posting(State& state, const Trigger& applied, std::string_view blamed);

    const Trigger* trigger;
    std::string_view cause;
    /// The hold that it released, or 0.
    HoldId ended = 0;
    std::vector<Reception> received;

    /// Whether it is a set of this level. The state is that after it.
    [[nodiscard]] bool sets(LevelId level, const State& state) const;
};

/// The stimuli of one level, kept apart by their causes, which the engines merge. A group's has no entries, since its
/// stimuli do not add up.
class Account {
public:
    /// Its peak is after the scaling to the room that was left.
    struct Entry : Single {
        /// Its place in `causes()`.
        std::size_t cause = 0;
        /// Null where it stands for several old stimuli of its cause.
        const Trigger* trigger = nullptr;
        /// Means nothing for a set.
        std::size_t wire = 0;
        /// The share of it that opposite stimuli have not cancelled.
        double kept = 1;
        /// In a steady dimension, the share that has not drained.
        double undrained = 1;
    };

    Account() = default;
    /// Empty, at the state's time.
    Account(const State& state, LevelId level);

    /// Enters all that the level holds already. As far as `earlier` explains it, it keeps those causes, and the rest
    /// is put down to `unknown`. `earlier` is the same level's at the same moment, perhaps on another clock, in another
    /// version of the character, or empty.
    void carry(const State& state, LevelId level, const Account& earlier, std::string_view unknown);
    /// Passes on to the trigger's time, unless it did nothing to the level. The state is that after it.
    void post(const Posting& posting, const State& state, LevelId level, std::vector<double>* integrals = nullptr);
    /// Adds the integral of each cause's stimuli on the way to `integrals`, unless that is null.
    void pass(Micros time, std::vector<double>* integrals = nullptr);
    /// Lets go of the triggers. Once it has many causes, all but the greatest become the one without a name.
    void keepSmall();

    /// Those so far, in order of appearance.
    [[nodiscard]] const std::vector<std::string>& causes() const { return _causes; }
    /// Its place in `causes()`, where it is added if need be.
    std::size_t numberOf(std::string_view cause);
    [[nodiscard]] const std::vector<Entry>& entries() const { return _entries; }
    [[nodiscard]] Micros now() const { return _now; }
    [[nodiscard]] double rest() const { return _rest; }
    [[nodiscard]] double worthOf(const Entry& entry) const;
    /// By place in `causes()`.
    [[nodiscard]] std::vector<double> worthByCause() const;

    /// What `carry` needs of an earlier account. Reading throws `std::runtime_error` where the bytes are damaged.
    template <class Archive>
    void serialize(Archive& archive);

private:
    void drain(double seconds, std::vector<double>* integrals);
    void book(const Posting& posting, const Reception& reception);
    void cancel(double most);
    void foldOldEntries();
    [[nodiscard]] bool decays(const Entry& entry) const { return entry.decaysAt(_now); }
    [[nodiscard]] bool drains(const Entry& entry) const { return _envelope.shape == Shape::Steady && decays(entry); }
    /// One that fades from this worth, at the level's own pace.
    [[nodiscard]] Single fadingFrom(double worth) const {
        return {_now, worth, {.decay = _envelope.decay, .shape = _envelope.shape}};
    }

    Envelope _envelope;
    double _min = 0;
    double _max = 1;
    double _rest = 0;
    Micros _now = 0;
    std::vector<Entry> _entries;
    std::size_t _entriesAfterFolding = 0;
    std::vector<std::string> _causes;
    std::map<std::string, std::size_t, std::less<>> _causeNumbers;
};

} // namespace durative
