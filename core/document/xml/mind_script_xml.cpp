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

std::optional<Claim> readClaim(const ElementReader& in) {
    const auto isGiven = [&in](std::string_view attribute) { return in.has(attribute); };
    const auto* subject = std::ranges::find_if(claimAttributes, isGiven);
    const auto ignore = [&in](std::string_view attribute, std::string_view beside) {
        if (in.has(attribute))
            in.warning(fmt::format("{} is ignored in an <expect> that has {}", attribute, beside));
    };
    if (const std::string_view other = in.has("activation") ? "activation" : "dimension"; in.has(other)) {
        for (const std::string_view attribute : claimAttributes)
            ignore(attribute, other);
        ignore("target", other);
        ignore("holds", other);
        return std::nullopt;
    }
    if (subject == claimAttributes.end())
        return std::nullopt;

    Claim claim{.kind = static_cast<ClaimKind>(subject - claimAttributes.begin()),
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
    std::for_each(subject + 1, claimAttributes.end(), refuse);
    refuse("fires");
    if (claim.kind != ClaimKind::Group && claim.kind != ClaimKind::Stance)
        refuse("target");
    if (claim.isOfLevel()) {
        refuse("holds");
        if (!in.has("min") && !in.has("max"))
            in.error(fmt::format("<expect> of a {} has no range; add min, max or both", *subject));
    } else {
        refuse("min");
        refuse("max");
    }
    return claim;
}

XmlNode toXml(const Claim& claim) {
    XmlNode element{.text = "expect"};
    setUnlessEmpty(element, "preset", claim.preset);
    element.setAttribute("at", formatTime(claim.at));
    element.setAttribute(claimAttributes[static_cast<std::size_t>(claim.kind)], claim.name);
    setUnlessEmpty(element, "target", claim.target);
    if (claim.min)
        element.setAttribute("min", formatNumber(*claim.min));
    if (claim.max)
        element.setAttribute("max", formatNumber(*claim.max));
    if (!claim.holds)
        element.setAttribute("holds", "false");
    return element;
}

} // namespace durative
