#include "core/document/xml/character_xml.h"

#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/document/xml/companion_xml.h"
#include "core/document/xml/line_xml.h"
#include "core/document/xml/mind_xml.h"
#include "core/document/xml/overrides.h"
#include "core/document/xml/versions.h"
#include "core/model/events.h"
#include "core/model/facs.h"
#include "core/model/parameters.h"
#include "core/model/validate.h"

#include <fmt/format.h>

namespace durative {
namespace {

std::optional<Position> readPosition(const ElementReader& in) {
    return in.has("x") && in.has("y") ? std::optional(Position{in.number("x"), in.number("y")}) : std::nullopt;
}

Locks readLocks(const ElementReader& in) {
    if (!in.has("locked"))
        return {};
    Locks locks = parseLocks(in.text("locked"));
    const auto known = parameterFields(in.type());
    for (const std::string& field : locks.fields)
        if (std::ranges::count(known, field) == 0)
            in.warning(fmt::format("{} in locked is no parameter of <{}>, so it locks nothing{}", inQuotes(field),
                                   specOf(in.type()).tag, advice(field, known)));
    return locks;
}

/// Gives a part of the network its parameters, its locks and its origin.
template <class Element>
Element withParameters(const ElementReader& in, Element element) {
    for (const Field& field : specOf(in.type()).fields) {
        if (!field.parameter)
            continue;
        if (field.fallback || in.hasValid(field.name))
            std::get<NumberIn<Element>>(field.parameter->member)(element) = in.number(field.name);
    }
    element.locks = readLocks(in);
    element.origin = in.origin();
    return element;
}

Filter readFilter(const ElementReader& in) {
    Filter filter = withParameters(in, Filter{.on = in.choice("on", FilterTarget::Peak)});
    in.forEachChild([&](const ElementReader& child) {
        filter.influences.push_back(withParameters(child, Influence{.from = child.text("from"),
                                                                    .on = child.choice("on", SigmoidPart::Midpoint),
                                                                    .muted = child.flag("muted").value_or(false)}));
    });
    return filter;
}

Effect readEffect(const ElementReader& in) {
    if (in.has("impulse") == in.has("valence"))
        in.error(R"(<effect> needs exactly one of impulse="..." and valence="...", to say which events it answers)");
    Effect effect = withParameters(in, Effect{.impulse = in.text("impulse"),
                                              .valence = in.integer("valence"),
                                              .muted = in.flag("muted").value_or(false),
                                              .reachesAll = in.text("toward") == "all"});
    in.forEachChild([&](const ElementReader& child) { effect.filters.push_back(readFilter(child)); });
    return effect;
}

Dimension readDimension(const ElementReader& in) {
    Dimension dimension = withParameters(in, defaultDimension(in.choice("kind", Kind::Emotion)));
    dimension.name = in.text("name");
    dimension.min = in.optionalNumber("min").value_or(dimension.min);
    dimension.max = in.optionalNumber("max").value_or(dimension.max);
    if (dimension.kind == Kind::Drive && !in.hasValid("rest"))
        dimension.rest = dimension.max;
    dimension.envelope.shape = in.choice("shape", dimension.envelope.shape);
    dimension.expression = in.text("expression");
    dimension.color = in.text("color");
    dimension.position = readPosition(in);
    dimension.isDirected = in.flag("directed").value_or(false);
    dimension.description = in.text("description");
    in.forEachChild([&](const ElementReader& child) { dimension.effects.push_back(readEffect(child)); });
    return dimension;
}

std::vector<ExpressionUnit> readUnits(const ElementReader& in) {
    std::vector<ExpressionUnit> units;
    in.forEachChild([&](const ElementReader& child) {
        const double weight = child.number("weight");
        const auto resting = child.type() == ElementType::Unit ? child.optionalNumber("resting") : 0;
        if (const std::optional<int> number = child.integer("au"))
            units.push_back({*number, child.choice("side", Side::Both), weight,
                             resting.value_or(defaultRestingShare * weight), child.origin()});
    });
    return units;
}

/// One that overrides a built-in expression keeps whatever it does not state.
Expression readExpression(const ElementReader& in) {
    Expression expression{.name = in.text("name"), .origin = in.origin()};
    const Expression* builtIn = findNamed(builtInExpressions(), expression.name);
    const auto phase = [&](std::string_view name, double Expression::*member) {
        expression.*member = builtIn && !in.has(name) ? builtIn->*member : in.number(name);
    };
    phase("attack", &Expression::attack);
    phase("hold", &Expression::hold);
    phase("release", &Expression::release);
    expression.units = readUnits(in);
    if (builtIn && expression.units.empty())
        expression.units = builtIn->units;
    return expression;
}

SignalRow readSignal(const ElementReader& in) {
    return {in.choice("function", SignalFunction::Emphasis),
            in.text("dimension"),
            in.optionalNumber("above"),
            in.optionalNumber("below"),
            readUnits(in),
            {in.number("nod"), in.number("shake"), in.number("tilt")},
            in.origin()};
}

Likeness readLikeness(const ElementReader& in) {
    return {.look = in.choice("look", Look::Youth),
            .skin = in.optionalNumber("skin"),
            .hair = in.hasValid("hair") ? std::optional(in.choice("hair", Hair::None)) : std::nullopt,
            .hairColor = in.text("hair-color"),
            .eyeColor = in.text("eye-color"),
            .clothesColor = in.text("clothes-color"),
            .age = in.number("age"),
            .build = in.number("build"),
            .jewellery = in.flag("jewellery").value_or(true)};
}

Appearance readAppearance(const ElementReader& in) {
    Appearance appearance{.likeness = readLikeness(in),
                          .avatar = in.text("avatar"),
                          .showsBody = in.text("framing") == "body",
                          .posture = in.number("posture"),
                          .voice = in.text("voice"),
                          .origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) {
        if (child.type() == ElementType::Map)
            return appearance.bindings.push_back(
                {child.text("control"), child.text("shape"), child.number("weight"), child.origin()});
        const auto gesture = child.choice("name", gestureNames.size());
        if (std::ranges::count(appearance.gestures, gesture, &GestureChoice::gesture) > 0)
            child.error(fmt::format("the gesture {} is given twice; remove one", inQuotes(child.text("name"))));
        else if (gesture < gestureNames.size())
            appearance.gestures.push_back(
                {gesture, child.hasValid("when") ? std::optional(child.choice("when", Occasion::Body)) : std::nullopt,
                 child.number("size"), child.origin()});
    });
    return appearance;
}

HeldPose readPose(const ElementReader& in) {
    return {toMicros(in.number("at")),
            toMicros(in.number("duration")),
            in.number("attack"),
            in.number("release"),
            in.text("label"),
            readUnits(in),
            in.origin()};
}

Expectation readStateExpectation(const ElementReader& in) {
    for (const Field& field : specOf(in.type()).fields)
        if (in.has(field.name) &&
            std::ranges::count(std::array<std::string_view, 6>{"at", "preset", "state", "target", "holds", "removed"},
                               field.name) == 0)
            in.error(fmt::format("<expect> cannot have both state and {}; remove one", field.name));
    return {.at = toMicros(in.number("at")),
            .preset = in.text("preset"),
            .origin = in.origin(),
            .target = in.text("target"),
            .state = in.text("state"),
            .holds = in.flag("holds").value_or(true)};
}

Expectation readExpectation(const ElementReader& in) {
    const bool ofActivation = in.has("activation");
    if (ofActivation == in.has("dimension"))
        in.error(R"(<expect> needs exactly one of activation="..." and dimension="...", )"
                 "or else one of state, group, goal, focus, pursues, step and stance");
    else if (ofActivation != in.has("fires"))
        in.error(R"(in <expect>, activation="..." goes with fires="true" or fires="false"; give both or neither)");
    else if (!ofActivation && !in.has("min") && !in.has("max"))
        in.error("<expect> of a level has no range; add min, max or both");
    return {toMicros(in.number("at")),
            in.text("preset"),
            in.text(ofActivation ? "activation" : "dimension"),
            in.flag("fires"),
            in.optionalNumber("min"),
            in.optionalNumber("max"),
            in.origin(),
            in.dialect().format > 1 ? in.text("target") : ""};
}

/// Of a `<script>` or an `<option>`. What is inside its choices goes into `branches`.
void readParts(const ElementReader& in, const std::string& language, Script& script, Branches& branches) {
    in.forEachChild([&](const ElementReader& child) {
        if (child.type() == ElementType::Expectation && child.hasValid("state")) {
            script.expectations.push_back(readStateExpectation(child));
        } else if (auto mindExpectation =
                       child.type() == ElementType::Expectation ? readMindExpectation(child) : std::nullopt) {
            script.mindExpectations.push_back(std::move(*mindExpectation));
        } else if (child.type() == ElementType::Expectation) {
            script.expectations.push_back(readExpectation(child));
        } else if (child.type() == ElementType::Say) {
            readLine(child, language, script);
        } else if (child.type() == ElementType::HeldPose) {
            script.poses.push_back(readPose(child));
        } else if (child.type() == ElementType::Mark) {
            script.marks.push_back({toMicros(child.number("at")), child.origin()});
        } else if (child.type() == ElementType::Choice) {
            const std::size_t place = branches.choices.size();
            branches.choices.push_back(
                {child.text("name"), in.type() == ElementType::Option ? in.origin().node : 0, {}, child.origin()});
            child.forEachChild([&](const ElementReader& option) {
                branches.choices[place].options.push_back({option.text("name"), option.origin()});
                readParts(option, language, branches.parts[option.origin().node], branches);
            });
        } else {
            script.events.push_back(readEvent(child));
        }
    });
}

Script readScriptElement(const ElementReader& in, std::vector<Event> first = {}) {
    Script script{.name = in.has("name") ? in.text("name") : "script",
                  .statedDuration = in.time("duration"),
                  .events = std::move(first),
                  .origin = in.origin()};
    Branches branches;
    readParts(in, in.text("lang"), script, branches);
    if (branches.choices.empty())
        return script;
    branches.parts[0] = script;
    script.branches = std::make_shared<const Branches>(std::move(branches));
    return scriptOn(script, pathThrough(script.choices()));
}

Preset readPreset(const ElementReader& in) {
    Preset preset{.name = in.text("name"), .origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) { preset.sets.push_back(readEvent(child)); });
    return preset;
}

} // namespace

