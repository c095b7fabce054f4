#include "core/model/character.h"

#include <cmath>

namespace durative {

double Sigmoid::operator()(double intensity) const {
    return low + (high - low) / (1 + std::exp(-slope * (intensity - midpoint)));
}

double& Sigmoid::operator[](SigmoidPart part) {
    switch (part) {
    case SigmoidPart::Low:
        return low;
    case SigmoidPart::High:
        return high;
    case SigmoidPart::Midpoint:
        return midpoint;
    case SigmoidPart::Slope:
        break;
    }
    return slope;
}

std::string_view causeOf(const Event& event) {
    if (!event.cause.empty() || !event.label.empty())
        return event.cause.empty() ? event.label : event.cause;
    return event.kind == EventKind::Set ? "set" : std::string_view(event.name);
}

bool Script::needsMind() const {
    return !mindExpectations.empty() || !std::ranges::all_of(events, isOrdinary, &Event::kind);
}

Choices Script::choices() const {
    return branches ? Choices(branches->choices) : Choices();
}

Script scriptOn(const Script& script, Path path) {
    if (!script.branches)
        return script;
    Script played{.name = script.name,
                  .statedDuration = script.statedDuration,
                  .origin = script.origin,
                  .path = std::move(path),
                  .branches = script.branches};
    append(played, script.branches->parts.at(0));
    for (const Pick& pick : played.path.picks)
        append(played, script.branches->parts.at(pick.option));
    return played;
}

void append(Script& script, const Script& more, Micros later) {
    const auto join = [later](auto& own, const auto& added) {
        for (const auto& timed : added)
            own.emplace_back(timed).at += later;
    };
    join(script.events, more.events);
    for (Event& event : std::span(script.events).last(more.events.size()))
        event.wordAt += event.line != 0 ? later : 0;
    join(script.expectations, more.expectations);
    join(script.lines, more.lines);
    join(script.poses, more.poses);
    join(script.mindExpectations, more.mindExpectations);
    join(script.marks, more.marks);
}

Micros Script::duration() const {
    constexpr Micros afterLastEvent = 30 * microsPerSecond;
    if (statedDuration)
        return *statedDuration;
    Micros last = 0;
    for (const Event& event : events)
        last = std::max(last, event.at);
    for (const Line& line : lines)
        last = std::max(last, line.end());
    for (const HeldPose& pose : poses)
        last = std::max(last, pose.end());
    return last + afterLastEvent;
}

const std::vector<Script>& ScriptList::all() const {
    static const std::vector<Script> none;
    return _scripts ? *_scripts : none;
}

std::vector<Script>& ScriptList::edit() {
    if (_scripts.use_count() != 1)
        _scripts = std::make_shared<std::vector<Script>>(all());
    return *_scripts;
}

Character networkOf(const Character& character) {
    return {.impulses = character.impulses,
            .dimensions = character.dimensions,
            .mind = {.goals = character.mind.goals, .groups = character.mind.groups},
            .people = character.people,
            .states = character.states,
            .traits = character.traits};
}

GoalReaction reactionTo(GoalEmotion emotion, const Character& character) {
    const std::vector<GoalReaction>& own = character.mind.goals.reactions;
    const std::string_view name = goalEmotionNames.at(static_cast<std::size_t>(emotion));
    const auto stated = std::ranges::find(own, emotion, &GoalReaction::emotion);
    return stated != own.end() ? *stated
                               : GoalReaction{emotion, std::string(findNamed(character.impulses, name) ? name : "")};
}

bool hasDirected(const Character& character) {
    return std::ranges::any_of(character.dimensions, &Dimension::isDirected) ||
           std::ranges::any_of(character.mind.groups, &LevelGroup::isDirected);
}

std::string levelName(std::string_view dimension, std::string_view target) {
    return target.empty() ? std::string(dimension) : std::string(dimension).append("[").append(target).append("]");
}

std::pair<std::string, std::string> splitLevelName(std::string_view name, const Character& character) {
    const auto isOwn = [&character](std::string_view whole) {
        const FormerNames& former = character.formerNames;
        return findNamed(character.dimensions, former.present("dimension", whole)) ||
               findNamed(character.mind.groups, former.present("group", whole));
    };
    if (name.ends_with(']') && !isOwn(name))
        for (std::size_t open = name.find('['); open != std::string_view::npos; open = name.find('[', open + 1))
            if (isOwn(name.substr(0, open)))
                return {std::string(name.substr(0, open)), std::string(name.substr(open + 1, name.size() - open - 2))};
    return {std::string(name), {}};
}

Place placeOf(const Character& character, NodeId node) {
    for (const Dimension& dimension : character.dimensions) {
        if (dimension.origin.node == node)
            return {&dimension};
        for (const Effect& effect : dimension.effects) {
            if (effect.origin.node == node)
                return {&dimension, &effect};
            for (const Filter& filter : effect.filters)
                if (const Influence* influence = findByNode(filter.influences, node);
                    influence || filter.origin.node == node)
                    return {&dimension, &effect, &filter, influence};
        }
    }
    return {.trait = findByNode(character.traits, node)};
}

std::vector<int> valencesInUse(const Character& character) {
    std::vector<int> used;
    for (const int valence : {1, 0, -1}) {
        const auto answers = [valence](const Dimension& dimension) {
            return std::ranges::count(dimension.effects, valence, &Effect::valence) > 0;
        };
        if (std::ranges::count(character.valences, valence, &Valence::value) > 0 ||
            std::ranges::any_of(character.dimensions, answers))
            used.push_back(valence);
    }
    return used;
}

std::string freshName(std::string_view wanted, const std::vector<std::string_view>& taken) {
    std::string name(wanted);
    for (int number = 2; std::ranges::find(taken, name) != taken.end(); ++number)
        name = std::string(wanted) + " " + std::to_string(number);
    return name;
}

} // namespace durative
