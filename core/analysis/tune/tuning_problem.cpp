#include "core/analysis/tune/tuning_problem.h"

namespace durative {
namespace {

/// How far a finding is from turning, as a share of the dimension's range: above zero where it fails.
double excessOf(const ExpectationResult& finding, const Network& network) {
    constexpr double blocked = 0.2;
    if (finding.demand.ofState)
        return -finding.value;
    const Network::Node& node = network.nodeOf(finding.demand.subject);
    const Interval range = finding.demand.range;
    const double size = node.max - node.min;
    const double value = std::min(finding.value, node.max);
    const double outside = std::max(range.low - value, value - range.high) / size;
    if (!finding.demand.fires)
        return outside;
    if (finding.firing != Firing::Fired && finding.firing != Firing::TooWeak)
        return *finding.demand.fires ? blocked : -blocked;
    const double pastThreshold = (finding.value - *node.threshold) / size;
    return *finding.demand.fires ? std::max(-pastThreshold, outside) : pastThreshold;
}

/// Its length counts beside its height, which says nothing where the level is pinned at a hard limit.
double excessOf(const Violation& violation, const Network::Node& node, Micros end) {
    const double length = toSeconds(violation.end - violation.start);
    const double overdue = violation.pastGrace;
    return overdue / length * std::abs(violation.extreme.level - violation.limit.level) / (node.max - node.min) +
           0.5 * overdue / toSeconds(end);
}

/// Evenly over the run, and soon after its triggers, where short stimuli live.
std::vector<Micros> probeTimes(const std::vector<Trigger>& triggers, Micros end) {
    constexpr Micros evenProbes = 24;
    constexpr std::size_t mostAfterTriggers = 24;
    constexpr Micros soon = 200'000;
    std::vector<Micros> times;
    for (Micros i = 1; i <= evenProbes; ++i)
        times.push_back(end * i / evenProbes);
    for (std::size_t i = 0; i < triggers.size(); i += triggers.size() / mostAfterTriggers + 1)
        times.push_back(std::min(triggers[i].at + soon, end));
    std::ranges::sort(times);
    return times;
}

/// Activations that came or went though no demand is about them.
std::size_t unaskedDifferences(const TuningRun& tuningRun, const std::vector<Activation>& fired,
                               const Network& network) {
    const auto countMissing = [&](std::span<const Activation> from, std::span<const Activation> in) {
        return std::ranges::count_if(from, [&](const Activation& one) {
            const auto demands = between(std::span(tuningRun.terms.demands), one.at, one.at);
            return std::ranges::count(between(in, one.at, one.at), one.dimension, &Activation::dimension) == 0 &&
                   std::ranges::none_of(demands, [&](const Terms::Expected& demand) {
                       return !demand.ofState && network.numberOf(demand.subject) == one.dimension;
                   });
        });
    };
    return countMissing(fired, tuningRun.firedBefore) + countMissing(tuningRun.firedBefore, fired);
}

std::vector<LevelId> levelsOfTerms(const TuningProblem& problem, const Network& network) {
    std::vector<LevelId> levels;
    for (const TuningRun& tuningRun : problem.tuningRuns) {
        for (const Terms::Limit& limit : tuningRun.terms.limits)
            levels.push_back(limit.subject);
        for (const Terms::Expected& demand : tuningRun.terms.demands)
            std::ranges::copy(demand.subjects(network), std::back_inserter(levels));
    }
    return levels;
}

std::vector<bool> wiresInUse(const TuningProblem& problem, const Network& network) {
    std::set<std::pair<std::uint32_t, int>> sent;
    for (const TuningRun& tuningRun : problem.tuningRuns)
        for (const Trigger& trigger : *tuningRun.triggers)
            if (trigger.kind == EventKind::Impulse)
                sent.emplace(trigger.index, trigger.valence);
    std::vector<bool> used(network.wires.size());
    for (const auto& [impulse, valence] : sent)
        for (const auto* wires : {&network.impulses[impulse].wires, &network.valenceWires.at(valence + 1)})
            for (const std::size_t wire : *wires)
                used[wire] = true;
    return used;
}

/// A resting level is something that the author chose, so it moves only where it is itself at odds with a term.
bool restsOutsideTerms(const TuningProblem& problem, const Network& network, std::size_t dimension) {
    const double rest = network.dimensions[dimension].rest;
    const auto byLimit = [&](const Terms::Limit& limit) {
        return network.numberOf(limit.subject) == dimension && limit.excess(rest) > 0;
    };
    const auto byDemand = [&](const Terms::Expected& demand) {
        return network.numberOf(demand.subject) == dimension && !demand.fires && !demand.guards &&
               (rest < demand.range.low || rest > demand.range.high);
    };
    return std::ranges::any_of(problem.tuningRuns, [&](const TuningRun& tuningRun) {
        return std::ranges::any_of(tuningRun.terms.limits, byLimit) ||
               std::ranges::any_of(tuningRun.terms.demands, byDemand);
    });
}

} // namespace

TuningProblem TuningProblem::restrictedTo(const std::set<std::size_t>& requirements) const {
    TuningProblem part{.character = character, .knobs = knobs};
    for (const TuningRun& whole : tuningRuns) {
        TuningRun kept{whole.triggers, whole.end};
        for (const Terms::Limit& limit : whole.terms.limits)
            if (requirements.contains(limit.bound))
                kept.terms.limits.push_back(limit);
        for (const Terms::Expected& demand : whole.terms.demands)
            if (requirements.contains(demand.expectation))
                kept.terms.demands.push_back(demand);
        if (!kept.terms.isEmpty())
            part.tuningRuns.push_back(std::move(kept));
    }
    return part;
}

void recordBehaviour(TuningRun& tuningRun, const std::shared_ptr<const Network>& network, const Progress& pulse) {
    tuningRun.probes = probeTimes(*tuningRun.triggers, tuningRun.end);
    Player player{State(network), *tuningRun.triggers};
    tuningRun.probed = player.names().columns();
    for (const Micros probe : tuningRun.probes) {
        if (pulse)
            pulse(0);
        player.playTo(probe, &tuningRun.firedBefore);
        for (const LevelId id : tuningRun.probed) {
            double level = player.state.level(id);
            for (const Terms::Limit& limit : tuningRun.terms.limits)
                if (limit.subject == id && limit.excess(level) > 0)
                    level = limit.level;
            tuningRun.levelsBefore.push_back(level);
        }
    }
}

void addMargins(TuningRun& tuningRun, const Verdict& verdict, const Network& network) {
    constexpr double margin = 0.005;
    for (Terms::Limit& limit : tuningRun.terms.limits) {
        const Network::Node& node = network.nodeOf(limit.subject);
        const bool isViolated = std::ranges::any_of(verdict.violations, [&](const Violation& violation) {
            return violation.limit.bound == limit.bound && violation.limit.subject == limit.subject &&
                   violation.limit.direction == limit.direction;
        });
        if (isViolated)
            limit.level -= signOf(limit.direction) *
                           std::min(margin * (node.max - node.min), std::abs(limit.level - node.rest) / 2);
    }
    for (const ExpectationResult& finding : verdict.findings) {
        const Network::Node node = finding.demand.ofState ? Network::Node() : network.nodeOf(finding.demand.subject);
        const Interval range = finding.demand.range;
        const double room = (std::min(range.high, node.max) - std::max(range.low, node.min)) / (node.max - node.min);
        tuningRun.margins.push_back(
            std::clamp(finding.holds ? -excessOf(finding, network) / 2 : room / 4, 0.0, margin));
    }
}

void chooseKnobs(TuningProblem& problem, const std::vector<LevelId>& broken, bool heedsLocks) {
    constexpr std::size_t mostKnobs = 120;
    constexpr int farAway = 3;
    const auto network = compile(problem.character);
    const auto fromBroken = network->distancesTo(broken);
    const auto fromAny = network->distancesTo(levelsOfTerms(problem, *network));
    const std::vector<bool> used = wiresInUse(problem, *network);
    const std::vector<Parameter> parameters = parametersOf(problem.character);

    problem.knobs.clear();
    std::size_t wires = 0;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Parameter& parameter = parameters[i];
        std::optional<Knob> knob = heedsLocks && parameter.isLocked() ? std::nullopt : knobFor(parameter);
        if (knob)
            knob->parameter = i;
        if (parameter.place.trait) {
            if (knob)
                problem.knobs.insert(problem.knobs.begin(), *knob);
            continue;
        }
        const std::size_t dimension = parameter.place.dimension - problem.character.dimensions.data();
        if (parameter.place.effect && !parameter.place.filter) // an effect's gain comes before the rest of it
            ++wires;
        if (!knob || !fromAny[dimension] || (parameter.place.effect && !used[wires - 1]) ||
            (parameter.field == "rest" && !restsOutsideTerms(problem, *network, dimension)))
            continue;
        knob->dimension = dimension;
        knob->distance = fromBroken[dimension].value_or(farAway);
        problem.knobs.push_back(*knob);
    }
    std::ranges::stable_sort(problem.knobs, {}, &Knob::distance);
    problem.knobs.resize(std::min(problem.knobs.size(), mostKnobs));
}