Bound readBound(const ElementReader& in) {
    if (!in.has("min") && !in.has("max"))
        in.error("<bound> has no range; add min, max or both");
    return {in.text("dimension"), in.optionalNumber("min"), in.optionalNumber("max"), in.number("grace"),
            in.origin(),          in.text("target")};
}

bool checkRoot(const XmlNode& document, std::string_view tag, Diagnostics& diagnostics) {
    const XmlNode& root = rootElement(document);
    if (root.text != tag) {
        const std::string_view remedy = tag != "character"      ? "choose another file"
                                        : root.text == "script" ? "give a character first, and this as its script"
                                        : root.text == "scene"  ? "this is a scene, so give one of its characters"
                                                                : "choose another file";
        diagnostics.error(
            root.origin, fmt::format("the file holds {} where a <{}> is needed; {}", inQuotes(root.text), tag, remedy));
        return false;
    }
    const std::string* format = root.attribute("format");
    const int newest = tag == "character" || tag == "script" ? limits::formatVersion : 1;
    if (format && parseNumber(*format).value_or(0) > newest) {
        diagnostics.error(root.origin,
                          fmt::format("format {} is newer than this Durative, which reads format {}; update Durative",
                                      inQuotes(*format), newest));
        return false;
    }
    return true;
}

Character readCharacter(const XmlNode& document, Diagnostics& diagnostics, const std::filesystem::path& folder) {
    std::optional<ReadScripts> none;
    return readCharacter(document, diagnostics, folder, none);
}

