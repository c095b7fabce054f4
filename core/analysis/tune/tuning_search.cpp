#include "core/analysis/tune/tuning_search.h"

#include "core/base/parallel.h"

#include <nlopt.h>

#include <numeric>
#include <random>
#include <utility>

namespace durative {
namespace {

struct Candidate {
    Remedy repair;
    double loss = 0;
};

using Objective = std::function<double(const Remedy&)>;

/// Turns the repair's knobs to where the objective is least, and stops early at zero.
Candidate minimise(const Objective& objective, const Remedy& start, double firstStep, std::size_t mostTries) {
    struct Context {
        const Objective& objective;
        Candidate best;
        nlopt_opt optimiser;
        std::exception_ptr thrown;
    };
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(NLOPT_LN_SBPLX, static_cast<unsigned>(start.size())), nlopt_destroy);
    if (!optimiser)
        throw std::bad_alloc();
    Context context{objective, {start, objective(start)}, optimiser.get()};
    if (start.empty() || context.best.loss == 0)
        return context.best;

    const nlopt_func evaluate = [](unsigned count, const double* turns, double*, void* pointer) -> double {
        Context& shared = *static_cast<Context*>(pointer);
        try { // nothing may be thrown through C
            Remedy repair = shared.best.repair;
            for (unsigned i = 0; i < count; ++i)
                repair[i].turn = turns[i];
            const double value = shared.objective(repair);
            if (value < shared.best.loss)
                shared.best = {std::move(repair), value};
            return value;
        } catch (...) {
            shared.thrown = std::current_exception();
            nlopt_force_stop(shared.optimiser);
            return HUGE_VAL;
        }
    };
    nlopt_set_min_objective(optimiser.get(), evaluate, &context);
    nlopt_set_lower_bounds1(optimiser.get(), -1);
    nlopt_set_upper_bounds1(optimiser.get(), 1);
    nlopt_set_initial_step1(optimiser.get(), firstStep);
    nlopt_set_xtol_abs1(optimiser.get(), 5e-4);
    nlopt_set_stopval(optimiser.get(), std::numeric_limits<double>::min());
    nlopt_set_maxeval(optimiser.get(), static_cast<int>(mostTries));
    std::vector<double> turns;
    for (const Setting& setting : start)
        turns.push_back(setting.turn);
    double least = 0;
    nlopt_optimize(optimiser.get(), turns.data(), &least); // however it ends, the best so far is kept
    if (context.thrown)
        std::rethrow_exception(context.thrown);
    return context.best;
}

Candidate refined(Tryout& tryout, const Remedy& start) {
    return minimise([&tryout](const Remedy& repair) { return tryout.loss(repair); }, start, 0.08, 40 * start.size());
}

void sortByLoss(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, {}, &Candidate::loss);
}

void refineAll(const TuningProblem& problem, std::vector<Candidate>& candidates, const Progress& progress) {
    const auto refine = [&](std::size_t i, const Progress& pulse) {
        Tryout tryout(problem, pulse);
        candidates[i] = refined(tryout, candidates[i].repair);
    };
    inParallel(candidates.size(), refine, progress);
    sortByLoss(candidates);
}

/// Of equally good turns the least wins. Gives no repair where the knob makes no difference.
Candidate scanned(Tryout& tryout, const Candidate& parent, std::size_t knob) {
    bool matters = false;
    Candidate trial{parent.repair};
    trial.repair.push_back({knob, 0});
    Candidate best{trial.repair, parent.loss};
    for (const double size : {0.06, 0.15, 0.27, 0.42, 0.65, 1.0}) {
        for (const double turn : {-size, size}) {
            trial.repair.back().turn = turn;
            trial.loss = tryout.loss(trial.repair);
            matters = matters || trial.loss != parent.loss;
            if (trial.loss < best.loss)
                best = trial;
            if (best.loss == 0)
                return best;
        }
    }
    return matters ? best : Candidate();
}

