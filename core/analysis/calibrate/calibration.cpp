#include "core/analysis/calibrate/calibration.h"

#include "core/analysis/calibrate/inertia.h"
#include "core/base/parallel.h"

#include <boost/math/distributions/students_t.hpp>
#include <fmt/format.h>

#include <deque>
#include <numbers>
#include <numeric>

namespace durative {
namespace {

constexpr std::size_t fewestSeen = 2;
constexpr const char* undetermined = "the data do not determine it";
constexpr const char* borrowedFromGroup = "mostly the group's, since this person's ratings say little about it";

/// The first ratings, as shares of their scale.
RatedSeries seriesOf(const Ratings& ratings, std::size_t count, const RatedLevel& rated) {
    const double whole = rated.scale.to - rated.scale.from;
    const double margin = rated.step / 2 / std::abs(whole);
    RatedSeries series{.floor = margin, .ceiling = 1 - margin};
    for (std::size_t i = 0; i < count; ++i) {
        series.times.push_back(toSeconds(ratings.times[i]));
        series.values.push_back((ratings.values[i] - rated.scale.from) / whole);
    }
    return series;
}

std::pair<double, double> intervalOf(const Measured& measured) {
    const double reach = measured.error * quantile(boost::math::students_t(measured.freedom), 0.975);
    return {measured.value - reach, measured.value + reach};
}

Calibrated calibratedFrom(const Measured& measured, const FreeParameter& parameter, bool isDetermined) {
    const double value = parameter.valueAt(measured.value);
    if (!isDetermined)
        return {value, {}, undetermined};
    const auto [low, high] = intervalOf(measured);
    const bool isAtLimit = value <= parameter.range.first + tolerance || value >= parameter.range.second - tolerance;
    return {value, std::pair(parameter.valueAt(low), parameter.valueAt(high)),
            isAtLimit ? "it is at a limit of its range" : ""};
}

/// Places at which the times among the parameters suit the pace of the data, whatever the character's own.
std::vector<std::vector<double>> startsFor(std::span<const FreeParameter> free, const RatingStudy& study) {
    double span = 0;
    double count = 0;
    for (const Participant& person : study.people) {
        for (const Ratings& ratings : person.ratings) {
            span += ratings.times.empty() ? 0 : toSeconds(ratings.times.back());
            count += static_cast<double>(ratings.times.size() + person.events->events.size());
        }
    }
    const double longest = span / static_cast<double>(study.people.size() * study.rated.size());
    std::vector<std::vector<double>> starts;
    if (std::ranges::none_of(free, &FreeParameter::isTime) || span == 0)
        return starts;
    for (int power = -1; span / count * std::pow(3, power) < longest; ++power) {
        const double pace = span / count * std::pow(3, power);
        std::vector<double>& start = starts.emplace_back();
        for (const FreeParameter& one : free) {
            const double wanted = one.name.ends_with(".decay") ? pace : pace / 4;
            start.push_back(one.isTime ? one.placeOf(std::clamp(wanted, one.range.first, one.range.second)) : 0);
        }
    }
    return starts;
}

class Calibrator {
public:
    Calibrator(Calibration& result, const CalibrationPlan& plan) : _result(result), _study(*result.study) {
        _problem.pools = plan.pools && _study.people.size() > 2;
        std::size_t seenInAll = 0;
        for (const Participant& person : _study.people) {
            _variants.emplace_back(runFor(person, result.setting), result.free, _study.rated);
            CalibratedPerson& own = result.people.emplace_back(CalibratedPerson{person.name});
            std::vector<RatedSeries>& series = _problem.people.emplace_back();
            std::vector<Ratings>& seen = _seen.emplace_back(person.ratings);
            for (std::size_t level = 0; level < _study.rated.size(); ++level) {
                const std::size_t count = person.ratings[level].times.size();
                const auto kept = static_cast<std::size_t>(static_cast<double>(count) * (1 - plan.holdOut) + tolerance);
                seenInAll += own.seen.emplace_back(std::max(kept, std::min(count, fewestSeen)));
                seen[level].times.resize(own.seen.back());
                series.push_back(seriesOf(person.ratings[level], own.seen.back(), _study.rated[level]));
            }
        }
        if (seenInAll <= result.free.size() + 1)
            throw std::runtime_error(
                fmt::format("{} ratings are too few for {} free parameters", seenInAll, result.free.size()));
    }

