#include "core/analysis/tune/tune.h"

#include "core/analysis/contract/wording.h"
#include "core/analysis/tune/tuning_search.h"
#include "core/base/parallel.h"

#include <fmt/format.h>

#include <charconv>
#include <numeric>
#include <utility>

namespace durative {
namespace {

/// Twelve digits are what a file gets. They also shed the noise of going from a value to a turn and back.
std::vector<Adjustment> adjustmentsOf(const TuningProblem& problem, const Remedy& repair, int digits = 12) {
    Character character = problem.character;
    const std::vector<Parameter> parameters = parametersOf(character);
    std::vector<Adjustment> adjustments;
    for (const Setting& setting : repair) {
        const Knob& knob = problem.knobs[setting.knob];
        const Parameter& parameter = parameters[knob.parameter];
        double after = knob.at(setting.turn);
        const std::string text = fmt::format("{:.{}g}", !knob.scales && std::abs(after) < 1e-12 ? 0 : after, digits);
        std::from_chars(text.data(), text.data() + text.size(), after);
        if (!knob.scales)
            after = std::clamp(after, knob.least, knob.most);
        if (setting.turn != 0 && after != knob.value)
            adjustments.push_back(
                {parameter.origin(), parameter.field, knob.parameter, parameter.title(), knob.value, after});
    }
    std::ranges::sort(adjustments, {}, &Adjustment::parameter);
    return adjustments;
}

/// A contract as a problem to solve.
struct Case {
    TuningProblem problem;
    /// By the numbers that the problem's terms carry: bounds, expectations, then a guard for each dimension.
    std::vector<Conflict::Expected> requirements;
    std::size_t firstGuard = 0;
    /// The levels of the terms that fail.
    std::vector<LevelId> broken;
};

/// What a run does before tuning.
struct Baseline {
    Verdict verdict;
    /// Of the levels of its dimensions, which differ from run to run in their targets.
    std::vector<LevelId> levels;
    std::vector<Reach> reaches;
};

/// Demands that, when a level swings furthest one way, it still swings that way.
void addGuard(Case& tuned, const State& start, std::size_t run, LevelId level, Direction direction, Extreme extreme) {
    constexpr double leastSwing = 0.05;
    const Network::Node& own = start.network().nodeOf(level);
    const double rest = start.rest(level);
    Terms& terms = tuned.problem.tuningRuns[run].terms;
    const double sign = signOf(direction);
    const double swing = sign * (extreme.level - rest);
    double allowed = swing;
    for (const Terms::Limit& limit : terms.limits) {
        const double room = -limit.excess(rest);
        if (limit.subject == level && room < 0)
            return; // the rest itself has to move, so there is no swing to keep
        if (limit.subject == level && limit.direction == direction)
            allowed = std::min(allowed, room);
    }
    if (swing < leastSwing * (own.max - own.min))
        return;
    Terms::Expected guard{.subject = level,
                          .at = extreme.at,
                          .expectation = tuned.firstGuard + start.network().numberOf(level),
                          .guards = true};
    (direction == Direction::Up ? guard.range.low : guard.range.high) = rest + sign * std::max(allowed / 2, swing / 10);
    terms.demands.insert(std::ranges::upper_bound(terms.demands, guard.at, {}, &Terms::Expected::at), guard);
}

/// Guards each dimension in the runs where it violates a bound, and in the one where it swings furthest.
/// One that fails an expectation is left to that, since the author has said what it should do.
void addGuards(Case& tuned, const State& start, const std::vector<Baseline>& baselines) {
    const Network& network = start.network();
    std::set<std::size_t> expected;
    for (const Baseline& baseline : baselines)
        for (const ExpectationResult& finding : baseline.verdict.findings)
            for (const LevelId level : finding.holds ? std::vector<LevelId>() : finding.demand.subjects(network))
                expected.insert(network.numberOf(level));

    struct Swing {
        std::size_t run = 0;
        LevelId level = 0;
        Extreme extreme;
    };
    for (std::size_t dimension = 0; dimension < network.dimensions.size(); ++dimension) {
        tuned.requirements.push_back({tuned.problem.character.dimensions[dimension].origin,
                                      network.dimensions[dimension].name + " does not go numb"});
        for (const Direction direction : {Direction::Up, Direction::Down}) {
            std::vector<Swing> swings;
            for (std::size_t run = 0; run < baselines.size(); ++run)
                for (std::size_t i = 0; i < baselines[run].levels.size(); ++i)
                    if (const LevelId level = baselines[run].levels[i]; network.numberOf(level) == dimension)
                        swings.push_back({run, level, baselines[run].reaches[i].furthest(direction)});
            const auto furthest = std::ranges::max_element(
                swings, {}, [&](const Swing& swing) { return signOf(direction) * swing.extreme.level; });
            for (const Swing& swing : swings) {
                const bool violates =
                    std::ranges::any_of(baselines[swing.run].verdict.violations, [&](const Violation& one) {
                        return one.limit.subject == swing.level && one.limit.direction == direction;
                    });
                if (violates || (&swing == &*furthest && !expected.contains(dimension)))
                    addGuard(tuned, start, swing.run, swing.level, direction, swing.extreme);
            }
        }
    }
}

Case openCase(const Character& character, std::span<const RunSpec> runs, const Progress& progress) {
    const auto network = compile(character);
    Case tuned{{networkOf(character), std::vector<TuningRun>(runs.size())}};
    // By run: the numbers of its bounds, and of its expectations. Runs share those that are the same.
    std::vector<std::vector<std::size_t>> bounds(runs.size());
    std::vector<std::vector<std::size_t>> expectations(runs.size());
    std::map<std::pair<NodeId, std::string>, std::size_t> numbers;
    const auto numberOf = [&](Origin origin, std::string words) {
        const auto [entry, isNew] = numbers.try_emplace({origin.node, words}, numbers.size());
        if (isNew)
            tuned.requirements.push_back({origin, std::move(words)});
        return entry->second;
    };
    for (std::size_t i = 0; i < runs.size(); ++i)
        for (const Bound& bound : runs[i].character->bounds)
            bounds[i].push_back(numberOf(bound.origin, describe(bound)));
    for (std::size_t i = 0; i < runs.size(); ++i)
        for (const Expectation& expected : runs[i].script->expectations)
            expectations[i].push_back(numberOf(
                expected.origin, describe(Requirement{.expectation = &expected, .script = runs[i].script.get()})));
    tuned.firstGuard = tuned.requirements.size();

    std::vector<Baseline> baselines(runs.size());
    const auto rehearse = [&](std::size_t i, const Progress& pulse) {
        const Script& script = *runs[i].script;
        TuningRun& tuningRun = tuned.problem.tuningRuns[i];
        Run run = play(runs[i], pulse);
        const LevelNames names = run.names();
        tuningRun = {std::make_shared<const std::vector<Trigger>>(std::move(run.triggers)), script.duration(),
                     termsOf(names, runs[i].character->bounds, script, runs[i].preset)};
        for (Terms::Limit& limit : tuningRun.terms.limits)
            limit.bound = bounds[i][limit.bound];
        for (Terms::Expected& demand : tuningRun.terms.demands)
            demand.expectation = expectations[i][demand.expectation];
        const Player start{State(network), *tuningRun.triggers};
        const std::vector<LevelId> levels = names.columns();
        baselines[i] = {judge(start, tuningRun.terms, tuningRun.end, pulse), levels,
                        reachOf(start, tuningRun.end, levels, pulse)};
        recordBehaviour(tuningRun, network, pulse);
    };
    inParallel(runs.size(), rehearse, progress);

    Tryout::Broken broken;
    const Progress pulse = partOf(progress, 1, 1);
    Tryout(tuned.problem, pulse).loss({}, &broken);
    tuned.broken = broken.levels;
    chooseKnobs(tuned.problem, tuned.broken, true);
    addGuards(tuned, State(network), baselines);
    return tuned;
}

/// Finds a few requirements that cannot hold together.
class Narrowing {
public:
    Narrowing(const Case& tuned, std::uint32_t seed, const Progress& progress)
        : _case(tuned), _seed(seed), _progress(progress) {}

