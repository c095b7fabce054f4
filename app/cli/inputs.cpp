#include "app/cli/inputs.h"

#include "app/cli/terminal.h"
#include "core/analysis/contract/warnings.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/platform.h"
#include "core/document/xml/family.h"
#include "core/face/speech/piper.h"
#include "core/formats/exchange/script_import.h"
#include "core/formats/tables/text_decoding.h"
#include "core/model/advice.h"

#include <fmt/format.h>

#include <iostream>
#include <utility>

namespace durative {
namespace {

std::vector<Diagnostic> printedWarnings;

LoadedScript loadScriptFile(const Character& character, const std::string& characterPath, const std::string& path,
                            bool keepsTree) {
    if (std::error_code ignored; !std::filesystem::exists(pathFromUtf8(path), ignored))
        throw std::runtime_error(fmt::format("{}: unknown script {}, and no file has that name{}", characterPath,
                                             inQuotes(path), advice(path, namesOf(character.scripts.all()))));
    Diagnostics diagnostics;
    std::optional<ImportedScript> imported = importScript(readFile(pathFromUtf8(path)),
                                                          {.character = &character,
                                                           .name = scriptNameFor(path),
                                                           .folder = pathFromUtf8(path).parent_path(),
                                                           .keepsTree = keepsTree},
                                                          diagnostics);
    returnFreeMemory();
    if (!diagnostics.hasErrors()) {
        findPointless(imported->script, character, diagnostics);
        findIdle(imported->script, character, diagnostics);
    }
    reportOrThrow(diagnostics, path);
    return {std::move(imported->tree), std::move(imported->script)};
}

} // namespace

void reportOrThrow(const Diagnostics& diagnostics, const std::string& path) {
    std::cerr << diagnostics.report(path);
    if (diagnostics.hasErrors())
        throw Reported(diagnostics.report(path));
    for (Diagnostic& warning : diagnostics.inLineOrder())
        printedWarnings.emplace_back(std::move(warning)).file = path;
}

std::vector<Diagnostic> takeWarnings() {
    return std::exchange(printedWarnings, {});
}

Character loadCharacter(const std::string& path) {
    return loadDocument(path).character;
}

LoadedDocument loadDocument(const std::string& path) {
    Diagnostics diagnostics;
    LoadedDocument loaded = parseDocument(readXmlFile(pathFromUtf8(path)), diagnostics, pathFromUtf8(path));
    if (!diagnostics.hasErrors())
        findPointless(loaded.character, diagnostics);
    const Appearance& appearance = loaded.character.appearance;
    if (const std::string absent = absentVoiceWarning(appearance.voice); !absent.empty())
        diagnostics.warning(appearance.origin, absent);
    reportOrThrow(diagnostics, path);
    return loaded;
}

void warnOfIdle(const Character& character, const std::string& path, const std::optional<std::string>& script) {
    Diagnostics warnings;
    withProgress([&](const Progress& progress) { findWarnings(character, warnings, progress, script.has_value()); });
    reportOrThrow(warnings, path);
}

LevelId chooseLevel(const LevelNames& names, const std::string& characterPath, const std::string& name) {
    try {
        return names.require(name);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", characterPath, error.what()));
    }
}

Purpose purposeOf(const std::string& output, const std::string& input) {
    std::error_code ignored;
    return std::filesystem::equivalent(pathFromUtf8(output), pathFromUtf8(input), ignored) ? Purpose::Save
                                                                                           : Purpose::Export;
}

Script takeScript(Character& character, const std::string& characterPath, const std::optional<std::string>& name) {
    const Script* own = name ? findNamed(character.scripts, *name) : nullptr;
    if (name && !own)
        return loadScriptFile(character, characterPath, *name, false).script;
    const std::size_t place = own ? own - character.scripts.all().data() : 0;
    return character.scripts.empty() ? Script() : std::move(character.scripts.edit()[place]);
}

LoadedScript loadScript(const LoadedDocument& document, const std::string& characterPath,
                        const std::optional<std::string>& name) {
    const std::vector<Script>& scripts = document.character.scripts;
    const Script* own = name ? findNamed(scripts, *name) : scripts.empty() ? nullptr : &scripts.front();
    if (name && !own)
        return loadScriptFile(document.character, characterPath, *name, true);
    LoadedScript loaded{.tree = {.type = XmlNode::Type::Document}, .script = own ? *own : Script()};
    loaded.tree.children.push_back(own ? detached(*findByNode(rootElement(document.tree).children, own->origin.node))
                                       : XmlNode{.text = "script"});
    return loaded;
}

std::string scriptNameFor(const std::string& path) {
    Diagnostics ignored;
    const std::string stem = decodedText(utf8Of(pathFromUtf8(path).stem()), ignored).value_or("");
    return trimmed(stem).empty() ? "script" : std::string(trimmed(stem));
}

const Preset* choosePreset(const Character& character, const std::string& characterPath,
                           const std::optional<std::string>& name) {
    if (!name)
        return nullptr;
    if (const Preset* preset = findNamed(character.presets, *name))
        return preset;
    throw std::runtime_error(
        fmt::format("{}: unknown preset {}{}", characterPath, inQuotes(*name),
                    advice(*name, namesOf(character.presets), "give one that the character declares")));
}

} // namespace durative
