#include "app/cli/json.h"
#include "app/cli/remembering.h"
#include "app/cli/run_flags.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/analysis/contract/wording.h"
#include "core/analysis/scene/scene_why.h"
#include "core/base/numbers.h"
#include "core/model/fields.h"

#include <fmt/format.h>
#include <iostream>

namespace durative {
namespace {

struct WhyOptions {
    RunFlags run;
    std::string dimension;
    std::string at;
    std::optional<std::string> memory;
    bool json = false;
};

std::string textOf(const Explanation& explanation, const RunSpec& spec) {
    constexpr std::size_t mostCauses = 12;
    const std::string where = spec.script->name.empty() ? "" : fmt::format(" ({})", describe(spec));
    std::string text = fmt::format("{} is {:.3f} at {} s{}\n", explanation.dimension, explanation.level,
                                   formatTime(explanation.at), where);
    if (explanation.attempt)
        text += describe(*explanation.attempt) + '\n';
    text += '\n';
    const auto addLine = [&text](double worth, const std::string& what) {
        text += fmt::format("{:+8.3f}  {}\n", worth, what);
    };
    double ofTheRest = 0;
    for (std::size_t i = 0; i < explanation.causes.size(); ++i) {
        const Cause& cause = explanation.causes[i];
        if (i >= mostCauses) {
            ofTheRest += cause.worth;
            continue;
        }
        addLine(cause.worth, inQuotes(cause.name));
        for (const Way& way : cause.ways)
            text += fmt::format("{0:12}{1}\n{0:14}{2}\n", "", titleOf(way),
                                fmt::join(stepsOf(way, explanation.at), "\n" + std::string(14, ' ')));
        if (cause.unlisted != 0)
            text += fmt::format("{:12}its other stimuli add {}\n", "", figure(cause.unlisted));
    }
    if (explanation.causes.size() > mostCauses)
        addLine(ofTheRest, fmt::format("{} lesser causes, which --json lists", explanation.causes.size() - mostCauses));
    addLine(explanation.rest, "its resting level");
    if (explanation.clipped != 0)
        addLine(explanation.clipped, "cut off by its hard limit");
    return text;
}

Json jsonOf(const Sigmoid& sigmoid) {
    return {{"low", sigmoid.low}, {"high", sigmoid.high}, {"midpoint", sigmoid.midpoint}, {"slope", sigmoid.slope}};
}

Json jsonOf(const Way& way) {
    Json filters = Json::array();
    for (const FilterStep& filter : way.filters) {
        Json influences = Json::array();
        for (const InfluenceStep& influence : filter.influences)
            influences.push_back({{"from", influence.from},
                                  {"level", influence.level},
                                  {"on", nameOf(influence.on)},
                                  {"shift", influence.shift}});
        filters.push_back({{"on", nameOf(filter.on)},
                           {"own", jsonOf(filter.own)},
                           {"influences", influences},
                           {"moved", jsonOf(filter.moved)},
                           {"value", filter.moved(way.intensity)}});
    }
    return {{"at", toSeconds(way.trigger.at)},
            {"impulse", nameOrNull(way.impulse)},
            {way.impulse.empty() ? "level" : "intensity", way.trigger.value},
            {"target", nameOrNull(way.trigger.source ? way.trigger.source->target : "")},
            {"weariness", way.trigger.kind == EventKind::Impulse ? 1 - way.intensity / way.trigger.value : 0},
            {"gain", way.gain},
            {"filters", filters},
            {"wanted_peak", way.wantedPeak},
            {"peak", way.peak},
            {"cancelled", way.cancelled},
            {"left", way.left},
            {"reason", nameOrNull(way.reason)}};
}

Json jsonOf(const Attempt& attempt) {
    Json without = Json::array();
    for (const auto& [dimension, reach] : attempt.alternatives)
        without.push_back({{"dimension", dimension}, {"reach", reach}});
    return {{"at", toSeconds(attempt.at)}, {"cause", attempt.cause},         {"fired", attempt.firing == Firing::Fired},
            {"reach", attempt.reach},      {"threshold", attempt.threshold}, {"without", without},
            {"message", describe(attempt)}};
}

Json jsonOf(const Explanation& explanation, const RunSpec& spec) {
    Json causes = Json::array();
    for (const Cause& cause : explanation.causes) {
        Json stimuli = Json::array();
        for (const Way& way : cause.ways)
            stimuli.push_back(jsonOf(way));
        causes.push_back(
            {{"cause", cause.name}, {"value", cause.worth}, {"stimuli", stimuli}, {"unlisted", cause.unlisted}});
    }
    return {{"script", nameOrNull(spec.script->name)},
            {"preset", nameOrNull(spec.preset)},
            {"dimension", explanation.dimension},
            {"at", toSeconds(explanation.at)},
            {"level", explanation.level},
            {"rest", explanation.rest},
            {"causes", causes},
            {"clipped", explanation.clipped},
            {"activation", explanation.attempt ? jsonOf(*explanation.attempt) : Json()}};
}

/// The level that was asked about, and then each feeling of another actor that led to it.
int explainInScene(const WhyOptions& options) {
    const std::string& file = options.run.file;
    refuseIf(options.memory.has_value(), scenesHaveNoMemories, file);
    const StagedScene staged = options.run.stage();
    const std::vector<Actor>& actors = staged.scene->actors;
    const std::size_t actor = chooseActor(*staged.scene, file, options.run.actor);
    const Micros at = toMicros(timeOption("--at", options.at, actors.front().character->day));
    const std::vector<ActorExplanation> chain = awaited([&](const Progress& progress) {
        chooseLevel(play(staged.runs[actor], partOf(progress, 0, 0)).names(), file, options.dimension);
        return followCauses(staged, {actor, options.dimension, at}, progress);
    });
    std::string text;
    Json json;
    for (const ActorExplanation& step : chain) {
        const std::string& name = actors[step.actor].name;
        text += fmt::format("{}{}'s {}", text.empty() ? "" : "\nBefore that, ", name,
                            textOf(step.explanation, staged.runs[step.actor]));
        Json one = jsonOf(step.explanation, staged.runs[step.actor]);
        one["actor"] = name;
        if (json.is_null())
            (json = std::move(one))["goes_back_to"] = Json::array();
        else
            json["goes_back_to"].push_back(std::move(one));
    }
    print(options.json ? jsonText(json) : text);
    return 0;
}

int explainLevel(const WhyOptions& options) {
    const std::string& file = options.run.file;
    if (isSceneFile(file))
        return explainInScene(options);
    RunSpec spec = options.run.load();
    const Micros at = toMicros(timeOption("--at", options.at, spec.character->day));
    spec.memories = loadMemories(options.memory, *spec.character, file);
    if (at > spec.duration)
        std::cerr << fmt::format("durative: warning: the script ends at {} s, and nothing happens after that\n",
                                 toSeconds(spec.duration));
    const Explanation explanation = awaited([&](const Progress& progress) {
        const Run run = play(spec, partOf(progress, 0, 0));
        return explain(run.player(), *run.lived, chooseLevel(run.names(), file, options.dimension), at, progress);
    });
    print(options.json ? jsonText(jsonOf(explanation, spec)) : textOf(explanation, spec));
    return 0;
}

} // namespace

Subcommand whySubcommand() {
    const auto options = std::make_shared<WhyOptions>();
    return {"why", "Split a level into its causes",
            options->run.before(
                {{"--dimension", &options->dimension, "NAME", "Which level, such as anger or trust[Bren]", isRequired},
                 {"--at", &options->at, "T", "When, in seconds or with a unit", isRequired},
                 recallFlag(options->memory),
                 jsonFlag(options->json)}),
            [options] { return explainLevel(*options); }};
}

} // namespace durative
