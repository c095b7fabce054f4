#include "core/model/parameter_names.h"

#include <fmt/format.h>

#include <unordered_map>

namespace durative {
namespace {

std::string sourceName(const Effect& effect) {
    if (!effect.valence)
        return effect.impulse;
    return fmt::format("valence{}{}", *effect.valence > 0 ? "+" : "", *effect.valence);
}

std::string plainName(const Parameter& parameter) {
    const Place& place = parameter.place;
    if (place.trait)
        return place.trait->name + ".value";
    std::string name = place.dimension->name;
    if (place.effect)
        name = fmt::format("{}/{}", sourceName(*place.effect), name);
    if (place.filter)
        name += fmt::format(".{}", nameOf(place.filter->on));
    if (place.influence)
        name += fmt::format(".{}.{}", nameOf(place.influence->on), place.influence->from);
    return place.influence && parameter.field == "gain" ? name : fmt::format("{}.{}", name, parameter.field);
}

} // namespace

std::vector<NamedParameter> namedParametersOf(Character& character) {
    std::vector<NamedParameter> all;
    std::unordered_map<std::string, int> uses;
    for (const Parameter& parameter : parametersOf(character)) {
        std::string name = plainName(parameter);
        if (const int use = ++uses[name]; use > 1)
            name += fmt::format("#{}", use);
        all.push_back({std::move(name), all.size(), parameter});
    }
    return all;
}

const NamedParameter& parameterNamed(const std::vector<NamedParameter>& parameters, std::string_view name) {
    if (const NamedParameter* found = findNamed(parameters, name))
        return *found;
    throw std::runtime_error(
        fmt::format("unknown parameter {}{}", inQuotes(name),
                    advice(name, namesOf(parameters), "'durative sweep CHARACTER --parameters' lists them")));
}

bool isInSeconds(std::string_view name) {
    const std::string_view last = name.substr(name.rfind('.') + 1);
    return std::ranges::any_of(elementSpecs(), [last](const ElementSpec& spec) {
        const Field* field = spec.field(last.substr(0, last.find('#')));
        return field && field->parameter && field->type == FieldType::Seconds;
    });
}

void requireAllowed(const NamedParameter& named, double value) {
    const Place& place = named.parameter.place;
    Field field = *named.parameter.row;
    if (field.name == "rest") {
        field.min = place.dimension->min;
        field.max = place.dimension->max;
    }
    if (!std::isfinite(value) || value < field.min || value > field.max || (field.excludesMin && value == field.min))
        throw std::runtime_error(fmt::format("{} cannot be {}; give a number {} {} up to {}", inQuotes(named.name),
                                             value, field.excludesMin ? "above" : "from", field.min, field.max));
}

} // namespace durative
