#include "app/cli/inputs.h"
#include "app/cli/measuring.h"
#include "app/cli/terminal.h"
#include "core/analysis/sweep/differences.h"
#include "core/analysis/sweep/sweep_csv.h"
#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/text_parts.h"
#include "core/document/xml/character_xml.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct RunsOptions {
    std::string library;
    std::string action = "list";
    std::vector<std::string> arguments;
    std::optional<std::string> name;
    std::optional<std::string> notes;
    std::optional<std::string> variant;
    std::optional<std::string> output;
    MeasureOptions measure;

    [[nodiscard]] EntryId id(std::size_t place = 0) const { return wholeOption("ID", arguments[place], 1, INT32_MAX); }
    void write(std::string_view text) const { print(text, output); }
};

void listEntries(RunLibrary& library, const RunsOptions& options) {
    std::string text = "id,kind,name,created,character,script,preset,finished,variants,notes\n";
    for (const LibraryEntry& entry : library.entries(fmt::format("{}", fmt::join(options.arguments, " "))))
        appendCsvRow(text, entry.id, entry.isSweep ? "sweep" : "run", entry.name, entry.created, entry.character,
                     entry.script, entry.preset, entry.isSweep ? std::optional(entry.finished) : std::nullopt,
                     entry.isSweep ? std::optional(entry.variants) : std::nullopt, entry.notes);
    options.write(text);
}

std::string planText(const SweepPlan& plan) {
    std::string text = plan.samples > 0 ? fmt::format("seed: {}\n", plan.seed) : "";
    for (const SweepAxis& axis : plan.axes)
        text += fmt::format("varies: {}={}:{}{}{}\n", axis.parameter, axis.from, axis.to,
                            plan.samples > 0 ? "" : fmt::format(":{}", axis.steps), axis.logarithmic ? ":log" : "");
    return text + fmt::format("measures: {} from {} to {} s, its {} level and its time above {}\njudges: {}\n",
                              plan.dimension, formatTime(plan.span.from), formatTime(plan.span.to),
                              plan.span.direction == Direction::Up ? "highest" : "lowest", plan.span.level,
                              plan.wholeContract ? "every script and preset" : "this run only");
}

void showEntry(RunLibrary& library, const RunsOptions& options) {
    const LibraryEntry entry = library.entry(options.id());
    const std::string text =
        fmt::format("{} {}: {}\nnotes: {}\ncreated: {} UTC, by Durative {}\ncharacter: {}\nscript: {}\npreset: "
                    "{}\nduration: {} s\n",
                    entry.isSweep ? "sweep" : "run", entry.id, entry.name, entry.notes, entry.created, entry.version,
                    entry.character, entry.script, entry.preset, formatTime(entry.duration));
    options.write(text + (entry.isSweep ? fmt::format("variants: {} of {}\n{}", entry.finished, entry.variants,
                                                      planText(library.plan(entry.id)))
                                        : fmt::format("rate: {} Hz\n", entry.rateHz)));
}

void labelEntry(RunLibrary& library, const RunsOptions& options) {
    refuseIf(!options.name && !options.notes, "nothing to change; give --name or --notes");
    const LibraryEntry entry = library.entry(options.id());
    library.relabel(entry.id, {options.name.value_or(entry.name), options.notes.value_or(entry.notes)});
}

void deleteEntries(RunLibrary& library, const RunsOptions& options) {
    std::vector<EntryId> ids;
    while (ids.size() < options.arguments.size())
        ids.push_back(options.id(ids.size()));
    library.remove(ids);
}

