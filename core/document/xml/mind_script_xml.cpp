#include "core/document/xml/mind_xml.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

namespace durative {
namespace {

void setUnlessEmpty(XmlNode& element, std::string_view attribute, const std::string& text) {
    if (!text.empty())
        element.setAttribute(attribute, text);
}

} // namespace

std::optional<MindExpectation> readMindExpectation(const ElementReader& in) {
    const auto isGiven = [&in](std::string_view attribute) { return in.has(attribute); };
    // NOLINTNEXTLINE(readability-qualified-auto): it is no pointer in libc++
    const auto subject = std::ranges::find_if(mindExpectationAttributes, isGiven);
    const auto ignore = [&in](std::string_view attribute, std::string_view beside) {
        if (in.has(attribute))
            in.warning(fmt::format("{} is ignored in an <expect> that has {}", attribute, beside));
    };
    if (const std::string_view other = in.has("activation") ? "activation" : "dimension"; in.has(other)) {
        for (const std::string_view attribute : mindExpectationAttributes)
            ignore(attribute, other);
        if (in.dialect().format < 2)
            ignore("target", other);
        ignore("holds", other);
        return std::nullopt;
    }
    if (subject == mindExpectationAttributes.end())
        return std::nullopt;

    MindExpectation mindExpectation{.kind =
                                        static_cast<MindExpectationKind>(subject - mindExpectationAttributes.begin()),
                                    .at = toMicros(in.number("at")),
                                    .preset = in.text("preset"),
                                    .name = in.text(*subject),
                                    .target = in.text("target"),
                                    .min = in.optionalNumber("min"),
                                    .max = in.optionalNumber("max"),
                                    .holds = in.flag("holds").value_or(true),
                                    .origin = in.origin()};
    const auto refuse = [&](std::string_view attribute) {
        if (in.has(attribute))
            in.error(fmt::format("<expect> cannot have both {} and {}; remove one", *subject, attribute));
    };
    std::for_each(subject + 1, mindExpectationAttributes.end(), refuse);
    refuse("fires");
    if (mindExpectation.kind != MindExpectationKind::Group && mindExpectation.kind != MindExpectationKind::Stance)
        refuse("target");
    if (mindExpectation.isOfLevel()) {
        refuse("holds");
        if (!in.has("min") && !in.has("max"))
            in.error(fmt::format("<expect> of a {} has no range; add min, max or both", *subject));
    } else {
        refuse("min");
        refuse("max");
    }
    return mindExpectation;
}

XmlNode toXml(const MindExpectation& mindExpectation) {
    XmlNode element{.text = "expect"};
    setUnlessEmpty(element, "preset", mindExpectation.preset);
    element.setAttribute("at", formatTime(mindExpectation.at));
    element.setAttribute(mindExpectationAttributes[static_cast<std::size_t>(mindExpectation.kind)],
                         mindExpectation.name);
    setUnlessEmpty(element, "target", mindExpectation.target);
    if (mindExpectation.min)
        element.setAttribute("min", formatNumber(*mindExpectation.min));
    if (mindExpectation.max)
        element.setAttribute("max", formatNumber(*mindExpectation.max));
    if (!mindExpectation.holds)
        element.setAttribute("holds", "false");
    return element;
}

} // namespace durative
