#include "core/analysis/tune/provoke.h"

#include "core/analysis/contract/verdict.h"
#include "core/analysis/contract/wording.h"
#include "core/base/parallel.h"
#include "core/engine/run.h"
#include "core/model/script_parts.h"

#include <fmt/format.h>

#include <random>

namespace durative {
namespace {

/// Impulses in order of `at`, which leaves out the least gaps before each. So any times make a legal script.
/// An intensity of zero leaves an impulse out.
using Presses = std::vector<Trigger>;

/// Who does all that a provocation does: the target of its level, or else the first person that it could be.
std::string provokerOf(const Character& character, const std::string& level) {
    const std::string target = splitLevelName(level, character).second;
    return !target.empty() || !hasDirected(character) ? target
           : character.people.empty()                 ? "someone"
                                                      : character.people.front().name;
}

/// Each press has a cause of its own where repetition would wear it thin, since a player can find new ones.
Event pressOf(const Impulse& impulse, const std::string& provoker, std::size_t number) {
    return {.name = impulse.name,
            .cause = impulse.habituation > 0 ? fmt::format("{} {}", impulse.name, number + 1) : "",
            .target = provoker};
}

/// A provocation may hold, to its end, what the character's own scripts hold.
bool isEverHeld(const Impulse& impulse, const Character& character) {
    return std::ranges::any_of(allParts(character), [&impulse](const Script* part) {
        return std::ranges::any_of(part->events,
                                   [&impulse](const Event& event) { return event.held && event.name == impulse.name; });
    });
}

/// What every plan is played on.
struct Ground {
    Ground(const Character& character, const Provocation& wanted)
        : provocation(wanted), start(compile(character)), provoker(provokerOf(character, wanted.dimension)),
          count(wanted.leastGap == 0 ? wanted.impulses
                                     : std::min<Micros>(wanted.impulses, wanted.duration / wanted.leastGap + 1)),
          slack(wanted.duration - static_cast<Micros>(count - 1) * wanted.leastGap) {
        const Network& network = start.network();
        for (const Trigger& set : schedule(network, {}, findNamed(character.presets, wanted.preset), 0))
            start.apply(set);
        LevelNames names(start);
        subject = network.levelOf(network.findNode(splitLevelName(wanted.dimension, character).first).value_or(0),
                                  names.targetNamed(provoker));
        name = names.nameOf(subject);
        for (const Terms::Limit& limit : termsOf(names, character.bounds, {}, {}).limits)
            if (limit.subject == subject && limit.direction == wanted.direction)
                terms.limits.push_back(limit);
        const auto distances = network.distancesTo({subject});
        for (const Impulse& impulse : character.impulses) {
            std::vector<std::shared_ptr<const Source>>& ofImpulse = sources.emplace_back();
            while (ofImpulse.size() < (impulse.habituation > 0 ? count : 1))
                ofImpulse.push_back(toTrigger(network, pressOf(impulse, provoker, ofImpulse.size())).source);
            const Trigger trigger{.valence = impulse.valence, .index = static_cast<std::uint32_t>(sources.size() - 1)};
            for (std::size_t i = 0; i < distances.size(); ++i) {
                if (distances[i] && network.reaches(i, trigger)) {
                    impulses.push_back(trigger);
                    if (isEverHeld(impulse, character))
                        impulses.emplace_back(trigger).held = true;
                    break;
                }
            }
        }
    }

    [[nodiscard]] std::vector<Trigger> timed(Presses plan) const {
        for (std::size_t i = 0; i < plan.size(); ++i)
            plan[i].at += static_cast<Micros>(i) * provocation.leastGap;
        std::erase_if(plan, [](const Trigger& trigger) { return trigger.value == 0; });
        for (std::size_t i = 0; i < plan.size(); ++i) // borrowed, since threads would fight over a shared count
            if (const auto& source = sources[plan[i].index][i % sources[plan[i].index].size()])
                plan[i].source = borrowed(*source);
        return plan;
    }

