#include "core/arena/built_in_files.h"
#include "core/arena/design_file.h"
#include "core/arena/placement_xml.h"
#include "core/arena/rules_kinds.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/element_reader.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

Field sideField(std::string_view name) {
    return fields::within(1, limits::worldMetres, fields::number(name, {}, "It is the world's, in metres."));
}

class DesignReader {
public:
    DesignReader(ArenaDesign& design, Diagnostics& diagnostics)
        : _design(design), _diagnostics(diagnostics), _reading{.design = design,
                                                               .root = rootElement(*design.document),
                                                               .diagnostics = diagnostics} {}

    void read() {
        const ElementReader head(_reading.root, headFields(), _diagnostics);
        Condition common = readHead(head);
        if (!_rules || !isWithinLimit("role", limits::arenaItems) || !isWithinLimit("condition", limits::arenaItems) ||
            !isWithinLimit("intervention", limits::interventions))
            return;
        const XmlNode& root = _reading.root;
        head.allowChildren(tagsWith({"role", "condition", "intervention"}));
        for (const XmlNode* role : root.childrenTagged("role"))
            readRole(*role);
        if (_design.roles.empty())
            _diagnostics.error(root.origin, R"(the arena has no role; add <role name="..." file="..."/>)");
        for (const Field& parameter : _rules->parameters)
            common.parameters.emplace(parameter.name, parameter.fallback.value_or(0));
        readSetting(root, common);
        for (const XmlNode* condition : root.childrenTagged("condition"))
            readCondition(*condition, common);
        if (_design.conditions.empty())
            _diagnostics.error(root.origin, "the arena has no condition; add <condition name=\"...\"/>");
        _design.interventions = readInterventions(root, _design, _diagnostics);
        if (!_diagnostics.hasErrors())
            _design.makeRules = _rules->read(_reading);
    }

private:
    [[nodiscard]] std::vector<Field> headFields() const {
        using namespace fields;
        constexpr double shortestStep = 0.001;
        constexpr double longestStep = 10;
        return {
            within(1, 1, plain("format", FieldType::Integer, "The format's version.")),
            required(choice("rules", namesOf(rulesKinds()), "They say which experiment it is.")),
            plain("name", FieldType::Name, "Its name."),
            plain("title", FieldType::Text, "For people."),
            plain("summary", FieldType::Text, "What to watch for."),
            required(sideField("width")),
            required(sideField("height")),
            within(shortestStep, longestStep, seconds("step", toSeconds(_design.step), "Of a step.")),
            required(within(shortestStep, limits::magnitude, seconds("duration", {}, "It is a run's, in seconds."))),
            within(1, limits::arenaRuns, plain("runs", FieldType::Integer, "Of each condition."))};
    }

    Condition readHead(const ElementReader& in) {
        _design.name = in.hasValid("name") ? in.text("name") : utf8Of(_design.file.stem().stem());
        _design.title = in.hasValid("title") ? in.text("title") : _design.name;
        _design.summary = in.text("summary");
        _design.step = toMicros(in.number("step"));
        _design.duration = toMicros(in.number("duration"));
        _design.runs = static_cast<int>(in.optionalNumber("runs").value_or(_design.runs));
        if (_design.duration > limits::arenaSteps * _design.step)
            in.error(fmt::format("a run passes the limit of {} steps; shorten duration or lengthen step",
                                 limits::arenaSteps));
        _rules = findNamed(rulesKinds(), in.text("rules"));
        if (_rules) {
            _design.measure = _rules->measure;
            _design.unit = _rules->unit;
            _design.placeable = _rules->placeable;
            _design.deeds = _rules->deeds;
        }
        return {.size = {in.number("width"), in.number("height")}};
    }

    bool isWithinLimit(std::string_view tag, std::size_t limit) {
        const std::vector<const XmlNode*> elements = _reading.root.childrenTagged(tag);
        if (elements.size() > limit)
            _diagnostics.error(elements[limit]->origin,
                               fmt::format("this passes the limit of {} {}s; remove some", limit, tag));
        return elements.size() <= limit;
    }

    /// These, and those that the arena and a condition may both hold.
    [[nodiscard]] std::vector<std::string_view> tagsWith(std::vector<std::string_view> tags) const {
        tags.emplace_back("parameters");
        tags.insert(tags.end(), thingKindNames.begin(), thingKindNames.end());
        tags.insert(tags.end(), _rules->elements.begin(), _rules->elements.end());
        return tags;
    }

    void readRole(const XmlNode& element) {
        using namespace fields;
        const ElementReader in(element,
                               {declaredName("Agents refer to it."),
                                required(plain("file", FieldType::Name, "It is the path of a character.")),
                                plain("color", FieldType::Color, "Of its agents.")},
                               _diagnostics);
        in.allowChildren({});
        if (in.hasValid("name") && findNamed(_design.roles, in.text("name")))
            in.error(fmt::format("there is already a role {}; rename one", inQuotes(in.text("name"))));
        Role& role = _design.roles.emplace_back(Role{.name = in.text("name"),
                                                     .file = _reading.pathOf(element),
                                                     .color = in.hasValid("color") ? in.text("color") : "#5b9bd5"});
        if (!in.hasValid("file"))
            return;
        Diagnostics ofCharacter;
        try {
            if (const std::optional<XmlNode> document = readRoleDocument(role.file, ofCharacter))
                role.character = std::make_shared<const Character>(readCharacter(*document, ofCharacter));
        } catch (const FileError& error) {
            in.error(fmt::format("{}; the path is relative to this file", error.what()));
        }
        if (ofCharacter.hasErrors()) {
            _diagnostics.adoptErrors(ofCharacter, utf8Of(role.file));
            in.error(fmt::format("the character of {} has errors; mend those first", inQuotes(role.name)));
        }
    }