    /// Solves ever more requirements, adding one that the last solution breaks, until they cannot be solved.
    /// Gives a repair where one turns out to serve them all.
    std::optional<Remedy> gatherRequirements() {
        for (std::vector<Remedy> repairs(1); !repairs.empty();
             repairs = solve(_case.problem.restrictedTo(_requirements))) {
            Tryout::Broken broken;
            const Progress pulse = nextPart(0);
            if (Tryout(_case.problem, pulse).loss(repairs.front(), &broken) == 0)
                return repairs.front();
            _requirements.insert(*broken.requirements.begin()); // the author's come before the guards
        }
        return std::nullopt;
    }

    Conflict conflict() {
        for (const std::size_t requirement : std::set(_requirements)) {
            _requirements.erase(requirement);
            if (!solve(_case.problem.restrictedTo(_requirements)).empty())
                _requirements.insert(requirement);
        }
        Conflict found;
        for (const std::size_t requirement : _requirements)
            found.demands.push_back(_case.requirements[requirement]);

        TuningProblem unlocked = _case.problem;
        chooseKnobs(unlocked, _case.broken, false);
        const std::vector<Parameter> parameters = parametersOf(unlocked.character);
        if (std::ranges::none_of(parameters, &Parameter::isLocked))
            return found;
        if (const std::vector<Remedy> repairs = solve(unlocked); !repairs.empty())
            for (const Adjustment& cure : adjustmentsOf(unlocked, polish(unlocked, repairs, nextPart(0))))
                if (parameters[cure.parameter].isLocked())
                    found.lockedCure.push_back(cure.title);
        return found;
    }

private:
    std::vector<Remedy> solve(const TuningProblem& problem) {
        return searchRepairs(problem, {.mostSettings = 6, .breadth = 2, .restarts = 2, .seed = _seed}, nextPart(0.15))
            .repairs;
    }

