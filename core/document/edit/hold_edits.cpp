#include "core/document/edit/hold_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/outline.h"
#include "core/document/xml/versions.h"
#include "core/model/holds.h"

namespace durative {
namespace {

/// The held impulses and the releases of a `<script>`, with no more than pairs them.
std::vector<Event> holdingEvents(const XmlNode& script, double day) {
    std::vector<Event> events;
    for (const XmlNode& child : script.children) {
        const bool held = child.isElement("impulse") && child.isTrue("held");
        if ((held || child.isElement("release")) && !child.isRemoved())
            events.push_back({.kind = held ? EventKind::Impulse : EventKind::Release,
                              .held = held,
                              .at = writtenTime(textOf(child, "at"), day),
                              .name = textOf(child, "name"),
                              .target = textOf(child, "target"),
                              .origin = child.origin});
    }
    return events;
}

} // namespace

NodeIds withReleases(const XmlNode& root, NodeIds ids) {
    forEachElement(root, [&](const std::vector<Located>& path) {
        if (path.back().type != ElementType::Script && path.back().type != ElementType::Option)
            return;
        const std::vector<Event> events = holdingEvents(*path.back().node, dialectOf(root).day);
        const auto isAmong = [&](std::size_t i) { return ids.contains(events[i].origin.node); };
        for (const HoldEvents& hold : holdsAmong(events))
            if (hold.release && std::ranges::all_of(hold.impulses, isAmong))
                ids.insert(events[*hold.release].origin.node);
    });
    return ids;
}

void followHold(TreeEdit& edit, NodeId id, std::string_view field, const std::optional<std::string>& value) {
    if (field != "name" && field != "target" && field != "held" && field != "at")
        return;
    const std::vector<Located> path = pathTo(edit.root(), id);
    if (path.empty() ||
        (path.back().type != ElementType::ImpulseEvent && path.back().type != ElementType::ReleaseEvent))
        return;
    const double day = dialectOf(edit.root()).day;
    const std::vector<Event> events = holdingEvents(*path[path.size() - 2].node, day);
    for (const HoldEvents& hold : holdsAmong(events)) {
        const Event& start = events[hold.impulses.front()];
        const Event* release = hold.release ? &events[*hold.release] : nullptr;
        const bool isStart = start.origin.node == id;
        if (!isStart && (!release || release->origin.node != id))
            continue;
        if (field == "name" || field == "target") {
            for (const std::size_t i : hold.impulses)
                edit.set(events[i].origin.node, field, value);
            if (release)
                edit.set(release->origin.node, field, value);
        } else if (release && field == "held") {
            if (hold.impulses.size() == 1 && value != "true" && value != "1")
                edit.remove({release->origin.node});
        } else if (release && field == "at") {
            const Micros at = writtenTime(value.value_or(""), day);
            const Micros length = release->at - start.at;
            if (isStart && at >= release->at)
                edit.set(release->origin.node, field, formatTime(at + length));
            else if (!isStart && at <= start.at)
                edit.set(start.origin.node, field, formatTime(std::max<Micros>(0, at - length)));
        }
    }
}

} // namespace durative
