#include "core/analysis/contract/warnings.h"

#include "core/analysis/contract/verdict.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/engine/mind/mind_log.h"
#include "core/engine/run.h"
#include "core/engine/sim/trace.h"
#include "core/engine/text/appraisal.h"
#include "core/model/script_parts.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace durative {
namespace {

constexpr Micros steadyGap = 5 * microsPerSecond;

struct Pinning {
    std::size_t impulse = 0;
    std::size_t mood = 0;
    double limit = 0;
    Micros after = 0;
};

std::vector<Pinning> pinningsBy(std::size_t impulse, const Character& character,
                                const std::shared_ptr<const Network>& network, const Progress& pulse) {
    constexpr Micros hour = 3600 * microsPerSecond;
    constexpr double nearness = 0.05;
    Trigger press = toTrigger(*network, {.name = character.impulses[impulse].name, .target = "someone"});
    std::vector<std::size_t> moods;
    for (std::size_t i = 0; i < character.dimensions.size(); ++i)
        // A mood that never fades, or is one person's doing, is meant to be earned.
        if (character.dimensions[i].kind == Kind::Mood && network->dimensions[i].envelope.decay < endless &&
            !character.dimensions[i].isDirected && network->reaches(i, press))
            moods.push_back(i);

    std::vector<Pinning> pinnings;
    for (State state(network); !moods.empty() && press.at < hour;) {
        pulse(0);
        state.apply(press);
        press.at += steadyGap;
        state.advanceTo(press.at);
        std::erase_if(moods, [&](std::size_t mood) {
            const Network::Node& node = network->dimensions[mood];
            const double limit = state.level(mood) > node.rest ? node.max : node.min;
            const double near = nearness * (node.max - node.min);
            const bool pinned = std::abs(limit - state.level(mood)) < near && std::abs(limit - node.rest) >= near;
            if (pinned)
                pinnings.push_back({impulse, mood, limit, press.at});
            return pinned;
        });
    }
    return pinnings;
}

void findIdleIn(const Run& run, Diagnostics& diagnostics) {
    const Network& network = run.start.network();
    const Script& script = *run.script;
    const Micros duration = run.duration;
    for (const MindExpectation& mindExpectation : script.mindExpectations)
        if (mindExpectation.at > duration)
            diagnostics.warning(
                mindExpectation.origin,
                fmt::format(
                    "the expectation of {} at {} s comes after the end of the script {}, so it is judged at the end",
                    inQuotes(mindExpectation.name), toSeconds(mindExpectation.at), inQuotes(script.name)));
    for (const Expectation& expected : script.expectations) {
        const std::size_t dimension = network.findNode(expected.dimension).value_or(0);
        const auto then = between(std::span(run.triggers), expected.at, expected.at);
        const auto noted =
            between(run.mind ? std::span(run.mind->notes) : std::span<const Note>(), expected.at, expected.at);
        // A mind might have let an event through, or made more of it.
        const bool wasWeighed =
            std::ranges::any_of(noted, [](const Note& note) { return note.source != Derivation::noSource; });
        std::string trouble;
        if (expected.at > duration)
            trouble = fmt::format("comes after the end of the script {}", inQuotes(script.name));
        else if (expected.fires != false) // any other fails for all to see
            continue;
        else if (!network.dimensions[dimension].threshold)
            trouble = "cannot fail, since that has no threshold";
        else if (!wasWeighed && std::ranges::none_of(
                                    then, [&](const Trigger& trigger) { return network.reaches(dimension, trigger); }))
            trouble = "cannot fail, since no impulse reaches it then";
        if (!trouble.empty())
            diagnostics.warning(expected.origin, fmt::format("the expectation of {} at {} s {}",
                                                             inQuotes(expected.dimension + expected.state),
                                                             toSeconds(expected.at), trouble));
    }
}

/// An expectation that can fail on one path is of use, even if it cannot on another.
void findIdleExpectations(const Script& script, const Character& character, Diagnostics& diagnostics,
                          const Progress& progress) {
    const auto findIn = [&](const Script& played, Diagnostics& found) {
        if (!played.expectations.empty() || !played.mindExpectations.empty())
            findIdleIn(play({borrowed(character), borrowed(played)}, progress), found);
    };
    if (!script.branches)
        return findIn(script, diagnostics);
    std::set<NodeId> useful;
    Diagnostics idle;
    warnOnEachPath(script, idle, [&](const Script& played, Diagnostics& found) {
        findIn(played, found);
        const std::vector<Diagnostic> warnings = found.inLineOrder();
        const auto note = [&](const auto& expectations) {
            for (const auto& expected : expectations)
                if (!findByNode(warnings, expected.origin.node))
                    useful.insert(expected.origin.node);
        };
        note(played.expectations);
        note(played.mindExpectations);
    });
    for (const Diagnostic& warning : idle.inLineOrder())
        if (!useful.contains(warning.origin.node))
            diagnostics.warning(warning.origin, warning.message);
}

/// Only where nobody chose the script's end. A long take is not played twice for this.
void findLateViolations(const Script& script, const Character& character, Diagnostics& diagnostics,
                        const Progress& progress) {
    constexpr std::size_t mostEvents = 10'000;
    if (script.statedDuration || character.bounds.empty() || script.events.size() > mostEvents || character.mind.acts())
        return;
    const Run run = play({borrowed(character), borrowed(script)}, progress);
    const Terms terms{termsOf(run.names(), character.bounds, {}, {}).limits};
    std::set<std::size_t> seen;
    for (const Violation& violation : judge(run.player(), terms, toMicros(limits::magnitude), progress).violations) {
        const Bound& bound = character.bounds[violation.limit.bound];
        const Micros broken = violation.end - toMicros(violation.pastGrace);
        const bool isByRest = violation.end == toMicros(limits::magnitude);
        if (seen.insert(violation.limit.bound).second && broken >= run.duration && !isByRest)
            diagnostics.warning(
                script.origin,
                fmt::format("the script {} ends at {} s, before the bound on {} breaks at {:.1f} s; give "
                            "it a longer duration",
                            inQuotes(script.name), toSeconds(run.duration), inQuotes(bound.dimension),
                            toSeconds(broken)));
    }
}

/// A reaction or a phrase without an impulse is the author's wish, and a neutral line is small talk.
void findUnfeltLines(const Script& script, const Character& character, Diagnostics& diagnostics,
                     const Progress& progress) {
    const Lexicon& lexicon = character.mind.text;
    std::set<TextEmotion> unfelt;
    for (std::size_t i = 0; i < textEmotionNames.size(); ++i)
        if (const auto emotion = static_cast<TextEmotion>(i);
            impulseFor(emotion, lexicon, character.impulses).empty() &&
            std::ranges::count(lexicon.reactions, emotion, &Reaction::emotion) == 0)
            unfelt.insert(emotion);
    bool isDeaf = unfelt.size() == textEmotionNames.size() && lexicon.phrases.empty();
    for (const Event& event : script.events) {
        if (event.kind != EventKind::Hear || unfelt.empty())
            continue;
        if (progress)
            progress(1);
        const Appraisal appraisal = appraise(event.name, lexicon, character.impulses);
        if (mayBeAnswered({appraisal.impulse, event.name}, character.replies))
            continue;
        if (appraisal.emotion && appraisal.impulse.empty() && unfelt.erase(*appraisal.emotion) > 0)
            diagnostics.warning(event.origin,
                                fmt::format("the line {0} has no effect: it reads as {1}, and no impulse answers that; "
                                            R"(add <reaction emotion="{1}" impulse="..."/> to <text>)",
                                            inQuotes(event.name),
                                            textEmotionNames.at(static_cast<int>(*appraisal.emotion))));
        else if (isDeaf && !appraisal.emotion)
            diagnostics.warning(event.origin, fmt::format("the line {} has no effect, and no line can have one; add a "
                                                          "<reaction> or a <phrase> to <text>",
                                                          inQuotes(event.name)));
        isDeaf = false;
    }
}

void findPinnedMoods(const Character& character, Diagnostics& diagnostics, const Progress& progress) {
    const auto network = compile(character);
    std::vector<std::vector<Pinning>> byImpulse(character.impulses.size());
    inParallel(
        byImpulse.size(),
        [&](std::size_t i, const Progress& pulse) { byImpulse[i] = pinningsBy(i, character, network, pulse); },
        progress);
    std::map<std::size_t, Pinning> soonest;
    for (const std::vector<Pinning>& pinnings : byImpulse)
        for (const Pinning& pinning : pinnings)
            if (Pinning& kept = soonest.emplace(pinning.mood, pinning).first->second; pinning.after < kept.after)
                kept = pinning;
    for (const auto& [mood, pinning] : soonest)
        diagnostics.warning(
            character.dimensions[mood].origin,
            fmt::format("steady input pins the mood {} at its limit of {}: {} every {} s does it in {} s; lower the "
                        "gain or the half-life, or let the mood damp its own filter",
                        inQuotes(character.dimensions[mood].name), pinning.limit,
                        inQuotes(character.impulses[pinning.impulse].name), toSeconds(steadyGap),
                        toSeconds(pinning.after)));
}

void findIdleBounds(const Character& character, Diagnostics& diagnostics, bool isGivenScript) {
    const auto network = compile(character);
    for (const Bound& bound : character.bounds) {
        const Network::Node& node = network->nodeOf(network->findNode(bound.dimension).value_or(0));
        if (character.scripts.empty() && !isGivenScript)
            diagnostics.warning(bound.origin,
                                fmt::format("no script tests the bound on {}; add one", inQuotes(node.name)));
        else if (bound.min.value_or(node.min) <= node.min && bound.max.value_or(node.max) >= node.max)
            diagnostics.warning(bound.origin,
                                fmt::format("the bound on {} cannot break, since its level never leaves {} to {}",
                                            inQuotes(node.name), node.min, node.max));
    }
}

} // namespace

void findWarnings(const Character& character, Diagnostics& diagnostics, const Progress& progress, bool isGivenScript) {
    findPinnedMoods(character, diagnostics, progress);
    findIdleBounds(character, diagnostics, isGivenScript);
    for (const Script& script : character.scripts)
        findIdle(script, character, diagnostics, partOf(progress, 1, 1));
}

void findIdle(const Script& script, const Character& character, Diagnostics& diagnostics, const Progress& progress) {
    warnOnEachPath(script, diagnostics, [&](const Script& played, Diagnostics& found) {
        findUnfeltLines(played, character, found, progress);
        findLateViolations(played, character, found, progress);
    });
    findIdleExpectations(script, character, diagnostics, progress);
}

} // namespace durative
