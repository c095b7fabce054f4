#include "core/formats/exchange/script_import.h"

#include "core/document/xml/character_xml.h"
#include "core/formats/exchange/emotionml_script.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/exchange/table_script.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// Whether the first letter is '<', in any encoding.
bool looksLikeXml(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first != std::string_view::npos && bytes[first] == '<';
}

XmlNode scriptDocument(Script script, const std::string& fallbackName, Diagnostics& diagnostics) {
    if (script.name.empty())
        script.name = fallbackName;
    if (script.events.empty() && !diagnostics.hasErrors())
        diagnostics.warning(script.origin, "nothing here becomes an event, so the script is empty");
    XmlNode document{.type = XmlNode::Type::Document};
    XmlNode& root = document.children.emplace_back(toXml(script));
    NodeId nodes = 0;
    root.origin = {script.origin.line, ++nodes};
    for (std::size_t i = 0; i < script.events.size(); ++i)
        root.children[i].origin = {script.events[i].origin.line, ++nodes};
    return document;
}

/// Other layouts are not guessed at, since they may hold the rows of many characters.
std::optional<ScriptMapping> plainMapping(const Table& table, const Character* character, Diagnostics& diagnostics) {
    ScriptMapping mapping = guessColumns(table);
    for (const auto& [role, column] : {std::pair{"time", &mapping.time}, {"impulse", &mapping.impulse}})
        if (table.headerLine() == 0 ? column->empty() : !table.find(role)) {
            diagnostics.error({table.headerLine()},
                              fmt::format("there is no column '{}'; name the columns time, impulse and intensity, or "
                                          "choose them with 'durative import'",
                                          role));
            return std::nullopt;
        }
    guessNames(mapping, table, character, diagnostics);
    return mapping;
}

ImportedScript importTable(const Table& table, const ImportOptions& options, Diagnostics& diagnostics) {
    const std::optional<ScriptMapping> mapping =
        options.chooseMapping ? options.chooseMapping(table) : plainMapping(table, options.character, diagnostics);
    if (!mapping)
        return {};
    MappedTable mapped = applyMapping(table, *mapping, options.character, diagnostics);
    if (mapped.script.events.empty() && table.rowCount() > 0 && !diagnostics.hasErrors())
        diagnostics.error({table.headerLine()}, mapped.summary() + "; check the filters and the column of impulses");
    return {.format = ScriptFormat::Csv,
            .tree = scriptDocument(std::move(mapped.script), options.name, diagnostics),
            .summary = mapped.summary()};
}

ImportedScript importXml(XmlNode document, const ImportOptions& options, Diagnostics& diagnostics) {
    if (const XmlNode& root = rootElement(document); root.text == "script" || root.text == "character") {
        checkRoot(document, "script", diagnostics);
        return {.tree = std::move(document)};
    }
    Script script = scriptFromEmotionMl(std::move(document), options.character, options.names, diagnostics);
    return {.format = ScriptFormat::EmotionMl, .tree = scriptDocument(std::move(script), options.name, diagnostics)};
}

} // namespace

std::optional<ImportedScript> importScript(std::string bytes, const ImportOptions& options, Diagnostics& diagnostics,
                                           const Progress& progress) {
    ImportedScript imported;
    if (looksLikeXml(bytes)) {
        if (std::optional<XmlNode> document = parseXml(std::move(bytes), diagnostics, progress))
            imported = importXml(std::move(*document), options, diagnostics);
    } else if (const std::optional<Table> table = readTable(
                   bytes, diagnostics, progress,
                   "a script; give a <script>, EmotionML, or a CSV table with the columns time and impulse")) {
        imported = importTable(*table, options, diagnostics);
    }
    if (options.character && !diagnostics.hasErrors())
        imported.script = readScript(imported.tree, *options.character, diagnostics, options.folder);
    return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(imported));
}

} // namespace durative
