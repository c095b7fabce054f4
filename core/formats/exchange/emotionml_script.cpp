#include "core/formats/exchange/emotionml_script.h"

#include "core/base/limits.h"
#include "core/document/xml/character_xml.h"
#include "core/formats/exchange/emotionml_timing.h"

#include <fmt/format.h>

namespace durative {
namespace {

using emotionml::Descriptor;
using emotionml::Emotion;

bool isBareCategory(const Descriptor& descriptor) {
    return descriptor.tag == "category" && !descriptor.value && descriptor.samples.empty();
}

/// The dimension that tells how strong an emotion's categories are, where one of them needs it.
const Descriptor* sharedIntensity(const Emotion& emotion) {
    const auto& all = emotion.descriptors;
    const auto found = std::ranges::find_if(
        all, [](const Descriptor& each) { return each.tag == "dimension" && each.name == "intensity"; });
    return found != all.end() && std::ranges::any_of(all, isBareCategory) ? &*found : nullptr;
}

class EventMaker {
public:
    EventMaker(const Character* character, const NameMap& names, Remarks& remarks)
        : _character(character), _names(names), _remarks(remarks), _impulses(impulseNames(character)),
          _dimensions(character ? namesOf(character->dimensions) : std::vector<std::string_view>()) {}

    void add(const Emotion& emotion, double start) {
        if (emotion.isResult)
            return _remarks.warning(emotion.common.origin,
                                    "the levels of the exported run are left out, since its events give them again");
        if (emotion.timing.statesEnd())
            _remarks.warning(emotion.common.origin,
                             "the emotion's end is left out, since the character decides how long it lasts");
        _start = start;
        const Descriptor* intensity = sharedIntensity(emotion);
        for (const Descriptor& descriptor : emotion.descriptors) {
            if (descriptor.tag != "dimension")
                addImpulses(emotion.common, descriptor,
                            isBareCategory(descriptor) && intensity ? *intensity : descriptor);
            else if (&descriptor != intensity)
                addSets(emotion.common, descriptor);
        }
    }

    std::vector<Event> takeEvents() { return std::move(_events); }

private:
    /// Empty where the descriptor is left out.
    std::string nameFor(const Descriptor& descriptor, const std::vector<std::string_view>& choices) {
        const std::string& given = descriptor.original ? descriptor.original->name : descriptor.name;
        if (const auto mapped = _names.find(given); mapped != _names.end()) {
            if (mapped->second.empty())
                _remarks.warning(descriptor.origin, fmt::format("{} is skipped, as the mapping says", inQuotes(given)));
            return mapped->second;
        }
        if (descriptor.original && !_character)
            return given;
        const std::string_view found =
            descriptor.tag == "category" ? impulseForEmotion(given, choices) : spelledLike(given, choices);
        if (found.empty())
            _remarks.warning(
                descriptor.origin,
                fmt::format("the {} {} is left out; to keep it, map it or give a character with {} of that name",
                            descriptor.tag, inQuotes(given),
                            descriptor.tag == "dimension" ? "a dimension" : "an impulse"));
        else if (!sameInAnyCase(found, given) && big6Name(found) != given)
            _remarks.warning(descriptor.origin, fmt::format("{} is played as {}", inQuotes(given), inQuotes(found)));
        return std::string(found);
    }

    void addEvent(Event event, double delay, double value) {
        if (!(_start + delay <= limits::magnitude))
            return _remarks.error(event.origin,
                                  "the emotion comes later than the limit of 1e9 s; check its times and rate");
        if (_events.size() == limits::events)
            return _remarks.error(event.origin,
                                  fmt::format("more than the limit of {} events; split the file", limits::events));
        event.at += toMicros(_start + delay);
        event.value = value;
        _events.push_back(std::move(event));
    }