/// Each candidate with each further knob that can act on what it leaves broken; best first, and no set of knobs twice.
std::vector<Candidate> extended(const TuningProblem& problem, const std::vector<Candidate>& beam,
                                const Progress& progress) {
    const auto network = compile(problem.character);
    const Progress pulse = partOf(progress, 0, 0);
    std::vector<std::pair<const Candidate*, std::size_t>> pairs;
    for (const Candidate& parent : beam) {
        Tryout::Broken broken;
        Tryout(problem, pulse).loss(parent.repair, &broken);
        const auto distances = network->distancesTo(broken.levels);
        for (std::size_t knob = 0; knob < problem.knobs.size(); ++knob)
            if (const auto dimension = problem.knobs[knob].dimension;
                (!dimension || distances[*dimension]) && std::ranges::count(parent.repair, knob, &Setting::knob) == 0)
                pairs.emplace_back(&parent, knob);
    }
    std::vector<Candidate> all(pairs.size());
    const auto scan = [&](std::size_t i, const Progress& ownPulse) {
        Tryout tryout(problem, ownPulse);
        all[i] = scanned(tryout, *pairs[i].first, pairs[i].second);
    };
    inParallel(pairs.size(), scan, progress);
    sortByLoss(all);

    std::vector<Candidate> distinct;
    std::set<std::set<std::size_t>> seen{{}};
    for (Candidate& candidate : all) {
        std::set<std::size_t> knobs;
        for (const Setting& setting : candidate.repair)
            knobs.insert(setting.knob);
        if (seen.insert(knobs).second)
            distinct.push_back(std::move(candidate));
    }
    return distinct;
}

std::vector<Candidate> randomStarts(const TuningProblem& problem, const Effort& effort) {
    std::mt19937 engine(effort.seed);
    std::vector<Candidate> starts(effort.restarts);
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const double spread = 0.6 * static_cast<double>(i) / static_cast<double>(starts.size());
        for (std::size_t knob = 0; knob < problem.knobs.size(); ++knob)
            starts[i].repair.push_back({knob, spread * (static_cast<double>(engine()) / 0x1p31 - 1)});
    }
    return starts;
}

double sizeOf(const Remedy& repair) {
    double squares = 0;
    for (const Setting& setting : repair)
        squares += setting.turn * setting.turn;
    return squares;
}

bool isGentle(const Remedy& repair) {
    return std::ranges::all_of(repair, [](const Setting& setting) { return std::abs(setting.turn) <= 0.5; });
}

std::vector<Remedy> thoseThatWork(const std::vector<Candidate>& candidates) {
    std::vector<Remedy> repairs;
    for (const Candidate& candidate : candidates)
        if (candidate.loss == 0)
            repairs.push_back(candidate.repair);
    return repairs;
}

/// Leaves out each setting that the others can make up for, least first.
void prune(Tryout& tryout, Remedy& repair) {
    std::ranges::stable_sort(repair, std::greater(), [](const Setting& setting) { return std::abs(setting.turn); });
    for (std::size_t i = repair.size(); i-- > 0;) {
        Remedy without = repair;
        without.erase(without.begin() + static_cast<std::ptrdiff_t>(i));
        if (Candidate candidate = refined(tryout, without); candidate.loss == 0)
            repair = std::move(candidate.repair);
    }
}

/// Turns each knob back as far as the terms allow, and then trades them against each other.
void ease(Tryout& tryout, Remedy& repair) {
    constexpr int halvings = 9;
    for (Setting& setting : repair) {
        double fails = 0;
        for (int i = 0; i < halvings; ++i) {
            const double holds = setting.turn;
            setting.turn = std::midpoint(fails, holds);
            if (tryout.loss(repair) > 0)
                fails = std::exchange(setting.turn, holds);
        }
    }
    if (repair.size() < 2)
        return;
    const double startCost = tryout.cost(repair);
    const auto costIfItWorks = [&](const Remedy& other) {
        const double loss = tryout.loss(other);
        return loss > 0 ? startCost + loss : tryout.cost(other);
    };
    repair = minimise(costIfItWorks, repair, 0.03, 30 * repair.size()).repair;
}

