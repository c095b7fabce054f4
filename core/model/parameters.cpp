#include "core/model/parameters.h"

#include "core/model/advice.h"

#include <fmt/format.h>

#include <sstream>

namespace durative {
namespace {

void listEffect(const Dimension& dimension, Effect& effect, std::vector<Parameter>& all) {
    all.push_back({{&dimension, &effect}, &effect.gain, "gain"});
    for (Filter& filter : effect.filters) {
        for (const SigmoidPart part : {SigmoidPart::Low, SigmoidPart::High, SigmoidPart::Midpoint, SigmoidPart::Slope})
            all.push_back({{&dimension, &effect, &filter}, &filter.sigmoid[part], nameOf(part)});
        for (Influence& influence : filter.influences)
            if (!influence.muted)
                all.push_back({{&dimension, &effect, &filter, &influence}, &influence.gain, "gain"});
    }
}

} // namespace

Origin Parameter::origin() const {
    return place.influence ? place.influence->origin
           : place.filter  ? place.filter->origin
           : place.effect  ? place.effect->origin
                           : place.dimension->origin;
}

bool Parameter::isLocked() const {
    return durative::isLocked(place, field);
}

std::string Parameter::title() const {
    if (!place.effect)
        return fmt::format("{}: {}", place.dimension->name, specOf(ElementType::Dimension).field(field)->label());
    std::string text = fmt::format("{} → {}: ", describeSource(*place.effect), place.dimension->name);
    if (place.filter && place.filter->on != FilterTarget::Peak)
        text += fmt::format("{} filter, ", nameOf(place.filter->on));
    if (place.influence)
        return text + fmt::format("influence of {} on {}", place.influence->from, nameOf(place.influence->on));
    return text + std::string(field);
}

std::vector<Parameter> parametersOf(Character& character) {
    std::vector<Parameter> all;
    for (Dimension& dimension : character.dimensions) {
        const Place place{&dimension};
        all.insert(all.end(), {{place, &dimension.rest, "rest"},
                               {place, &dimension.envelope.onset, "onset"},
                               {place, &dimension.envelope.sustain, "sustain"},
                               {place, &dimension.envelope.decay, "decay"}});
        if (dimension.threshold)
            all.insert(all.end(),
                       {{place, &*dimension.threshold, "threshold"}, {place, &dimension.refractory, "refractory"}});
        for (Effect& effect : dimension.effects)
            if (!effect.muted)
                listEffect(dimension, effect, all);
    }
    return all;
}

const std::vector<std::string_view>& parameterFields(ElementType type) {
    static const std::vector<std::string_view> none;
    static const std::vector<std::string_view> gain{"gain"};
    static const std::vector<std::string_view> ofDimension{"rest",  "onset",     "sustain",
                                                           "decay", "threshold", "refractory"};
    if (type == ElementType::Filter)
        return specOf(ElementType::Influence).field("on")->choices;
    return type == ElementType::Dimension                                  ? ofDimension
           : type == ElementType::Effect || type == ElementType::Influence ? gain
                                                                           : none;
}

Locks parseLocks(std::string_view text) {
    Locks locks;
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    std::istringstream words(spaced);
    for (std::string word; words >> word;) {
        if (word == "true" || word == "1")
            locks.all = true;
        else if (word != "false" && word != "0")
            locks.fields.push_back(word);
    }
    return locks;
}

bool isLocked(const Place& place, std::string_view field) {
    const Locks* innermost = nullptr;
    const auto locksAll = [&innermost](const auto* element) {
        innermost = element ? &element->locks : innermost;
        return element && element->locks.all;
    };
    return locksAll(place.dimension) || locksAll(place.effect) || locksAll(place.filter) || locksAll(place.influence) ||
           (innermost && std::ranges::count(innermost->fields, field) > 0);
}

} // namespace durative