    void addImpulses(Event event, const Descriptor& descriptor, const Descriptor& strength) {
        event.origin = descriptor.origin;
        event.name = nameFor(descriptor, _impulses);
        const std::vector<double>& samples = strength.samples;
        if (event.name.empty())
            return;
        if (samples.empty())
            return addEvent(std::move(event), 0, strength.value.value_or(1));
        // A trace is a level, and impulses add up: one for each sample would pile far above it.
        _remarks.warning(descriptor.origin,
                         "a trace becomes an impulse for each climb, as strong as the climb is high");
        for (std::size_t first = 0; first < samples.size(); ++first) {
            const double foot = first == 0 ? 0 : samples[first - 1];
            if (samples[first] <= foot)
                continue;
            std::size_t top = first;
            while (top + 1 < samples.size() && samples[top + 1] >= samples[top])
                ++top;
            addEvent(event, static_cast<double>(first) / strength.rateHz, samples[top] - foot);
            first = top;
        }
    }

    void addSets(const Event& common, const Descriptor& descriptor) {
        Event event{.kind = EventKind::Set,
                    .at = common.at,
                    .name = nameFor(descriptor, _dimensions),
                    .label = common.label,
                    .cause = common.cause,
                    .origin = descriptor.origin,
                    .over = common.over};
        if (event.name.empty())
            return;
        emotionml::Original range = descriptor.original.value_or(emotionml::Original());
        const Dimension* own = _character ? findNamed(_character->dimensions, event.name) : nullptr;
        if (own)
            range = {own->name, own->min, own->max};
        if (own ? own->isDirected : descriptor.original.has_value())
            event.target = common.target;
        if (descriptor.value)
            addEvent(event, 0, std::lerp(range.min, range.max, *descriptor.value));
        for (std::size_t i = 0; i < descriptor.samples.size(); ++i)
            addEvent(event, static_cast<double>(i) / descriptor.rateHz,
                     std::lerp(range.min, range.max, descriptor.samples[i]));
    }

    const Character* _character;
    const NameMap& _names;
    Remarks& _remarks;
    std::vector<std::string_view> _impulses;
    std::vector<std::string_view> _dimensions;
    /// Of the emotion being added, in seconds.
    double _start = 0;
    std::vector<Event> _events;
};

/// A character with a mind would feel twice what a mind made, if it were given that too. And no emotion ends a hold.
bool playsWhatWasGiven(const Script& given, const Character& character) {
    if (!character.mind.acts() && std::ranges::none_of(given.events, &Event::held))
        return false;
    Diagnostics diagnostics;
    readScript({.type = XmlNode::Type::Document, .children = {toXml(given)}}, character, diagnostics);
    return !diagnostics.hasErrors();
}

} // namespace

Script scriptFromEmotionMl(XmlNode document, const Character* character, const NameMap& names,
                           Diagnostics& diagnostics) {
    const Origin origin = rootElement(document).origin;
    Remarks ofFile;
    const emotionml::Document read = emotionml::readDocument(std::move(document), ofFile);
    ofFile.reportTo(diagnostics);
    if (diagnostics.hasErrors())
        return {};

    Script script{.name = read.scriptName,
                  .statedDuration = read.duration,
                  .events = read.given.value_or(std::vector<Event>()),
                  .origin = origin};
    if (read.given && names.empty() && (!character || playsWhatWasGiven(script, *character))) {
        if (character ? character->mind.acts() : std::ranges::none_of(script.events, &Event::held))
            diagnostics.warning(origin,
                                "the emotions are left out, since the mind makes them again from what it was given");
        if (read.isGivenInPart)
            diagnostics.warning(origin, "the levels may differ: the exported run also depended on its preset, on kept "
                                        "memories or on impulses inside spoken lines");
        return script;
    }

    Remarks remarks;
    const std::vector<double> starts = emotionml::startTimes(read.emotions, remarks);
    EventMaker maker(character, names, remarks);
    for (std::size_t i = 0; i < starts.size(); ++i)
        maker.add(read.emotions[i], starts[i]);
    remarks.reportTo(diagnostics);

    script.events = maker.takeEvents();
    std::ranges::stable_sort(script.events, {}, &Event::at);
    return script;
}

} // namespace durative
