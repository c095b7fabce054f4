#include "app/cli/inputs.h"
#include "app/cli/json.h"
#include "app/cli/recording.h"
#include "app/cli/terminal.h"
#include "core/arena/design_file.h"
#include "core/arena/lives.h"
#include "core/arena/trials.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct ArenaOptions {
    std::optional<std::string> design;
    std::optional<std::string> condition;
    std::optional<std::string> runs;
    std::string seed = "1";
    bool json = false;
    std::optional<std::string> rows;
    RecordOptions record;
};

std::string listOfArenas(bool asJson) {
    std::string text;
    Json arenas = Json::array();
    for (const std::string& name : builtInArenaNames()) {
        const ArenaDesign design = loadArena(name);
        text += fmt::format("{:<10}{}: {}\n", name, design.title, design.measure);
        arenas.push_back({{"name", name},
                          {"title", design.title},
                          {"summary", design.summary},
                          {"conditions", namesOf(design.conditions)}});
    }
    return asJson ? jsonText({{"scenes", arenas}}) : text;
}

Json averageJson(const Average& average) {
    return {{"name", average.name}, {"mean", average.mean}, {"low", average.low},
            {"high", average.high}, {"unit", average.unit}, {"paper", average.paper ? Json(*average.paper) : Json()},
            {"runs", average.runs}};
}

std::string findingsJson(const ArenaDesign& design, const Findings& findings, std::uint64_t seed) {
    Json conditions = Json::array();
    for (const Average& average : findings.conditions) {
        Json& condition = conditions.emplace_back(averageJson(average));
        condition["title"] = average.title;
        condition["details"] = Json::array();
        for (const Average& detail : average.details)
            condition["details"].push_back(averageJson(detail));
    }
    return jsonText({{"scene", design.name},
                     {"measure", findings.measure},
                     {"unit", findings.unit},
                     {"runs", findings.runs},
                     {"seed", seed},
                     {"conditions", conditions}});
}

std::string findingsTable(const ArenaDesign& design, const Findings& findings, std::uint64_t seed) {
    constexpr std::string_view indent = "  ";
    std::size_t width = std::string_view("condition").size();
    for (const Average& average : findings.conditions) {
        width = std::max(width, average.name.size());
        for (const Average& detail : average.details)
            width = std::max(width, indent.size() + detail.name.size());
    }
    const bool hasPaper = std::ranges::any_of(findings.conditions, hasPaperFigure);
    const auto line = [=](std::string_view name, std::string_view mean, std::string_view interval,
                          std::string_view paper, std::string_view remark) {
        std::string text = fmt::format("{:<{}}  {:>8}  {:>18}  {:>{}}  {}", name, width, mean, interval, paper,
                                       hasPaper ? 6 : 0, remark);
        return text.erase(text.find_last_not_of(' ') + 1) + '\n';
    };
    const auto row = [&](const std::string& name, const Average& average, const std::string& remark) {
        const int decimals = decimalsOf(average);
        return line(name, fmt::format("{:.{}f}", average.mean, decimals),
                    average.runs > 1 ? fmt::format("{0:.{2}f} to {1:.{2}f}", average.low, average.high, decimals) : "",
                    average.paper ? fmt::format("{}", *average.paper) : "", remark);
    };
    std::string text =
        fmt::format("{}: {}{}, over {} of each condition from seed {}\n\n", design.title, findings.measure,
                    findings.unit.empty() ? "" : " (" + findings.unit + ")", countOf(findings.runs, "run"), seed) +
        line("condition", "mean", "95% interval", hasPaper ? "paper" : "", "");
    for (const Average& average : findings.conditions) {
        text += row(average.name, average, average.title == average.name ? "" : average.title);
        for (const Average& detail : average.details) {
            const std::string partial = partialRuns(detail, findings.runs);
            text += row(std::string(indent) + detail.name, detail,
                        fmt::format("{}{}{}{}", indent, detail.unit, detail.unit.empty() || partial.empty() ? "" : ", ",
                                    partial));
        }
    }
    return text;
}

void recordLives(const RecordOptions& options, const std::shared_ptr<const ArenaDesign>& design, std::uint64_t seed,
                 const Progress& progress) {
    for (std::size_t i = 0; i < design->conditions.size(); ++i) {
        for (const AgentLife& life : livesOfRun(design, i, seed, progress)) {
            RecordOptions own = options;
            own.name = fmt::format("{} {}: {}", options.name.value_or(design->name), design->conditions[i].name,
                                   life.script.name);
            own.notes = options.notes.value_or(fmt::format("{}, seed {}", design->conditions[i].title, seed));
            recordRun(own, storedRunOfAgent(design->roles.at(life.role).file, life.script), 1 / toSeconds(design->step),
                      progress);
        }
    }
}

int runArena(const ArenaOptions& options) {
    const bool records = options.record.isWanted();
    const std::uint64_t seed = seedOption(options.seed);
    const std::optional<int> runs =
        options.runs ? std::optional(static_cast<int>(wholeOption("--runs", *options.runs, 1, limits::arenaRuns)))
                     : std::nullopt;
    if (!options.design) {
        if (records || runs || options.condition || options.rows)
            throw std::runtime_error(
                fmt::format("durative: name an arena to run: {}, or a file", fmt::join(builtInArenaNames(), ", ")));
        print(listOfArenas(options.json));
        return 0;
    }
    const auto design = std::make_shared<ArenaDesign>(loadArena(*options.design));
    fmt::print(stderr, "{}", design->warnings);
    if (options.condition) {
        const std::string& name = *options.condition;
        if (!findNamed(design->conditions, name))
            throw std::runtime_error(
                fmt::format("durative: the arena has no condition {}{}", inQuotes(name),
                            advice(name, namesOf(design->conditions), "; leave out --condition to see them all")));
        std::erase_if(design->conditions, [&](const Condition& condition) { return condition.name != name; });
    }
    if (records)
        options.record.checkLibrary();
    const Findings findings = awaited(runTrials, design, runs, seed);
    print(options.json ? findingsJson(*design, findings, seed) : findingsTable(*design, findings, seed));
    if (options.rows)
        print(runsCsv(findings), options.rows);
    if (records)
        withProgress([&](const Progress& progress) { recordLives(options.record, design, seed, progress); });
    return 0;
}

} // namespace

Subcommand arenaSubcommand() {
    const auto options = std::make_shared<ArenaOptions>();
    return {"arena", "Run an experiment in a small world, and print each condition's mean",
            withRecordFlags(
                options->record,
                {{"ARENA", &options->design, "", "A built-in arena or an arena file (default: list those built in)"},
                 {"--condition", &options->condition, "NAME", "Only this condition (default: all)"},
                 {"--runs", &options->runs, "N", "Of each condition (default: as the arena says)"},
                 {"--seed", &options->seed, "S", "For the worlds and their luck (default: 1)"},
                 {"--rows", &options->rows, "FILE", "Also write a row for each run, as CSV"},
                 jsonFlag(options->json)}),
            [options] { return runArena(*options); },
            "--record keeps each agent's life in the first run of each condition. Its name is --name, or the arena's, "
            "then the condition's and the agent's."};
}

} // namespace durative
