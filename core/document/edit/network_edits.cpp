#include "core/document/edit/network_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/trait_edits.h"
#include "core/document/xml/family.h"
#include "core/document/xml/typed_values.h"
#include "core/model/advice.h"

#include <array>

namespace durative {
namespace {

struct BasicEmotion {
    std::string_view impulse;
    std::string_view activation;
    std::string_view emotion;
    int valence;
    std::string_view halfLife;
};

constexpr std::array<BasicEmotion, 6> basicEmotions{{
    {"happy", "smile", "happiness", 1, "10"},
    {"angry", "scowl", "anger", -1, "12"},
    {"sad", "frown", "sadness", -1, "25"},
    {"afraid", "flinch", "fear", -1, "4"},
    {"disgusted", "grimace", "disgust", -1, "3"},
    {"surprised", "startle", "surprise", 0, "1.5"},
}};

/// Such a name is offered as an emotion first, and any other as an impulse.
constexpr auto otherEmotions = std::to_array<std::string_view>(
    {"admiration", "anxiety",       "awe",      "boredom",     "contempt",  "despair", "disappointment",
     "distress",   "embarrassment", "envy",     "frustration", "gratitude", "grief",   "guilt",
     "hate",       "hope",          "jealousy", "joy",         "love",      "pity",    "pride",
     "rage",       "regret",        "relief",   "remorse",     "shame",     "sorrow",  "worry"});

NodeRecipe impulseRecipe(std::string_view name, int valence = 0) {
    NodeRecipe recipe{"Impulse", std::string(name), {.text = "impulse", .attributes = {{"name", std::string(name)}}}};
    if (valence != 0)
        recipe.element.setAttribute("valence", std::to_string(valence));
    return recipe;
}

NodeRecipe dimensionRecipe(Kind kind, std::string_view name, std::string_view expression = {},
                           std::string_view halfLife = "8") {
    constexpr std::array<std::string_view, 4> sorts{"Activation", "Emotion", "Mood", "Drive"};
    const std::array<std::vector<XmlAttribute>, 4> values{{
        {{"onset", "0.1"}, {"sustain", "0.2"}, {"decay", "0.25"}, {"threshold", "0.3"}, {"refractory", "0.5"}},
        {{"onset", "0.5"}, {"sustain", "1.5"}, {"decay", std::string(halfLife)}},
        {{"onset", "5"}, {"decay", "300"}},
        {{"decay", "60"}},
    }};
    const auto index = static_cast<std::size_t>(kind);
    const std::string_view kindName = specOf(ElementType::Dimension).field("kind")->choices[index];
    XmlNode element{.text = "dimension", .attributes = {{"name", std::string(name)}, {"kind", std::string(kindName)}}};
    element.attributes.insert(element.attributes.end(), values[index].begin(), values[index].end());
    element.setUnlessEmpty("expression", expression);
    return {sorts[index], std::string(name), std::move(element)};
}

std::vector<NodeRecipe> namedRecipes(const Character& character) {
    std::vector<NodeRecipe> recipes;
    for (const BasicEmotion& basic : basicEmotions) {
        recipes.push_back(impulseRecipe(basic.impulse, basic.valence));
        recipes.push_back(dimensionRecipe(Kind::Emotion, basic.emotion, basic.impulse, basic.halfLife));
        recipes.push_back(dimensionRecipe(Kind::Activation, basic.activation, basic.impulse));
    }
    recipes.push_back(dimensionRecipe(Kind::Mood, "energy"));
    recipes.push_back(dimensionRecipe(Kind::Mood, "tension"));
    recipes.push_back(dimensionRecipe(Kind::Drive, "hunger"));
    std::erase_if(recipes, [&](const NodeRecipe& recipe) {
        return recipe.sort == "Impulse" ? findNamed(character.impulses, recipe.title) != nullptr
                                        : findNamed(character.dimensions, recipe.title) != nullptr;
    });
    for (const int valence : {1, -1, 0})
        if (std::ranges::count(character.valences, valence, &Valence::value) == 0)
            recipes.push_back({"Valence",
                               describeSource({.valence = valence}),
                               {.text = "valence", .attributes = {{"value", std::to_string(valence)}}}});
    return recipes;
}

/// With an empty name, each is called after its sort.
std::vector<NodeRecipe> blankRecipes(std::string_view name) {
    const auto orElse = [name](std::string_view fallback) { return name.empty() ? fallback : name; };
    return {impulseRecipe(orElse("impulse")), dimensionRecipe(Kind::Emotion, orElse("emotion")),
            dimensionRecipe(Kind::Activation, orElse("activation")), dimensionRecipe(Kind::Mood, orElse("mood")),
            dimensionRecipe(Kind::Drive, orElse("drive"))};
}

/// Takes a wire out, lets `change` alter it and name its new parent, and puts it there. Its traits' links go along.
NodeId moveWire(TreeEdit& edit, NodeId wire, const std::function<NodeId(XmlNode&)>& change) {
    LinkedParameters linked(edit);
    XmlNode copy = detached(*findNode(edit.root(), wire));
    edit.remove({wire});
    const NodeId parent = change(copy);
    const NodeId moved = addElement(edit, parent, copy);
    if (const XmlNode* added = findNode(edit.root(), moved))
        linked.passOn(copy, *added);
    linked.follow(edit);
    return moved;
}

} // namespace

std::vector<NodeRecipe> searchRecipes(std::string_view search, const Character& character) {
    search = trimmed(search);
    const std::string wanted = asciiLower(search);
    std::vector<NodeRecipe> found = blankRecipes({});
    std::ranges::move(namedRecipes(character), std::back_inserter(found));
    std::erase_if(found, [&](const NodeRecipe& recipe) {
        return recipe.title.find(wanted) == std::string::npos && !asciiLower(recipe.sort).starts_with(wanted);
    });
    if (search.empty())
        return found;
    std::stable_partition(found.begin(), found.end(),
                          [&](const NodeRecipe& recipe) { return recipe.title.starts_with(wanted); });
    std::vector<NodeRecipe> blanks = blankRecipes(search);
    if (std::ranges::count(otherEmotions, wanted) > 0)
        std::swap(blanks[0], blanks[1]);
    for (NodeRecipe& recipe : blanks)
        if (std::ranges::none_of(found, [&](const NodeRecipe& other) {
                return other.title == recipe.title && other.sort == recipe.sort;
            }))
            found.push_back(std::move(recipe));
    return found;
}

NodeId addNode(TreeEdit& edit, XmlNode element, std::optional<Position> position) {
    const ElementType type = specOf(ElementType::Character).childType(element.text).value();
    if (const std::string* name = element.attribute("name"))
        element.setAttribute("name", freshName(*name, declaredNames(edit.root(), type)));
    const NodeId id = addElement(edit, edit.root().origin.node, std::move(element));
    if (position)
        placeNode(edit, id, *position);
    return id;
}

void placeNode(TreeEdit& edit, NodeId node, Position position) {
    edit.set(node, "x", steppedNumber(std::clamp(position.x, -limits::magnitude, limits::magnitude), 1));
    edit.set(node, "y", steppedNumber(std::clamp(position.y, -limits::magnitude, limits::magnitude), 1));
}

NodeId valenceNode(TreeEdit& edit, int valence) {
    for (const XmlNode* element : childrenOf({&edit.root()}, ElementType::Valence))
        if (parseNumber(textOf(*element, "value")) == valence)
            return element->origin.node;
    return addElement(edit, edit.root().origin.node,
                      {.text = "valence", .attributes = {{"value", std::to_string(valence)}}});
}

void forgetPositions(TreeEdit& edit) {
    for (const ElementType type : {ElementType::Impulse, ElementType::Valence, ElementType::Dimension})
        for (const XmlNode* node : childrenOf({&edit.root()}, type))
            for (const std::string_view axis : {"x", "y"})
                edit.set(*node, axis, std::nullopt);
}

NodeId addEffect(TreeEdit& edit, const Effect& source, const Dimension& dimension) {
    constexpr std::array gains{1.0, 0.5, 0.2, 0.3};
    // What rests at its maximum, as a drive does, can only be pushed down.
    const double reach = dimension.rest >= dimension.max ? dimension.min - dimension.max
                                                         : dimension.max - std::max(dimension.min, dimension.rest);
    const XmlAttribute selector = source.valence ? XmlAttribute{"valence", std::to_string(*source.valence)}
                                                 : XmlAttribute{"impulse", source.impulse};
    return addElement(
        edit, dimension.origin.node,
        {.text = "effect",
         .attributes = {selector,
                        {"gain", roundedNumber(gains[static_cast<std::size_t>(dimension.kind)] * reach, 2)}}});
}

NodeId filterOf(TreeEdit& edit, NodeId effect, FilterTarget on) {
    const XmlNode* parent = findNode(edit.root(), effect);
    if (!parent)
        return 0;
    const std::string name(nameOf(on));
    for (const XmlNode* filter : childrenOf({parent, ElementType::Effect}, ElementType::Filter))
        if (textOf(*filter, "on") == name || (on == FilterTarget::Peak && !filter->attribute("on")))
            return filter->origin.node;
    // Gentle enough to stay near what the effect did without it.
    XmlNode filter{.text = "filter", .attributes = {{"on", name}, {"slope", "5"}}};
    if (on != FilterTarget::Peak)
        filter.attributes.insert(filter.attributes.begin() + 1, {{"low", "0.5"}, {"high", "1.5"}});
    return addElement(edit, effect, std::move(filter));
}

NodeId addInfluence(TreeEdit& edit, const std::string& from, NodeId effect, FilterTarget on) {
    return addElement(edit, filterOf(edit, effect, on),
                      {.text = "influence", .attributes = {{"from", from}, {"gain", "0.5"}}});
}

NodeId moveEffect(TreeEdit& edit, NodeId effect, NodeId dimension) {
    return moveWire(edit, effect, [&](XmlNode& moved) {
        if (!findNode(edit.root(), dimension)->isTrue("directed"))
            moved.removeAttributes({"toward"});
        return dimension;
    });
}

NodeId moveInfluence(TreeEdit& edit, NodeId influence, NodeId effect) {
    const std::vector<std::string_view>& targets = specOf(ElementType::Filter).field("on")->choices;
    const auto on = std::ranges::find(targets, textOf(*parentOf(edit.root(), influence), "on"));
    const auto target = on == targets.end() ? FilterTarget::Peak : static_cast<FilterTarget>(on - targets.begin());
    return moveWire(edit, influence, [&](XmlNode&) { return filterOf(edit, effect, target); });
}

NodeId changeSource(TreeEdit& edit, NodeId wire, const XmlAttribute& source) {
    const NodeId parent = parentOf(edit.root(), wire)->origin.node;
    return moveWire(edit, wire, [&](XmlNode& changed) {
        changed.removeAttributes({"impulse", "valence", "from"});
        changed.attributes.insert(changed.attributes.begin(), source);
        return parent;
    });
}

void toggleMuted(TreeEdit& edit, const NodeIds& ids) {
    std::vector<const XmlNode*> wires;
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        if (ids.contains(path.back().node->origin.node) && specOf(path.back().type).field("muted"))
            wires.push_back(path.back().node);
    });
    const bool allMuted = std::ranges::all_of(wires, [](const XmlNode* wire) { return wire->isTrue("muted"); });
    for (const XmlNode* wire : wires)
        edit.set(*wire, "muted", allMuted ? std::nullopt : std::optional<std::string>("true"));
}

} // namespace durative
