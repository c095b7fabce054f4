#pragma once

#include "core/capi/loaded_character.h"

#include <fmt/format.h>

#include <functional>

// Counts, names and numbers of a character's parts. A `Part` leads from a `Character` to one of its lists.

namespace durative {

template <class Part>
std::uint32_t countIn(const durative_character* character, Part part) {
    return character ? std::invoke(part, character->loaded->character).size() : 0;
}

template <class Part>
const auto* itemIn(const durative_character* character, Part part, std::uint32_t index) {
    return character && index < countIn(character, part) ? &std::invoke(part, character->loaded->character)[index]
                                                         : nullptr;
}

template <class Part>
const char* nameIn(const durative_character* character, Part part, std::uint32_t index) {
    const auto* item = itemIn(character, part, index);
    return item ? item->name.c_str() : nullptr;
}

/// Also by a former name.
template <class Named>
const Named& requiredPart(const std::vector<Named>& items, const char* what, const char* name,
                          const Character& character) {
    const Named* found = findNamed(items, character.formerNames.present(what, name));
    if (!found)
        throw ApiError(DURATIVE_NOT_FOUND,
                       fmt::format("unknown {} {}{}", what, inQuotes(name), advice(name, namesOf(items))));
    return *found;
}

template <class Part>
durative_status findIn(const durative_character* character, Part part, const char* what, const char* name,
                       std::uint32_t* index, durative_error* error) {
    return guarded(error, [&] {
        const auto& items = std::invoke(part, required(character, "character").loaded->character);
        std::uint32_t& result = required(index, what);
        result = &requiredPart(items, what, &required(name, "name"), character->loaded->character) - items.data();
    });
}

} // namespace durative
