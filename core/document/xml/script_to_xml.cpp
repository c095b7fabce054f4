#include "core/base/numbers.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/mind_xml.h"
#include "core/model/events.h"

namespace durative {
namespace {

void setUnlessDefault(XmlNode& element, std::string_view name, std::optional<double> value,
                      std::optional<double> fallback = {}) {
    if (value && value != fallback)
        element.setAttribute(name, formatNumber(*value));
}

} // namespace

XmlNode toXml(const Event& event) {
    const EventSpec& spec = specOf(event.kind);
    XmlNode element{.text = std::string(spec.tag), .attributes = {{"at", formatTime(event.at)}}};
    const auto write = [&](const Field& field) {
        if (std::optional<std::string> text = attributeOf(event, field))
            element.attributes.push_back({std::string(field.name), std::move(*text)});
    };
    write(spec.name);
    write(spec.value);
    std::ranges::for_each(spec.details, write);
    return element;
}

XmlNode toXml(const Expectation& expectation) {
    XmlNode element{.text = "expect"};
    element.setUnlessEmpty("preset", expectation.preset);
    element.setAttribute("at", formatTime(expectation.at));
    if (expectation.state.empty())
        element.setAttribute(expectation.fires ? "activation" : "dimension", expectation.dimension);
    else
        element.setAttribute("state", expectation.state);
    element.setUnlessEmpty("target", expectation.target);
    if (!expectation.holds)
        element.setAttribute("holds", "false");
    if (expectation.fires)
        element.setAttribute("fires", *expectation.fires ? "true" : "false");
    setUnlessDefault(element, "min", expectation.min);
    setUnlessDefault(element, "max", expectation.max);
    return element;
}

XmlNode toXml(const MindExpectation& expectation) {
    XmlNode element{.text = "expect"};
    element.setUnlessEmpty("preset", expectation.preset);
    element.setAttribute("at", formatTime(expectation.at));
    element.setAttribute(mindExpectationAttributes[static_cast<std::size_t>(expectation.kind)], expectation.name);
    element.setUnlessEmpty("target", expectation.target);
    setUnlessDefault(element, "min", expectation.min);
    setUnlessDefault(element, "max", expectation.max);
    if (!expectation.holds)
        element.setAttribute("holds", "false");
    return element;
}

XmlNode toXml(const ExpressionUnit& unit) {
    XmlNode element{.text = "unit", .attributes = {{"au", std::to_string(unit.actionUnit)}}};
    if (unit.side != Side::Both)
        element.setAttribute("side", std::string(nameOf(unit.side)));
    setUnlessDefault(element, "weight", unit.weight, 1);
    return element;
}

XmlNode toXml(const HeldPose& pose) {
    XmlNode element{.text = "pose",
                    .attributes = {{"at", formatTime(pose.at)}, {"duration", formatTime(pose.duration)}}};
    setUnlessDefault(element, "attack", pose.attack, HeldPose().attack);
    setUnlessDefault(element, "release", pose.release, HeldPose().release);
    element.setUnlessEmpty("label", pose.label);
    for (const ExpressionUnit& unit : pose.units)
        element.children.push_back(toXml(unit));
    return element;
}

XmlNode toXml(const SignalRow& row) {
    XmlNode element{.text = "signal", .attributes = {{"function", std::string(nameOf(row.function))}}};
    element.setUnlessEmpty("dimension", row.dimension);
    setUnlessDefault(element, "above", row.above);
    setUnlessDefault(element, "below", row.below);
    setUnlessDefault(element, "nod", row.head.nod, 0);
    setUnlessDefault(element, "shake", row.head.shake, 0);
    setUnlessDefault(element, "tilt", row.head.tilt, 0);
    for (const ExpressionUnit& unit : row.units)
        element.children.push_back(toXml(unit));
    return element;
}

XmlNode toXml(const Script& script) {
    XmlNode element{.text = "script", .attributes = {{"name", script.name}}};
    if (script.statedDuration)
        element.setAttribute("duration", formatTime(*script.statedDuration));
    for (const Event& event : script.events)
        element.children.push_back(toXml(event));
    for (const Expectation& expectation : script.expectations)
        element.children.push_back(toXml(expectation));
    for (const MindExpectation& mindExpectation : script.mindExpectations)
        element.children.push_back(toXml(mindExpectation));
    return element;
}

} // namespace durative