    void fitEvents(const Progress& progress) {
        const std::vector<FreeParameter>& free = _result.free;
        for (const FreeParameter& one : free)
            _problem.ranges.emplace_back(one.placeOf(one.range.first), one.placeOf(one.range.second));
        _problem.starts = startsFor(free, _study);
        _problem.predict = [&](std::size_t person, std::span<const double> places) {
            std::vector<double> values(places.size());
            for (std::size_t k = 0; k < places.size(); ++k)
                values[k] = free[k].valueAt(places[k]);
            return _variants[person].play(values, _seen[person]);
        };
        const Pooled pooled = pool(_problem, progress);

        constexpr double vaguest = 0.6; // for a time, an interval that spans a factor of 35
        constexpr double leastOwnShare = 0.2;
        for (std::size_t k = 0; k < free.size(); ++k) {
            std::size_t determined = 0;
            for (const std::vector<Measured>& own : pooled.people)
                determined += own[k].error < vaguest ? 1 : 0;
            const bool isKnown =
                _problem.pools ? pooled.group[k].error < vaguest : 2 * determined > pooled.people.size();
            _result.group.estimates.push_back(calibratedFrom(pooled.group[k], free[k], isKnown));
            const double spread = free[k].unit * pooled.spreads[k];
            _result.spreads.push_back(free[k].isTime ? std::exp(spread) : spread);
            for (std::size_t person = 0; person < pooled.people.size(); ++person) {
                const Measured& own = pooled.people[person][k];
                Calibrated estimate = calibratedFrom(own, free[k], _problem.pools ? isKnown : own.error < vaguest);
                if (_problem.pools && estimate.doubt.empty() &&
                    own.error > pooled.spreads[k] * std::sqrt(1 - leastOwnShare))
                    estimate.doubt = borrowedFromGroup;
                _result.people[person].estimates.push_back(std::move(estimate));
            }
        }
        _result.noise = pooled.noise;
        for (std::size_t level = 0; level < _study.rated.size(); ++level)
            _result.noise[level].deviation *= std::abs(_study.rated[level].scale.to - _study.rated[level].scale.from);
        warnOfEntangled(pooled.inflations);
        if (!pooled.hasSettled)
            _result.warnings.emplace_back("the search had not settled when it ended; free fewer parameters, or give "
                                          "the character values that are nearer the data");
    }

    /// Without events, a half-life is how long the ratings' own ups and downs linger.
    void fitInertia(const Progress& progress) {
        const std::vector<FreeParameter>& free = _result.free;
        for (const FreeParameter& one : free) {
            _result.group.estimates.push_back({one.start, {}, "without events, the data do not determine it"});
            _result.spreads.push_back(one.isTime ? 1 : 0);
        }
        for (CalibratedPerson& person : _result.people)
            person.estimates = _result.group.estimates;
        const Character& character = *_result.setting.character;
        for (std::size_t level = 0; level < _study.rated.size(); ++level) {
            std::vector<RatedSeries> people;
            for (const std::vector<RatedSeries>& person : _problem.people)
                people.push_back(person[level]);
            const auto levels = static_cast<double>(_study.rated.size());
            const Inertia inertia =
                inertiaOf(people, _problem.pools, partOf(progress, level / levels, (level + 1) / levels));
            const std::string name = splitLevelName(_study.rated[level].level, character).first;
            if (const FreeParameter* decay = findNamed(free, name + ".decay"))
                takeHalfLives(inertia, decay - free.data());
            if (const FreeParameter* rest = findNamed(free, name + ".rest"))
                takeRests(inertia.means, rest - free.data());
        }
        _result.warnings.emplace_back("the data have no events, so each half-life is that of the ratings' own inertia; "
                                      "events would be one column of names, or of signed intensities");
    }

