#include "core/analysis/calibrate/simulation.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/random.h"

#include <fmt/format.h>

#include <numeric>

namespace durative {
namespace {

void checkDesign(const Character& character, const StudyDesign& design, std::span<const FreeParameter> varied) {
    constexpr double mostRows = 5e6;
    if (!design.script && character.impulses.empty())
        throw std::runtime_error("the character has no impulse, so nothing can happen to it");
    if (!design.script && design.ratings > design.events)
        throw std::runtime_error(
            fmt::format("each rating follows an event, so {} ratings need as many events", design.ratings));
    const std::size_t events = design.script ? design.script->events.size() : design.events;
    if (static_cast<double>(design.people) * static_cast<double>(events + design.ratings) > mostRows)
        throw std::runtime_error("that is more than 5,000,000 rows; take fewer people, events or ratings");
    if (static_cast<double>(design.events) * toSeconds(design.gap) > limits::magnitude)
        throw std::runtime_error("that would last more than 1,000,000,000 seconds");
    for (std::size_t k = 0; k < varied.size(); ++k)
        if (varied[k].isTime && design.variations[k].spread < 1)
            throw std::runtime_error(fmt::format("{} is a time, so its spread is a factor of at least 1, such as 1.5",
                                                 inQuotes(varied[k].name)));
}

/// With the times of its ratings, but not their values.
Participant randomLife(const Character& character, const StudyDesign& design, Random& dice) {
    Participant person{.events = design.script};
    Ratings ratings;
    if (design.script) {
        for (std::size_t i = 0; i < design.ratings; ++i)
            ratings.times.push_back(static_cast<Micros>(dice.share() * static_cast<double>(design.script->duration())));
        std::ranges::sort(ratings.times);
    } else {
        Script script;
        for (std::size_t i = 0; i < design.events; ++i) {
            script.events.push_back({.at = design.gap * static_cast<Micros>(i + 1),
                                     .name = character.impulses[dice.below(character.impulses.size())].name,
                                     .value = std::round(dice.between(20, 100)) / 100});
            if (dice.below(design.events - i) < design.ratings - ratings.times.size())
                ratings.times.push_back(script.events.back().at);
        }
        person.events = std::make_shared<const Script>(std::move(script));
    }
    person.ratings.assign(design.rated.size(), ratings);
    return person;
}

void rate(Ratings& ratings, std::span<const double> shares, const RatedLevel& rated, const NoiseMix& noise,
          Random& dice) {
    double lingering = 0;
    for (std::size_t i = 0; i < ratings.times.size(); ++i) {
        const double kept = i == 0 ? 0 : std::exp2(toSeconds(ratings.times[i - 1] - ratings.times[i]) / noise.halfLife);
        lingering = kept * lingering + std::sqrt(1 - kept * kept) * dice.normal();
        const double error = std::sqrt(1 - noise.whiteShare) * lingering + std::sqrt(noise.whiteShare) * dice.normal();
        const double value =
            std::lerp(rated.scale.from, rated.scale.to, std::clamp(shares[i] + noise.deviation * error, 0.0, 1.0));
        const double step = rated.step > 0 ? rated.step : 1e-6;
        ratings.values.push_back(rated.scale.from + std::round((value - rated.scale.from) / step) * step);
    }
}

/// Of pairs.
std::optional<double> correlationOf(const std::vector<std::pair<double, double>>& pairs) {
    std::pair<double, double> means;
    for (const auto& [one, other] : pairs)
        means = {means.first + one / static_cast<double>(pairs.size()),
                 means.second + other / static_cast<double>(pairs.size())};
    std::array<double, 3> sums{};
    for (const auto& [one, other] : pairs) {
        sums[0] += (one - means.first) * (other - means.second);
        sums[1] += (one - means.first) * (one - means.first);
        sums[2] += (other - means.second) * (other - means.second);
    }
    return sums[1] > tolerance && sums[2] > tolerance ? std::optional(sums[0] / std::sqrt(sums[1] * sums[2]))
                                                      : std::nullopt;
}

} // namespace

std::vector<std::string> StudyDesign::variedNames() const {
    std::vector<std::string> names(variations.size());
    std::ranges::transform(variations, names.begin(), &Variation::parameter);
    return names;
}

SimulatedStudy simulate(const std::shared_ptr<const Character>& character, const StudyDesign& design,
                        const Progress& progress) {
    const std::vector<FreeParameter> varied = freeParameters(*character, design.variedNames());
    checkDesign(*character, design, varied);
    SimulatedStudy made{{design.rated, std::vector<Participant>(design.people)},
                        std::vector<std::vector<double>>(design.people)};
    const auto makePerson = [&](std::size_t number, const Progress&) {
        Random dice = Random(design.seed).stream(number);
        std::vector<double>& values = made.truths[number];
        for (std::size_t k = 0; k < varied.size(); ++k) {
            const double spread = design.variations[k].spread;
            values.push_back(
                varied[k].valueAt(dice.normal() * (varied[k].isTime ? std::log(spread) : spread) / varied[k].unit));
        }
        Participant& person = made.study.people[number] = randomLife(*character, design, dice);
        person.name = fmt::format("P{:0{}}", number + 1, std::to_string(design.people).size());
        const RunSpec run = runFor(person, {character, nullptr, design.preset});
        const std::vector<double> shares = Variants(run, varied, design.rated).play(values, person.ratings);
        for (std::size_t level = 0; level < design.rated.size(); ++level)
            rate(person.ratings[level], std::span(shares).subspan(level * design.ratings), design.rated[level],
                 design.noise, dice);
    };
    inParallel(design.people, makePerson, progress);
    return made;
}

std::vector<Recovery> recover(const std::shared_ptr<const Character>& character, StudyDesign design,
                              CalibrationPlan plan, std::size_t studies, const Progress& progress) {
    const std::vector<std::string> varied = design.variedNames();
    if (plan.free.empty())
        plan.free = varied.empty() ? usuallyFree(*character, simulate(character, design).study) : varied;
    plan.preset = design.preset;
    const std::vector<FreeParameter> free = freeParameters(*character, plan.free);
    std::vector<Recovery> all;
    all.reserve(free.size());
    for (const FreeParameter& one : free)
        all.push_back({one.name, one.start});
    std::vector<std::vector<double>> estimates(free.size());
    std::vector<std::vector<std::pair<double, double>>> pairs(free.size());
    const auto holds = [](const Calibrated& found, double value) {
        return found.interval && found.interval->first <= value && value <= found.interval->second;
    };
    const double each = 1 / static_cast<double>(studies);
    const Random seeds(design.seed);
    for (std::size_t number = 0; number < studies; ++number) {
        design.seed = seeds.stream(number).bits();
        SimulatedStudy made = simulate(character, design);
        const Calibration found = calibrate(character, std::make_shared<const RatingStudy>(std::move(made.study)), plan,
                                            partOf(progress, each * number, each * (number + 1)));
        for (std::size_t k = 0; k < free.size(); ++k) {
            const Calibrated& group = found.group.estimates[k];
            estimates[k].push_back(group.value);
            all[k].determined += group.interval ? each : 0;
            all[k].groupCoverage += holds(group, all[k].truth) ? each : 0;
            all[k].power += group.interval && !holds(group, 0) ? each : 0;
            const std::size_t place = std::ranges::find(varied, free[k].name) - varied.begin();
            for (std::size_t person = 0; person < design.people; ++person) {
                const double truth = place < varied.size() ? made.truths[person][place] : all[k].truth;
                const Calibrated& own = found.people[person].estimates[k];
                all[k].peopleCoverage += holds(own, truth) ? each / static_cast<double>(design.people) : 0;
                pairs[k].emplace_back(free[k].placeOf(truth), free[k].placeOf(own.value));
            }
        }
    }
    for (std::size_t k = 0; k < free.size(); ++k) {
        std::ranges::sort(estimates[k]);
        all[k].estimate = std::midpoint(estimates[k][(studies - 1) / 2], estimates[k][studies / 2]);
        all[k].correlation = correlationOf(pairs[k]);
    }
    return all;
}

} // namespace durative
