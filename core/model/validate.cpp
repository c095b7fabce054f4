#include "core/model/validate.h"

#include "core/base/limits.h"
#include "core/model/declared.h"
#include "core/model/events.h"
#include "core/model/facs.h"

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

void checkExpression(const std::string& name, Origin origin, const Validation& in) {
    if (!name.empty() && !findExpression(in.character, name))
        in.diagnostics.error(origin, unknownName("expression", name, expressionNames(in.character)));
}

void checkEffect(const Effect& effect, const Validation& in) {
    in.impulses.resolve(effect.impulse, effect.origin);
    std::array<bool, 4> filtered{};
    for (const Filter& filter : effect.filters) {
        if (std::exchange(filtered[static_cast<std::size_t>(filter.on)], true))
            in.error(filter.origin, "duplicate filter: an effect has at most one on each of peak, onset, "
                                    "sustain and decay; remove one, or change its 'on'");
        for (const Influence& influence : filter.influences)
            in.dimensions.resolve(influence.from, influence.origin);
    }
}

void checkDimension(const Dimension& dimension, const Validation& in) {
    if (dimension.min >= dimension.max)
        in.error(dimension.origin, "min {} leaves no room below max {} in {}; lower min or raise max", dimension.min,
                 dimension.max, inQuotes(dimension.name));
    in.checkLevel("rest", dimension.rest, dimension, dimension.origin);
    checkExpression(dimension.expression, dimension.origin, in);
    for (const Effect& effect : dimension.effects)
        checkEffect(effect, in);
}

void checkUnits(const std::vector<ExpressionUnit>& units, const Validation& in) {
    for (const ExpressionUnit& unit : units) {
        if (actionUnitIndex(unit.actionUnit))
            continue;
        std::array<int, actionUnits.size()> known{};
        std::ranges::transform(actionUnits, known.begin(), &ActionUnit::number);
        in.error(unit.origin, "unknown action unit {}; use one of {}", unit.actionUnit, fmt::join(known, ", "));
    }
}

void checkSignal(const SignalRow& row, const Validation& in) {
    checkUnits(row.units, in);
    const Dimension* dimension = in.dimensions.resolve(row.dimension, row.origin);
    if (row.above && row.below)
        in.error(row.origin, "<signal> has both above and below; remove one, or make two signals");
    else if (row.dimension.empty() && (row.above || row.below))
        in.error(row.origin, R"(<signal> has a level but no dimension; add dimension="...")");
    else if (dimension && (row.above || row.below))
        in.checkLevel("level", row.above ? *row.above : *row.below, *dimension, row.origin);
}

void checkControl(const Binding& binding, const Validation& in) {
    static const std::vector<std::string> controls = controlNames();
    if (!binding.control.empty() && std::ranges::count(controls, binding.control) == 0)
        in.error(binding.origin, "unknown control {}{}", inQuotes(binding.control),
                 advice(binding.control, {controls.begin(), controls.end()},
                        "name one as in AU12, AU12_L, viseme_aa or happy"));
}

void checkEvent(const Event& event, const Validation& in) {
    if (!event.name.empty()) // else it needs none, or reading has reported it
        in.noteObjection(event.origin, objectionTo(event, in.character, !in.diagnostics.errorsOverflow()));
}

void checkExpectation(const Expectation& expectation, const Validation& in) {
    in.presets.resolve(expectation.preset, expectation.origin);
    if (in.dimensions.resolve(expectation.dimension, expectation.origin) && !expectation.target.empty())
        checkLevelName(expectation.dimension, expectation.target, expectation.origin, in);
    if (in.states.resolve(expectation.state, expectation.origin))
        in.noteObjection(expectation.origin, objectionToTarget(expectation.target, in.character));
    in.checkOrder(expectation.min, expectation.max, expectation.origin);
}

void checkScript(const Script& script, const Validation& in) {
    if (script.branches) {
        validate(script.choices(), in.diagnostics);
        Script all{.name = script.name, .origin = script.origin};
        for (const auto& [option, part] : script.branches->parts)
            append(all, part);
        return checkScript(all, in);
    }
    std::set<NodeId> conditional;
    for (const Line& line : script.lines) {
        in.states.resolve(line.state, line.origin);
        in.states.resolve(line.unless, line.origin);
        in.noteObjection(line.origin, objectionToTarget(line.target, in.character));
        if (line.dependsOnState())
            conditional.insert(line.origin.node);
    }
    for (const Event& event : script.events) {
        checkEvent(event, in);
        if (event.line != 0 && conditional.contains(event.line))
            in.error(event.origin, "a line that depends on a state cannot hold an impulse; move that out of the line");
    }
    checkTargetCount(script, in);
    for (const MindExpectation& expectation : script.mindExpectations)
        checkMindExpectation(expectation, in);
    for (const HeldPose& pose : script.poses)
        checkUnits(pose.units, in);
    for (const Expectation& expectation : script.expectations)
        checkExpectation(expectation, in);
}

void checkScripts(const ScriptList& scripts, const Validation& in) {
    Declared(scripts.all(), "script", in.diagnostics).reportDuplicates();
    for (const Script& script : scripts)
        checkScript(script, in);
}

} // namespace

void validate(const Character& character, Diagnostics& diagnostics) {
    const Validation in{character, diagnostics};
    in.checkCount(character.dimensions, limits::dimensions, "dimensions");
    in.checkList(in.impulses, limits::impulses, "impulses");
    in.dimensions.reportDuplicates();
    in.presets.reportDuplicates();
    Declared(character.expressions, "expression", diagnostics).reportDuplicates();
    for (const Dimension& dimension : character.dimensions)
        checkDimension(dimension, in);
    for (const Expression& expression : character.expressions)
        checkUnits(expression.units, in);
    for (const SignalRow& row : character.signalRows)
        checkSignal(row, in);
    for (const Binding& binding : character.appearance.bindings)
        checkControl(binding, in);
    for (const Preset& preset : character.presets)
        for (const Event& set : preset.sets)
            checkEvent(set, in);
    for (const Bound& bound : character.bounds) {
        checkLevelName(bound.dimension, bound.target, bound.origin, in);
        in.checkOrder(bound.min, bound.max, bound.origin);
    }
    checkFaculties(in);
    for (const LevelGroup& group : character.mind.groups)
        checkExpression(group.expression, group.origin, in);
    checkCompanionParts(in);
    checkScripts(character.scripts, in);
}

void validate(const ScriptList& scripts, const Character& character, Diagnostics& diagnostics) {
    checkScripts(scripts, {character, diagnostics});
}

void validate(const Script& script, const Character& character, Diagnostics& diagnostics) {
    checkScript(script, {character, diagnostics});
}

} // namespace durative