    void score(const Progress& progress) {
        inParallel(
            _study.people.size(), [this](std::size_t person, const Progress&) { scorePerson(person); }, progress);
        HeldOutErrors& all = _result.group.heldOut;
        const auto scored = static_cast<double>(
            std::ranges::count_if(_result.people, [](const CalibratedPerson& one) { return one.heldOut.ratings > 0; }));
        for (const CalibratedPerson& person : _result.people) {
            if (const HeldOutErrors& own = person.heldOut; own.ratings > 0)
                all = {all.ratings + own.ratings, all.character + own.character / scored, all.mean + own.mean / scored,
                       all.ar1 + own.ar1 / scored};
        }
    }

private:
    void warnOfEntangled(const std::vector<double>& inflations) {
        constexpr double mostInflation = 50; // an interval seven times as wide
        std::vector<std::string> names;
        for (std::size_t k = 0; k < inflations.size(); ++k) {
            if (!(inflations[k] > mostInflation))
                continue;
            names.push_back(_result.free[k].name);
            const auto doubt = [k](CalibratedPerson& whose) {
                if (whose.estimates[k].interval)
                    whose.estimates[k].doubt = "other parameters can make up for it";
            };
            doubt(_result.group);
            std::ranges::for_each(_result.people, doubt);
        }
        if (!names.empty())
            _result.warnings.push_back(fmt::format(
                "in these data, other parameters can make up for almost any change in {}; predictions hold, "
                "but interpret with care, or free fewer parameters",
                fmt::join(names, ", ")));
    }

    void takeHalfLives(const Inertia& inertia, std::size_t parameter) {
        const auto from = [&](const Quantiles& halfLife) -> Calibrated {
            constexpr double vaguest = 35;
            if (halfLife.high > vaguest * halfLife.low)
                return {halfLife.middle, {}, undetermined};
            if (halfLife.low < 2 * inertia.range.first)
                return {halfLife.middle, {}, "it is too short for the gaps between the ratings"};
            if (halfLife.high > inertia.range.second / 2)
                return {halfLife.middle, {}, "it is too long for the span of the ratings"};
            return {halfLife.middle, std::pair(halfLife.low, halfLife.high), {}};
        };
        _result.group.estimates[parameter] = from(inertia.group);
        _result.spreads[parameter] = std::exp(inertia.spread);
        for (std::size_t person = 0; person < _result.people.size(); ++person) {
            const Quantiles& own = inertia.people[person];
            Calibrated& estimate = _result.people[person].estimates[parameter] = from(own);
            if (_problem.pools && estimate.interval && std::log(own.high / own.low) > 3.5 * inertia.spread)
                estimate.doubt = borrowedFromGroup;
        }
    }

    void takeRests(const std::vector<Measured>& means, std::size_t parameter) {
        const std::pair range = _result.free[parameter].range;
        const FreeParameter byShare{.start = range.first, .unit = range.second - range.first, .range = range};
        std::vector<double> known;
        for (std::size_t person = 0; person < means.size(); ++person) {
            _result.people[person].estimates[parameter] =
                calibratedFrom(means[person], byShare, means[person].error < 0.3);
            if (means[person].error < HUGE_VAL)
                known.push_back(means[person].value);
        }
        _result.group.estimates[parameter] = _result.people.front().estimates[parameter];
        if (const auto count = static_cast<double>(known.size()); count > 1) {
            const double mean = std::reduce(known.begin(), known.end()) / count;
            const double variance =
                (std::inner_product(known.begin(), known.end(), known.begin(), 0.0) - count * mean * mean) /
                (count - 1);
            const double spread = std::sqrt(std::max(variance, 0.0));
            _result.group.estimates[parameter] =
                calibratedFrom({mean, spread / std::sqrt(count), count - 1}, byShare, true);
            _result.spreads[parameter] = spread * byShare.unit;
        }
    }

    void scorePerson(std::size_t person) {
        CalibratedPerson& own = _result.people[person];
        const std::vector<Ratings>& ratings = _study.people[person].ratings;
        const std::vector<double> shares = _variants[person].play(own.values(), ratings);
        auto share = shares.begin();
        HeldOutErrors& errors = own.heldOut;
        for (std::size_t level = 0; level < ratings.size(); ++level) {
            const RatingScale& scale = _study.rated[level].scale;
            const auto& [times, values] = ratings[level];
            std::vector<double>& fitted = own.fitted.emplace_back();
            for (std::size_t i = 0; i < times.size(); ++i)
                fitted.push_back(_result.expectedRating(level, *share++));
            const std::size_t seen = own.seen[level];
            if (seen == times.size())
                continue;
            const double mean = std::reduce(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(seen)) /
                                static_cast<double>(seen);
            const Wandering wandering = likeliestWandering(_problem.people[person][level]);
            const double centre = std::lerp(scale.from, scale.to, wandering.mean);
            for (std::size_t i = seen; i < times.size(); ++i, ++errors.ratings) {
                const double kept = std::exp2(toSeconds(times[i - 1] - times[i]) / wandering.halfLife);
                errors.character += std::pow(values[i] - fitted[i], 2);
                errors.mean += std::pow(values[i] - mean, 2);
                errors.ar1 += std::pow(values[i] - std::lerp(centre, values[i - 1], kept), 2);
            }
        }
        for (double* error : {&errors.character, &errors.mean, &errors.ar1})
            *error = std::sqrt(*error / static_cast<double>(std::max<std::size_t>(errors.ratings, 1)));
    }

