#include "app/cli/inputs.h"
#include "app/cli/study_flags.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/analysis/calibrate/calibration_texts.h"
#include "core/analysis/calibrate/simulation.h"
#include "core/base/limits.h"

namespace durative {
namespace {

struct SimulateFlags {
    std::string character;
    std::vector<std::string> dimensions;
    std::vector<std::string> scales;
    std::vector<std::string> spreads;
    std::vector<std::string> free;
    std::string people = "40";
    std::string events = "100";
    std::string ratings = "40";
    std::string gap = "1";
    std::string step = "0";
    std::string noise = "0.1";
    std::string lingering = "0";
    std::optional<std::string> noiseHalfLife;
    std::string seed = "1";
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::optional<std::string> truth;
    std::optional<std::string> studies;
    std::optional<std::string> output;
};

StudyDesign designOf(const SimulateFlags& flags, Character character) {
    constexpr double shortest = 1e-3;
    const double gap = timeOption("--gap", flags.gap, character.day, shortest);
    const Preset* preset = choosePreset(character, flags.character, flags.preset);
    StudyDesign design{
        .people = static_cast<std::size_t>(wholeOption("--people", flags.people, 1, limits::participants)),
        .events = static_cast<std::size_t>(wholeOption("--events", flags.events, 1, limits::events)),
        .gap = toMicros(gap),
        .ratings = static_cast<std::size_t>(wholeOption("--ratings", flags.ratings, 1, limits::events)),
        .noise = {numberOption("--noise", flags.noise, 0, 1), 1 - numberOption("--lingering", flags.lingering, 0, 1),
                  flags.noiseHalfLife ? timeOption("--noise-half-life", *flags.noiseHalfLife, character.day, shortest)
                                      : 5 * gap},
        .preset = preset ? preset->name : "",
        .seed = seedOption(flags.seed)};
    const std::vector<std::string> levels = ratedLevelNames(flags.dimensions, character, flags.character);
    const std::vector<std::optional<RatingScale>> scales = scaleOptions(flags.scales, levels.size());
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Dimension* dimension = findNamed(character.dimensions, splitLevelName(levels[i], character).first);
        const RatingScale scale =
            scales[i].value_or(dimension ? RatingScale{dimension->min, dimension->max} : RatingScale());
        design.rated.push_back(
            {levels[i], levels[i], scale, numberOption("--step", flags.step, 0, std::abs(scale.to - scale.from))});
    }
    for (const std::string& text : listedNames(flags.spreads, {})) {
        const auto [name, spread] = splitAtEquals("--spread", "NAME=SPREAD", text);
        design.variations.push_back({name, numberOption("--spread", spread, 0, limits::magnitude)});
    }
    if (flags.script) {
        Script script = takeScript(character, flags.character, flags.script);
        script.name = *flags.script;
        design.script = std::make_shared<const Script>(std::move(script));
    }
    return design;
}

std::string truthsCsv(const SimulatedStudy& made, const StudyDesign& design) {
    std::string text = csvRow("group", design.variedNames());
    for (std::size_t person = 0; person < made.truths.size(); ++person)
        appendCsvRow(text, made.study.people[person].name, made.truths[person]);
    return text;
}

std::string recoveryCsv(const std::vector<Recovery>& all) {
    std::string text = "parameter,truth,median_estimate,determined,group_coverage,people_coverage,correlation,power\n";
    for (const Recovery& one : all)
        appendCsvRow(text, one.parameter, one.truth, csvFixed(one.estimate, 4), csvFixed(one.determined, 3),
                     csvFixed(one.groupCoverage, 3), csvFixed(one.peopleCoverage, 3),
                     one.correlation ? csvFixed(*one.correlation, 3) : CsvNumber(), csvFixed(one.power, 3));
    return text;
}

int simulatePeople(const SimulateFlags& flags) {
    refuseIf(flags.studies && flags.truth, "--truth does not go with --studies");
    refuseIf(!flags.studies && !flags.free.empty(), "--free needs --studies");
    const auto character = std::make_shared<const Character>(loadCharacter(flags.character));
    const StudyDesign design = designOf(flags, *character);
    if (flags.studies) {
        const CalibrationPlan plan{parameterNames(flags.free, *character)};
        const std::int64_t studies = wholeOption("--studies", *flags.studies, 1, 100'000);
        print(recoveryCsv(awaited(recover, character, design, plan, studies)), flags.output);
        return 0;
    }
    const SimulatedStudy made = awaited(simulate, character, design);
    print(studyCsv(made.study), flags.output);
    if (flags.truth)
        print(truthsCsv(made, design), flags.truth);
    return 0;
}

} // namespace

Subcommand simulateSubcommand() {
    const auto flags = std::make_shared<SimulateFlags>();
    return {"simulate",
            "Make up people's ratings from a character, or try how well a design recovers it",
            {characterArgument(flags->character),
             {"--dimension", &flags->dimensions, "D,...", "The dimensions that are rated", isRequired},
             {"--people", &flags->people, "N", "How many people (default: 40)"},
             {"--spread", &flags->spreads, "NAME=SPREAD",
              "How people differ in a parameter: a standard deviation, or for a time a factor"},
             {"--events", &flags->events, "N", "Random impulses for each person (default: 100)"},
             {"--gap", &flags->gap, "TIME", "Between two of those (default: 1 s)"},
             {"--script", &flags->script, "NAME|FILE", "The events of everybody, in place of random ones"},
             presetFlag(flags->preset),
             {"--ratings", &flags->ratings, "N", "Of each person, at random times (default: 40)"},
             {"--scale", &flags->scales, "LOW:HIGH", "The ratings' floor and ceiling (default: the dimension's range)"},
             {"--step", &flags->step, "X", "Between two possible ratings (default: none)"},
             {"--noise", &flags->noise, "SHARE", "Its standard deviation, as a share of the scale (default: 0.1)"},
             {"--lingering", &flags->lingering, "SHARE", "How much of its variance is autocorrelated (default: 0)"},
             {"--noise-half-life", &flags->noiseHalfLife, "TIME", "Of that part (default: five gaps)"},
             {"--seed", &flags->seed, "N", "For all random choices (default: 1)"},
             {"--truth", &flags->truth, "FILE", "Also write each person's parameters, as CSV"},
             {"--studies", &flags->studies, "N", "Calibrate so many such studies, and print their coverage and power"},
             {"--free", &flags->free, "NAME,...", "The parameters that those fit (default: those with a spread)"},
             outputFlag(flags->output)},
            [flags] { return simulatePeople(*flags); }};
}

} // namespace durative
