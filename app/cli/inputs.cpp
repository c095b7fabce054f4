#include "app/cli/inputs.h"

#include "core/io/character_xml.h"
#include "core/io/files.h"
#include "core/io/numbers.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {

void reportOrThrow(const Diagnostics& diagnostics, const std::string& path) {
    std::cerr << diagnostics.report(path);
    if (diagnostics.hasErrors())
        throw Reported();
}

Character loadCharacter(const std::string& path) {
    Diagnostics diagnostics;
    std::optional<Character> character = parseCharacter(readFile(path), diagnostics, path);
    reportOrThrow(diagnostics, path);
    return std::move(*character);
}

Script takeScript(Character& character, const std::string& characterPath, const std::optional<std::string>& name) {
    if (!name)
        return character.scripts.empty() ? Script() : std::move(character.scripts.front());
    if (const auto own = std::ranges::find(character.scripts, *name, &Script::name); own != character.scripts.end())
        return std::move(*own);
    if (std::error_code ignored; !std::filesystem::exists(*name, ignored))
        throw std::runtime_error(fmt::format("{}: unknown script {}, and no file has that name{}", characterPath,
                                             inQuotes(*name), advice(*name, namesOf(character.scripts))));
    Diagnostics diagnostics;
    const std::optional<XmlNode> document = parseXml(readFile(*name), diagnostics);
    Script script = document ? readScript(*document, character, diagnostics) : Script();
    reportOrThrow(diagnostics, *name);
    return script;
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

double numberOption(std::string_view flag, const std::string& text, double min, double max) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < min || *value > max)
        throw std::runtime_error(
            fmt::format("durative: {} cannot be {}; give a number from {} to {}", flag, inQuotes(text), min, max));
    return *value;
}

} // namespace durative