    Calibration& _result;
    const RatingStudy& _study;
    PoolingProblem _problem;
    /// By person.
    std::deque<Variants> _variants;
    /// Only their times count.
    std::vector<std::vector<Ratings>> _seen;
};

/// A rating at its event's own time sees nothing of a stimulus that takes time to rise.
void warnOfOnsets(Calibration& result) {
    const RatingStudy& study = *result.study;
    const Character& character = *result.setting.character;
    for (std::size_t level = 0; level < study.rated.size(); ++level) {
        const Dimension* dimension =
            findNamed(character.dimensions, splitLevelName(study.rated[level].level, character).first);
        if (!dimension || dimension->envelope.onset == 0 || dimension->envelope.shape == Shape::Steady)
            continue;
        const Participant& first = study.people.front();
        if (std::ranges::any_of(first.events->events, [&](const Event& event) {
                return std::ranges::binary_search(first.ratings[level].times, event.at);
            }))
            result.warnings.push_back(fmt::format("{} takes {} s to rise, so a rating does not yet show the event of "
                                                  "its own row; give it an onset of 0 if it should",
                                                  inQuotes(dimension->name), dimension->envelope.onset));
    }
}

} // namespace

std::vector<double> CalibratedPerson::values() const {
    std::vector<double> all(estimates.size());
    std::ranges::transform(estimates, all.begin(), &Calibrated::value);
    return all;
}

RunSpec runFor(const Participant& person, RunSpec setting) {
    setting.script = person.events;
    setting.duration = 1;
    for (const Ratings& ratings : person.ratings)
        setting.duration = std::max(setting.duration, ratings.times.empty() ? 0 : ratings.times.back());
    return setting;
}

double Calibration::expectedRating(std::size_t level, double share) const {
    const RatingScale& scale = study->rated[level].scale;
    if (const double deviation = noise.empty() ? 0 : noise[level].deviation / std::abs(scale.to - scale.from);
        deviation > 0) {
        const auto meanPast = [deviation](double margin) {
            const double z = margin / deviation;
            return deviation * std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi) -
                   margin * std::erfc(z / std::numbers::sqrt2) / 2;
        };
        share += meanPast(share) - meanPast(1 - share);
    }
    return std::lerp(scale.from, scale.to, share);
}

RunSpec Calibration::runOf(std::optional<std::size_t> person) const {
    RunSpec spec = runFor(study->people[person.value_or(0)], setting);
    const auto character = std::make_shared<Character>(*setting.character);
    const std::vector<Parameter> parameters = parametersOf(*character);
    for (std::size_t k = 0; k < free.size(); ++k)
        *parameters[free[k].number].value = (person ? people[*person] : group).estimates[k].value;
    spec.character = character;
    return spec;
}

Calibration calibrate(std::shared_ptr<const Character> character, std::shared_ptr<const RatingStudy> study,
                      const CalibrationPlan& plan, const Progress& progress) {
    const std::vector<std::string> names = plan.free.empty() ? usuallyFree(*character, *study) : plan.free;
    if (names.empty() || names.size() > limits::freeParameters)
        throw std::runtime_error(
            fmt::format("{} parameters are free; name from 1 to {}", names.size(), limits::freeParameters));
    if (study->people.empty() || study->people.size() > limits::participants)
        throw std::runtime_error(
            fmt::format("the data are of {} people; the limit is {}", study->people.size(), limits::participants));
    std::vector<FreeParameter> free = freeParameters(*character, names);
    Calibration result{{std::move(character), nullptr, plan.preset}, std::move(study), std::move(free)};
    Calibrator calibrator(result, plan);
    if (result.study->hasEvents() || !plan.preset.empty())
        calibrator.fitEvents(partOf(progress, 0, 0.95));
    else
        calibrator.fitInertia(partOf(progress, 0, 0.95));
    calibrator.score(partOf(progress, 0.95, 1));
    warnOfOnsets(result);
    return result;
}

} // namespace durative