Tryout::Tryout(const TuningProblem& problem, const Progress& pulse)
    : _problem(problem), _pulse(pulse), _character(problem.character), _parameters(parametersOf(_character)) {}

double Tryout::loss(const Remedy& repair, Broken* broken) {
    constexpr double forBeingBroken = 0.01;
    const auto network = networkWith(repair);
    double total = 0;
    const auto charge = [&](double shortfall, std::size_t requirement, const auto& listLevels) {
        total += forBeingBroken + std::max(0.0, shortfall);
        if (broken) {
            broken->requirements.insert(requirement);
            std::ranges::copy(listLevels(), std::back_inserter(broken->levels));
        }
    };
    for (const TuningRun& tuningRun : _problem.tuningRuns) {
        if (tuningRun.terms.isEmpty())
            continue;
        const Verdict verdict = judge({State(network), *tuningRun.triggers}, tuningRun.terms, tuningRun.end, _pulse);
        for (const Violation& violation : verdict.violations)
            charge(excessOf(violation, network->nodeOf(violation.limit.subject), tuningRun.end), violation.limit.bound,
                   [&] { return std::array{violation.limit.subject}; });
        for (std::size_t i = 0; i < verdict.findings.size(); ++i) {
            const ExpectationResult& finding = verdict.findings[i];
            const double shortfall =
                excessOf(finding, *network) + (tuningRun.margins.empty() ? 0 : tuningRun.margins[i]);
            if (!finding.holds || shortfall > tolerance)
                charge(shortfall, finding.demand.expectation, [&] { return finding.demand.subjects(*network); });
        }
    }
    return total;
}

