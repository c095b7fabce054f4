#include "core/analysis/contract/verdict.h"

#include "core/engine/sim/debt.h"

namespace durative {
namespace {

/// Follows a curve leg by leg, and keeps the stretches that violate one limit.
class Watch {
public:
    explicit Watch(const Terms::Limit& limit) : _limit(limit) {}

    [[nodiscard]] LevelId subject() const { return _limit.subject; }

    void follow(const Leg& leg) {
        const bool startsOutside = isOutside(leg.levelAt(leg.from));
        if (startsOutside != _open.has_value())
            cross(leg, leg.from);
        findCrossings(
            leg, leg.from, leg.to, [this](double level) { return isOutside(level); },
            [&](Micros time) {
                cross(leg, time);
                return true;
            });
        if (_open)
            measure(leg, leg.to);
    }

    void finish(Micros end, Verdict& verdict) {
        if (_open)
            close(end);
        verdict.violations.insert(verdict.violations.end(), _found.begin(), _found.end());
        verdict.pastGrace = std::max(verdict.pastGrace, _pastGrace);
    }

private:
    [[nodiscard]] bool isOutside(double level) const { return _limit.excess(level) > tolerance; }

    /// At the first microsecond on the other side.
    void cross(const Leg& leg, Micros time) {
        if (!_open) {
            _debt.observe(true, time, _limit.grace);
            _open = Violation{.limit = _limit, .start = time, .extreme = {leg.levelAt(time), time}};
            return;
        }
        if (time > leg.from)
            measure(leg, time - 1);
        close(time);
    }

    void measure(const Leg& leg, Micros last) {
        pushExtreme(_open->extreme, _limit.direction, leg, std::max(leg.from, _open->start), last);
    }

    void close(Micros time) {
        _open->end = time;
        _open->pastGrace = _debt.pastGrace(time, _limit.grace);
        _pastGrace = std::max(_pastGrace, _open->pastGrace);
        if (_debt.isViolated(time, _limit.grace))
            _found.push_back(*_open);
        _debt.observe(false, time, _limit.grace);
        _open.reset();
    }

    Terms::Limit _limit;
    Debt _debt;
    double _pastGrace = -_limit.grace;
    std::optional<Violation> _open;
    std::vector<Violation> _found;
};

/// How far some level would have to move for a state's latches to be no longer all closed; negative where they are not.
double marginOf(const Network::StateRule& rule, Target target, const State& state) {
    double least = 1;
    for (const std::size_t number : rule.latches) {
        const Network::Latch& latch = state.network().latches[number];
        const double level = state.levelTowards(latch.node, target);
        least = std::min(least, (latch.isBelow ? -level : level) -
                                    (state.isClosed(number, target) ? latch.opens : latch.closes));
    }
    return least;
}

ExpectationResult findingOfState(const Terms::Expected& demand, const Terms::Expected::OfState& wanted,
                                 const State& state) {
    double margin = 1;
    for (const Network::StateRule& rule : state.network().stateRules) {
        const bool isWanted = rule.state == wanted.state;
        margin = std::min(margin, (isWanted ? 1 : -1) * marginOf(rule, wanted.target, state));
        if (isWanted)
            break;
    }
    const std::optional<std::size_t> found = state.stateTowards(wanted.target);
    return {.demand = demand,
            .holds = (found == wanted.state) == wanted.holds,
            .value = wanted.holds ? margin : -margin,
            .state = state.network().stateName(found)};
}

/// Of several impulses at one time, one that fires as demanded counts, else one that fires, else the furthest.
ExpectationResult findingOf(const Terms::Expected& demand, const State& state, const std::vector<Reception>& received) {
    if (demand.ofState)
        return findingOfState(demand, *demand.ofState, state);
    if (!demand.fires) {
        const double level = state.level(demand.subject);
        return {demand, isWithin(level, demand.range), level};
    }
    const double max = state.network().nodeOf(demand.subject).max;
    const auto rank = [&](Firing firing, double reach) {
        const bool fired = firing == Firing::Fired;
        return std::tuple(fired && isWithin(std::min(reach, max), demand.range), fired, reach);
    };
    ExpectationResult finding{demand, !*demand.fires};
    for (const Reception& reception : received) {
        const auto ranked = rank(reception.firing, reception.reach);
        if ((reception.dimension == demand.subject || reception.level == demand.subject) &&
            (!finding.firing || ranked > rank(*finding.firing, finding.value)))
            finding = {demand, *demand.fires ? std::get<0>(ranked) : !std::get<1>(ranked), reception.reach,
                       reception.firing};
    }
    return finding;
}

} // namespace

std::vector<LevelId> Terms::Expected::subjects(const Network& network) const {
    if (!ofState)
        return {subject};
    std::vector<LevelId> levels;
    for (const Network::StateRule& rule : network.stateRules) {
        for (const std::size_t latch : rule.latches)
            levels.push_back(network.levelOf(network.latches[latch].node, ofState->target));
        if (rule.state == ofState->state)
            break;
    }
    return levels;
}

std::vector<LevelId> Terms::limitedLevels() const {
    std::vector<LevelId> levels;
    for (const Limit& limit : limits)
        if (std::ranges::count(levels, limit.subject) == 0)
            levels.push_back(limit.subject);
    return levels;
}

std::vector<Terms::Limit> limitsOf(const Network& network, std::span<const Bound> bounds) {
    std::vector<Terms::Limit> limits;
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        const Bound& bound = bounds[i];
        const std::size_t number = network.findNode(bound.dimension).value_or(0);
        if (bound.max)
            limits.push_back({number, Direction::Up, *bound.max, bound.grace, i, bound.dimension});
        if (bound.min)
            limits.push_back({number, Direction::Down, *bound.min, bound.grace, i, bound.dimension});
    }
    return limits;
}