    /// How many searches it takes is not known, so each gets a share of what is left.
    Progress nextPart(double share) {
        const double from = std::exchange(_done, _done + share * (1 - _done));
        return partOf(_progress, from, _done);
    }

    const Case& _case;
    std::uint32_t _seed;
    const Progress& _progress;
    double _done = 0;
    std::set<std::size_t> _requirements;
};

/// Holds the events of each run as they were lived before.
Tuning tuneNetwork(const Character& character, std::span<const RunSpec> runs, std::uint32_t seed,
                   const Progress& progress) {
    const Case exact = openCase(character, runs, partOf(progress, 0, 0.05));
    if (exact.broken.empty())
        return {};
    const auto finish = [&](const TuningProblem& problem, std::vector<Remedy> repairs) {
        return Tuning{adjustmentsOf(problem, polish(problem, std::move(repairs), partOf(progress, 0.9, 1)))};
    };

    TuningProblem roomy = exact.problem;
    const auto network = compile(character);
    const Progress pulse = partOf(progress, 0.05, 0.05);
    for (TuningRun& tuningRun : roomy.tuningRuns)
        addMargins(tuningRun, judge({State(network), *tuningRun.triggers}, tuningRun.terms, tuningRun.end, pulse),
                   *network);
    // A trait is the author's own handle on the personality, so it comes first where it is enough.
    TuningProblem byTraits = roomy;
    std::erase_if(byTraits.knobs, [](const Knob& knob) { return knob.dimension.has_value(); });
    if (!byTraits.knobs.empty())
        if (Found found = searchRepairs(byTraits, {.seed = seed}, pulse); !found.repairs.empty())
            return finish(byTraits, std::move(found.repairs));
    if (Found found = searchRepairs(roomy, {.seeksGentler = true, .seed = seed}, partOf(progress, 0.05, 0.6));
        !found.repairs.empty())
        return finish(roomy, std::move(found.repairs));

    const Progress whileNarrowing = partOf(progress, 0.6, 0.9);
    Narrowing narrowing(exact, seed, whileNarrowing);
    if (const std::optional<Remedy> repair = narrowing.gatherRequirements())
        return finish(exact.problem, {*repair});
    return {.conflict = narrowing.conflict()};
}

} // namespace

Proof proofOf(std::span<const RunVerdict> verdicts, std::span<const Requirement> requirements) {
    constexpr std::size_t pathsForEach = 3;
    Proof proof;
    std::set<const RunSpec*> chosen;
    for (const Requirement& requirement : requirements) {
        if (!requirement.isBroken())
            continue;
        proof.broken.push_back({requirement.origin(), describe(requirement)});
        std::vector<Requirement::Failure> worst = requirement.failures;
        std::ranges::stable_sort(worst, std::greater(), [](const Requirement::Failure& failure) {
            return failure.violation ? failure.violation->pastGrace : 0;
        });
        for (const Requirement::Failure& failure : std::span(worst).first(std::min(worst.size(), pathsForEach)))
            chosen.insert(failure.run);
    }
    // A path that is the first to take some option may hold an expectation that no other does.
    std::set<std::pair<std::string, NodeId>> taken;
    for (const RunVerdict& one : verdicts) {
        bool isWanted = one.run.script->path.picks.empty() || chosen.contains(&one.run);
        for (const Expectation& expectation : one.run.script->expectations)
            isWanted |= taken.emplace(one.run.preset, expectation.origin.node).second;
        if (isWanted)
            proof.runs.push_back(one.run);
    }
    return proof;
}

Proof proveScripts(const Character& character, const Memories& memories, const Progress& progress) {
    const auto kept = std::make_shared<const Character>(character);
    std::vector<RunSpec> runs = contractRuns(*kept, kept->scripts, memories, {}, partOf(progress, 0, 0));
    for (RunSpec& run : runs)
        run.character = kept;
    const std::vector<RunVerdict> verdicts = checkContract(runs, progress);
    return proofOf(verdicts, requirementsOf(*kept, verdicts));
}

Tuning tune(const Character& character, const Prover& prove, std::uint32_t seed, const Progress& progress) {
    constexpr int mostRounds = 5;
    Proof proof = prove(character, partOf(progress, 0, 0.02));
    std::vector<RunSpec> held = std::move(proof.runs);
    for (int round = 0; round < mostRounds && !proof.broken.empty(); ++round) {
        const auto after = [](int rounds) { return 1 - 0.98 * std::pow(0.2, rounds); };
        Tuning tuning = tuneNetwork(character, held, seed, partOf(progress, after(round), after(round + 1)));
        if (tuning.conflict)
            return tuning;
        if (tuning.adjustments.empty())
            break;
        proof = prove(adjusted(character, tuning.adjustments), partOf(progress, after(round + 1), after(round + 1)));
        if (proof.broken.empty())
            return tuning;
        // What was lived with this change must hold with the next one too.
        std::ranges::move(proof.runs, std::back_inserter(held));
    }
    return proof.broken.empty() ? Tuning()
                                : Tuning{.conflict = Conflict{.demands = proof.broken, .dependsOnMind = true}};
}

Tuning tune(const Character& character, std::uint32_t seed, const Progress& progress, const Memories& memories) {
    const auto prove = [&memories](const Character& tried, const Progress& pulse) {
        return proveScripts(tried, memories, pulse);
    };
    return tune(character, prove, seed, progress);
}

Pulled pull(const Character& character, std::vector<Trigger> triggers, Micros end, const Pull& wanted,
            const Progress& progress) {
    const auto network = compile(character);
    Player player{State(network), triggers};
    const LevelId level = player.names().require(wanted.dimension);
    const double slack = 0.002 * (network->nodeOf(level).max - network->nodeOf(level).min);
    player.playTo(wanted.at);
    const double levelThen = player.state.level(level);
    const double rest = player.state.rest(level);
    TuningRun tuningRun{std::make_shared<const std::vector<Trigger>>(std::move(triggers)), std::max(end, wanted.at)};
    tuningRun.terms.demands.push_back(
        {.subject = level, .at = wanted.at, .range = {wanted.level - slack, wanted.level + slack}});
    recordBehaviour(tuningRun, network, partOf(progress, 0, 0));
    TuningProblem problem{networkOf(character), {std::move(tuningRun)}};
    chooseKnobs(problem, {level}, true);
    std::erase_if(problem.knobs, [](const Knob& knob) { return !knob.dimension; }); // a trait would move much else
    if (std::abs(levelThen - rest) > slack) {
        // A point on a response is about that response, and a new resting level would lift the whole curve.
        const std::vector<Parameter> parameters = parametersOf(problem.character);
        std::erase_if(problem.knobs, [&](const Knob& knob) { return parameters[knob.parameter].field == "rest"; });
    }

    TuningProblem asBefore = problem;
    std::erase_if(asBefore.knobs,
                  [&](const Knob& knob) { return std::ranges::count(wanted.preferred, knob.parameter) == 0; });
    const Effort effort{.mostSettings = 2, .breadth = 1, .restarts = 0};
    Found found;
    for (const TuningProblem* tried : {&asBefore, &problem}) {
        found = searchRepairs(*tried, effort, partOf(progress, 0, tried == &problem ? 0.8 : 0));
        if (!found.repairs.empty())
            return {adjustmentsOf(*tried, polish(*tried, std::move(found.repairs), partOf(progress, 0.8, 1))), true};
    }
    return {adjustmentsOf(problem, found.nearest, 3)};
}

Character adjusted(Character character, std::span<const Adjustment> adjustments) {
    const std::vector<Parameter> parameters = parametersOf(character);
    for (const Adjustment& adjustment : adjustments)
        *parameters.at(adjustment.parameter).value = adjustment.after;
    return character;
}

std::string describe(const Adjustment& adjustment) {
    return fmt::format("{} from {} to {}", adjustment.title, adjustment.before, adjustment.after);
}

std::string headlineOf(const Conflict& conflict) {
    return conflict.demands.size() == 1 ? "No change was found that meets this demand:"
                                        : "No change was found that meets these demands together:";
}

std::string adviceOn(const Conflict& conflict) {
    if (conflict.dependsOnMind)
        return "Tuning changes only the network, and cannot foresee what a mind or another actor makes of a change; "
               "mend this by hand.";
    if (!conflict.lockedCure.empty())
        return fmt::format("It can be done with what is locked: {}.", fmt::join(conflict.lockedCure, "; "));
    return fmt::format("Loosen {}, or change the network, its scripts or its presets.",
                       conflict.demands.size() == 1 ? "it" : "one of them");
}

} // namespace durative