void printLevels(RunLibrary& library, const RunsOptions& options) {
    std::map<std::string, Curve> recorded = library.levels(options.id());
    std::vector<std::string> names;
    std::vector<const Curve*> columns;
    const LevelNames played = play(specOf(library.source(options.id()))).names();
    for (const LevelId level : played.columns()) {
        if (played.network->groupOf(level) && !recorded.contains(played.nameOf(level)))
            continue; // runs of an earlier release were kept without groups
        columns.push_back(&recorded[names.emplace_back(played.nameOf(level))]);
        refuseIf(columns.back()->size() != columns.front()->size(), "it is damaged: some levels are missing",
                 options.library);
    }
    writeOutput(options.output, [&](const TextSink& sink, const Progress& progress) {
        sink(csvRow("time", names));
        std::vector<double> levels(columns.size());
        const std::size_t rows = columns.empty() ? 0 : columns.front()->size();
        for (std::size_t row = 0; row < rows; ++row) {
            std::ranges::transform(columns, levels.begin(),
                                   [row](const Curve* column) { return (*column)[row].level; });
            sink(csvRow(csvTime((*columns.front())[row].at), levels));
            progress(static_cast<double>(row) / static_cast<double>(rows));
        }
    });
}

void printActivations(RunLibrary& library, const RunsOptions& options) {
    std::string text = "time,dimension,strength\n";
    for (const RecordedActivation& fired : library.activations(options.id()))
        appendCsvRow(text, csvTime(fired.at), fired.dimension, fired.strength);
    options.write(text);
}

void printMeasures(RunLibrary& library, const RunsOptions& options) {
    const RunSpec spec = specOf(library.source(options.id()));
    const MeasuredSpan span = options.measure.span(spec);
    writeOutput(options.output, [&](const TextSink& sink, const Progress& progress) {
        sink(measuresCsv(play(spec).makeTrace(partOf(progress, 0, 0.1)), span, partOf(progress, 0.1, 1)));
    });
}

void printCharacter(RunLibrary& library, const RunsOptions& options) {
    const StoredRun source = library.source(options.id());
    if (!options.variant)
        return options.write(source.characterXml);
    const SweepPlan plan = library.plan(options.id());
    const std::int64_t variant = wholeOption("--variant", *options.variant, 0, variantCount(plan) - 1);
    Diagnostics diagnostics;
    XmlNode document = parseXml(source.characterXml, diagnostics).value(); // loading the plan has checked it
    const std::vector<Adjustment> adjustments = adjustmentsOf(plan, variant, readCharacter(document, diagnostics));
    NodeId lastId = highestId(document);
    TreeEdit edit(document, lastId);
    applyAdjustments(edit, adjustments);
    options.write(writeXml(document));
}

void printScript(RunLibrary& library, const RunsOptions& options) {
    options.write(library.source(options.id()).scriptXml);
}

std::string levelDifferencesText(const std::map<std::string, Curve>& first,
                                 const std::map<std::string, Curve>& second) {
    std::string text;
    for (const auto& [dimension, curve] : first) {
        const Curve difference = second.contains(dimension) ? differenceOf(curve, second.at(dimension)) : Curve();
        const auto widest =
            std::ranges::max_element(difference, {}, [](const CurvePoint& point) { return std::abs(point.level); });
        if (widest != difference.end() && std::abs(widest->level) > tolerance)
            text += fmt::format("  {}: {:+.6g} at {} s\n", dimension, widest->level, formatTime(widest->at));
    }
    return text;
}

void compareRuns(RunLibrary& library, const RunsOptions& options) {
    const std::string levels = levelDifferencesText(library.levels(options.id(0)), library.levels(options.id(1)));
    const StoredRun first = library.source(options.id(0));
    const StoredRun second = library.source(options.id(1));
    std::string inputs = first.scriptXml == second.scriptXml ? "" : "  the script\n";
    const auto compare = [&inputs](const std::string& what, const std::string& one, const std::string& other) {
        if (one != other)
            inputs += fmt::format("  {}: {} → {}\n", what, one.empty() ? "none" : one, other.empty() ? "none" : other);
    };
    const LibraryEntry one = library.entry(options.id(0));
    const LibraryEntry other = library.entry(options.id(1));
    compare("version", one.version, other.version);
    compare("preset", one.preset, other.preset);
    compare("duration", formatTime(one.duration), formatTime(other.duration));
    compare("rate", formatNumber(one.rateHz), formatNumber(other.rateHz));
    for (const ParameterDifference& differs : parametersThatDiffer(*specOf(first).character, *specOf(second).character))
        compare(differs.name, differs.value, differs.otherValue);
    if (inputs.empty() && first.characterXml != second.characterXml)
        inputs = "  the character's file, though in no parameter\n";
    options.write(fmt::format("From run {} to run {}, these differ:\n{}The greatest changes of level:\n{}", one.id,
                              other.id, inputs.empty() ? "  none\n" : inputs, levels.empty() ? "  none\n" : levels));
}