double Tryout::cost(const Remedy& repair) {
    constexpr double perSetting = 0.05;
    constexpr double perSquaredTurn = 0.15;
    constexpr double perInfluence = 0.005;
    constexpr double perActivation = 0.02;
    const auto network = networkWith(repair);
    double squares = 0;
    double total = 0;
    std::size_t probes = 0;
    std::vector<Activation> fired;
    for (const TuningRun& tuningRun : _problem.tuningRuns) {
        Player player{State(network), *tuningRun.triggers};
        fired.clear();
        auto before = tuningRun.levelsBefore.begin();
        for (const Micros probe : tuningRun.probes) {
            player.playTo(probe, &fired);
            for (const LevelId level : tuningRun.probed) {
                const Network::Node& node = network->nodeOf(level);
                squares += std::pow((player.state.level(level) - *before++) / (node.max - node.min), 2);
            }
        }
        probes += tuningRun.probes.size();
        total += perActivation * static_cast<double>(unaskedDifferences(tuningRun, fired, *network));
    }
    for (const Setting& setting : repair)
        total += perSetting + perSquaredTurn * setting.turn * setting.turn +
                 perInfluence * _problem.knobs[setting.knob].distance;
    return total + std::sqrt(squares / static_cast<double>(std::max<std::size_t>(probes, 1)));
}

std::shared_ptr<const Network> Tryout::networkWith(const Remedy& repair) {
    if (_pulse)
        _pulse(0);
    for (const Knob& knob : _problem.knobs)
        *_parameters[knob.parameter].value = knob.value;
    for (const auto& [knob, turn] : repair)
        *_parameters[_problem.knobs[knob].parameter].value = _problem.knobs[knob].at(turn);
    return compile(_character);
}

} // namespace durative