    [[nodiscard]] Extreme extremeOf(Player player) const {
        const Reach reach = reachOf(std::move(player), provocation.duration, {&subject, 1}).front();
        return reach.furthest(provocation.direction);
    }

    /// From 0 to 1: how far from the start the level gets, as a share of its range, or how great its debt.
    [[nodiscard]] double score(const Presses& plan) const {
        const Network::Node& node = start.network().nodeOf(subject);
        const std::vector<Trigger> triggers = timed(plan);
        const double rise = extremeOf({start, triggers}).level - start.level(subject);
        const double reach = signOf(provocation.direction) * rise / (node.max - node.min);
        if (!seeksDebt)
            return reach;
        constexpr double lead = 0.01; // guides the search while the level is still inside
        const double debt = judge({start, triggers}, terms, provocation.duration).pastGrace +
                            std::ranges::min(terms.limits, {}, &Terms::Limit::grace).grace;
        return debt / toSeconds(provocation.duration) + lead * reach;
    }

    const Provocation& provocation;
    State start;
    std::string provoker;
    /// The level that is provoked, and its name.
    LevelId subject = 0;
    std::string name;
    std::size_t count;
    /// The latest `at` of a plan.
    Micros slack;
    /// Those that can act on the dimension, directly or through influences.
    std::vector<Trigger> impulses;
    /// By the character's impulse, then by press.
    std::vector<std::vector<std::shared_ptr<const Source>>> sources;
    /// The bounds that the search may break.
    Terms terms;
    bool seeksDebt = false;
};

class Annealer {
public:
    Annealer(const Ground& ground, std::size_t seed) : _ground(ground), _engine(seed) {}

