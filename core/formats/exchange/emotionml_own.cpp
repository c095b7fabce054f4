#include "core/formats/exchange/emotionml_own.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"

namespace durative::emotionml {
namespace {

/// By `EventKind`.
constexpr std::array<std::string_view, 11> givenKinds{
    "impulse",      "set",  "hear",    "goal-likelihood", "goal-outcome", "step-probability",
    "step-outcome", "fact", "present", "interrupt",       "forget"};

XmlNode withDetails(XmlNode element, const Event& event) {
    for (const auto& [name, text] :
         {std::pair{"label", &event.label}, {"cause", &event.cause}, {"target", &event.target}})
        if (!text->empty())
            element.setAttribute(name, *text);
    if (event.valence)
        element.setAttribute("valence", std::to_string(*event.valence));
    if (event.over > 0)
        element.setAttribute("over", formatNumber(event.over));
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
    event.label = textOf(element, "label");
    event.cause = textOf(element, "cause");
    event.target = textOf(element, "target");
    event.at = std::llround(std::clamp(parseNumber(textOf(element, "microseconds")).value_or(0), 0.0, 999.0));
    event.over = parseNumber(textOf(element, "over")).value_or(0);
    if (const std::optional<double> valence = parseNumber(textOf(element, "valence")))
        event.valence = (*valence > 0) - (*valence < 0);
}

XmlNode givenXml(const Event& event) {
    return withDetails({.text = "durative:given",
                        .attributes = {{"at", formatTime(event.at)},
                                       {"kind", std::string(givenKinds.at(static_cast<std::size_t>(event.kind)))},
                                       {"name", event.name},
                                       {"value", formatNumber(event.value)}}},
                       event);
}

Event readGiven(const XmlNode& element, Remarks& remarks) {
    const auto* kind = std::ranges::find(givenKinds, textOf(element, "kind"));
    const double at = parseNumber(textOf(element, "at")).value_or(-1);
    const std::optional<double> value = parseNumber(textOf(element, "value"));
    if (kind == givenKinds.end() || at < 0 || at > limits::magnitude || !value) {
        remarks.error(element.origin, "<given> has no kind, time or value that can be read; export the run again");
        return {};
    }
    Event event{.kind = static_cast<EventKind>(kind - givenKinds.begin()),
                .name = textOf(element, "name"),
                .value = *value,
                .origin = element.origin};
    readDetails(element, event);
    event.at = toMicros(at);
    return event;
}

std::string textOf(const XmlNode& element, std::string_view attribute) {
    const std::string* value = element.attribute(attribute);
    return value ? *value : std::string();
}

} // namespace durative::emotionml
