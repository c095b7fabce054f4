#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "app/cli/time_unit_option.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/text_parts.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/exchange/script_import.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {
namespace {

struct ImportFlags {
    std::string file;
    std::optional<std::string> character;
    std::optional<std::string> name;
    std::optional<std::string> mapping;
    std::optional<std::string> saveMapping;
    std::vector<std::string> names;
    std::optional<std::string> output;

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

std::pair<std::string, std::string> splitAtEquals(std::string_view flag, std::string_view form, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw std::runtime_error(fmt::format("durative: {} cannot be {}; write it as {}", flag, inQuotes(text), form));
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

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
    if (flags.output && flags.saveMapping && place(*flags.output) == place(*flags.saveMapping))
        throw std::runtime_error("durative: -o and --save-mapping name the same file; give each its own");
}

int importFile(const ImportFlags& flags) {
    refuseClashingOutputs(flags);
    ScriptMapping mapping = startingMapping(flags);
    setColumnsAndScales(mapping, flags.table);
    const Character character = flags.character ? loadCharacter(*flags.character) : Character();

    Diagnostics diagnostics;
    ImportOptions options{
        .character = flags.character ? &character : nullptr, .name = scriptNameFor(flags.file), .names = mapping.names};
    options.chooseMapping = [&](const Table& table) {
        if (!flags.mapping)
            addGuesses(mapping, flags, table, options.character, diagnostics);
        // The flag stands in place of a unit in the column's name, which the table has applied.
        if (const auto column = table.find(mapping.time); column && flags.table.timeScale)
            mapping.timeScale /= unitInName(table.columns()[*column]).value_or(1);
        return mapping;
    };
    std::optional<ImportedScript> imported = importScript(readFile(pathFromUtf8(flags.file)), options, diagnostics);
    reportOrThrow(diagnostics, flags.file);
    if (imported->format != ScriptFormat::Csv && flags.table != ImportFlags::OfTables())
        throw std::runtime_error(flags.file + ": this is no table; leave out the flags for columns and rows");
    if (imported->format == ScriptFormat::Own && !mapping.names.empty())
        throw std::runtime_error(flags.file +
                                 ": this is a script already, whose names are not mapped; edit them in it");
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
            "Make a script from a CSV or EmotionML file",
            {{"FILE", &flags->file, "", "A CSV or EmotionML file", isRequired},
             {"--character", &flags->character, "FILE", "Who will play it (default: one with the six built-in names)"},
             {"--name", &flags->name, "NAME", "The script's name (default: the file's)"},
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
             outputFlag(flags->output)},
            [flags] { return importFile(*flags); },
            "A COLUMN of - is none. Example:\n  durative import film.csv --keep character=ANNA --time start --impulse "
            "emotion -o anna.xml"};
}

} // namespace durative