/// To the fewest digits that work: the nearest such number, or the one on the other side.
void roundValues(Tryout& tryout, const TuningProblem& problem, Remedy& repair) {
    constexpr int mostDigits = 8;
    for (Setting& setting : repair) {
        const Knob& knob = problem.knobs[setting.knob];
        const double value = knob.at(setting.turn);
        const double size = knob.scales ? std::abs(value) : (knob.most - knob.least) / 4;
        const auto adopts = [&](double tidy) {
            const double before = std::exchange(setting.turn, knob.turnFor(tidy));
            if (std::abs(setting.turn) <= 1 && tryout.loss(repair) == 0)
                return true;
            setting.turn = before;
            return false;
        };
        for (int digits = 2; digits <= mostDigits; ++digits) {
            const double step = std::pow(10.0, std::floor(std::log10(size)) + 1 - digits);
            const double nearest = std::round(value / step) * step;
            if (adopts(nearest) || adopts(nearest + std::copysign(step, value - nearest)))
                break;
        }
    }
}

} // namespace

Found searchRepairs(const TuningProblem& problem, const Effort& effort, const Progress& progress) {
    Found found;
    const Progress pulse = partOf(progress, 0, 0);
    std::vector<Candidate> beam{{{}, Tryout(problem, pulse).loss({})}};
    if (beam.front().loss == 0)
        return {.repairs = {{}}};
    for (std::size_t size = 1; size <= effort.mostSettings && !beam.empty(); ++size) {
        // Most searches end early, so the first sizes get most of the bar.
        const double from = 0.8 * (1 - std::pow(0.7, size - 1));
        const double to = 0.8 * (1 - std::pow(0.7, size));
        const double middle = std::midpoint(from, to);
        beam = extended(problem, beam, partOf(progress, from, middle));
        if (size > 1)
            beam.resize(std::min(beam.size(), 4 * effort.breadth));
        refineAll(problem, beam, partOf(progress, middle, to));
        if (size == 1 && !beam.empty())
            found.nearest = beam.front().repair;
        const bool hadSome = !found.repairs.empty();
        const std::vector<Remedy> working = thoseThatWork(beam);
        found.repairs.insert(found.repairs.end(), working.begin(), working.end());
        if (hadSome || (!working.empty() && (!effort.seeksGentler || std::ranges::any_of(working, isGentle))))
            break;
        beam.erase(beam.begin(), beam.begin() + std::ssize(working));
        beam.resize(std::min(beam.size(), effort.breadth));
    }
    if (found.repairs.empty() && !problem.knobs.empty()) {
        std::vector<Candidate> starts = randomStarts(problem, effort);
        refineAll(problem, starts, partOf(progress, 0.8, 1));
        found.repairs = thoseThatWork(starts);
    }
    return found;
}

Remedy polish(const TuningProblem& problem, std::vector<Remedy> repairs, const Progress& progress) {
    constexpr std::size_t mostSettingsPolished = 32;
    std::ranges::stable_sort(repairs, {}, sizeOf);
    repairs.resize(std::clamp<std::size_t>(mostSettingsPolished / std::max<std::size_t>(repairs.front().size(), 1), 1,
                                           repairs.size()));
    std::vector<double> costs(repairs.size());
    const auto polishOne = [&](std::size_t i, const Progress& pulse) {
        Tryout tryout(problem, pulse);
        prune(tryout, repairs[i]);
        ease(tryout, repairs[i]);
        roundValues(tryout, problem, repairs[i]);
        costs[i] = tryout.cost(repairs[i]);
    };
    inParallel(repairs.size(), polishOne, progress);
    return repairs[std::ranges::min_element(costs) - costs.begin()];
}

} // namespace durative
