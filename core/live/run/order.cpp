#include "core/live/run/order.h"

#include "core/engine/text/distress.h"
#include "core/model/declared.h"

namespace durative {
namespace {

template <class Named>
std::string objectionToName(std::string_view noun, const std::string& name, const std::vector<Named>& known) {
    return findNamed(known, name) ? std::string() : unknownName(noun, name, namesOf(known));
}

std::string objectionToTime(double seconds) {
    return seconds >= 0 && seconds <= limits::magnitude
               ? std::string()
               : fmt::format("the time {:.9g} is outside 0 to {}", seconds, limits::magnitude);
}

} // namespace

const Event* eventIn(const Order& order, EventKind kind) {
    const Event* event = std::get_if<Event>(&order);
    return event && event->kind == kind ? event : nullptr;
}

bool slides(const Order& order) {
    const Event* event = std::get_if<Event>(&order);
    return event && specOf(event->kind).slides;
}

void interpret(Order& order, const Character& character) {
    constexpr double floatError = 1e-6; // a few steps of a float, as a share of its size
    if (Event* event = std::get_if<Event>(&order)) {
        if (auto [dimension, target] = splitLevelName(event->name, character);
            event->kind == EventKind::Set && !target.empty()) {
            event->name = std::move(dimension);
            event->target = std::move(target);
        }
        if (const std::optional<ElementType> named = specOf(event->kind).name.refersTo)
            event->name = character.formerNames.present(specOf(*named).tag, event->name);
        event->target = character.formerNames.present("person", event->target);
        const auto [min, max] = valueRange(*event, character);
        const double nearest = std::clamp(event->value, min, max);
        if (std::abs(event->value - nearest) <= floatError * std::max(std::abs(min), std::abs(max)))
            event->value = nearest;
    }
}

Order withManners(Order order, const Manners& manners) {
    Event* line = eventIn(order, EventKind::Hear) ? &std::get<Event>(order) : nullptr;
    if (line && speaksOfSelfHarm(line->name))
        return SayOrder{manners.care, true};
    if (line && manners.dropsWords && line->cause.empty())
        line->cause = typedLineCause;
    return order;
}

std::string objectionTo(const Order& order, const Character& character) {
    if (const auto* event = std::get_if<Event>(&order))
        return objectionTo(*event, character);
    if (const auto* cue = std::get_if<CueOrder>(&order))
        return objectionToName("script", cue->name, character.scripts.all());
    if (const auto* preset = std::get_if<PresetOrder>(&order)) {
        const std::string objection = objectionToName("preset", preset->name, character.presets);
        return objection.empty() ? objectionToTime(preset->over) : objection;
    }
    if (const auto* say = std::get_if<SayOrder>(&order))
        return objectionTo(Event{.kind = EventKind::Hear, .name = say->text}, character); // for its length
    const auto* calm = std::get_if<CalmOrder>(&order);
    return calm ? objectionToTime(calm->over) : std::string();
}

} // namespace durative
