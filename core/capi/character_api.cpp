#include "core/base/paths.h"
#include "core/capi/named_parts.h"

#include <fmt/format.h>

#include <limits>

using namespace durative;

durative_status durative_character_load(const char* path, durative_character** character, durative_error* error) {
    return guarded(error, [&] {
        durative_character*& result = required(character, "character");
        result = new durative_character(loadedFrom(pathFromUtf8(&required(path, "path")), readFile, readFile));
    });
}

durative_status durative_character_parse(const void* bytes, size_t size, durative_character** character,
                                         durative_error* error) {
    return guarded(error, [&] {
        durative_character*& result = required(character, "character");
        result = new durative_character(loadedFrom(requiredBytes(bytes, size)));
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
        result = new durative_character(loadedFrom(
            pathFromUtf8(&required(path, "path")), [&](const auto&) { return ask(path); },
            [&](const auto& base) { return ask(utf8Of(base.lexically_normal())); }));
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

const char* durative_character_text(const durative_character* character) {
    return character ? character->loaded->text->c_str() : nullptr;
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