Character readCharacter(const XmlNode& document, Diagnostics& diagnostics, const std::filesystem::path& folder,
                        std::optional<ReadScripts>& kept) {
    if (!checkRoot(document, "character", diagnostics))
        return {};
    const std::string home = utf8Of(folder);
    Dialect dialect = dialectOf(rootElement(document));
    dialect.folder = home;
    const ElementReader in(rootElement(document), ElementType::Character, diagnostics, dialect);
    Character character{.name = in.text("name"),
                        .formerNames = formerNamesIn(rootElement(document), dialect, diagnostics),
                        .day = dialect.day,
                        .description = in.text("description")};
    in.forEachChildBut(ElementType::Script, [&](const ElementReader& child) {
        switch (child.type()) {
        case ElementType::Impulse:
            character.impulses.push_back({.name = child.text("name"),
                                          .valence = child.integer("valence").value_or(0),
                                          .position = readPosition(child),
                                          .origin = child.origin(),
                                          .habituation = child.number("habituation"),
                                          .recovery = child.number("recovery"),
                                          .description = child.text("description")});
            break;
        case ElementType::Person:
            character.people.push_back(readPerson(child));
            break;
        case ElementType::State:
            character.states.push_back(readState(child));
            break;
        case ElementType::Trait:
            character.traits.push_back(withParameters(child, readTrait(child)));
            break;
        case ElementType::Reply:
            character.replies.push_back(readReply(child));
            break;
        case ElementType::Valence:
            character.valences.push_back({child.integer("value").value_or(0), readPosition(child), child.origin()});
            break;
        case ElementType::Dimension:
            character.dimensions.push_back(readDimension(child));
            break;
        case ElementType::Expression:
            character.expressions.push_back(readExpression(child));
            break;
        case ElementType::Signal:
            character.signalRows.push_back(readSignal(child));
            break;
        case ElementType::Face:
            if (character.appearance.origin.node != 0)
                child.error("duplicate <face>: a character has one; merge them, or remove one");
            character.appearance = readAppearance(child);
            break;
        case ElementType::Preset:
            character.presets.push_back(readPreset(child));
            break;
        case ElementType::Bound:
            character.bounds.push_back(readBound(child));
            break;
        default:
            readFaculty(child, character.mind);
        }
    });
    if (const XmlNode& root = rootElement(document); root.base)
        checkOverrides(root, character, diagnostics);
    validate(character, diagnostics);

    if (!kept) {
        auto& [scripts, found] = kept.emplace();
        for (const XmlNode& child : rootElement(document).children)
            if (child.isElement("script") && !child.isRemoved())
                scripts.edit().push_back(readScriptElement(ElementReader(child, ElementType::Script, found, dialect)));
        validate(scripts, character, found);
    }
    character.scripts = kept->scripts;
    diagnostics.adopt(kept->diagnostics);
    return character;
}