    /// Lays the element's parameters and things over those that the condition has.
    void readSetting(const XmlNode& element, Condition& condition) {
        for (const XmlNode* child : element.childrenTagged("parameters")) {
            const ElementReader in(*child, _rules->parameters, _diagnostics);
            in.allowChildren({});
            for (auto& [name, value] : condition.parameters)
                value = in.optionalNumber(name).value_or(value);
        }
        const std::vector<Placement> own = readPlacements(element, _design.roles, _diagnostics);
        std::erase_if(condition.placements,
                      [&](const Placement& sort) { return std::ranges::count(own, sort.kind, &Placement::kind) > 0; });
        condition.placements.insert(condition.placements.end(), own.begin(), own.end());
    }

    void readCondition(const XmlNode& element, Condition condition) {
        using namespace fields;
        const ElementReader in(element,
                               {declaredName("Results are listed under it."),
                                plain("title", FieldType::Text, "For people."),
                                number("paper", {}, "The paper's figure."), sideField("width"), sideField("height")},
                               _diagnostics);
        in.allowChildren(tagsWith({"paper"}));
        condition.name = in.text("name");
        condition.title = in.hasValid("title") ? in.text("title") : condition.name;
        condition.paper = in.optionalNumber("paper");
        condition.size = {in.optionalNumber("width").value_or(condition.size.x),
                          in.optionalNumber("height").value_or(condition.size.y)};
        if (in.hasValid("name") && findNamed(_design.conditions, condition.name))
            in.error(fmt::format("there is already a condition {}; rename one", inQuotes(condition.name)));
        readSetting(element, condition);
        for (const XmlNode* child : element.childrenTagged("paper")) {
            const ElementReader paper(*child,
                                      {required(plain("measure", FieldType::Name, "It names a further measure.")),
                                       required(number("value", {}, "It is the paper's figure."))},
                                      _diagnostics);
            condition.paperDetails[paper.text("measure")] = paper.number("value");
        }
        if (!_diagnostics.hasErrors())
            checkRoom(in, condition);
        _design.conditions.push_back(std::move(condition));
    }

    static void checkRoom(const ElementReader& in, const Condition& condition) {
        int things = 0;
        for (const Placement& sort : condition.placements) {
            things += sort.count;
            if (sort.at && (sort.at->x > condition.size.x || sort.at->y > condition.size.y))
                in.error(fmt::format("the <{}> at {}, {} is outside this condition's world of {} by {}; move it",
                                     thingKindNames.at(static_cast<int>(sort.kind)), sort.at->x, sort.at->y,
                                     condition.size.x, condition.size.y));
        }
        if (things > limits::things)
            in.error(fmt::format("{} things pass the limit of {}; lower a count", things, limits::things));
    }

    ArenaDesign& _design;
    Diagnostics& _diagnostics;
    DesignReading _reading;
    const RulesKind* _rules = nullptr;
};

std::filesystem::path pathOfArena(const std::string& nameOrPath) {
    if (findNamed(rulesKinds(), nameOrPath))
        return pathFromUtf8(fmt::format("{}{}.arena.xml", builtInFolder, nameOrPath));
    std::error_code unknown;
    if (nameOrPath.find_first_of("./\\") == std::string::npos &&
        !std::filesystem::exists(pathFromUtf8(nameOrPath), unknown))
        throw FileError(fmt::format("{} is neither a built-in arena nor a file{}", inQuotes(nameOrPath),
                                    advice(nameOrPath, namesOf(rulesKinds()))));
    return pathFromUtf8(nameOrPath);
}

} // namespace

std::vector<std::string> builtInArenaNames() {
    const std::vector<std::string_view> names = namesOf(rulesKinds());
    return {names.begin(), names.end()};
}

ArenaDesign loadArena(const std::string& nameOrPath) {
    ArenaDesign design{.file = pathOfArena(nameOrPath)};
    std::string bytes = readArenaFile(design.file);
    if (bytes.size() > limits::arenaBytes)
        throw FileError(
            fmt::format("{}: the file passes an arena's limit of {} bytes", utf8Of(design.file), limits::arenaBytes));
    Diagnostics diagnostics;
    if (std::optional<XmlNode> document = parseXmlOf("arena", std::move(bytes), diagnostics);
        document && checkRoot(*document, "arena", diagnostics)) {
        design.document = std::make_shared<const XmlNode>(std::move(*document));
        DesignReader(design, diagnostics).read();
    }
    std::string report = diagnostics.report(utf8Of(design.file));
    if (diagnostics.hasErrors())
        throw std::runtime_error(std::string(trimmed(report)));
    design.warnings = std::move(report);
    return design;
}

} // namespace durative
