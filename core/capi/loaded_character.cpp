#include "core/capi/loaded_character.h"

#include "core/base/hashes.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"
#include "core/engine/run.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// The character must be valid.
LoadedCharacter resolved(Character character, std::string warnings) {
    LoadedCharacter loaded{.replies = std::exchange(character.replies, {}),
                           .scripts = std::exchange(character.scripts, {}),
                           .warnings = std::move(warnings),
                           .network = compile(character),
                           .displays = displaysOf(character)};
    for (const Preset& preset : character.presets)
        loaded.presets.push_back(schedule(*loaded.network, {}, &preset, 0));
    for (const Bound& bound : character.bounds)
        loaded.boundDimensions.push_back(findNamed(character.dimensions, bound.dimension)
                                             ? loaded.network->dimensionByName.at(bound.dimension)
                                             : DURATIVE_NONE);
    loaded.hasMind = needsMind(character, {}) || !character.mind.plan.steps.empty();
    loaded.character = std::move(character);
    return loaded;
}

} // namespace

LoadedCharacter loadedFrom(const std::filesystem::path& path, const FileReader& readOwn, const FileReader& readBase) {
    std::string bytes;
    try {
        bytes = readOwn(path);
    } catch (const FileError& failure) {
        throw ApiError(DURATIVE_CANNOT_READ, failure.what());
    }
    Diagnostics diagnostics;
    LoadedDocument document = parseDocument(std::move(bytes), diagnostics, path, readBase);
    const std::string name = utf8Of(path);
    if (diagnostics.hasErrors()) {
        Diagnostics errors; // without the warnings, which could fill the message
        errors.adoptErrors(diagnostics, name);
        throw ApiError(DURATIVE_BAD_CHARACTER, errors.report(name));
    }
    LoadedCharacter loaded = resolved(std::move(document.character), diagnostics.report(name));
    loaded.text = std::make_shared<const std::string>(textWithoutBase(document.tree));
    loaded.digest = hashOfBytes(*loaded.text);
    return loaded;
}

LoadedCharacter loadedFrom(std::string_view bytes) {
    return loadedFrom(
        "<memory>", [bytes](const auto& path) { return copyWithinLimit(bytes, utf8Of(path)); },
        [](const auto& base) -> std::string {
            throw ApiError(DURATIVE_BAD_CHARACTER,
                           fmt::format("the character extends {}, which bytes alone cannot reach; use "
                                       "durative_character_load or durative_character_load_with",
                                       inQuotes(utf8Of(base))));
        });
}

std::string copyWithinLimit(std::string_view bytes, std::string_view name) {
    if (bytes.size() > limits::fileBytes)
        throw FileError(fmt::format("{}: it is larger than the limit of {} MB", name, limits::fileBytes >> 20U));
    return std::string(bytes);
}

LoadedCharacter withTrait(const LoadedCharacter& loaded, std::size_t trait, double value) {
    Character copy = loaded.character;
    copy.replies = loaded.replies;
    const double before = std::exchange(copy.traits[trait].value, value);
    LoadedCharacter next = resolved(std::move(copy), loaded.warnings);
    next.scripts = loaded.scripts;
    next.text = loaded.text;
    next.digest = loaded.digest;
    next.traitsInText = loaded.traitsInText;
    next.traitsInText.try_emplace(next.character.traits[trait].name, before);
    return next;
}

} // namespace durative
