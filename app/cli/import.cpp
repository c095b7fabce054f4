#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/text_parts.h"
#include "core/formats/dialogue/dialogue_import.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/exchange/script_import.h"
#include "core/formats/tables/cell_values.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {
namespace {

constexpr std::string_view noTable = "this is no table; leave out the flags for columns and rows";

struct ImportFlags {
    std::string file;
    std::optional<std::string> character;
    std::optional<std::string> name;
    std::optional<std::string> mapping;
    std::optional<std::string> saveMapping;
    std::vector<std::string> names;
    std::optional<std::string> output;

    struct OfDialogue {
        std::vector<std::string> cast;
        std::optional<std::string> speaker;
        std::optional<std::string> line;
        std::optional<std::string> knot;
        bool replace = false;

        bool operator==(const OfDialogue&) const = default;
    } dialogue;

    struct OfTables {
        /// In the order of `columnRoles`.
        std::array<std::optional<std::string>, columnRoles.size()> columns;
        std::optional<std::string> timeScale;
        bool startAtFirst = false;
        std::optional<std::string> intensityScale;
        std::vector<std::string> words;
        std::vector<std::string> keep;
        std::vector<std::string> drop;

        bool operator==(const OfTables&) const = default;
    } table;
};

/// Values for one column make one filter, which replaces a saved one of its kind.
void addFilters(ScriptMapping& mapping, const std::vector<std::string>& given, bool excludes) {
    std::map<std::string, std::vector<std::string>, AnyCase> values;
    for (const std::string& text : given) {
        const auto [column, value] = splitAtEquals(excludes ? "--drop" : "--keep", "COLUMN=VALUE", text);
        values[column].push_back(value);
    }
    std::erase_if(mapping.filters,
                  [&](const RowFilter& saved) { return saved.excludes == excludes && values.contains(saved.column); });
    for (const auto& [column, cells] : values)
        mapping.filters.push_back({column, cells, excludes});
}

/// The saved mapping, if any, with the choices of rows and names that flags add.
ScriptMapping startingMapping(const ImportFlags& flags) {
    ScriptMapping mapping;
    if (flags.mapping) {
        Diagnostics diagnostics;
        mapping = parseMapping(readFile(pathFromUtf8(*flags.mapping)), diagnostics).value_or(mapping);
        reportOrThrow(diagnostics, *flags.mapping);
    }
    for (const std::string& text : flags.names) {
        const auto [from, to] = splitAtEquals("--map", "NAME=IMPULSE", text);
        mapping.names[from] = to;
    }
    for (const std::string& text : flags.table.words) {
        const auto [word, intensity] = splitAtEquals("--word", "WORD=INTENSITY", text);
        mapping.intensityWords[word] = numberOption("--word", intensity, 0, 1);
    }
    addFilters(mapping, flags.table.keep, false);
    addFilters(mapping, flags.table.drop, true);
    return mapping;
}

void setColumnsAndScales(ScriptMapping& mapping, const ImportFlags::OfTables& flags) {
    for (std::size_t role = 0; role < columnRoles.size(); ++role)
        if (flags.columns[role])
            mapping.*columnRoles[role].column = *flags.columns[role] == "-" ? "" : *flags.columns[role];
    if (flags.timeScale)
        mapping.timeScale = timeUnitOption("--time-scale", *flags.timeScale);
    if (flags.intensityScale)
        mapping.intensityScale = numberOption("--intensity-scale", *flags.intensityScale, 0, limits::magnitude);
    mapping.startsAtFirst = mapping.startsAtFirst || flags.startAtFirst;
}

void addGuesses(ScriptMapping& mapping, const ImportFlags& flags, const Table& table, const Character* character,
                Diagnostics& diagnostics) {
    mapping = guessColumns(table, mapping);
    setColumnsAndScales(mapping, flags.table); // a flag may ask for no column, or for no scale
    for (std::size_t i = 0; i < columnRoles.size(); ++i)
        if (const std::string& column = mapping.*columnRoles[i].column;
            !column.empty() && !flags.table.columns[i] && !table.find(columnRoles[i].name))
            diagnostics.warning({table.headerLine()},
                                fmt::format("column {0} is taken as the {1}; --{1} chooses another", inQuotes(column),
                                            columnRoles[i].name));
    guessNames(mapping, table, character, diagnostics);
}

void refuseClashingOutputs(const ImportFlags& flags) {
    const auto place = [](const std::string& path) {
        return std::filesystem::absolute(pathFromUtf8(path)).lexically_normal();
    };
    refuseIf(flags.output && flags.saveMapping && place(*flags.output) == place(*flags.saveMapping),
             "-o and --save-mapping name the same file; give each its own");
}

bool hasScriptOnlyFlags(const ImportFlags& flags) {
    const auto& columns = flags.table.columns;
    return flags.character || flags.mapping || flags.saveMapping || columns[3] || columns[4] || columns[6] ||
           flags.table.intensityScale || !flags.table.words.empty();
}

TableUse tableUseOf(const ImportFlags& flags) {
    if (flags.dialogue != ImportFlags::OfDialogue{.replace = flags.dialogue.replace})
        return TableUse::OnlyDialogue;
    return hasScriptOnlyFlags(flags) || !flags.names.empty() || flags.table != ImportFlags::OfTables()
               ? TableUse::ScriptIfPossible
               : TableUse::Likeliest;
}

DialogueOptions dialogueOptions(const ImportFlags& flags, const ScriptMapping& mapping) {
    const auto& columns = flags.table.columns;
    DialogueOptions options{.location = pathFromUtf8(flags.output.value_or("scene.xml")),
                            .name = trimmed(flags.name.value_or("")).empty() ? scriptNameFor(flags.file) : *flags.name,
                            .impulses = mapping.names,
                            .columns = {.speaker = flags.dialogue.speaker.value_or(""),
                                        .line = flags.dialogue.line.value_or(""),
                                        .time = columns[0].value_or(""),
                                        .impulse = columns[1].value_or(""),
                                        .intensity = columns[2].value_or(""),
                                        .to = columns[5].value_or(""),
                                        .startsAtFirst = flags.table.startAtFirst,
                                        .filters = mapping.filters},
                            .tableUse = tableUseOf(flags),
                            .knot = flags.dialogue.knot.value_or("")};
    if (flags.table.timeScale)
        options.columns.timeUnit = mapping.timeScale;
    options.casting.folders = {pathFromUtf8(flags.file).parent_path()};
    if (flags.output && options.location.parent_path() != options.casting.folders.front())
        options.casting.folders.push_back(options.location.parent_path());
    for (const std::string& text : flags.dialogue.cast) {
        const auto [speaker, file] = splitAtEquals("--cast", "SPEAKER=FILE", text);
        options.casting.given[speaker] = pathFromUtf8(file);
    }
    return options;
}

int writeScene(const ImportedDialogue& imported, const ImportFlags& flags) {
    refuseIf(hasScriptOnlyFlags(flags),
             "this is dialogue, and becomes a scene; leave out the flags that are only for scripts, and name "
             "characters with --cast SPEAKER=FILE",
             flags.file);
    refuseIf(imported.format != DialogueFormat::Table &&
                 (flags.table != ImportFlags::OfTables() || flags.dialogue.speaker || flags.dialogue.line),
             noTable, flags.file);
    refuseIf(imported.format != DialogueFormat::Ink && flags.dialogue.knot, "this is no Ink story; leave out --knot",
             flags.file);
    reportOrThrow(imported.diagnostics, flags.file);
    if (flags.output) {
        checkOutput(pathFromUtf8(*flags.output), sceneKind);
        refuseIf(!flags.dialogue.replace && std::filesystem::is_regular_file(pathFromUtf8(*flags.output)),
                 "this exists already; give another name, or add --replace", *flags.output);
    }
    print(writeXml(*imported.tree), flags.output);
    std::cerr << flags.file << ": " << imported.summary << '\n';
    return 0;
}

int importFile(const ImportFlags& flags) {
    refuseClashingOutputs(flags);
    ScriptMapping mapping = startingMapping(flags);
    setColumnsAndScales(mapping, flags.table);
    std::string bytes = readFile(pathFromUtf8(flags.file));
    if (const auto dialogue = awaited(importDialogue, bytes, pathFromUtf8(flags.file), dialogueOptions(flags, mapping)))
        return writeScene(*dialogue, flags);
    refuseIf(tableUseOf(flags) == TableUse::OnlyDialogue,
             "this is no dialogue; leave out --cast, --speaker, --line and --knot", flags.file);
    const Character character = flags.character ? loadCharacter(*flags.character) : Character();

    Diagnostics diagnostics;
    ImportOptions options{
        .character = flags.character ? &character : nullptr, .name = scriptNameFor(flags.file), .names = mapping.names};
    options.chooseMapping = [&](const Table& table) {
        if (table.find("speaker") && (table.find("line") || table.find("text")) && !hasScriptOnlyFlags(flags))
            diagnostics.warning({table.headerLine()},
                                "this becomes a script for one character; --speaker speaker would make a scene of it");
        if (!flags.mapping)
            addGuesses(mapping, flags, table, options.character, diagnostics);
        // The flag stands in place of a unit in the column's name, which the table has applied.
        if (const auto column = table.find(mapping.time); column && flags.table.timeScale)
            mapping.timeScale /= unitInName(table.columns()[*column]).value_or(1);
        return mapping;
    };
    std::optional<ImportedScript> imported = importScript(std::move(bytes), options, diagnostics);
    reportOrThrow(diagnostics, flags.file);
    refuseIf(imported->format != ScriptFormat::Csv && flags.table != ImportFlags::OfTables(), noTable, flags.file);
    refuseIf(imported->format == ScriptFormat::Own && !mapping.names.empty(),
             "this is a script already, whose names are not mapped; edit them in it", flags.file);
    if (flags.name && !trimmed(*flags.name).empty())
        rootElement(imported->tree).setAttribute("name", *flags.name);

    if (flags.saveMapping)
        saveFile(pathFromUtf8(*flags.saveMapping), writeMapping(mapping));
    print(writeXml(imported->tree), flags.output);
    if (!imported->summary.empty())
        std::cerr << flags.file << ": " << imported->summary << '\n';
    return 0;
}

} // namespace

