#include "core/arena/placement_xml.h"

#include "core/base/numbers.h"
#include "core/document/xml/element_reader.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

std::vector<Field> placementFields(ThingKind kind) {
    using namespace fields;
    constexpr double most = 1'000;
    const Placement& usual = defaultPlacement(kind);
    std::vector<Field> all{
        within(0, kind == ThingKind::Player ? 1 : limits::things, plain("count", FieldType::Integer, "How many.")),
        within(0, limits::worldMetres, number("x", {}, "Metres from the left wall.")),
        within(0, limits::worldMetres, number("y", {}, "Metres from the top wall.")),
        positive(within(0, most, number("radius", usual.radius, "In metres."))),
        plain("name", FieldType::Name, "What it is called.")};
    if (kind == ThingKind::Food || kind == ThingKind::Water) {
        all.push_back(seconds("regrow", usual.regrow, "From empty to full."));
        all.push_back(plain("elsewhere", FieldType::Flag, "Whether it grows again at another spot."));
    } else if (kind != ThingKind::Obstacle) {
        all.push_back(within(0, most, number("speed", usual.speed, "In metres a second.")));
        all.push_back(positive(within(0, most, number("turn", usual.turn, "In radians a second."))));
    }
    if (kind == ThingKind::Agent)
        all.push_back(required(plain("role", FieldType::Name, "It names a <role>.")));
    return all;
}

Placement readPlacement(const XmlNode& element, ThingKind kind, const std::vector<Role>& roles,
                        Diagnostics& diagnostics) {
    const ElementReader in(element, placementFields(kind), diagnostics);
    in.allowChildren({});
    Placement sort{.kind = kind,
                   .count = static_cast<int>(in.optionalNumber("count").value_or(1)),
                   .radius = in.number("radius"),
                   .name = in.text("name"),
                   .speed = in.number("speed"),
                   .turn = in.number("turn"),
                   .regrow = in.number("regrow"),
                   .elsewhere = in.number("elsewhere") > 0};
    if (!element.attribute("x") != !element.attribute("y"))
        in.error(fmt::format("<{}> has only one of x and y; give both, or neither to scatter it", element.text));
    else if (in.hasValid("x"))
        sort.at = Spot{in.number("x"), in.number("y")};
    if (sort.at && sort.count > 1)
        in.error("several things cannot be at one spot; leave out count, or x and y");
    if (const std::optional<std::size_t> role = in.resolve("role", namesOf(roles), "role"))
        sort.role = static_cast<int>(*role);
    return sort;
}

/// The attributes that an intervention of each kind must have, besides `do` and `at`.
std::vector<std::string_view> neededBy(const Intervention& intervention) {
    switch (intervention.kind) {
    case InterventionKind::Place:
        if (intervention.what == ThingKind::Agent)
            return {"what", "name", "x", "y"};
        return {"what", "x", "y"};
    case InterventionKind::Move:
        return {"thing", "x", "y"};
    case InterventionKind::Remove:
        return {"thing"};
    case InterventionKind::Walk:
        return {"x", "y"};
    default:
        return {"thing", "name"};
    }
}

/// Why it can do nothing in any run of the arena, or empty.
std::string whyIdle(const Intervention& intervention, const ArenaDesign& design) {
    if (intervention.at / design.step * design.step >= design.duration)
        return fmt::format("a run ends at {} s", formatTime(design.duration));
    std::vector<std::string_view> known;
    std::string_view sort;
    if (intervention.kind == InterventionKind::Deed) {
        sort = "deed";
        known.assign(design.deeds.begin(), design.deeds.end());
    } else if (intervention.kind == InterventionKind::Impulse) {
        sort = "impulse";
        for (const Role& role : design.roles)
            for (const std::string_view name : namesOf(role.character->impulses))
                known.push_back(name);
    } else if (intervention.kind == InterventionKind::Place && intervention.what == ThingKind::Agent) {
        sort = "role";
        known = namesOf(design.roles);
    }
    if (sort.empty() || std::ranges::count(known, intervention.name) > 0)
        return {};
    return fmt::format("there is no {} {}{}", sort, inQuotes(intervention.name), advice(intervention.name, known));
}

