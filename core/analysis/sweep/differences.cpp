#include "core/analysis/sweep/differences.h"

#include "core/analysis/sweep/measures.h"
#include "core/base/numbers.h"
#include "core/model/parameter_names.h"

#include <unordered_map>

namespace durative {
namespace {

/// With no `otherValue`.
std::vector<ParameterDifference> spelledValues(Character& character) {
    std::vector<ParameterDifference> all;
    for (const NamedParameter& named : namedParametersOf(character))
        all.push_back({named.name, *named.parameter.value >= endless ? "never" : formatNumber(*named.parameter.value)});
    const auto& shapes = specOf(ElementType::Dimension).field("shape")->choices;
    for (const Dimension& dimension : character.dimensions) {
        all.push_back({dimension.name + ".min", formatNumber(dimension.min)});
        all.push_back({dimension.name + ".max", formatNumber(dimension.max)});
        all.push_back(
            {dimension.name + ".shape", std::string(shapes[static_cast<std::size_t>(dimension.envelope.shape)])});
    }
    for (const Impulse& impulse : character.impulses) {
        all.push_back({impulse.name + ".valence", std::to_string(impulse.valence)});
        all.push_back({impulse.name + ".habituation", formatNumber(impulse.habituation)});
        all.push_back(
            {impulse.name + ".recovery", impulse.recovery >= endless ? "never" : formatNumber(impulse.recovery)});
    }
    for (const Person& person : character.people)
        for (const PersonalRest& rest : person.rests)
            all.push_back({levelName(rest.dimension, person.name) + ".rest", formatNumber(rest.level)});
    return all;
}

/// Before and after any jump at a time that the curve covers.
std::pair<double, double> levelsAround(const Curve& curve, Micros time) {
    const auto first = std::ranges::lower_bound(curve, time, {}, &CurvePoint::at);
    if (first->at == time)
        return {first->level, std::prev(std::ranges::upper_bound(curve, time, {}, &CurvePoint::at))->level};
    const double level = levelBetween(*std::prev(first), *first, time);
    return {level, level};
}

} // namespace

std::vector<ParameterDifference> parametersThatDiffer(Character character, Character other) {
    std::vector<ParameterDifference> all = spelledValues(character);
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < all.size(); ++i)
        places.emplace(all[i].name, i);
    for (const ParameterDifference& its : spelledValues(other)) {
        if (const auto place = places.find(its.name); place != places.end())
            all[place->second].otherValue = its.value;
        else
            all.push_back({its.name, {}, its.value});
    }
    std::erase_if(all, [](const ParameterDifference& pair) { return pair.value == pair.otherValue; });
    return all;
}

Curve differenceOf(const Curve& curve, const Curve& other) {
    if (curve.empty() || other.empty())
        return {};
    const Micros from = std::max(curve.front().at, other.front().at);
    const Micros to = std::min(curve.back().at, other.back().at);
    Curve both;
    std::ranges::merge(curve, other, std::back_inserter(both), {}, &CurvePoint::at, &CurvePoint::at);
    Curve difference;
    for (const CurvePoint& point : between<CurvePoint>(both, from, to)) {
        if (!difference.empty() && difference.back().at == point.at)
            continue;
        const auto [before, after] = levelsAround(curve, point.at);
        const auto [otherBefore, otherAfter] = levelsAround(other, point.at);
        difference.push_back({point.at, otherBefore - before});
        if (otherAfter - after != otherBefore - before)
            difference.push_back({point.at, otherAfter - after});
    }
    return difference;
}

} // namespace durative