Subcommand importSubcommand() {
    const auto flags = std::make_shared<ImportFlags>();
    ImportFlags::OfTables& table = flags->table;
    return {"import",
            "Make a scene from dialogue, or a script from CSV or EmotionML",
            {{"FILE", &flags->file, "", "SRT, WebVTT, Ink, CSV or EmotionML", isRequired},
             {"--character", &flags->character, "FILE", "Who will play it (default: one with the six built-in names)"},
             {"--name", &flags->name, "NAME", "The script's or scene's name (default: the file's)"},
             {"--map", &flags->names, "NAME=IMPULSE", "Play a name as an impulse; NAME= skips it"},
             {"--time", &table.columns[0], "COLUMN", "The column of times"},
             {"--impulse", &table.columns[1], "COLUMN", "The column of names"},
             {"--intensity", &table.columns[2], "COLUMN", "The column of intensities"},
             {"--label", &table.columns[3], "COLUMN", "The column of labels"},
             {"--cause", &table.columns[4], "COLUMN", "The column of causes"},
             {"--target", &table.columns[5], "COLUMN", "The column of targets"},
             {"--valence", &table.columns[6], "COLUMN", "The column of valences: 1, 0 or -1"},
             {"--time-scale", &table.timeScale, "S", "Seconds for 1 in the column of times, or a unit such as ms"},
             {"--start-at-first", &table.startAtFirst, "", "Put the earliest row at 0"},
             {"--intensity-scale", &table.intensityScale, "X",
              "Multiplies intensities; without their column, is every row's"},
             {"--word", &table.words, "WORD=INTENSITY", "What a word in the column of intensities is worth"},
             {"--keep", &table.keep, "COLUMN=VALUE", "Use only the rows with one of these values"},
             {"--drop", &table.drop, "COLUMN=VALUE", "Leave out the rows with this value"},
             {"--mapping", &flags->mapping, "FILE", "A saved mapping to start from, instead of a guess"},
             {"--save-mapping", &flags->saveMapping, "FILE", "Save the mapping that was used"},
             {"--cast", &flags->dialogue.cast, "SPEAKER=FILE", "Who plays a speaker; SPEAKER= is the stand-in"},
             {"--speaker", &flags->dialogue.speaker, "COLUMN", "The column of speakers; it makes a scene of a table"},
             {"--line", &flags->dialogue.line, "COLUMN", "The column of what they say"},
             {"--knot", &flags->dialogue.knot, "NAME", "Where an Ink story starts (default: at its top)"},
             {"--replace", &flags->dialogue.replace, "", "Let a scene replace the file of -o"},
             outputFlag(flags->output)},
            [flags] { return importFile(*flags); },
            "A COLUMN of - is none. Examples:\n  durative import camp.srt -o camp.scene.xml\n  durative import "
            "film.csv --keep character=ANNA --time start --impulse "
            "emotion -o anna.xml"};
}

} // namespace durative
