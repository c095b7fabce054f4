#include "core/analysis/scene/scene_check.h"

#include "core/engine/text/appraisal.h"

#include <fmt/format.h>

#include <mutex>

namespace durative {
namespace {

/// What a verdict needs of its script. Thousands of whole ones would fill the memory.
std::shared_ptr<const Script> outlineOf(const Script& script) {
    return std::make_shared<const Script>(Script{.name = script.name,
                                                 .statedDuration = script.statedDuration,
                                                 .expectations = script.expectations,
                                                 .origin = script.origin,
                                                 .mindExpectations = script.mindExpectations,
                                                 .path = script.path});
}

/// For each actor, the first line that it reads an emotion into which none of its impulses answers.
void findUnfeltLines(const Scene& scene, Diagnostics& diagnostics) {
    std::set<std::size_t> warned;
    for (const Beat& beat : scene.beats) {
        std::vector<std::string> unmoved;
        std::string_view text;
        std::string_view emotion;
        for (const auto& [actor, script] : beat.shares) {
            if (warned.contains(actor) || script.events.empty() || script.events.front().kind != EventKind::Hear)
                continue;
            const Character& character = *scene.actors[actor].character;
            text = script.events.front().name;
            if (const Appraisal read = appraise(text, character.mind.text, character.impulses);
                read.emotion && read.impulse.empty()) {
                warned.insert(actor);
                unmoved.push_back(inQuotes(scene.actors[actor].name));
                emotion = textEmotionNames.at(static_cast<std::size_t>(*read.emotion));
            }
        }
        if (!unmoved.empty())
            diagnostics.warning(
                beat.origin, fmt::format("the line {} does nothing to {}: it reads as {}, and no impulse answers that; "
                                         "give the line an impulse, or the character a reaction to {}",
                                         inQuotes(text), fmt::join(unmoved, " or "), emotion, emotion));
    }
}

bool isBlank(const Scene& scene) {
    return std::ranges::all_of(
        scene.beats, [](const Beat& beat) { return beat.sort == Beat::Sort::Say && beat.line().text.empty(); });
}

} // namespace

bool SceneCheck::isOfScene(std::size_t actor, const Requirement& requirement) const {
    const Actor& played = scene->actors[actor];
    return !requirement.bound || requirement.bound - played.character->bounds.data() >= std::ssize(played.own->bounds);
}

SceneCheck checkScene(const std::shared_ptr<const Scene>& scene, const PathSearch& search, const Progress& progress) {
    const Stage stage(scene);
    const std::size_t count = scene->actors.size();
    SceneCheck check;
    check.scene = scene;
    check.coversAll = search.coversAll(scene->choices);
    const std::size_t room = check.coversAll ? static_cast<std::size_t>(pathCount(scene->choices)) : search.most;
    check.actors.resize(count, {std::vector<RunVerdict>(room)});

    std::mutex lock;
    std::set<NodeId> said;
    std::vector<std::set<std::size_t>> reached(count);
    const auto lacksStates = [&](std::size_t actor) {
        const std::scoped_lock guard(lock);
        return !scene->actors[actor].isStandIn() && reached[actor].size() < scene->actors[actor].own->states.size();
    };
    const auto trial = [&](std::size_t place, const Path& path, const Progress& pulse) {
        const StagedScene staged = stage(path, pulse);
        std::vector<double> strains;
        for (std::size_t actor = 0; actor < count; ++actor) {
            RunSpec spec = staged.runs[actor];
            spec.variant = stage.network(actor);
            const Run run = play(spec, pulse);
            RunVerdict& kept = check.actors[actor].verdicts[place];
            kept = {staged.runs[actor], blamedVerdict(run, pulse)};
            kept.run.script = outlineOf(*spec.script);
            if (!check.coversAll)
                std::ranges::copy(strainsOf(run, pulse), std::back_inserter(strains));
            std::set<std::size_t> states = lacksStates(actor) ? statesReached(run, pulse) : std::set<std::size_t>();
            const std::scoped_lock guard(lock);
            reached[actor].merge(states);
        }
        const std::scoped_lock guard(lock);
        for (const SpokenLine& spoken : staged.lines)
            said.insert(spoken.line.origin.node);
        return strains;
    };
    check.paths = explorePaths(scene->choices, search, trial, progress);

    for (std::size_t i = 0; i < count; ++i) {
        ActorCheck& actor = check.actors[i];
        const Character& character = *scene->actors[i].character;
        actor.verdicts.resize(check.paths.size());
        actor.requirements = requirementsOf(character, actor.verdicts);
        for (std::size_t state = 0; state < character.states.size(); ++state)
            if (!reached[i].contains(state) && !scene->actors[i].isStandIn())
                actor.unreachedStates.push_back(state);
    }
    for (const Beat& beat : scene->beats)
        if ((beat.sort == Beat::Sort::Say || beat.sort == Beat::Sort::Reply) && !said.contains(beat.origin.node))
            check.unreachedLines.push_back(&beat);
    return check;
}

void findIdle(const SceneCheck& check, Diagnostics& diagnostics) {
    const Scene& scene = *check.scene;
    const std::string_view none = check.coversAll ? "no path" : "no checked path";
    for (const Beat* beat : check.unreachedLines)
        diagnostics.warning(beat->origin, beat->sort == Beat::Sort::Say
                                              ? fmt::format("{} reaches the line {}", none, inQuotes(beat->line().text))
                                              : fmt::format("{} gives {} something to reply to here", none,
                                                            inQuotes(scene.actors[beat->speaker].name)));
    for (std::size_t i = 0; i < scene.actors.size(); ++i) {
        const Actor& actor = scene.actors[i];
        std::vector<std::string> states;
        for (const std::size_t state : check.actors[i].unreachedStates)
            states.push_back(inQuotes(actor.own->states[state].name));
        if (!states.empty() && !isBlank(scene))
            diagnostics.warning(actor.origin, fmt::format("{} brings {} to the state{} {}", none, inQuotes(actor.name),
                                                          states.size() == 1 ? "" : "s", fmt::join(states, ", ")));
    }
    findUnfeltLines(scene, diagnostics);
}

Scene recast(Scene scene, std::size_t actor, const Character& character) {
    const auto own = std::make_shared<const Character>(character);
    const std::filesystem::path file = scene.actors[actor].file;
    for (Actor& one : scene.actors) {
        if (one.file != file)
            continue;
        Character playing = *one.character;
        playing.dimensions = character.dimensions;
        playing.traits = character.traits;
        one.own = own;
        one.character = std::make_shared<const Character>(std::move(playing));
    }
    return scene;
}

Tuning tuneActor(const Scene& scene, std::size_t actor, std::uint32_t seed, const Progress& progress) {
    const auto prove = [&](const Character& tried, const Progress& pulse) {
        Proof proof = proveScripts(tried, {}, partOf(pulse, 0, 0.2));
        const auto played = std::make_shared<const Scene>(recast(scene, actor, tried));
        const SceneCheck check = checkScene(played, {.seed = seed}, partOf(pulse, 0.2, 1));
        const Stage stage(played);
        for (std::size_t i = 0; i < scene.actors.size(); ++i) {
            if (scene.actors[i].file != scene.actors[actor].file)
                continue;
            const Proof inScene = proofOf(check.actors[i].verdicts, check.actors[i].requirements);
            proof.broken.insert(proof.broken.end(), inScene.broken.begin(), inScene.broken.end());
            for (const RunSpec& run : inScene.runs)
                proof.runs.push_back(stage(run.script->path, partOf(pulse, 1, 1)).runs[i]);
        }
        return proof;
    };
    return tune(*scene.actors[actor].own, prove, seed, progress);
}

} // namespace durative
