#pragma once

#include "core/engine/sim/trace.h"

#include <deque>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace durative {

/// Its event's `cause`, else `label`, else `name`; "set" for a set.
std::string_view causeOf(const Trigger& trigger, const Script& script);

/// Replays a run, and keeps the stimuli of one level apart by their causes, which the engine merges. A group has no
/// entries, since its stimuli do not add up: its level is shared out among their causes.
/// The triggers and the script must outlive it.
class Ledger {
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

    /// The player must be at the start of its run.
    Ledger(Player player, const Script& script, LevelId level, Progress progress = {});

    Ledger(const Ledger&) = delete;
    Ledger& operator=(const Ledger&) = delete;

    /// Applies the triggers up to and including `time`.
    void playTo(Micros time);
    /// The same, and gives the integral of each cause's stimuli on the way, by its place in `causes()`.
    std::vector<double> integrateTo(Micros time);

    [[nodiscard]] const State& state() const { return _player.state; }
    /// Those so far, in order of appearance.
    [[nodiscard]] const std::deque<std::string>& causes() const { return _causes; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return _entries; }
    [[nodiscard]] double rest() const { return _rest; }
    [[nodiscard]] double worthOf(const Entry& entry) const;
    /// By place in `causes()`.
    std::vector<double> worthByCause();

private:
    void play(Micros time, std::vector<double>* integrals);
    std::vector<double> integrateGroupTo(Micros time);
    void pass(Micros time, std::vector<double>* integrals);
    void drain(double seconds, std::vector<double>* integrals);
    void book(const Trigger& trigger, const Reception& reception);
    void cancel(double most);
    void foldOldEntries();
    [[nodiscard]] bool decays(const Entry& entry) const;
    [[nodiscard]] bool drains(const Entry& entry) const;
    std::size_t numberOf(std::string_view cause);

    Player _player;
    const Script& _script;
    LevelId _level;
    const Network::Node& _node;
    double _rest;
    Progress _progress;
    std::size_t _triggerCount;
    Micros _now = 0;
    std::vector<Entry> _entries;
    std::size_t _entriesAfterFolding = 0;
    std::deque<std::string> _causes;
    std::unordered_map<std::string_view, std::size_t> _causeNumbers;
};

} // namespace durative
