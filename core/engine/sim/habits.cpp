#include "core/engine/sim/habits.h"

namespace durative {

HoldId Habits::holdOf(const Trigger& trigger, const Network& network) const {
    for (const Hold& hold : _holds)
        if (hold.impulse == network.impulses[trigger.index].key && hold.target == trigger.targetKey())
            return hold.id;
    return 0;
}

Habits::Taken Habits::take(const Trigger& impulse, const Network& network, Micros now) {
    const Network::Input& input = network.impulses[impulse.index];
    Taken taken{impulse.value};
    if (input.habituation > 0) {
        Weariness& weariness = wearinessOf(
            {input.key, impulse.targetKey(), impulse.source ? impulse.source->causeKey : 0, 0, now, input.recovery});
        const double share = weariness.shareAt(now);
        taken.intensity *= 1 - share;
        weariness.share = share + (1 - share) * input.habituation * impulse.value;
        weariness.at = now;
    }
    if (impulse.held) {
        if (_holds.size() == limits::holds) {
            taken.ended = _holds.front().id;
            _holds.erase(_holds.begin());
        }
        taken.hold = ++_lastHold;
        _holds.push_back({input.key, impulse.targetKey(), taken.hold});
    }
    return taken;
}

Habits::Weariness& Habits::wearinessOf(const Weariness& fresh) {
    for (Weariness& known : _wearinesses)
        if (known.target == fresh.target && known.impulse == fresh.impulse && known.cause == fresh.cause)
            return known;
    const auto faintest =
        std::ranges::min_element(_wearinesses, {}, [&fresh](const Weariness& one) { return one.shareAt(fresh.at); });
    if (faintest != _wearinesses.end() &&
        (faintest->shareAt(fresh.at) < tolerance || _wearinesses.size() == limits::wearinesses))
        return *faintest = fresh;
    return _wearinesses.emplace_back(fresh);
}

HoldId Habits::release(const Trigger& trigger, const Network& network) {
    const HoldId ended = holdOf(trigger, network);
    std::erase_if(_holds, [ended](const Hold& hold) { return hold.id == ended; });
    return ended;
}

std::vector<HoldId> Habits::moveTo(const Network& network) {
    const auto rename = [&network](NameKey& key, std::string_view tag) {
        for (const auto& [former, present] : network.formerNames.presentNames)
            if (former.first == tag && nameKey(former.second) == key)
                key = nameKey(present);
    };
    const auto inputOf = [&](auto& habit) -> const Network::Input* {
        rename(habit.impulse, "impulse");
        rename(habit.target, "person");
        const auto found = std::ranges::find(network.impulses, habit.impulse, &Network::Input::key);
        return found == network.impulses.end() ? nullptr : &*found;
    };
    for (Weariness& weariness : _wearinesses) {
        const Network::Input* input = inputOf(weariness);
        weariness.recovery = input && input->habituation > 0 ? input->recovery : 0;
    }
    std::erase_if(_wearinesses, [](const Weariness& weariness) { return weariness.recovery == 0; });

    std::vector<HoldId> ended;
    for (Hold& hold : _holds)
        if (!inputOf(hold))
            ended.push_back(std::exchange(hold.id, 0));
    std::erase_if(_holds, [](const Hold& hold) { return hold.id == 0; });
    return ended;
}

void Habits::shift(Micros later) {
    constexpr Micros longAgo = -(Micros{1} << 60); // so that no series of restores can overflow
    for (Weariness& weariness : _wearinesses)
        weariness.at = std::max(weariness.at + later, longAgo);
}

bool Habits::isConsistent(Micros now) const {
    const auto isSound = [now](const Weariness& one) {
        return one.share >= 0 && one.share <= 1 + tolerance && one.at <= now && one.at > -never / 2 && one.recovery > 0;
    };
    return _wearinesses.size() <= limits::wearinesses && _holds.size() <= limits::holds &&
           std::ranges::all_of(_wearinesses, isSound) && std::ranges::count(_holds, 0U, &Hold::id) == 0;
}

} // namespace durative
