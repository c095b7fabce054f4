#include "core/face/acting/act.h"

#include "core/engine/mind/life.h"

namespace durative {

Voice& sharedVoice() {
    static Voice voice;
    return voice;
}

Animator speakingAnimator(const Character& character, std::shared_ptr<const Script> script) {
    return Animator(character, std::move(script), [](const Line& line) { return sharedVoice().lipsOf(line); });
}

Act performAct(std::shared_ptr<const Character> character, Script script, const Preset* preset,
               const Progress& progress) {
    const Micros duration = script.duration();
    const auto network = compile(*character);
    Life life = liveThrough(*character, network, std::make_shared<const Script>(std::move(script)), preset, duration,
                            {}, partOf(progress, 0, 0));
    const std::shared_ptr<const Script> played = life.script;
    Animator animator = speakingAnimator(*character, played);
    return {std::move(character),
            played,
            preset ? preset->name : std::string(),
            Trace(network, std::move(life.cues), progress),
            std::move(animator),
            duration};
}

Script atIntensity(Script script, double factor) {
    const auto scale = [factor](double& value) { value = std::min(value * factor, 1.0); };
    for (Event& event : script.events)
        if (event.kind == EventKind::Impulse)
            scale(event.value);
    for (Line& line : script.lines)
        for (SignalSpan& span : line.spans)
            scale(span.intensity);
    for (HeldPose& pose : script.poses)
        for (ExpressionUnit& unit : pose.units)
            scale(unit.weight);
    return script;
}

std::string speechProblem(const Script& script) {
    for (const Turn& turn : turnsOf(script))
        if (std::string problem = sharedVoice().problemWith(*turn.line); !problem.empty())
            return problem;
    return {};
}

} // namespace durative
