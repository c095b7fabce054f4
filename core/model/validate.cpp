#include "core/model/validate.h"

#include "core/model/facs.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

namespace durative {
namespace {

/// The declarations of one sort, by name.
template <class Named>
class Declared {
public:
    Declared(const std::vector<Named>& items, std::string_view noun) : _items(items), _noun(noun) {
        for (const Named& item : items)
            _byName.emplace(item.name, &item);
    }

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
        const std::string mend =
            diagnostics.errorsOverflow()
                ? ""
                : advice(name, namesOf(_items), fmt::format("declare it as <{} name=\"...\">", _noun));
        diagnostics.error(origin, fmt::format("unknown {} {}{}", _noun, inQuotes(name), mend));
        return nullptr;
    }

private:
    const std::vector<Named>& _items;
    std::string_view _noun;
    std::unordered_map<std::string_view, const Named*> _byName;
};

std::vector<std::string> controlNames() {
    std::vector<std::string> names;
    for (const ActionUnit& unit : actionUnits)
        for (const char* suffix : {"", "_L", "_R"})
            names.push_back(fmt::format("AU{}{}", unit.number, suffix));
    for (const std::string_view viseme : visemeNames)
        names.push_back(fmt::format("viseme_{}", viseme));
    for (const Expression& expression : builtInExpressions())
        names.push_back(expression.name);
    return names;
}

class Validator {
public:
    Validator(const Character& character, Diagnostics& diagnostics)
        : _character(character), _diagnostics(diagnostics), _impulses(character.impulses, "impulse"),
          _dimensions(character.dimensions, "dimension"), _presets(character.presets, "preset") {}

    void checkCharacter() {
        checkCount(_character.dimensions, limits::dimensions, "dimensions");
        checkCount(_character.impulses, limits::impulses, "impulses");
        _impulses.reportDuplicates(_diagnostics);
        _dimensions.reportDuplicates(_diagnostics);
        _presets.reportDuplicates(_diagnostics);
        Declared(_character.scripts, "script").reportDuplicates(_diagnostics);
        Declared(_character.expressions, "expression").reportDuplicates(_diagnostics);
        for (const Dimension& dimension : _character.dimensions)
            checkDimension(dimension);
        for (const Expression& expression : _character.expressions)
            checkUnits(expression.units);
        for (const SignalRow& row : _character.signalRows)
            checkSignal(row);
        for (const Binding& binding : _character.appearance.bindings)
            checkControl(binding);
        for (const Preset& preset : _character.presets)
            for (const Event& set : preset.sets)
                checkEvent(set);
        for (const Bound& bound : _character.bounds) {
            _dimensions.resolve(bound.dimension, bound.origin, _diagnostics);
            checkOrder(bound.min, bound.max, bound.origin);
        }
        for (const Script& script : _character.scripts)
            checkScript(script);
    }

    void checkScript(const Script& script) {
        for (const Event& event : script.events)
            checkEvent(event);
        for (const HeldPose& pose : script.poses)
            checkUnits(pose.units);
        for (const Expectation& expectation : script.expectations) {
            _presets.resolve(expectation.preset, expectation.origin, _diagnostics);
            _dimensions.resolve(expectation.dimension, expectation.origin, _diagnostics);
            checkOrder(expectation.min, expectation.max, expectation.origin);
        }
    }

private:
    /// The parser counts each file; bases and edits add to that.
    template <class Item>
    void checkCount(const std::vector<Item>& items, std::size_t limit, std::string_view what) {
        if (items.size() > limit)
            _diagnostics.error(items.back().origin,
                               fmt::format("more than the limit of {} {}; remove some", limit, what));
    }

    void checkOrder(std::optional<double> min, std::optional<double> max, Origin origin) {
        if (min && max && *min > *max)
            _diagnostics.error(origin, fmt::format("min {} is above max {}; swap them", *min, *max));
    }

    void checkLevel(std::string_view field, double level, const Dimension& dimension, Origin origin) {
        if (dimension.min < dimension.max && (level < dimension.min || level > dimension.max))
            _diagnostics.error(origin,
                               fmt::format("{0} {1} is outside the range of {2}; give a {0} from {3} to {4}", field,
                                           level, inQuotes(dimension.name), dimension.min, dimension.max));
    }

