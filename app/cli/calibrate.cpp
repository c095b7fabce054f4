#include "app/cli/inputs.h"
#include "app/cli/json.h"
#include "app/cli/study_flags.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/analysis/calibrate/calibration_texts.h"
#include "core/base/paths.h"
#include "core/base/utf8.h"
#include "core/formats/exchange/study_table.h"

#include <fmt/format.h>

#include <set>

namespace durative {
namespace {

struct CalibrateFlags {
    std::string character;
    std::string data;
    std::vector<std::string> dimensions;
    std::vector<std::string> ratings;
    std::vector<std::string> scales;
    std::vector<std::string> free;
    std::vector<std::string> missing;
    std::vector<std::string> names;
    StudyColumns columns;
    std::optional<std::string> timeUnit;
    std::optional<std::string> events;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::string holdOut = "0";
    bool apart = false;
    bool json = false;
    std::optional<std::string> output;
    std::optional<std::string> fitted;
    std::optional<std::string> children;
};

Table loadTable(const std::string& path) {
    const std::string bytes = readFile(pathFromUtf8(path));
    Diagnostics diagnostics;
    std::optional<Table> table =
        awaited([&](const Progress& progress) { return readTable(bytes, diagnostics, progress); });
    reportOrThrow(diagnostics, path);
    return std::move(table).value();
}

StudyColumns studyColumnsOf(const CalibrateFlags& flags, const Character& character, const Table& table) {
    StudyColumns columns = flags.columns;
    const std::vector<std::string> levels = ratedLevelNames(flags.dimensions, character, flags.character);
    const std::vector<std::string> ratings =
        listedNames(flags.ratings, {table.columns().begin(), table.columns().end()});
    refuseIf(ratings.size() != levels.size(), "give as many columns in --y as there are dimensions in --dimension");
    const std::vector<std::optional<RatingScale>> scales = scaleOptions(flags.scales, levels.size());
    for (std::size_t i = 0; i < levels.size(); ++i)
        columns.ratings.push_back({levels[i], ratings[i], scales[i]});
    if (flags.timeUnit)
        columns.timeUnit = timeUnitOption("--time-unit", *flags.timeUnit);
    if (!flags.missing.empty())
        columns.missing = missingCodesIn(fmt::format("{}", fmt::join(flags.missing, ",")), "--missing");
    for (const std::string& text : flags.names)
        columns.names.insert(splitAtEquals("--map", "NAME=IMPULSE", text));
    return columns;
}

RatingStudy loadStudy(const CalibrateFlags& flags, Character character) {
    const Table data = loadTable(flags.data);
    const StudyColumns columns = studyColumnsOf(flags, character, data);
    const std::optional<Table> events = flags.events ? std::optional(loadTable(*flags.events)) : std::nullopt;
    const Script script = flags.script ? takeScript(character, flags.character, flags.script) : Script();
    Diagnostics ofData;
    Diagnostics ofEvents;
    std::optional<RatingStudy> study =
        readStudy({data, ofData}, columns, character,
                  events ? std::optional(StudyTable{*events, ofEvents}) : std::nullopt, &script);
    reportOrThrow(ofData, flags.data);
    reportOrThrow(ofEvents, flags.events.value_or(""));
    return std::move(study).value();
}

Json calibratedJson(const Calibration& calibration, const CalibratedPerson& person) {
    Json json{{"group", person.name}};
    for (const char* part : {"parameters", "intervals", "doubts"})
        json[part] = Json::object();
    for (std::size_t k = 0; k < calibration.free.size(); ++k) {
        const std::string& name = calibration.free[k].name;
        const Calibrated& estimate = person.estimates[k];
        json["parameters"][name] = calibration.shown(k, estimate.value);
        json["intervals"][name] = nullptr;
        if (estimate.interval)
            json["intervals"][name] = {calibration.shown(k, estimate.interval->first),
                                       calibration.shown(k, estimate.interval->second)};
        if (!estimate.doubt.empty())
            json["doubts"][name] = estimate.doubt;
    }
    if (const HeldOutErrors& errors = person.heldOut; errors.ratings > 0)
        json["held_out"] = {
            {"character", errors.character}, {"mean", errors.mean}, {"ar1", errors.ar1}, {"ratings", errors.ratings}};
    return json;
}

/// The group's, and then each person's.
std::vector<std::string> childFileNames(const Calibration& calibration) {
    std::vector<std::string> names{"group.der.xml"};
    std::set<std::string, AnyCase> stems{"group"};
    for (const CalibratedPerson& person : calibration.people) {
        const std::string own = fileStemFor(person.name, 40);
        std::string stem = own.empty() ? "person" : own;
        for (int number = 2; !stems.insert(stem).second; ++number)
            stem = fmt::format("{}-{}", own.empty() ? "person" : own, number);
        names.push_back(stem + ".der.xml");
    }
    return names;
}

std::string calibrationJson(const Calibration& calibration, bool namesChildren) {
    const RatingStudy& study = *calibration.study;
    Json json{{"time_unit", study.unit.name}, {"unit_seconds", study.unit.seconds}};
    for (std::size_t level = 0; level < study.rated.size(); ++level) {
        const RatedLevel& rated = study.rated[level];
        Json& own =
            json["dimensions"][rated.level] = {{"column", rated.column}, {"scale", {rated.scale.from, rated.scale.to}}};
        const Character& character = *calibration.setting.character;
        const Dimension* dimension = findNamed(character.dimensions, splitLevelName(rated.level, character).first);
        own["range"] = {dimension ? dimension->min : 0, dimension ? dimension->max : 1};
        if (const NoiseMix* noise = calibration.noise.empty() ? nullptr : &calibration.noise[level])
            own["noise"] = {{"deviation", noise->deviation},
                            {"lingering", 1 - noise->whiteShare},
                            {"half_life", noise->halfLife / study.unit.seconds}};
    }
    Json group = calibratedJson(calibration, calibration.group);
    for (std::size_t k = 0; k < calibration.free.size(); ++k)
        group["spreads"][calibration.free[k].name] = calibration.spreads[k];
    if (group.contains("held_out")) {
        json["held_out"] = group["held_out"];
        json["held_out"]["saw"] = {
            {"character", heldOutSights[0]}, {"mean", heldOutSights[1]}, {"ar1", heldOutSights[2]}};
    }
    group.erase("held_out");
    group.erase("group");
    json["population"] = std::move(group);
    for (const CalibratedPerson& person : calibration.people)
        json["groups"].push_back(calibratedJson(calibration, person));
    const std::vector<std::string> children = namesChildren ? childFileNames(calibration) : std::vector<std::string>();
    for (std::size_t place = 0; place < children.size(); ++place)
        (place == 0 ? json["population"] : json["groups"][place - 1])["child"] = children[place];
    json["warnings"] = calibration.warnings;
    for (const Diagnostic& warning : takeWarnings())
        json["warnings"].push_back(warning.message);
    return jsonText(json);
}

/// None of the files may be there yet, since an author may have gone on with one.
void saveChildren(const Calibration& calibration, const XmlNode& document, const std::string& base,
                  const std::filesystem::path& folder) {
    const std::vector<std::string> names = childFileNames(calibration);
    for (const std::string& name : names)
        refuseIf(std::filesystem::exists(folder / pathFromUtf8(name)),
                 "it is there already; give --children another folder", utf8Of(folder / pathFromUtf8(name)));
    std::filesystem::create_directories(folder);
    const std::string extends = utf8Of(std::filesystem::proximate(pathFromUtf8(base), folder));
    for (std::size_t place = 0; place < names.size(); ++place)
        writeFile(
            folder / pathFromUtf8(names[place]),
            calibratedCharacter(calibration, place == 0 ? std::nullopt : std::optional(place - 1), document, extends));
}

int calibrateFile(const CalibrateFlags& flags) {
    const LoadedDocument document = loadDocument(flags.character);
    const Preset* preset = choosePreset(document.character, flags.character, flags.preset);
    const CalibrationPlan plan{parameterNames(flags.free, document.character), preset ? preset->name : "",
                               numberOption("--hold-out", flags.holdOut, 0, 0.9), !flags.apart};
    const auto study = std::make_shared<const RatingStudy>(loadStudy(flags, document.character));
    const Calibration found = awaited(calibrate, std::make_shared<const Character>(document.character), study, plan);
    for (const std::string& warning : found.warnings)
        fmt::print(stderr, "{}: warning: {}\n", flags.data, warning);
    print(flags.json ? calibrationJson(found, flags.children.has_value()) : estimatesCsv(found), flags.output);
    if (!flags.json)
        fmt::print(stderr, "{}", calibrationSummary(found));
    if (flags.fitted)
        print(fittedCsv(found), flags.fitted);
    if (flags.children)
        saveChildren(found, document.tree, flags.character, pathFromUtf8(*flags.children));
    return 0;
}

} // namespace

Subcommand calibrateSubcommand() {
    const auto flags = std::make_shared<CalibrateFlags>();
    StudyColumns& columns = flags->columns;
    return {
        "calibrate",
        "Fit a character's parameters to people's events and ratings",
        {characterArgument(flags->character),
         {"DATA", &flags->data, "", "A table whose rows hold an event, a rating or both", isRequired},
         {"--dimension", &flags->dimensions, "D,...", "The dimensions that were rated", isRequired},
         {"--y", &flags->ratings, "COLUMN,...", "The ratings of each", isRequired},
         {"--x", &columns.time, "COLUMN", "The times, dates or trials (default: found)"},
         {"--impulse", &columns.impulse, "COLUMN", "The events, by the names of impulses; - for none (default: found)"},
         {"--intensity", &columns.intensity, "COLUMN",
          "Their intensities. Without names, the sign chooses an impulse by its valence"},
         {"--target", &columns.target, "COLUMN", "Who each event came from"},
         {"--group", &columns.group, "COLUMN", "Whose each row is; - for one person (default: found)"},
         {"--free", &flags->free, "NAME,...",
          "The parameters to fit (default: the dimensions' rests, half-lives and gains)"},
         {"--hold-out", &flags->holdOut, "SHARE",
          "Keep the last share of each person's ratings out, and score on those"},
         {"--scale", &flags->scales, "LOW:HIGH", "The ratings that stand for a dimension's ends (default: guessed)"},
         {"--time-unit", &flags->timeUnit, "UNIT",
          "Of the times, and of the results: ms, s, min, h, d or a number of seconds"},
         {"--missing", &flags->missing, "CODES", "Ratings that stand for no answer, such as -99,9999; or none"},
         {"--map", &flags->names, "NAME=IMPULSE", "Play a name as an impulse; NAME= skips it"},
         {"--events", &flags->events, "FILE", "A second table, of events, with the same names for its columns"},
         {"--script", &flags->script, "NAME|FILE", "Events that happen to everybody"},
         presetFlag(flags->preset),
         {"--apart", &flags->apart, "", "Fit each person alone, and draw nobody towards the group"},
         {"--fitted", &flags->fitted, "FILE", "Also write each rating beside the model's value, as CSV"},
         {"--children", &flags->children, "FOLDER", "Also save each person, and the group, as a child character"},
         jsonFlag(flags->json),
         outputFlag(flags->output)},
        [flags] { return calibrateFile(*flags); }};
}

} // namespace durative
