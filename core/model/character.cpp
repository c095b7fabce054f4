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

Micros Script::duration() const {
    constexpr Micros afterLastEvent = 30 * microsPerSecond;
    if (statedDuration)
        return *statedDuration;
    Micros last = 0;
    for (const Event& event : events)
        last = std::max(last, event.at);
    return last + afterLastEvent;
}

std::string freshName(std::string_view wanted, const std::vector<std::string_view>& taken) {
    std::string name(wanted);
    for (int number = 2; std::ranges::find(taken, name) != taken.end(); ++number)
        name = std::string(wanted) + " " + std::to_string(number);
    return name;
}

} // namespace durative