void exportSweep(RunLibrary& library, const RunsOptions& options) {
    writeStoredSweep(library, options.id(), options.measure.rankedOutcome(), options.output);
    if (const LibraryEntry entry = library.entry(options.id()); entry.finished < entry.variants)
        fmt::print(stderr, "{}: warning: sweep {} has only {} of its {} variants; resume it, or merge its shards\n",
                   options.library, entry.id, entry.finished, entry.variants);
}

void resumeEntry(RunLibrary& library, const RunsOptions& options) {
    resumeAndTell(library, options.id(), options.measure.shardFilter());
}

void mergeLibraries(RunLibrary& library, const RunsOptions& options) {
    withProgress([&](const Progress& progress) {
        const auto count = static_cast<double>(options.arguments.size());
        double done = 0;
        library.transaction([&] {
            for (const std::string& path : options.arguments) {
                RunLibrary other = RunLibrary::existing(pathFromUtf8(path));
                library.merge(other, partOf(progress, done / count, (done + 1) / count));
                ++done;
            }
        });
    });
    for (const LibraryEntry& entry : library.entries())
        if (entry.isSweep)
            fmt::print(stderr, "Sweep {} has {} of its {} variants.\n", entry.id, entry.finished, entry.variants);
}

/// Thrown once the verdicts are printed.
struct Mismatched : std::exception {};

void verifyEntries(RunLibrary& library, const RunsOptions& options) {
    std::vector<LibraryEntry> entries = options.arguments.empty() ? library.entries() : std::vector<LibraryEntry>();
    while (entries.size() < options.arguments.size())
        entries.push_back(library.entry(options.id(entries.size())));
    std::string text = "id,kind,name,matches,difference\n";
    bool allMatch = true;
    withProgress([&](const Progress& progress) {
        const auto count = static_cast<double>(entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const std::string difference =
                library.mismatch(entries[i].id, partOf(progress, i / count, (i + 1) / count));
            appendCsvRow(text, entries[i].id, entries[i].isSweep ? "sweep" : "run", entries[i].name, difference.empty(),
                         difference);
            allMatch = allMatch && difference.empty();
        }
    });
    options.write(text);
    if (!allMatch)
        throw Mismatched();
}

struct RunsAction {
    std::string name;
    /// One word for each. The last may end in dots, for one or more, and be in brackets, for any number.
    std::string_view arguments;
    std::string_view flags;
    std::string_view help;
    void (*run)(RunLibrary&, const RunsOptions&);

    [[nodiscard]] bool takes(std::size_t count) const {
        const std::size_t stated = arguments.empty() ? 0 : splitAt(' ', arguments).size();
        return count == stated || arguments.starts_with('[') || (count > stated && arguments.ends_with("..."));
    }
};

