#include "core/face/acting/acted_run.h"

#include "core/face/speech/piper.h"

namespace durative {

Voice& sharedVoice() {
    static Voice voice;
    return voice;
}

std::shared_ptr<const Lips> spokenLips(const Line& line) {
    return sharedVoice().lipsOf(line);
}

ActedRun act(RunSpec spec, const Progress& progress) {
    Run run = play(std::move(spec), partOf(progress, 0, 0.3));
    std::string name = run.findPreset() ? run.preset : "";
    Trace trace = run.makeTrace(partOf(progress, 0.3, 1));
    Animator animator(*run.character, run.lived, spokenLips);
    return {std::move(run), std::move(name), std::move(trace), std::move(animator)};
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

void rehearse(const Run& run, const Progress& progress) {
    if (piperVoices().empty())
        return;
    const auto prepare = [&](const Line& line) {
        progress(0);
        if (!piperVoiceFor(line, run.character->appearance.voice).empty())
            speechProblem(*run.character, line);
    };
    std::ranges::for_each(run.lived->lines, prepare);
    std::ranges::for_each(run.character->replies, prepare, &Reply::line);
}

std::string speechProblem(const Character& character, const Line& line) {
    return sharedVoice().problemWith(line,
                                     {.look = character.appearance.likeness.look, .voice = character.appearance.voice});
}

std::string speechProblem(const Character& character, const Script& script) {
    for (const Turn& turn : turnsOf(script))
        if (std::string problem = speechProblem(character, *turn.line); !problem.empty())
            return problem;
    return {};
}

} // namespace durative
