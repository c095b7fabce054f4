#include "core/analysis/calibrate/variants.h"

#include "core/base/limits.h"

#include <fmt/format.h>

#include <set>

namespace durative {
namespace {

double unitOf(const Parameter& parameter, const Character& character) {
    const Place& place = parameter.place;
    if (place.trait)
        return 0.5;
    const auto rangeOf = [](const Dimension& dimension) { return dimension.max - dimension.min; };
    if (!place.filter)
        return std::max(rangeOf(*place.dimension) / 2, place.effect ? std::abs(*parameter.value) : 0);
    const bool isOfSlope = place.influence ? place.influence->on == SigmoidPart::Slope : parameter.field == "slope";
    const Dimension* from = place.influence ? findNamed(character.dimensions, place.influence->from) : nullptr;
    return (isOfSlope ? 8 : 1) * (from ? 2 / rangeOf(*from) : 0.75);
}

/// Someone whom a run never meets is a stranger, towards whom all is at rest.
std::vector<LevelId> ratedLevelsIn(const Run& run, std::span<const RatedLevel> rated) {
    LevelNames names = run.names();
    std::vector<LevelId> levels;
    for (const RatedLevel& one : rated) {
        names.targetNamed(splitLevelName(one.level, *run.character).second);
        const std::optional<LevelId> found = names.find(one.level);
        levels.push_back(found ? *found : names.require(one.level));
    }
    return levels;
}

} // namespace

double FreeParameter::valueAt(double place) const {
    return std::clamp(isTime ? start * std::exp(unit * place) : start + unit * place, range.first, range.second);
}

double FreeParameter::placeOf(double value) const {
    return (isTime ? std::log(value / start) : value - start) / unit;
}

std::vector<FreeParameter> freeParameters(Character character, const std::vector<std::string>& names) {
    constexpr double shortestTime = 1e-4;
    const std::vector<NamedParameter> all = namedParametersOf(character);
    std::vector<FreeParameter> free;
    for (const std::string& name : names) {
        const NamedParameter& named = parameterNamed(all, name);
        if (findNamed(free, name))
            throw std::runtime_error(fmt::format("the parameter {} is given twice", inQuotes(name)));
        FreeParameter one{name,
                          named.number,
                          named.parameter.row->type == FieldType::Seconds,
                          *named.parameter.value,
                          unitOf(named.parameter, character),
                          named.parameter.range()};
        if (one.isTime) {
            one.unit = 1.5;
            one.range = {shortestTime, limits::magnitude};
            one.start = std::clamp(one.start, shortestTime, limits::magnitude);
        }
        free.push_back(std::move(one));
    }
    return free;
}

std::vector<std::string> usuallyFree(Character character, const RatingStudy& study) {
    std::set<std::string_view> impulses;
    for (const Participant& person : study.people)
        for (const Event& event : person.events->events)
            impulses.insert(event.name);
    const auto isReached = [&](const Effect& effect) {
        return std::ranges::any_of(character.impulses, [&](const Impulse& impulse) {
            return impulses.contains(impulse.name) &&
                   (effect.valence ? effect.valence == impulse.valence : effect.impulse == impulse.name);
        });
    };
    std::vector<std::string> names;
    for (const NamedParameter& named : namedParametersOf(character)) {
        const Place& place = named.parameter.place;
        const std::string_view field = named.parameter.field;
        const bool isRated = place.dimension && std::ranges::any_of(study.rated, [&](const RatedLevel& rated) {
                                 return splitLevelName(rated.level, character).first == place.dimension->name;
                             });
        if (isRated && !place.filter && (place.effect ? isReached(*place.effect) : field == "rest" || field == "decay"))
            names.push_back(named.name);
    }
    return names;
}

Variants::Variants(RunSpec spec, std::span<const FreeParameter> free, std::span<const RatedLevel> rated)
    : _spec(std::move(spec)), _rated(rated), _network(*_spec.character) {
    _network.scripts = {};
    const std::vector<Parameter> parameters = parametersOf(_network);
    for (const FreeParameter& one : free)
        _values.push_back(parameters[one.number].value);
    Run run = durative::play(_spec);
    _levels = ratedLevelsIn(run, rated);
    if (!_network.mind.acts())
        _triggers = std::move(run.triggers);
}

std::vector<double> Variants::play(std::span<const double> values, std::span<const Ratings> times) {
    for (std::size_t k = 0; k < values.size(); ++k)
        *_values[k] = values[k];
    _spec.variant = compile(_network);
    std::optional<Run> lived;
    if (!_triggers)
        _levels = ratedLevelsIn(lived.emplace(durative::play(_spec)), _rated);
    std::vector<double> shares;
    for (std::size_t series = 0; series < times.size(); ++series) {
        Player player = _triggers ? Player{State(_spec.variant), *_triggers} : lived->player();
        const Network::Node& node = _spec.variant->nodeOf(_levels[series]);
        for (const Micros time : times[series].times) {
            player.playTo(time);
            shares.push_back((player.state.level(_levels[series]) - node.min) / (node.max - node.min));
        }
    }
    return shares;
}

} // namespace durative