Intervention readIntervention(const XmlNode& element, const ArenaDesign& design, Diagnostics& diagnostics) {
    using namespace fields;
    const ElementReader in(
        element,
        {required(choice("do", {interventionKindNames.begin(), interventionKindNames.end()}, "It says what is done.")),
         required(seconds("at", {}, "It is the time in seconds.")),
         choice("what", {thingKindNames.begin(), thingKindNames.end()}, "The kind of thing."),
         within(noThing, limits::magnitude, plain("thing", FieldType::Integer, "The thing's number.")),
         number("x", 0, "In metres."), number("y", 0, "In metres."),
         plain("name", FieldType::Text, "The role, deed or impulse."), fraction("value", 1, "The intensity.")},
        diagnostics);
    in.allowChildren({});
    Intervention intervention{.kind = in.choice("do", InterventionKind::Place),
                              .at = toMicros(in.number("at")),
                              .what = in.choice("what", ThingKind::Obstacle),
                              .thing = static_cast<ThingId>(in.optionalNumber("thing").value_or(noThing)),
                              .spot = {in.number("x"), in.number("y")},
                              .name = in.text("name"),
                              .value = in.number("value")};
    for (const std::string_view name : neededBy(intervention))
        if (in.hasValid("do") && !element.attribute(name))
            in.error(fmt::format("an <intervention> to {0} has no {1}; add {1}=\"...\"", in.text("do"), name));
    if (!diagnostics.hasErrors() && !diagnostics.warningsOverflow())
        if (const std::string reason = whyIdle(intervention, design); !reason.empty())
            diagnostics.warning(element.origin, "this intervention does nothing: " + reason);
    return intervention;
}

} // namespace

const Placement& defaultPlacement(ThingKind kind) {
    static const std::array<Placement, thingKindNames.size()> usual{{
        {.kind = ThingKind::Obstacle, .radius = 1},
        {.kind = ThingKind::Food, .radius = 0.4},
        {.kind = ThingKind::Water, .radius = 0.8},
        {.kind = ThingKind::Predator, .radius = 0.6, .speed = 1},
        {.kind = ThingKind::Person},
        {.kind = ThingKind::Agent},
        {.kind = ThingKind::Player, .speed = 3, .turn = 6},
    }};
    return usual.at(static_cast<std::size_t>(kind));
}

std::vector<Placement> readPlacements(const XmlNode& parent, const std::vector<Role>& roles, Diagnostics& diagnostics) {
    std::vector<Placement> all;
    for (const XmlNode& child : parent.children) {
        const auto kind =
            static_cast<std::size_t>(std::ranges::find(thingKindNames, child.text) - thingKindNames.begin());
        if (child.type != XmlNode::Type::Element || kind == thingKindNames.size())
            continue;
        if (std::ssize(all) == limits::things) {
            diagnostics.error(child.origin,
                              fmt::format("this passes the limit of {} things; remove some", limits::things));
            break;
        }
        all.push_back(readPlacement(child, static_cast<ThingKind>(kind), roles, diagnostics));
    }
    return all;
}

std::vector<Intervention> readInterventions(const XmlNode& root, const ArenaDesign& design, Diagnostics& diagnostics) {
    std::vector<Intervention> all;
    for (const XmlNode* child : root.childrenTagged("intervention"))
        all.push_back(readIntervention(*child, design, diagnostics));
    std::ranges::stable_sort(all, {}, &Intervention::at);
    return all;
}

XmlNode toXml(const Intervention& intervention) {
    const Intervention usual;
    const std::vector<std::string_view> needed = neededBy(intervention);
    XmlNode element{.text = "intervention",
                    .attributes = {{"do", std::string(interventionKindNames.at(static_cast<int>(intervention.kind)))},
                                   {"at", formatTime(intervention.at)}}};
    const auto write = [&](std::string_view name, bool differs, const auto& value) {
        // With all their digits, since a run follows from the last of them.
        if (differs || std::ranges::count(needed, name) > 0)
            element.setAttribute(name, fmt::format("{}", value));
    };
    write("what", intervention.what != usual.what, thingKindNames.at(static_cast<int>(intervention.what)));
    write("thing", intervention.thing != usual.thing, intervention.thing);
    write("name", intervention.name != usual.name, intervention.name);
    write("x", intervention.spot != usual.spot, intervention.spot.x);
    write("y", intervention.spot != usual.spot, intervention.spot.y);
    write("value", intervention.value != usual.value, intervention.value);
    return element;
}

} // namespace durative
