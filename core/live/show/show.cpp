#include "core/live/show/show.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

#include <set>

namespace durative {

Order ShowCue::order(const std::string& from) const {
    constexpr double usualIntensity = 0.8;
    constexpr double glideSeconds = 2;
    if (kind == Kind::Script)
        return CueOrder{subject};
    if (kind == Kind::Say)
        return SayOrder{subject};
    if (kind == Kind::Preset)
        return PresetOrder{subject, glideSeconds};
    return Event{.name = subject, .value = usualIntensity, .target = from};
}

std::string KioskSetUp::attractOf(const Character& character) const {
    const std::vector<Script>& scripts = character.scripts;
    return attract.value_or(findNamed(scripts, "attract") ? "attract" : scripts.empty() ? "" : scripts.front().name);
}

std::vector<std::string> problemsOf(const Show& show, const Character& character) {
    std::vector<std::string> problems;
    const auto check = [&](const std::string& where, const Order& order) {
        if (const std::string objection = objectionTo(order, character); !objection.empty())
            problems.push_back(where + ": " + objection);
    };
    if (!show.preset.empty())
        check("the preset", PresetOrder{show.preset});
    if (const std::string attract = show.kiosk ? show.kiosk->attractOf(character) : ""; !attract.empty())
        check("the script for when nobody is there", CueOrder{attract});
    check("the caring answer", SayOrder{show.care});
    for (std::size_t i = 0; i < show.cues.size(); ++i)
        check(fmt::format("cue {}", i + 1), show.cues[i].order());
    std::set<std::string> keys;
    for (const ImpulseButton& button : show.buttons.value_or(std::vector<ImpulseButton>())) {
        check("a button", Event{.name = button.impulse});
        const std::string key = asciiLower(button.key);
        if (!key.empty() && !keys.insert(key).second)
            problems.push_back(fmt::format("two buttons have the key {}", button.key));
        else if (!show.kiosk && (key == "f4" || key == "f5" || key == "f12"))
            problems.push_back(
                fmt::format("the desk needs the key {}, for Blackout, Go or Calm; choose another", button.key));
        else if (show.kiosk && show.kiosk->hasTextBox && key.size() == 1 && key >= "a" && key <= "z")
            problems.push_back(
                fmt::format("the key {} is needed for typing; choose another, or have no text box", button.key));
    }
    return problems;
}

} // namespace durative