Terms termsOf(LevelNames names, std::span<const Bound> bounds, const Script& script, std::string_view preset) {
    const Network& network = *names.network;
    const std::size_t met = names.targets.size();
    // In a run that meets nobody, what holds towards everyone is asked of a stranger.
    const auto levelsOf = [&](std::size_t number, const std::string& target) {
        if (target.empty() && (met > 0 || !network.nodeOf(number).isDirected))
            return network.levelsOf(number, met);
        return std::vector{network.levelOf(number, names.targetNamed(target.empty() ? "anyone" : target))};
    };

    Terms terms;
    for (Terms::Limit& limit : limitsOf(network, bounds)) {
        for (const LevelId level : levelsOf(limit.subject, bounds[limit.bound].target)) {
            limit.subject = level;
            limit.name = names.nameOf(level);
            terms.limits.push_back(limit);
        }
    }
    for (std::size_t i = 0; i < script.expectations.size(); ++i) {
        const Expectation& expected = script.expectations[i];
        if (!expected.preset.empty() && expected.preset != preset)
            continue;
        Terms::Expected demand{0, expected.at, expected.fires, expectedRange(expected), i};
        if (const Network::StateRule* rule =
                expected.state.empty() ? nullptr : findNamed(network.stateRules, expected.state)) {
            demand.name = levelName(expected.state, expected.target);
            demand.ofState = {rule->state, names.targetNamed(expected.target), expected.holds};
            terms.demands.push_back(demand);
            continue;
        }
        const std::size_t dimension = network.dimensionByName.at(expected.dimension);
        for (const LevelId level :
             expected.fires&& expected.target.empty() ? std::vector{dimension} : levelsOf(dimension, expected.target)) {
            demand.subject = level;
            demand.name = names.nameOf(level);
            terms.demands.push_back(demand);
        }
    }
    std::ranges::stable_sort(terms.demands, {}, &Terms::Expected::at);
    return terms;
}

Verdict judge(Player player, const Terms& terms, Micros end, const Progress& progress) {
    std::vector<Watch> watches(terms.limits.begin(), terms.limits.end());
    const std::vector<LevelId> watched = terms.limitedLevels();
    const auto travel = [&](Micros time) {
        player.state.advanceTo(std::min(time, end + 1), watched, [&](std::size_t i, const Leg& leg) {
            for (Watch& watch : watches)
                if (watch.subject() == watched[i])
                    watch.follow(leg);
        });
        player.state.advanceTo(time);
    };

    Verdict verdict;
    verdict.findings.reserve(terms.demands.size());
    std::vector<Reception> received;
    const std::size_t total = player.coming.size();
    for (auto demand = terms.demands.begin(); demand != terms.demands.end() || !player.coming.empty();) {
        const Micros demandTime = demand == terms.demands.end() ? never : demand->at;
        const Micros now = std::min(demandTime, player.nextTriggerTime());
        travel(now);
        received.clear();
        for (; player.nextTriggerTime() == now;
             player.applyNextTrigger(nullptr, demandTime == now ? &received : nullptr))
            reportProgress(progress, player, total);
        for (; demand != terms.demands.end() && demand->at == now; ++demand)
            verdict.findings.push_back(findingOf(*demand, player.state, received));
    }
    travel(end + 1);
    for (Watch& watch : watches)
        watch.finish(end, verdict);
    return verdict;
}

Verdict judge(const Run& run, const Progress& progress) {
    const Terms terms = termsOf(run.names(), run.character->bounds, *run.script, run.preset);
    Verdict verdict = terms.isEmpty() ? Verdict() : judge(run.player(), terms, run.duration, progress);
    verdict.mindExpectations = judgeMindExpectations(run, partOf(progress, 1, 1));
    return verdict;
}

} // namespace durative