    void checkDimension(const Dimension& dimension) {
        if (dimension.min >= dimension.max)
            _diagnostics.error(dimension.origin,
                               fmt::format("min {} leaves no room below max {} in {}; lower min or raise max",
                                           dimension.min, dimension.max, inQuotes(dimension.name)));
        checkLevel("rest", dimension.rest, dimension, dimension.origin);
        if (!dimension.expression.empty() && !findExpression(_character, dimension.expression)) {
            auto known = namesOf(builtInExpressions());
            for (const Expression& own : _character.expressions)
                if (!findNamed(builtInExpressions(), own.name))
                    known.emplace_back(own.name);
            _diagnostics.error(dimension.origin, fmt::format("unknown expression {}{}", inQuotes(dimension.expression),
                                                             advice(dimension.expression, known,
                                                                    "declare it as <expression name=\"...\">")));
        }
        for (const Effect& effect : dimension.effects)
            checkEffect(effect);
    }

    void checkEffect(const Effect& effect) {
        _impulses.resolve(effect.impulse, effect.origin, _diagnostics);
        std::array<bool, 4> filtered{};
        for (const Filter& filter : effect.filters) {
            if (std::exchange(filtered[static_cast<std::size_t>(filter.on)], true))
                _diagnostics.error(filter.origin, "duplicate filter: an effect has at most one on each of peak, onset, "
                                                  "sustain and decay; remove one, or change its 'on'");
            for (const Influence& influence : filter.influences)
                _dimensions.resolve(influence.from, influence.origin, _diagnostics);
        }
    }

    void checkSignal(const SignalRow& row) {
        checkUnits(row.units);
        const Dimension* dimension = _dimensions.resolve(row.dimension, row.origin, _diagnostics);
        if (row.above && row.below)
            _diagnostics.error(row.origin, "<signal> has both above and below; remove one, or make two signals");
        else if (row.dimension.empty() && (row.above || row.below))
            _diagnostics.error(row.origin, R"(<signal> has a level but no dimension; add dimension="...")");
        else if (dimension && (row.above || row.below))
            checkLevel("level", row.above ? *row.above : *row.below, *dimension, row.origin);
    }

    void checkControl(const Binding& binding) {
        static const std::vector<std::string> controls = controlNames();
        if (!binding.control.empty() && std::ranges::count(controls, binding.control) == 0)
            _diagnostics.error(binding.origin, fmt::format("unknown control {}{}", inQuotes(binding.control),
                                                           advice(binding.control, {controls.begin(), controls.end()},
                                                                  "name one as in AU12, AU12_L, viseme_aa or happy")));
    }

    void checkUnits(const std::vector<ExpressionUnit>& units) {
        for (const ExpressionUnit& unit : units) {
            if (actionUnitIndex(unit.actionUnit))
                continue;
            std::vector<int> known;
            known.reserve(actionUnits.size());
            for (const ActionUnit& actionUnit : actionUnits)
                known.push_back(actionUnit.number);
            _diagnostics.error(unit.origin, fmt::format("unknown action unit {}; use one of {}", unit.actionUnit,
                                                        fmt::join(known, ", ")));
        }
    }

    void checkEvent(const Event& event) {
        if (event.kind == EventKind::Impulse)
            _impulses.resolve(event.name, event.origin, _diagnostics);
        else if (const Dimension* dimension = _dimensions.resolve(event.name, event.origin, _diagnostics))
            checkLevel("level", event.value, *dimension, event.origin);
    }

    const Character& _character;
    Diagnostics& _diagnostics;
    Declared<Impulse> _impulses;
    Declared<Dimension> _dimensions;
    Declared<Preset> _presets;
};

} // namespace

void validate(const Character& character, Diagnostics& diagnostics) {
    Validator(character, diagnostics).checkCharacter();
}

void validate(const Script& script, const Character& character, Diagnostics& diagnostics) {
    Validator(character, diagnostics).checkScript(script);
}

} // namespace durative
