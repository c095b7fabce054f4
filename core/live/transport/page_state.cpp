#include "core/live/transport/page_state.h"

#include <nlohmann/json.hpp>

namespace durative {
namespace {

std::string pageText(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

std::string pageControlsJson(const Character& character, const PageControls& controls) {
    nlohmann::json json{{"name", character.name},
                        {"from", controls.from},
                        {"cues", namesOf(character.scripts.all())},
                        {"buttons", nlohmann::json::array()},
                        {"dimensions", nlohmann::json::array()}};
    for (const Impulse& impulse : character.impulses) {
        std::string caption;
        if (const auto& chosen = controls.buttons) {
            const auto own = std::ranges::find(*chosen, impulse.name, &ImpulseButton::impulse);
            if (own == chosen->end())
                continue;
            caption = own->caption;
        }
        json["buttons"].push_back({{"impulse", impulse.name}, {"caption", caption.empty() ? impulse.name : caption}});
    }
    for (std::size_t i = 0; i < character.dimensions.size(); ++i)
        if (const Dimension& one = character.dimensions[i]; one.kind != Kind::Activation)
            json["dimensions"].push_back({{"name", one.name},
                                          {"place", i},
                                          {"min", one.min},
                                          {"max", one.max},
                                          {"slides", one.kind >= Kind::Mood},
                                          {"directed", one.isDirected}});
    if (controls.hasShow)
        json["show"] = {{"next", controls.nextCue}, {"blackout", controls.isBlackedOut}};
    return pageText(json);
}

std::string pageLevelsJson(const State& state, const std::string& from) {
    const Network& network = state.network();
    const Target target = from.empty() ? nobody : state.targetOf(nameKey(from));
    std::vector<double> levels(network.dimensions.size());
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i] = std::round(1000 * state.level(network.levelOf(i, target))) / 1000;
    return pageText({{"levels", levels}, {"state", state.stateNameTowards(target)}});
}

} // namespace durative