    Presses run(const Progress& pulse) {
        const std::size_t steps = std::clamp<std::size_t>(100'000 / _ground.count, 300, 4000);
        Presses plan = bestOpening(steps / 8, pulse);
        Presses best = plan;
        double merit = meritOf(plan);
        double bestMerit = merit;
        for (std::size_t step = 0; step < steps; ++step) {
            pulse(0);
            const double temperature = 0.1 * std::pow(0.003, static_cast<double>(step) / static_cast<double>(steps));
            Presses next = varied(plan);
            const double nextMerit = meritOf(next);
            if (nextMerit < merit + temperature * std::log(unit()))
                continue;
            plan = std::move(next);
            merit = nextMerit;
            if (merit > bestMerit)
                std::tie(best, bestMerit) = std::pair(plan, merit);
        }
        return best;
    }

private:
    /// On a log scale, so that the faint start of an indirect route counts as much as a later gain.
    [[nodiscard]] double meritOf(const Presses& plan) const {
        return std::log(std::max(_ground.score(plan), 0.0) + 1e-6);
    }

    /// Tries scripts of up to three bursts, each of one impulse: a set-up, and what takes advantage of it.
    Presses bestOpening(std::size_t tries, const Progress& pulse) {
        Presses best;
        double bestMerit = -HUGE_VAL;
        for (; tries > 0; --tries) {
            pulse(0);
            Presses plan(_ground.count, anyImpulse());
            for (std::size_t bursts = 1 + below(2); bursts > 0; --bursts) {
                const std::size_t first = below(plan.size());
                Trigger burst = anyImpulse();
                burst.at = plan[first].at + toMicros(unit() * toSeconds(_ground.slack - plan[first].at));
                std::fill(plan.begin() + static_cast<std::ptrdiff_t>(first), plan.end(), burst);
            }
            tidy(plan);
            if (const double merit = meritOf(plan); merit > bestMerit)
                std::tie(best, bestMerit) = std::pair(plan, merit);
        }
        return best;
    }

    Presses varied(Presses plan) {
        const std::size_t chosen = below(plan.size());
        Trigger& trigger = plan[chosen];
        const Micros shift = toMicros((2 * unit() - 1) * std::pow(0.001, unit()) * toSeconds(_ground.slack));
        switch (below(7)) {
        case 0: {
            const Micros at = trigger.at;
            trigger = anyImpulse();
            trigger.at = at;
            break;
        }
        case 1:
            trigger.value = below(2) == 0 ? 1 : std::round(unit() * 20) / 20;
            break;
        case 2:
            trigger = plan[below(plan.size())]; // joins another's burst
            break;
        case 3:
            trigger.at += shift;
            break;
        case 4:
            for (std::size_t i = 0; i <= chosen; ++i)
                plan[i].at += shift;
            break;
        default:
            for (std::size_t i = chosen; i < plan.size(); ++i)
                plan[i].at += shift;
        }
        tidy(plan);
        return plan;
    }

    void tidy(Presses& plan) const {
        const Micros grid = _ground.slack >= microsPerSecond ? 10'000 : 100;
        for (Trigger& trigger : plan)
            trigger.at = std::clamp<Micros>((trigger.at + grid / 2) / grid * grid, 0, _ground.slack);
        std::ranges::stable_sort(plan, {}, &Trigger::at);
    }

    // The standard distributions differ between libraries, and a seed should not.
    double unit() { return (static_cast<double>(_engine()) + 0.5) / 0x1p32; }
    std::size_t below(std::size_t count) { return _engine() % count; }
    const Trigger& anyImpulse() { return _ground.impulses[below(_ground.impulses.size())]; }

    const Ground& _ground;
    std::mt19937 _engine;
};

/// Leaves out impulses that do not help, gives the rest full intensity and starts at once, where that does no harm.
void simplify(Presses& plan, const Ground& ground, const Progress& progress) {
    constexpr double harmless = 1e-6;
    const double least = ground.score(plan) - harmless;
    const auto adopt = [&](const Presses& simpler) {
        if (ground.score(simpler) >= least)
            plan = simpler;
    };
    for (std::size_t i = plan.size(); i-- > 0;) {
        if (progress)
            progress(1 - static_cast<double>(i) / static_cast<double>(plan.size()));
        for (const double intensity : {1.0, 0.0}) {
            Presses simpler = plan;
            simpler[i].value = intensity;
            adopt(simpler);
        }
    }
    Presses sooner = plan;
    for (Trigger& trigger : sooner)
        trigger.at -= plan.front().at;
    adopt(sooner);
}

std::vector<Event> eventsOf(const std::vector<Trigger>& triggers, const Character& character,
                            const std::string& provoker) {
    std::vector<Event> events;
    events.reserve(triggers.size());
    for (const Trigger& trigger : triggers) {
        Event& event = events.emplace_back(pressOf(character.impulses[trigger.index], provoker, events.size()));
        event.at = trigger.at;
        event.value = trigger.value;
        event.held = trigger.held;
    }
    return events;
}

/// What playing a plan shows, where the search saw the network alone.
Provoked played(const Presses& plan, const Ground& ground, const Character& character) {
    const Provocation& provocation = ground.provocation;
    const bool up = provocation.direction == Direction::Up;
    Provoked provoked{.script = {.name = fmt::format("{} {}", up ? "highest" : "lowest", ground.name),
                                 .statedDuration = provocation.duration,
                                 .events = eventsOf(ground.timed(plan), character, ground.provoker)}};
    const Run run = play({borrowed(character), borrowed(provoked.script), provocation.preset, provocation.memories});
    provoked.extreme = ground.extremeOf(run.player());
    if (!ground.terms.isEmpty())
        provoked.pastGrace = judge(run.player(), ground.terms, provocation.duration).pastGrace;
    return provoked;
}

/// The best of the plans that repeat one impulse at full intensity, as early and as often as allowed.
Presses bestRepetition(const Ground& ground) {
    Presses repeated;
    for (const Trigger& impulse : ground.impulses)
        if (Presses plan(ground.count, impulse); ground.score(plan) > ground.score(repeated))
            repeated = std::move(plan);
    return repeated;
}

Presses bestPlan(const Ground& ground, const Progress& progress) {
    constexpr std::size_t chains = 16;
    std::vector<Presses> plans(ground.impulses.empty() ? 0 : chains);
    inParallel(
        plans.size(),
        [&](std::size_t chain, const Progress& pulse) {
            plans[chain] = Annealer(ground, ground.provocation.seed * chains + chain).run(pulse);
        },
        partOf(progress, 0, 0.9));
    Presses best = bestRepetition(ground);
    for (const Presses& plan : plans)
        if (ground.score(plan) > ground.score(best) + tolerance)
            best = plan;
    simplify(best, ground, partOf(progress, 0.9, 1));
    return best;
}

/// The first of the dimension's bounds that the level passes, or null.
const Bound* boundPassed(const Provoked& provoked, const Provocation& provocation, const Character& character) {
    const auto passed = std::ranges::find_if(character.bounds, [&](const Bound& bound) {
        const std::optional<double> level = provocation.direction == Direction::Up ? bound.max : bound.min;
        return level && bound.dimension == splitLevelName(provocation.dimension, character).first &&
               (bound.target.empty() || bound.target == provokerOf(character, provocation.dimension)) &&
               signOf(provocation.direction) * (provoked.extreme.level - *level) > tolerance;
    });
    return passed == character.bounds.end() ? nullptr : &*passed;
}

} // namespace

Provoked provoke(const Character& character, const Provocation& provocation, const Progress& progress) {
    Ground ground(character, provocation);
    const double byRepetition = played(bestRepetition(ground), ground, character).extreme.level;
    const double firstPart = ground.terms.isEmpty() ? 1 : 0.5;
    Provoked provoked = played(bestPlan(ground, partOf(progress, 0, firstPart)), ground, character);
    if (!provoked.breaksBound() && provocation.duration > 0 && boundPassed(provoked, provocation, character)) {
        ground.seeksDebt = true;
        Provoked lasting = played(bestPlan(ground, partOf(progress, firstPart, 1)), ground, character);
        if (lasting.breaksBound())
            provoked = std::move(lasting);
        else
            provoked.pastGrace = std::max(provoked.pastGrace, lasting.pastGrace);
    }
    provoked.byRepetition = byRepetition;
    return provoked;
}

std::string describe(const Provoked& provoked, const Provocation& provocation, const Character& character) {
    const bool up = provocation.direction == Direction::Up;
    const std::size_t count = provoked.script.events.size();
    const auto network = compile(character);
    const Network::Node& dimension =
        network->nodeOf(network->findNode(splitLevelName(provocation.dimension, character).first).value_or(0));
    const double hardLimit = up ? dimension.max : dimension.min;
    std::string caveat =
        signOf(provocation.direction) * (provoked.extreme.level - hardLimit) > -tolerance
            ? fmt::format("That is its hard limit, so no script can go {}.", up ? "higher" : "lower")
            : fmt::format("This is a search and no proof: another script may go {}.", up ? "higher" : "lower");
    if (const Bound* bound = boundPassed(provoked, provocation, character)) {
        const double seconds = std::abs(provoked.pastGrace.value_or(0));
        const std::string passes = fmt::format("It passes its bound of {}", (up ? bound->max : bound->min).value_or(0));
        caveat =
            !provoked.breaksBound()
                ? fmt::format("{}, but no script was found that uses up the grace: the worst leaves {:.1f} s of it. {}",
                              passes, seconds, caveat)
            : bound->grace > 0 ? fmt::format("{} for {:.1f} s more than its grace, which breaks the contract. {}",
                                             passes, seconds, caveat)
                               : fmt::format("{}, which breaks the contract. {}", passes, caveat);
    }
    if (character.mind.acts())
        caveat += " The search tried impulses on the network alone; these figures are with the mind.";
    if (count == 0)
        return fmt::format("No impulses were found that take {} {} the {} that it reaches by itself. {}",
                           provocation.dimension, up ? "above" : "below", figure(provoked.extreme.level), caveat);
    return fmt::format("{} reaches {} at {:.1f} s with {} impulse{}. Repeating one impulse gives {}. {}",
                       provocation.dimension, figure(provoked.extreme.level), toSeconds(provoked.extreme.at), count,
                       count == 1 ? "" : "s", figure(provoked.byRepetition), caveat);
}

} // namespace durative
