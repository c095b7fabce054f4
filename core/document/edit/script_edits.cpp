#include "core/document/edit/script_edits.h"

#include "core/base/durations.h"
#include "core/document/edit/references.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "core/document/xml/typed_values.h"
#include "core/document/xml/versions.h"
#include "core/model/events.h"
#include "core/model/holds.h"
#include "core/model/script_parts.h"

namespace durative {
namespace {

constexpr Micros shortestHold = 10'000;

void moveInValue(TreeEdit& edit, const Character& character, const XmlNode& node, const Event& event, double higher) {
    const Field& field = specOf(event.kind).value;
    const auto [min, max] = valueRange(event, character);
    const double range = max - min;
    const bool isBounded = range > 0 && range < 2 * limits::magnitude;
    if (higher == 0 || !isBounded || field.name.empty() || field.type != FieldType::Number)
        return;
    const double hundredths = std::clamp(std::round(100 * ((event.value - min) / range + higher)), 0.0, 100.0);
    edit.set(node, field.name, formatNumber((100 * min + hundredths * range) / 100));
}

std::optional<std::string> offsetText(Micros offset) {
    return offset == 0 ? std::nullopt : std::optional((offset < 0 ? "-" : "") + formatTime(std::abs(offset)));
}

void moveOnly(TreeEdit& edit, const Character& character, const Script& script, const NodeIds& ids, Micros later,
              double higher) {
    std::unordered_map<NodeId, Micros> starts;
    std::unordered_map<NodeId, const Event*> events;
    const auto join = [&](NodeId id, Micros at) {
        starts.emplace(id, at);
        later = std::clamp(later, -at,
                           std::max<Micros>(0, toMicros(limits::magnitude) - at)); // the group keeps its spacing
    };
    const auto moves = [&ids](const Event& event) {
        return ids.contains(event.origin.node) || (event.line != 0 && ids.contains(event.line));
    };
    for (const Event& event : script.events) {
        if (moves(event)) {
            join(event.origin.node, event.at);
            events.emplace(event.origin.node, &event);
        }
    }
    for (const Line& line : script.lines)
        if (ids.contains(line.origin.node))
            join(line.origin.node, line.at);
    for (const HeldPose& pose : script.poses)
        if (ids.contains(pose.origin.node))
            join(pose.origin.node, pose.at);

    EventShifts shifts;
    for (const auto& moving : events)
        shifts.emplace(moving.first, later);
    moveExpectationsAlong(edit, script, shifts);

    const std::function<void(const XmlNode&)> moveBelow = [&](const XmlNode& parent) {
        for (const XmlNode& node : parent.children) {
            moveBelow(node);
            const auto start = starts.find(node.origin.node);
            if (start == starts.end() || !ids.contains(node.origin.node))
                continue;
            const Event* event = events.contains(node.origin.node) ? events.at(node.origin.node) : nullptr;
            if (later != 0 && (!event || event->line == 0))
                edit.set(node, "at", formatTime(start->second + later));
            else if (later != 0 && !ids.contains(event->line))
                edit.set(node, "offset", offsetText(event->at + later - event->wordAt));
            if (event)
                moveInValue(edit, character, node, *event, higher);
        }
    };
    if (const XmlNode* parent = findNode(edit.root(), script.origin.node))
        moveBelow(*parent);
}

} // namespace

NodeId addNamed(TreeEdit& edit, const XmlNode& element, std::string_view name) {
    const ElementType type = specOf(ElementType::Character).childType(element.text).value();
    XmlNode copy = detached(element);
    copy.removeAttributes({"name", "format"});
    copy.attributes.insert(copy.attributes.begin(), {"name", freshName(name, declaredNames(edit.root(), type))});
    copy.gap = type == ElementType::Script ? XmlNode::Gap::BlankLine : XmlNode::Gap::Line;
    return addElement(edit, edit.root().origin.node, std::move(copy));
}

XmlNode scriptFromTake(const XmlNode* played, Micros playedDuration, std::vector<XmlNode> take, Micros duration,
                       double day) {
    XmlNode script{.text = "script", .attributes = {{"duration", formatTime(duration)}}};
    if (const std::string* language = played ? played->attribute("lang") : nullptr)
        script.setAttribute("lang", *language);
    if (played)
        std::ranges::copy_if(played->children, std::back_inserter(script.children), [&](const XmlNode& child) {
            const std::string* at = child.attribute("at");
            return !child.isElement("expect") && (!at || parseSpan(*at, day).value_or(0) <= toSeconds(playedDuration));
        });
    for (XmlNode& child : script.children)
        if (const std::string* at = child.attribute("at"); at && !parseNumber(*at))
            child.setAttribute("at", formatTime(toMicros(parseSpan(*at, day).value_or(0))));
    std::ranges::move(take, std::back_inserter(script.children));
    return script;
}

void trimIdleStart(XmlNode& script) {
    const auto timeOf = [](const XmlNode& node, const char* attribute) {
        return toMicros(parseNumber(textOf(node, attribute)).value_or(0));
    };
    Micros first = timeOf(script, "duration");
    for (const XmlNode& child : script.children)
        if (child.attribute("at"))
            first = std::min(first, timeOf(child, "at"));
    const Micros idle = first / microsPerSecond * microsPerSecond;
    script.setAttribute("duration", formatTime(timeOf(script, "duration") - idle));
    for (XmlNode& child : script.children)
        if (child.attribute("at"))
            child.setAttribute("at", formatTime(timeOf(child, "at") - idle));
}

XmlNode presetOf(const Character& character, std::span<const Event> sets) {
    XmlNode preset{.text = "preset"};
    for (const Event& set : sets) {
        const Dimension* dimension = findNamed(character.dimensions, set.name);
        if (!dimension || dimension->kind == Kind::Activation)
            continue;
        const double level =
            std::clamp(parseNumber(roundedNumber(set.value)).value_or(0), dimension->min, dimension->max);
        XmlNode& element = preset.children.emplace_back(
            XmlNode{.text = "set", .attributes = {{"dimension", set.name}, {"level", formatNumber(level)}}});
        element.setUnlessEmpty("target", set.target);
    }
    return preset;
}

NodeId addTimed(TreeEdit& edit, NodeId script, Micros at, XmlNode element) {
    const XmlNode* parent = findNode(edit.root(), script);
    if (!parent)
        return 0;
    const double day = dialectOf(edit.root()).day;
    const auto later = std::ranges::find_if(parent->children, [&](const XmlNode& child) {
        return child.isElement("expect") || parseSpan(textOf(child, "at"), day).value_or(0) > toSeconds(at);
    });
    return edit.insert(script, later - parent->children.begin(), std::move(element));
}

NodeId addEvent(TreeEdit& edit, NodeId script, const Event& event) {
    return addTimed(edit, script, event.at, toXml(event));
}

void moveExpectationsAlong(TreeEdit& edit, const Script& script, const EventShifts& shifts) {
    if (script.expectations.empty())
        return;
    std::unordered_map<Micros, Micros> shared;
    for (const Event& event : script.events) {
        if (event.kind == EventKind::Set || event.kind == EventKind::Release)
            continue;
        const auto found = shifts.find(event.origin.node);
        const Micros shift = found == shifts.end() ? 0 : found->second;
        if (Micros& agreed = shared.emplace(event.at, shift).first->second; agreed != shift)
            agreed = 0;
    }
    for (const Expectation& expectation : script.expectations)
        if (expectation.fires && shared[expectation.at] != 0)
            edit.set(expectation.origin.node, "at", formatTime(expectation.at + shared[expectation.at]));
}

void moveEvents(TreeEdit& edit, const Character& character, const Script& script, const NodeIds& ids, Micros later,
                double higher) {
    NodeIds moving = ids;
    for (const HoldEvents& hold : holdsAmong(script.events)) {
        const Event& start = script.events[hold.impulses.front()];
        const Event* release = hold.release ? &script.events[*hold.release] : nullptr;
        if (ids.contains(start.origin.node)) {
            for (const std::size_t i : hold.impulses)
                moving.insert(script.events[i].origin.node);
            if (release)
                moving.insert(release->origin.node);
        } else if (release && ids.contains(release->origin.node)) {
            later = std::max(later, std::min<Micros>(0, start.at + shortestHold - release->at));
        }
    }
    moveOnly(edit, character, script, moving, later, higher);
}

void moveHoldStart(TreeEdit& edit, const Character& character, const Script& script, NodeId impulse, Micros later,
                   double higher) {
    for (const HoldEvents& hold : holdsAmong(script.events))
        if (const Event& start = script.events[hold.impulses.front()]; start.origin.node == impulse && hold.release)
            later = std::min(later, std::max<Micros>(0, script.events[*hold.release].at - shortestHold - start.at));
    moveOnly(edit, character, script, {impulse}, later, higher);
}

NodeId addRelease(TreeEdit& edit, NodeId script, const Event& held, Micros at) {
    return addEvent(edit, script,
                    {.kind = EventKind::Release,
                     .at = std::max(at, held.at + shortestHold),
                     .name = held.name,
                     .target = held.target});
}

std::optional<Event> auditionEffect(TreeEdit& edit, const Character& character, const Script& script,
                                    const Effect& effect) {
    const auto answers = [&](const Impulse& impulse) {
        return effect.valence ? impulse.valence == *effect.valence : impulse.name == effect.impulse;
    };
    const auto isAnswered = [&](const Event& event) {
        const Impulse* impulse = event.kind == EventKind::Impulse ? findNamed(character.impulses, event.name) : nullptr;
        return impulse && answers(*impulse);
    };
    const auto impulse = std::ranges::find_if(character.impulses, answers);
    if (impulse == character.impulses.end() || std::ranges::any_of(allParts(character), [&](const Script* part) {
            return std::ranges::any_of(part->events, isAnswered);
        }))
        return std::nullopt;

    std::vector<Micros> times{0, script.duration()};
    for (const Event& event : script.events)
        times.push_back(std::min(event.at, script.duration()));
    std::ranges::sort(times);
    std::size_t widest = 0;
    for (std::size_t i = 1; i + 1 < times.size(); ++i)
        if (times[i + 1] - times[i] > times[widest + 1] - times[widest])
            widest = i;
    const Micros wait =
        std::min((script.events.empty() ? 2 : 4) * microsPerSecond, (times[widest + 1] - times[widest]) / 2);
    const Event event{.at = times[widest] + wait, .name = impulse->name, .value = 0.8};
    addEvent(edit, script.origin.node, event);
    return event;
}

} // namespace durative
