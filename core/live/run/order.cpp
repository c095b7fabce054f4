#include "core/live/run/order.h"
#include "core/base/limits.h"
#include <fmt/format.h>

namespace durative {
namespace {

template <class Named>
std::string objectionToName(std::string_view what, const std::string& name, const std::vector<Named>& known) {
    return findNamed(known, name) ? std::string()
                                  : fmt::format("unknown {} {}{}", what, inQuotes(name), advice(name, namesOf(known)));
}

std::string objectionToNumber(std::string_view what, double number, double min, double max) {
    return number >= min && number <= max
               ? std::string()
               : fmt::format("{} {:.6g} is outside {:.6g} to {:.6g}", what, number, min, max);
}

} // namespace

std::string objectionTo(const Order& order, const Character& character) {
    if (std::string objection = objectionToNumber("the time", order.over, 0, limits::magnitude); !objection.empty())
        return objection;
    switch (order.verb) {
    case Order::Verb::Impulse:
        return findNamed(character.impulses, order.name) ? objectionToNumber("the intensity", order.value, 0, 1)
                                                         : objectionToName("impulse", order.name, character.impulses);
    case Order::Verb::Set:
        if (const Dimension* dimension = findNamed(character.dimensions, order.name))
            return objectionToNumber("the level", order.value, dimension->min, dimension->max);
        return objectionToName("dimension", order.name, character.dimensions);
    case Order::Verb::Preset:
        return objectionToName("preset", order.name, character.presets);
    case Order::Verb::Cue:
        return objectionToName("script", order.name, character.scripts);
    case Order::Verb::Text:
        if (const auto letters =
                std::ranges::count_if(order.name, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
            letters > limits::lineLetters)
            return fmt::format("a line of {} characters passes the limit of {}", letters, limits::lineLetters);
        break;
    case Order::Verb::Calm:
    case Order::Verb::Forget:
        break;
    }
    return {};
}

} // namespace durative