Script readScript(const XmlNode& document, const Character& character, Diagnostics& diagnostics,
                  const std::filesystem::path& folder, std::vector<Event> first) {
    if (!checkRoot(document, "script", diagnostics))
        return {};
    std::optional<XmlNode> renamed;
    if (!character.formerNames.presentNames.empty())
        usePresentNames(renamed.emplace(rootElement(document)), ElementType::Script, character.formerNames);
    const XmlNode& root = renamed ? *renamed : rootElement(document);
    Script script = readScriptElement(
        ElementReader(root, ElementType::Script, diagnostics, {dialectOf(root).format, character.day, utf8Of(folder)}),
        std::move(first));
    validate(script, character, diagnostics);
    return script;
}

ChildTaker eventTaker(const Character& character, std::vector<Event>& first, Diagnostics& diagnostics) {
    return [&, dialect = std::optional<Dialect>(), isOver = false](const XmlNode& root, XmlNode& child) mutable {
        if (!dialect) {
            const std::string* format = root.attribute("format");
            isOver = root.text != "script" || (format && parseNumber(*format).value_or(0) > limits::formatVersion);
            dialect = {dialectOf(root).format, character.day};
        }
        // Lines and choices hold events too, whose order among the others counts.
        isOver = isOver || child.isElement("say") || child.isElement("choice");
        const auto type = isOver || eventSpecsOf(child.text).empty()
                              ? std::nullopt
                              : specOf(ElementType::Script).childType(child.text);
        if (!type || specOf(*type).since > dialect->format || child.isRemoved())
            return false;
        if (!character.formerNames.presentNames.empty())
            usePresentNames(child, *type, character.formerNames);
        first.push_back(readEvent(ElementReader(child, *type, diagnostics, *dialect)));
        return true;
    };
}

LoadedDocument parseDocument(std::string bytes, Diagnostics& diagnostics, const std::filesystem::path& location,
                             const FileReader& readBase) {
    LoadedDocument loaded;
    std::optional<XmlNode> tree = parseXml(std::move(bytes), diagnostics);
    if (!tree || !checkRoot(*tree, "character", diagnostics))
        return loaded;
    loaded.tree = std::move(*tree);
    for (const std::filesystem::path& base : inherit(loaded.tree, location, diagnostics, readBase))
        loaded.bases.push_back(utf8Of(base));
    if (!diagnostics.hasErrors())
        loaded.character = readCharacter(loaded.tree, diagnostics, location.parent_path());
    return loaded;
}

std::optional<Character> parseCharacter(std::string bytes, Diagnostics& diagnostics,
                                        const std::filesystem::path& location) {
    Character character = parseDocument(std::move(bytes), diagnostics, location).character;
    return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(character));
}

} // namespace durative
