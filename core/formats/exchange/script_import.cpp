#include "core/formats/exchange/script_import.h"

#include "core/base/limits.h"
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

/// Without a tree, the events stay in `script`, as the first of the document's.
ImportedScript importMade(ScriptFormat format, Script script, const ImportOptions& options, Diagnostics& diagnostics) {
    if (script.name.empty())
        script.name = options.name;
    if (script.events.empty() && !diagnostics.hasErrors())
        diagnostics.warning(script.origin, "nothing here becomes an event, so the script is empty");
    ImportedScript imported{format, {.type = XmlNode::Type::Document}};
    NodeId nodes = 1;
    for (Event& event : script.events)
        event.origin.node = ++nodes;
    if (!options.keepsTree)
        imported.script.events = std::exchange(script.events, {});
    XmlNode& root = imported.tree.children.emplace_back(toXml(script));
    root.origin = {script.origin.line, 1};
    for (std::size_t i = 0; i < script.events.size(); ++i)
        root.children[i].origin = script.events[i].origin;

    // What the tree would do to them: it checks texts, follows former names, and keeps 12 digits.
    std::vector<Event> reread;
    const ChildTaker take = options.keepsTree ? ChildTaker() : eventTaker(*options.character, reread, diagnostics);
    for (Event& event : imported.script.events) {
        if (format == ScriptFormat::Csv && event.label.empty() && event.cause.empty() && event.target.empty() &&
            event.value == std::round(event.value * 1e9) / 1e9)
            continue;
        XmlNode element = toXml(event);
        element.origin = event.origin;
        if (take(root, element))
            event = std::move(reread.back());
        reread.clear();
    }
    return imported;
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
    ImportedScript imported = importMade(ScriptFormat::Csv, std::move(mapped.script), options, diagnostics);
    imported.summary = mapped.summary();
    return imported;
}

ImportedScript importXml(XmlNode document, const ImportOptions& options, Diagnostics& diagnostics) {
    if (const XmlNode& root = rootElement(document); root.text == "script" || root.text == "character") {
        checkRoot(document, "script", diagnostics);
        return {.tree = std::move(document)};
    }
    Script script = scriptFromEmotionMl(std::move(document), options.character, options.names, diagnostics);
    return importMade(ScriptFormat::EmotionMl, std::move(script), options, diagnostics);
}

} // namespace

std::optional<ImportedScript> importScript(std::string bytes, const ImportOptions& options, Diagnostics& diagnostics,
                                           const Progress& progress) {
    ImportedScript imported;
    Diagnostics ofTaken; // apart, so that they do not keep the rest of the script from being checked
    if (looksLikeXml(bytes)) {
        std::vector<Event> first;
        if (!options.keepsTree)
            first.reserve(std::min<std::size_t>(std::ranges::count(bytes, '<'), limits::events));
        const ChildTaker take = options.keepsTree ? ChildTaker() : eventTaker(*options.character, first, ofTaken);
        if (std::optional<XmlNode> document = parseXml(std::move(bytes), diagnostics, progress, take))
            imported = importXml(std::move(*document), options, diagnostics);
        if (imported.format == ScriptFormat::Own)
            imported.script.events = std::move(first);
    } else if (const std::optional<Table> table = readTable(
                   std::string(std::move(bytes)), diagnostics, progress,
                   "a script; give a <script>, EmotionML, or a CSV table with the columns time and impulse")) {
        imported = importTable(*table, options, diagnostics);
    }
    if (options.character && !diagnostics.hasErrors())
        imported.script = readScript(imported.tree, *options.character, diagnostics, options.folder,
                                     std::move(imported.script.events));
    diagnostics.adopt(ofTaken);
    return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(imported));
}

} // namespace durative