const std::vector<RunsAction>& runsActions() {
    static const std::vector<RunsAction> actions{
        {"list", "", "-o", "All runs and sweeps, as CSV", listEntries},
        {"search", "WORD...", "-o", "Those with these words in their names, notes or date", listEntries},
        {"show", "ID", "-o", "What made a run or a sweep", showEntry},
        {"label", "ID", "--name --notes", "Change its name or notes", labelEntry},
        {"delete", "ID...", "", "Delete them", deleteEntries},
        {"levels", "ID", "-o", "A run's recorded levels, as CSV", printLevels},
        {"activations", "ID", "-o", "A run's recorded activations, as CSV", printActivations},
        {"measure", "ID", "--from --to --above --lowest -o", "The measures of each dimension, as CSV", printMeasures},
        {"character", "ID", "--variant -o", "Its character, as a file", printCharacter},
        {"script", "ID", "-o", "Its script, as a file", printScript},
        {"compare", "ID ID", "-o", "How two runs differ", compareRuns},
        {"export", "ID", "--rank -o", "A sweep's results, as CSV", exportSweep},
        {"resume", "ID", "--shard", "Run the variants that a sweep lacks", resumeEntry},
        {"verify", "[ID...]", "-o", "Play them again, and say whether they still match", verifyEntries},
        {"merge", "OTHER...", "", "Add what other libraries hold, such as shards", mergeLibraries},
    };
    return actions;
}

void refuseIdleFlags(const RunsAction& action, const RunsOptions& options) {
    const MeasureOptions& measure = options.measure;
    const std::vector<std::pair<std::string_view, bool>> given{
        {"--name", options.name.has_value()},       {"--notes", options.notes.has_value()},
        {"--variant", options.variant.has_value()}, {"-o", options.output.has_value()},
        {"--from", measure.from.has_value()},       {"--to", measure.to.has_value()},
        {"--above", measure.above.has_value()},     {"--lowest", measure.lowest},
        {"--rank", measure.rank.has_value()},       {"--shard", measure.shard.has_value()}};
    for (const auto& [flag, isGiven] : given)
        if (isGiven && std::ranges::count(splitAt(' ', action.flags), flag) == 0)
            throw std::runtime_error(fmt::format("durative: {} does not go with 'runs DB {}'", flag, action.name));
}

int actOnLibrary(const RunsOptions& options) {
    const RunsAction* action = findNamed(runsActions(), options.action);
    if (!action)
        throw std::runtime_error(
            fmt::format("durative: unknown action {}{}", inQuotes(options.action),
                        advice(options.action, namesOf(runsActions()), "'durative runs --help' lists them")));
    refuseIf(!action->takes(options.arguments.size()),
             fmt::format("usage: durative runs DB {} {}", action->name, action->arguments));
    refuseIdleFlags(*action, options);
    RunLibrary library = action->run == mergeLibraries ? RunLibrary(pathFromUtf8(options.library))
                                                       : RunLibrary::existing(pathFromUtf8(options.library));
    try {
        action->run(library, options);
    } catch (const Mismatched&) {
        return 1;
    }
    return 0;
}

std::string actionsHelp() {
    std::string text = "Actions:";
    for (const RunsAction& action : runsActions())
        text += fmt::format("\n  {:<18}{}{}", fmt::format("{} {}", action.name, action.arguments), action.help,
                            action.flags.empty() ? "" : fmt::format(" ({})", action.flags));
    return text;
}

} // namespace

Subcommand runsSubcommand() {
    static const std::string footer = actionsHelp();
    const auto options = std::make_shared<RunsOptions>();
    const std::vector<Flag> flags{{"DB", &options->library, "", "A library file", isRequired},
                                  {"ACTION", &options->action, "", "One of those below (default: list)"},
                                  {"ARGUMENTS", &options->arguments, "", "Those of the action"},
                                  {"--name", &options->name, "NAME", "The new name"},
                                  {"--notes", &options->notes, "TEXT", "The new notes"},
                                  {"--variant", &options->variant, "N", "Write this variant of a sweep's character"},
                                  outputFlag(options->output)};
    return {"runs", "List, search, compare, verify and merge recorded runs and sweeps",
            withMeasureFlags(options->measure, flags), [options] { return actOnLibrary(*options); }, footer.c_str()};
}

} // namespace durative
