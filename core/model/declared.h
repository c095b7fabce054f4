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

/// A dimension without room has an error of its own.
inline bool isOutside(double level, const Dimension& dimension) {
    return dimension.min < dimension.max && (level < dimension.min || level > dimension.max);
}

inline std::string levelProblem(std::string_view field, double level, const Dimension& dimension) {
    return fmt::format("{0} {1} is outside the range of {2}; give a {0} from {3} to {4}", field, level,
                       inQuotes(dimension.name), dimension.min, dimension.max);
}

inline std::string undirectedProblem(std::string_view name, std::string_view target) {
    return fmt::format("{} is not directed, so it has no level towards {}; remove the target, or make it directed",
                       inQuotes(name), inQuotes(target));
}

/// The declarations of one sort, by name.
template <class Named>
class Declared {
public:
    Declared(const std::vector<Named>& items, std::string_view noun, Diagnostics& diagnostics)
        : _items(items), _noun(noun), _diagnostics(diagnostics) {
        for (const Named& item : items)
            _byName.emplace(item.name, &item);
    }

    [[nodiscard]] const std::vector<Named>& items() const { return _items; }

    void reportDuplicates() const {
        for (const Named& item : _items)
            if (const Named* first = _byName.at(item.name); first != &item && !item.name.empty())
                _diagnostics.error(
                    item.origin,
                    fmt::format("duplicate {} {}{}; rename or remove one", _noun, inQuotes(item.name),
                                first->origin.line > 0 ? fmt::format(", first on line {}", first->origin.line) : ""));
    }

    /// An empty name gives null in silence, since reading has reported it.
    const Named* resolve(const std::string& name, Origin origin) const {
        if (name.empty())
            return nullptr;
        if (const auto found = _byName.find(name); found != _byName.end())
            return found->second;
        _diagnostics.error(
            origin,
            unknownName(_noun, name, _diagnostics.errorsOverflow() ? std::nullopt : std::optional(namesOf(_items))));
        return nullptr;
    }

private:
    const std::vector<Named>& _items;
    std::string_view _noun;
    Diagnostics& _diagnostics;
    std::unordered_map<std::string_view, const Named*> _byName;
};

/// The character that is being checked, what it declares, and where its errors go.
struct Validation {
    const Character& character;
    Diagnostics& diagnostics;
    Declared<Impulse> impulses{character.impulses, "impulse", diagnostics};
    Declared<Dimension> dimensions{character.dimensions, "dimension", diagnostics};
    Declared<Preset> presets{character.presets, "preset", diagnostics};
    Declared<NamedState> states{character.states, "state", diagnostics};
    Declared<Goal> goals{character.mind.goals.goals, "goal", diagnostics};
    Declared<LevelGroup> groups{character.mind.groups, "group", diagnostics};
    Declared<Fact> facts{character.mind.plan.facts, "fact", diagnostics};
    Declared<Step> steps{character.mind.plan.steps, "step", diagnostics};
    Declared<Drive> drives{character.mind.drives.drives, "drive", diagnostics};

    template <class... Values>
    void error(Origin origin, fmt::format_string<Values...> message, Values&&... values) const {
        diagnostics.error(origin, fmt::format(message, std::forward<Values>(values)...));
    }

    /// An empty one is none.
    void noteObjection(Origin origin, std::string objection) const {
        if (!objection.empty())
            diagnostics.error(origin, std::move(objection));
    }

    /// The parser counts each file; bases and edits add to that.
    template <class Item>
    void checkCount(const std::vector<Item>& items, std::size_t limit, std::string_view what) const {
        if (items.size() > limit)
            error(items.back().origin, "more than the limit of {} {}; remove some", limit, what);
    }

    template <class Named>
    void checkList(const Declared<Named>& declared, std::size_t limit, std::string_view what) const {
        checkCount(declared.items(), limit, what);
        declared.reportDuplicates();
    }

    void checkOrder(std::optional<double> min, std::optional<double> max, Origin origin) const {
        if (min && max && *min > *max)
            error(origin, "min {} is above max {}; swap them", *min, *max);
    }

    void checkLevel(std::string_view field, double level, const Dimension& dimension, Origin origin) const {
        if (isOutside(level, dimension))
            diagnostics.error(origin, levelProblem(field, level, dimension));
    }
};

// In mind_validate.cpp.

void checkFaculties(const Validation& in);
void checkMindExpectation(const MindExpectation& expectation, const Validation& in);

// In companion_validate.cpp.

/// People, states, traits and replies.
void checkCompanionParts(const Validation& in);
/// That a bound, a condition or an expectation names a dimension or a group, and a target only of a directed one. An
/// empty name passes, since reading has reported it.
void checkLevelName(const std::string& name, const std::string& target, Origin origin, const Validation& in);
/// That one run of the script would forget nobody, so that each of its columns is about one target.
void checkTargetCount(const Script& script, const Validation& in);

} // namespace durative
