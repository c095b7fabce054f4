#pragma once

#include "core/engine/sim/account.h"
#include "core/engine/sim/trace.h"

namespace durative {

/// Replays a run, and keeps the account of one level. A group's level is shared out among the causes of its stimuli.
/// The triggers and the script must outlive it.
class Ledger {
public:
    using Entry = Account::Entry;

    /// The player must be at the start of its run.
    Ledger(Player player, const Script& script, LevelId level, Progress progress = {});

    /// Applies the triggers up to and including `time`.
    void playTo(Micros time) { playTo(time, nullptr); }
    /// The same, and gives the integral of each cause's stimuli on the way, by its place in `causes()`.
    std::vector<double> integrateTo(Micros time);

    [[nodiscard]] const State& state() const { return _player.state; }
    /// Those so far, in order of appearance.
    [[nodiscard]] const std::vector<std::string>& causes() const { return _account.causes(); }
    [[nodiscard]] const std::vector<Entry>& entries() const { return _account.entries(); }
    [[nodiscard]] double rest() const { return _account.rest(); }
    [[nodiscard]] double worthOf(const Entry& entry) const { return _account.worthOf(entry); }
    /// By place in `causes()`.
    std::vector<double> worthByCause();

private:
    void playTo(Micros time, std::vector<double>* integrals);
    std::vector<double> integrateGroupTo(Micros time);

    Player _player;
    const Script& _script;
    LevelId _level;
    Progress _progress;
    std::size_t _triggerCount;
    Account _account;
};

} // namespace durative
