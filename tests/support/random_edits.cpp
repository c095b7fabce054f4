#include "tests/support/random_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/clipboard.h"
#include "core/document/edit/face_edits.h"
#include "core/document/edit/line_edits.h"
#include "core/document/edit/network_edits.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/line_markup.h"

namespace durative::test {
namespace {

void setRandomField(TreeEdit& edit, Located element, Dice& dice) {
    const Field& field = dice.pick(specOf(element.type).fields);
    std::optional<std::string> value = formatNumber(dice.between(0, 1));
    if (const auto names = field.refersTo ? declaredNames(edit.root(), *field.refersTo) : field.choices; !names.empty())
        value = dice.pick(names);
    else if (!field.isNumeric())
        value = "<n&" + std::to_string(dice.below(1000));
    if (dice.chance(0.15))
        value.reset();
    if (!field.internal && objectionTo(edit.root(), element, field, value).empty())
        setField(edit, element.node->origin.node, field.name, value);
}

XmlNode lineOf(std::string_view markup, Micros at) {
    Diagnostics ignored;
    XmlNode say = parseLineMarkup(markup, ignored).value();
    say.gap = XmlNode::Gap::Line;
    say.setAttribute("at", formatTime(at));
    return say;
}

void editActing(TreeEdit& edit, const Character& character, const Script& script, Dice& dice) {
    std::string markup = dice.chance(0.5) ? "R&D < 3" : "<agreement/> <emphasis>so</emphasis> much";
    if (!character.impulses.empty() && dice.chance(0.5))
        markup += ' ' + writeXml({.text = "impulse", .attributes = {{"name", dice.pick(character.impulses).name}}});
    const Micros at = toMicros(dice.between(0, 30));
    if (dice.chance(0.2))
        addTimed(edit, script.origin.node, at,
                 toXml(HeldPose{.at = at, .duration = microsPerSecond, .units = {{.actionUnit = 4}}}));
    else if (script.lines.empty() || dice.chance(0.3))
        addTimed(edit, script.origin.node, at, lineOf(markup, at));
    else
        setLineMarkup(edit, script, dice.pick(script.lines).origin.node, markup);
}

void editFace(TreeEdit& edit, const Character& character, Dice& dice) {
    if (dice.chance(0.3))
        addSignal(edit, character, {.units = {{.actionUnit = 1}}});
    else if (dice.chance(0.5))
        setAppearance(edit, "skin", dice.chance(0.5) ? std::optional("0.5") : std::nullopt);
    else
        setBindings(edit, "AU12", std::vector<Binding>(dice.below(3), {.shape = "grin"}));
}

} // namespace

NodeId randomEdit(TreeEdit& edit, const Character& character, Dice& dice) {
    std::vector<Located> elements;
    forEachElement(edit.root(), [&](const std::vector<Located>& path) { elements.push_back(path.back()); });
    const Located element = dice.pick(elements);
    const NodeId id = element.node->origin.node;
    const Place place = placeOf(character, id);
    const Script* script = character.scripts.empty() ? nullptr : &dice.pick(character.scripts);
    const Impulse* impulse = character.impulses.empty() ? nullptr : &dice.pick(character.impulses);
    const bool crowded = elements.size() > 200;

    switch (crowded && dice.chance(0.3) ? 0 : dice.below(19)) {
    case 0:
        removeWithReferences(edit, {id});
        return 0;
    case 1:
        return addNode(edit, searchRecipes("", character).at(dice.below(5)).element,
                       Position{dice.between(0, 800), dice.between(0, 300)});
    case 2:
        return place.dimension && impulse
                   ? addEffect(edit, dice.chance(0.8) ? Effect{.impulse = impulse->name} : Effect{.valence = 0},
                               *place.dimension)
                   : id;
    case 3:
        return place.effect ? addInfluence(edit, dice.pick(character.dimensions).name, place.effect->origin.node,
                                           static_cast<FilterTarget>(dice.below(4)))
                            : id;
    case 4:
        toggleMuted(edit, {id});
        break;
    case 5:
        pasteXml(edit, copyToXml(edit.root(), {id, dice.pick(elements).node->origin.node}),
                 {.script = script ? script->origin.node : 0});
        break;
    case 6:
        return script && impulse
                   ? addEvent(edit, script->origin.node, {.at = toMicros(dice.between(0, 30)), .name = impulse->name})
                   : id;
    case 7:
        if (script && !script->events.empty())
            moveEvents(edit, character, *script, {dice.pick(script->events).origin.node, id},
                       toMicros(dice.between(-5, 5)), dice.between(-1, 1));
        break;
    case 8:
        if (dice.chance(0.3))
            return addNamed(edit, {.text = dice.chance(0.5) ? "script" : "preset"}, "new");
        placeNode(edit, valenceNode(edit, 1), {dice.between(0, 99), 0});
        break;
    case 9:
        if (dice.chance(0.2))
            forgetPositions(edit);
        else if (element.type != ElementType::Character)
            edit.revertAll(id);
        break;
    case 10:
        if (script)
            editActing(edit, character, *script, dice);
        break;
    case 11:
        editFace(edit, character, dice);
        break;
    default:
        setRandomField(edit, element, dice);
    }
    return id;
}

} // namespace durative::test
