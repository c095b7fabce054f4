#include "core/document/xml/mind_xml.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// How one kind of event is written. An empty attribute is one that it lacks.
struct Spelling {
    EventKind kind;
    ElementType type;
    std::string_view name;
    std::string_view value;
};

constexpr std::array<Spelling, 9> spellings{{
    {EventKind::Hear, ElementType::HearEvent, "text"},
    {EventKind::GoalLikelihood, ElementType::GoalEvent, "name", "likelihood"},
    {EventKind::GoalOutcome, ElementType::GoalEvent, "name", "outcome"},
    {EventKind::StepProbability, ElementType::StepEvent, "name", "probability"},
    {EventKind::StepOutcome, ElementType::StepEvent, "name", "outcome"},
    {EventKind::Fact, ElementType::FactEvent, "name", "holds"},
    {EventKind::Present, ElementType::PresentEvent, "objects"},
    {EventKind::Interrupt, ElementType::InterruptEvent},
    {EventKind::Forget, ElementType::ForgetEvent, "object"},
}};

const Spelling& spellingOf(const ElementReader& in) {
    const auto* first = std::ranges::find(spellings, in.type(), &Spelling::type);
    if (!specOf(in.type()).field("outcome"))
        return *first;
    if (in.has(first->value) == in.has("outcome"))
        in.error(fmt::format(R"(<{}> in a script needs exactly one of {}="..." and outcome="...")",
                             specOf(in.type()).tag, first->value));
    return first[in.has("outcome") ? 1 : 0];
}

void setUnlessEmpty(XmlNode& element, std::string_view attribute, const std::string& text) {
    if (!text.empty())
        element.setAttribute(attribute, text);
}

} // namespace

Event readMindEvent(const ElementReader& in) {
    const Spelling& spelling = spellingOf(in);
    const auto known = [&in](std::string_view name) {
        return specOf(in.type()).field(name) ? in.text(name) : std::string();
    };
    Event event{.kind = spelling.kind,
                .at = toMicros(in.number("at")),
                .name = known(spelling.name),
                .label = known("label"),
                .cause = known("cause"),
                .target = known("by"),
                .origin = in.origin()};
    if (spelling.value == "outcome")
        event.value = in.choice("outcome", 0);
    else if (spelling.value == "holds")
        event.value = in.flag("holds").value_or(false) ? 1 : 0;
    else if (!spelling.value.empty())
        event.value = in.number(spelling.value);
    return event;
}

XmlNode mindEventXml(const Event& event) {
    const Spelling& spelling = *std::ranges::find(spellings, event.kind, &Spelling::kind);
    const ElementSpec& spec = specOf(spelling.type);
    XmlNode element{.text = std::string(spec.tag), .attributes = {{"at", formatTime(event.at)}}};
    if (const Field* name = spec.field(spelling.name); name && (name->required || !event.name.empty()))
        element.setAttribute(spelling.name, event.name);
    if (spelling.value == "outcome")
        element.setAttribute("outcome", event.value > 0 ? "success" : "failure");
    else if (spelling.value == "holds")
        element.setAttribute("holds", event.value > 0 ? "true" : "false");
    else if (!spelling.value.empty())
        element.setAttribute(spelling.value, formatNumber(event.value));
    for (const auto& [name, text] : {std::pair{"by", &event.target}, {"label", &event.label}, {"cause", &event.cause}})
        if (spec.field(name))
            setUnlessEmpty(element, name, *text);
    return element;
}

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
