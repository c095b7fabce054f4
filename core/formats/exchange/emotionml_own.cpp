#include "core/formats/exchange/emotionml_own.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/model/events.h"

namespace durative::emotionml {
namespace {

/// One for each member of an event, under the first name that a kind gives it.
const std::vector<Field>& allDetails() {
    static const std::vector<Field> all = [] {
        std::vector<Field> found;
        for (const EventSpec& spec : eventSpecs())
            for (const Field& detail : spec.details)
                if (std::ranges::count(found, detail.eventMember, &Field::eventMember) == 0)
                    found.push_back(detail);
        return found;
    }();
    return all;
}

XmlNode withDetails(XmlNode element, const Event& event) {
    for (const Field& detail : allDetails())
        if (std::optional<std::string> text = attributeOf(event, detail))
            element.setAttribute(detail.name, std::move(*text));
    return element;
}

} // namespace

XmlNode detailsXml(const Event& event) {
    XmlNode element = withDetails({.text = "durative:event"}, event);
    if (const Micros belowAMillisecond = event.at % 1000; belowAMillisecond != 0)
        element.setAttribute("microseconds", std::to_string(belowAMillisecond));
    return element;
}

void readDetails(const XmlNode& element, Event& event) {
    for (const Field& detail : allDetails()) {
        if (const auto* text = std::get_if<std::string Event::*>(&detail.eventMember))
            event.** text = textOf(element, detail.name);
        else if (detail.type == FieldType::Flag)
            setNumber(event, detail, element.isTrue(detail.name) ? 1 : 0);
        else if (const std::optional<double> number = parseNumber(textOf(element, detail.name)))
            setNumber(event, detail, std::clamp(*number, detail.min, detail.max));
    }
    event.at = std::llround(std::clamp(parseNumber(textOf(element, "microseconds")).value_or(0), 0.0, 999.0));
}

XmlNode givenXml(const Event& event) {
    return withDetails({.text = "durative:given",
                        .attributes = {{"at", formatTime(event.at)},
                                       {"kind", specOf(event.kind).key()},
                                       {"name", event.name},
                                       {"value", formatNumber(event.value)}}},
                       event);
}

Event readGiven(const XmlNode& element, Remarks& remarks) {
    const auto kind = std::ranges::find(eventSpecs(), textOf(element, "kind"), &EventSpec::key);
    const double at = parseNumber(textOf(element, "at")).value_or(-1);
    const std::optional<double> value = parseNumber(textOf(element, "value"));
    if (kind == eventSpecs().end() || at < 0 || at > limits::magnitude || !value || *value < kind->value.min ||
        *value > kind->value.max) {
        remarks.error(element.origin, "<given> has no kind, time or value that can be read; export the run again");
        return {};
    }
    Event event{.kind = kind->kind, .name = textOf(element, "name"), .value = *value, .origin = element.origin};
    readDetails(element, event);
    event.at = toMicros(at);
    return event;
}

} // namespace durative::emotionml
