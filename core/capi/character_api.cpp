#include "core/base/paths.h"
#include "core/capi/named_parts.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "core/engine/run.h"

#include <fmt/format.h>

#include <limits>

namespace durative {
namespace {

std::string copyWithinLimit(std::string_view bytes, std::string_view name) {
    if (bytes.size() > limits::fileBytes)
        throw FileError(fmt::format("{}: it is larger than the limit of {} MB", name, limits::fileBytes >> 20U));
    return std::string(bytes);
}

/// `readOwn` gives the file itself, and `readBase` each that it extends.
durative_character* loadThrough(const std::filesystem::path& path, const FileReader& readOwn,
                                const FileReader& readBase) {
    std::string bytes;
    try {
        bytes = readOwn(path);
    } catch (const FileError& failure) {
        throw ApiError(DURATIVE_CANNOT_READ, failure.what());
    }
    Diagnostics diagnostics;
    Character character = parseDocument(std::move(bytes), diagnostics, path, readBase).character;
    const std::string name = utf8Of(path);
    if (diagnostics.hasErrors()) {
        Diagnostics errors; // without the warnings, which could fill the message
        errors.adoptErrors(diagnostics, name);
        throw ApiError(DURATIVE_BAD_CHARACTER, errors.report(name));
    }
    return new durative_character{
        std::make_shared<const LoadedCharacter>(resolved(std::move(character), diagnostics.report(name)))};
}

} // namespace

LoadedCharacter resolved(Character character, std::string warnings) {
    LoadedCharacter loaded{.replies = std::exchange(character.replies, {}),
                           .scripts = std::make_shared<const std::vector<Script>>(std::exchange(character.scripts, {})),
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

} // namespace durative

using namespace durative;

durative_status durative_character_load(const char* path, durative_character** character, durative_error* error) {
    return guarded(error, [&] {
        durative_character*& result = required(character, "character");
        result = loadThrough(pathFromUtf8(&required(path, "path")), readFile, readFile);
    });
}

durative_status durative_character_parse(const void* bytes, size_t size, durative_character** character,
                                         durative_error* error) {
    return guarded(error, [&] {
        durative_character*& result = required(character, "character");
        result = loadThrough(
            "<memory>", [&](const auto& path) { return copyWithinLimit(requiredBytes(bytes, size), utf8Of(path)); },
            [](const auto& base) -> std::string {
                throw ApiError(DURATIVE_BAD_CHARACTER,
                               fmt::format("the character extends {}, which bytes alone cannot reach; use "
                                           "durative_character_load or durative_character_load_with",
                                           inQuotes(utf8Of(base))));
            });
    });
}

durative_status durative_character_load_with(const char* path, durative_reader read, void* context,
                                             durative_character** character, durative_error* error) {
    return guarded(error, [&] {
        durative_character*& result = required(character, "character");
        required(read, "read");
        const auto ask = [&](const std::string& name) {
            const void* bytes = nullptr;
            std::size_t size = 0;
            if (!read(context, name.c_str(), &bytes, &size))
                throw FileError(fmt::format("{}: the reader has no such file", name));
            return copyWithinLimit(requiredBytes(bytes, size), name);
        };
        result = loadThrough(
            pathFromUtf8(&required(path, "path")), [&](const auto&) { return ask(path); },
            [&](const auto& base) { return ask(utf8Of(base.lexically_normal())); });
    });
}

void durative_character_destroy(durative_character* character) {
    delete character;
}

const char* durative_character_name(const durative_character* character) {
    return character ? character->loaded->character.name.c_str() : nullptr;
}

const char* durative_character_warnings(const durative_character* character) {
    return character ? character->loaded->warnings.c_str() : nullptr;
}

uint32_t durative_dimension_count(const durative_character* character) {
    return countIn(character, &Character::dimensions);
}

uint32_t durative_impulse_count(const durative_character* character) {
    return countIn(character, &Character::impulses);
}

uint32_t durative_preset_count(const durative_character* character) {
    return countIn(character, &Character::presets);
}

uint32_t durative_bound_count(const durative_character* character) {
    return countIn(character, &Character::bounds);
}

const char* durative_dimension_name(const durative_character* character, uint32_t dimension) {
    return nameIn(character, &Character::dimensions, dimension);
}

const char* durative_impulse_name(const durative_character* character, uint32_t impulse) {
    return nameIn(character, &Character::impulses, impulse);
}

const char* durative_preset_name(const durative_character* character, uint32_t preset) {
    return nameIn(character, &Character::presets, preset);
}

durative_status durative_find_dimension(const durative_character* character, const char* name, uint32_t* dimension,
                                        durative_error* error) {
    return findIn(character, &Character::dimensions, "dimension", name, dimension, error);
}

durative_status durative_find_impulse(const durative_character* character, const char* name, uint32_t* impulse,
                                      durative_error* error) {
    return findIn(character, &Character::impulses, "impulse", name, impulse, error);
}

durative_status durative_find_preset(const durative_character* character, const char* name, uint32_t* preset,
                                     durative_error* error) {
    return findIn(character, &Character::presets, "preset", name, preset, error);
}

const char* durative_dimension_kind(const durative_character* character, uint32_t dimension) {
    static constexpr std::array kinds{"activation", "emotion", "mood", "drive"};
    const Dimension* found = itemIn(character, &Character::dimensions, dimension);
    return found ? kinds[static_cast<std::size_t>(found->kind)] : nullptr;
}

const char* durative_dimension_expression(const durative_character* character, uint32_t dimension) {
    const Dimension* found = itemIn(character, &Character::dimensions, dimension);
    return found ? found->expression.c_str() : nullptr;
}

durative_status durative_dimension_range(const durative_character* character, uint32_t dimension, double* min,
                                         double* max, double* rest, durative_error* error) {
    return guarded(error, [&] {
        const auto& dimensions = required(character, "character").loaded->character.dimensions;
        requireIndex(dimension, dimensions.size(), "dimension");
        giveIfWanted(min, dimensions[dimension].min);
        giveIfWanted(max, dimensions[dimension].max);
        giveIfWanted(rest, character->loaded->network->dimensions[dimension].rest);
    });
}

durative_status durative_bound_limits(const durative_character* character, uint32_t bound, uint32_t* dimension,
                                      double* min, double* max, double* grace, durative_error* error) {
    return guarded(error, [&] {
        constexpr double unlimited = std::numeric_limits<double>::infinity();
        const LoadedCharacter& loaded = *required(character, "character").loaded;
        requireIndex(bound, loaded.character.bounds.size(), "bound");
        const Bound& found = loaded.character.bounds[bound];
        giveIfWanted(dimension, loaded.boundDimensions[bound]);
        giveIfWanted(min, found.min.value_or(-unlimited));
        giveIfWanted(max, found.max.value_or(unlimited));
        giveIfWanted(grace, found.grace);
    });
}
