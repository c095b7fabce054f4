// Scripted runs.
#include "core/capi/loaded_character.h"
#include "core/document/xml/character_xml.h"
#include "core/engine/run.h"
#include "core/engine/sim/sample_time.h"
#include "core/engine/sim/state_changes.h"

#include <fmt/format.h>

struct durative_run {
    struct Event {
        durative::Micros at = 0;
        std::uint32_t kind = 0;
        std::string name;
        std::string target;
        double value = 0;
    };

    std::vector<double> times;
    std::vector<std::string> columns;
    /// By column, then by sample.
    std::vector<std::vector<double>> levels;
    std::vector<Event> events;
};

namespace durative {
namespace {

Script scriptToRun(const char* given, const Character& character, const std::vector<Script>& own) {
    if (!given && own.empty())
        throw ApiError(DURATIVE_NOT_FOUND, "the character has no script; give the text of one");
    if (!given)
        return own.front();
    if (findNamed(own, given) || std::string_view(given).find("<script") == std::string_view::npos)
        return requiredPart(own, "script", given, character);
    Diagnostics diagnostics;
    const std::optional<XmlNode> document = parseXml(given, diagnostics);
    Script script = document ? readScript(*document, character, diagnostics) : Script();
    if (diagnostics.hasErrors())
        throw ApiError(DURATIVE_BAD_ARGUMENT, diagnostics.report("script"));
    return script;
}

Script onChosenPath(const Script& script, const char* options) {
    try {
        Path path = pathNamed(script.choices(), linesIn(options));
        return script.branches ? scriptOn(script, std::move(path)) : script;
    } catch (const std::runtime_error& failure) {
        throw ApiError(DURATIVE_NOT_FOUND, failure.what());
    }
}

durative_run sampled(const Run& run, double rate) {
    const LevelNames names = run.names();
    const std::vector<LevelId> columns = names.columns();
    const double samples = std::floor(toSeconds(run.duration) * rate) + 1;
    if (samples * static_cast<double>(columns.size() + 1) > limits::samples)
        throw ApiError(DURATIVE_BAD_ARGUMENT,
                       fmt::format("{:.0f} samples of {} levels pass the limit of {:.0f} values; lower the rate",
                                   samples, columns.size(), limits::samples));
    durative_run result;
    for (const LevelId level : columns) {
        result.columns.push_back(names.nameOf(level));
        result.levels.emplace_back().reserve(static_cast<std::size_t>(samples));
    }
    Player player = run.player();
    std::vector<Activation> fired;
    while (const std::optional<Micros> time = sampleTime(std::ssize(result.times), rate, run.duration)) {
        player.playTo(*time, &fired);
        result.times.push_back(toSeconds(*time));
        for (std::size_t i = 0; i < columns.size(); ++i)
            result.levels[i].push_back(player.state.level(columns[i]));
    }
    player.playTo(run.duration, &fired);

    const Network& network = *names.network;
    const auto nameOfTarget = [&names](Target target) { return target == nobody ? "" : names.targets[target]; };
    for (const Activation& one : fired)
        result.events.push_back({one.at, DURATIVE_EVENT_ACTIVATION, network.dimensions[one.dimension].name,
                                 nameOfTarget(one.target), one.strength});
    if (!network.stateRules.empty())
        for (const StateChange& change : stateChanges(run.player(), run.duration))
            result.events.push_back(
                {change.at, DURATIVE_EVENT_STATE, network.stateName(change.state), nameOfTarget(change.target)});
    for (const Line& line : run.lived->lines)
        if (line.at <= run.duration)
            result.events.push_back({line.at, DURATIVE_EVENT_LINE, line.text, line.target, toSeconds(line.length())});
    std::ranges::stable_sort(result.events, {}, &durative_run::Event::at);
    return result;
}

} // namespace
} // namespace durative

using namespace durative;

uint32_t durative_script_count(const durative_character* character) {
    return character ? character->loaded->scripts.size() : 0;
}

const char* durative_script_name(const durative_character* character, uint32_t script) {
    return script < durative_script_count(character) ? character->loaded->scripts[script].name.c_str() : nullptr;
}

durative_status durative_run_create(const durative_character* character, const char* script, const char* preset,
                                    const char* options, double rate, durative_run** run, durative_error* error) {
    return guarded(error, [&] {
        const LoadedCharacter& loaded = *required(character, "character").loaded;
        durative_run*& result = required(run, "run");
        if (!(rate > 0 && rate <= limits::sampleRateHz))
            throw ApiError(DURATIVE_BAD_ARGUMENT,
                           fmt::format("rate cannot be {}; give more than 0, up to {}", rate, limits::sampleRateHz));
        Character whole = loaded.character;
        whole.replies = loaded.replies;
        const Script played = onChosenPath(scriptToRun(script, whole, loaded.scripts), options);
        const std::string start = preset ? requiredPart(whole.presets, "preset", preset, whole).name : "";
        result = new durative_run(sampled(play({borrowed(whole), borrowed(played), start}), rate));
    });
}

void durative_run_destroy(durative_run* run) {
    delete run;
}

size_t durative_run_sample_count(const durative_run* run) {
    return run ? run->times.size() : 0;
}

const double* durative_run_times(const durative_run* run) {
    return run ? run->times.data() : nullptr;
}

uint32_t durative_run_column_count(const durative_run* run) {
    return run ? run->columns.size() : 0;
}

const char* durative_run_column_name(const durative_run* run, uint32_t column) {
    return column < durative_run_column_count(run) ? run->columns[column].c_str() : nullptr;
}

const double* durative_run_levels(const durative_run* run, uint32_t column) {
    return column < durative_run_column_count(run) ? run->levels[column].data() : nullptr;
}

uint32_t durative_run_event_count(const durative_run* run) {
    return run ? run->events.size() : 0;
}

durative_status durative_run_event(const durative_run* run, uint32_t event, uint32_t* kind, double* time,
                                   const char** name, const char** target, double* value, durative_error* error) {
    return guarded(error, [&] {
        requireIndex(event, required(run, "run").events.size(), "event");
        const durative_run::Event& found = run->events[event];
        giveIfWanted(kind, found.kind);
        giveIfWanted(time, toSeconds(found.at));
        giveIfWanted(name, found.name.c_str());
        giveIfWanted(target, found.target.c_str());
        giveIfWanted(value, found.value);
    });
}
