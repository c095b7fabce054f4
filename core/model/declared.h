#pragma once

#include "core/model/character.h"

#include <fmt/format.h>

#include <unordered_map>

// What the files that validate share.

namespace durative {

/// Without `known` it gives no advice.
inline std::string unknownName(std::string_view noun, std::string_view name,
                               const std::optional<std::vector<std::string_view>>& known) {
    return fmt::format("unknown {} {}{}", noun, inQuotes(name),
                       known ? advice(name, *known, fmt::format("declare it as <{} name=\"...\">", noun)) : "");
}

/// The declarations of one sort, by name.
template <class Named>
class Declared {
public:
    Declared(const std::vector<Named>& items, std::string_view noun) : _items(items), _noun(noun) {
        for (const Named& item : items)
            _byName.emplace(item.name, &item);
    }

    [[nodiscard]] const std::vector<Named>& items() const { return _items; }

    void reportDuplicates(Diagnostics& diagnostics) const {
        for (const Named& item : _items)
            if (const Named* first = _byName.at(item.name); first != &item && !item.name.empty())
                diagnostics.error(
                    item.origin,
                    fmt::format("duplicate {} {}{}; rename or remove one", _noun, inQuotes(item.name),
                                first->origin.line > 0 ? fmt::format(", first on line {}", first->origin.line) : ""));
    }

    /// An empty name gives null in silence, since reading has reported it.
    const Named* resolve(const std::string& name, Origin origin, Diagnostics& diagnostics) const {
        if (name.empty())
            return nullptr;
        if (const auto found = _byName.find(name); found != _byName.end())
            return found->second;
        diagnostics.error(
            origin,
            unknownName(_noun, name, diagnostics.errorsOverflow() ? std::nullopt : std::optional(namesOf(_items))));
        return nullptr;
    }

private:
    const std::vector<Named>& _items;
    std::string_view _noun;
    std::unordered_map<std::string_view, const Named*> _byName;
};

/// The parser counts each file; bases and edits add to that.
template <class Item>
void checkCount(const std::vector<Item>& items, std::size_t limit, std::string_view what, Diagnostics& diagnostics) {
    if (items.size() > limit)
        diagnostics.error(items.back().origin, fmt::format("more than the limit of {} {}; remove some", limit, what));
}

inline void checkOrder(std::optional<double> min, std::optional<double> max, Origin origin, Diagnostics& diagnostics) {
    if (min && max && *min > *max)
        diagnostics.error(origin, fmt::format("min {} is above max {}; swap them", *min, *max));
}

/// A dimension without room has an error of its own.
inline bool isOutside(double level, const Dimension& dimension) {
    return dimension.min < dimension.max && (level < dimension.min || level > dimension.max);
}

inline std::string levelProblem(std::string_view field, double level, const Dimension& dimension) {
    return fmt::format("{0} {1} is outside the range of {2}; give a {0} from {3} to {4}", field, level,
                       inQuotes(dimension.name), dimension.min, dimension.max);
}

inline void checkLevel(std::string_view field, double level, const Dimension& dimension, Origin origin,
                       Diagnostics& diagnostics) {
    if (isOutside(level, dimension))
        diagnostics.error(origin, levelProblem(field, level, dimension));
}

} // namespace durative
