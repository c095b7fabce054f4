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
    return {};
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
