#include "core/model/parameters.h"

#include "core/base/text_parts.h"
#include "core/model/advice.h"

#include <fmt/format.h>

namespace durative {
namespace {

template <class Element>
void listOwn(Element& element, ElementType type, const Place& place, std::vector<Parameter>& all) {
    for (const Field& field : specOf(type).fields)
        if (const ParameterSpec* spec = field.parameter ? &*field.parameter : nullptr;
            spec && (!spec->onlyFires || place.dimension->threshold))
            all.push_back({place, &std::get<NumberIn<Element>>(spec->member)(element), field.name, &field, spec});
}

void listEffect(const Dimension& dimension, Effect& effect, std::vector<Parameter>& all) {
    listOwn(effect, ElementType::Effect, {&dimension, &effect}, all);
    for (Filter& filter : effect.filters) {
        listOwn(filter, ElementType::Filter, {&dimension, &effect, &filter}, all);
        for (Influence& influence : filter.influences)
            if (!influence.muted)
                listOwn(influence, ElementType::Influence, {&dimension, &effect, &filter, &influence}, all);
    }
}

} // namespace

Origin Parameter::origin() const {
    if (place.trait)
        return place.trait->origin;
    return place.influence ? place.influence->origin
           : place.filter  ? place.filter->origin
           : place.effect  ? place.effect->origin
                           : place.dimension->origin;
}

bool Parameter::isLocked() const {
    return durative::isLocked(place, field);
}

std::string Parameter::title() const {
    if (place.trait)
        return "the trait " + place.trait->name;
    if (!place.effect)
        return fmt::format("{}: {}", place.dimension->name, row->label());
    std::string text = fmt::format("{} → {}: ", describeSource(*place.effect), place.dimension->name);
    if (place.filter && place.filter->on != FilterTarget::Peak)
        text += fmt::format("{} filter, ", nameOf(place.filter->on));
    if (place.influence)
        return text + fmt::format("influence of {} on {}{}", place.influence->from, nameOf(place.influence->on),
                                  field == "gain" ? "" : fmt::format(", {}", field));
    return text + std::string(field);
}

std::pair<double, double> Parameter::range() const {
    constexpr double leastHalfLife = 1e-6;
    if (field == "rest")
        return {place.dimension->min, place.dimension->max};
    return {row->excludesMin ? row->min + leastHalfLife : row->min, row->max};
}

std::vector<Parameter> parametersOf(Character& character) {
    std::vector<Parameter> all;
    for (Dimension& dimension : character.dimensions) {
        listOwn(dimension, ElementType::Dimension, {&dimension}, all);
        for (Effect& effect : dimension.effects)
            if (!effect.muted)
                listEffect(dimension, effect, all);
    }
    for (Trait& trait : character.traits)
        listOwn(trait, ElementType::Trait, {.trait = &trait}, all);
    return all;
}

std::vector<std::string_view> parameterFields(ElementType type) {
    std::vector<std::string_view> names = specOf(type).shownFields();
    std::erase_if(names, [type](std::string_view name) { return !specOf(type).field(name)->parameter; });
    return names;
}

Locks parseLocks(std::string_view text) {
    Locks locks;
    for (const std::string_view word : piecesBetween(", \t\n\v\f\r", text)) {
        if (word == "true" || word == "1")
            locks.all = true;
        else if (word != "false" && word != "0")
            locks.fields.emplace_back(word);
    }
    return locks;
}

bool isLocked(const Place& place, std::string_view field) {
    const Locks* innermost = nullptr;
    const auto locksAll = [&innermost](const auto* element) {
        innermost = element ? &element->locks : innermost;
        return element && element->locks.all;
    };
    return locksAll(place.trait) || locksAll(place.dimension) || locksAll(place.effect) || locksAll(place.filter) ||
           locksAll(place.influence) || (innermost && std::ranges::count(innermost->fields, field) > 0);
}

} // namespace durative
