#pragma once

#include "core/model/character.h"

#include <map>

namespace durative {

/// The names of a character that a take may use, in file order, by the tag of the events that use them, or under
/// "person" and "script".
using NameLists = std::map<std::string, std::vector<std::string>>;

NameLists nameListsOf(const Character& character);

/// What has another name since those lists were made: by its `was`, or where a new name stands in its place.
class Renames {
public:
    Renames(const NameLists& before, const Character& after);

    [[nodiscard]] std::string script(const std::string& name) const { return present("script", name); }
    [[nodiscard]] std::string person(const std::string& name) const { return present("person", name); }
    [[nodiscard]] bool touchesEvents() const;
    void operator()(Event& event) const;

private:
    [[nodiscard]] std::string present(std::string_view list, const std::string& name) const;

    /// By the list and the old name.
    std::map<std::pair<std::string, std::string>, std::string> _names;
};

} // namespace durative
