#include "core/model/validate.h"

#include "core/base/limits.h"
#include "core/model/companion_validate.h"
#include "core/model/declared.h"
#include "core/model/events.h"
#include "core/model/facs.h"
#include "core/model/mind_validate.h"

#include <fmt/format.h>

#include <utility>

namespace durative {
namespace {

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
          _dimensions(character.dimensions, "dimension"), _presets(character.presets, "preset"),
          _states(character.states, "state") {}

    void checkCharacter() {
        checkCount(_character.dimensions, limits::dimensions, "dimensions", _diagnostics);
        checkCount(_character.impulses, limits::impulses, "impulses", _diagnostics);
        _impulses.reportDuplicates(_diagnostics);
        _dimensions.reportDuplicates(_diagnostics);
        _presets.reportDuplicates(_diagnostics);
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
            validateLevelName(bound.dimension, bound.target, bound.origin, _character, _diagnostics);
            checkOrder(bound.min, bound.max, bound.origin, _diagnostics);
        }
        validateFaculties(_character, _diagnostics);
        for (const LevelGroup& group : _character.mind.groups)
            checkExpression(group.expression, group.origin);
        validateCompanionParts(_character, _diagnostics);
        checkScripts(_character.scripts);
    }

    void checkScripts(const ScriptList& scripts) {
        Declared(scripts.all(), "script").reportDuplicates(_diagnostics);
        for (const Script& script : scripts)
            checkScript(script);
    }

    void checkScript(const Script& script) {
        if (script.branches) {
            validate(script.choices(), _diagnostics);
            Script all{.name = script.name, .origin = script.origin};
            for (const auto& [option, part] : script.branches->parts)
                append(all, part);
            return checkScript(all);
        }
        std::set<NodeId> conditional;
        for (const Line& line : script.lines) {
            _states.resolve(line.state, line.origin, _diagnostics);
            _states.resolve(line.unless, line.origin, _diagnostics);
            if (std::string slip = objectionToTarget(line.target, _character); !slip.empty())
                _diagnostics.error(line.origin, std::move(slip));
            if (line.dependsOnState())
                conditional.insert(line.origin.node);
        }
        for (const Event& event : script.events) {
            checkEvent(event);
            if (event.line != 0 && conditional.contains(event.line))
                _diagnostics.error(event.origin,
                                   "a line that depends on a state cannot hold an impulse; move that out of the line");
        }
        validateTargetCount(script, _character, _diagnostics);
        validateMindExpectations(script, _character, _diagnostics);
        for (const HeldPose& pose : script.poses)
            checkUnits(pose.units);
        for (const Expectation& expectation : script.expectations) {
            _presets.resolve(expectation.preset, expectation.origin, _diagnostics);
            if (_dimensions.resolve(expectation.dimension, expectation.origin, _diagnostics) &&
                !expectation.target.empty())
                validateLevelName(expectation.dimension, expectation.target, expectation.origin, _character,
                                  _diagnostics);
            if (_states.resolve(expectation.state, expectation.origin, _diagnostics))
                if (std::string slip = objectionToTarget(expectation.target, _character); !slip.empty())
                    _diagnostics.error(expectation.origin, std::move(slip));
            checkOrder(expectation.min, expectation.max, expectation.origin, _diagnostics);
        }
    }

private:
    void checkDimension(const Dimension& dimension) {
        if (dimension.min >= dimension.max)
            _diagnostics.error(dimension.origin,
                               fmt::format("min {} leaves no room below max {} in {}; lower min or raise max",
                                           dimension.min, dimension.max, inQuotes(dimension.name)));
        checkLevel("rest", dimension.rest, dimension, dimension.origin, _diagnostics);
        checkExpression(dimension.expression, dimension.origin);
        for (const Effect& effect : dimension.effects)
            checkEffect(effect);
    }

    void checkExpression(const std::string& name, Origin origin) {
        if (name.empty() || findExpression(_character, name))
            return;
        auto known = namesOf(builtInExpressions());
        for (const Expression& own : _character.expressions)
            if (!findNamed(builtInExpressions(), own.name))
                known.emplace_back(own.name);
        _diagnostics.error(origin, unknownName("expression", name, known));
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
            checkLevel("level", row.above ? *row.above : *row.below, *dimension, row.origin, _diagnostics);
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
        if (event.name.empty()) // it needs none, or reading has reported it
            return;
        if (std::string objection = objectionTo(event, _character, !_diagnostics.errorsOverflow()); !objection.empty())
            _diagnostics.error(event.origin, std::move(objection));
    }

    const Character& _character;
    Diagnostics& _diagnostics;
    Declared<Impulse> _impulses;
    Declared<Dimension> _dimensions;
    Declared<Preset> _presets;
    Declared<NamedState> _states;
};

} // namespace

void validate(const Character& character, Diagnostics& diagnostics) {
    Validator(character, diagnostics).checkCharacter();
}

void validate(const ScriptList& scripts, const Character& character, Diagnostics& diagnostics) {
    Validator(character, diagnostics).checkScripts(scripts);
}

void validate(const Script& script, const Character& character, Diagnostics& diagnostics) {
    Validator(character, diagnostics).checkScript(script);
}

} // namespace durative
