#include "core/analysis/library/stored_run.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"

#include <fmt/format.h>

namespace durative {
namespace {

template <class Read>
auto readStored(const std::string& xml, std::string_view title, const Read& read) {
    Diagnostics diagnostics;
    if (const std::optional<XmlNode> document = parseXml(xml, diagnostics)) {
        auto value = read(*document, diagnostics);
        if (!diagnostics.hasErrors())
            return value;
    }
    throw std::runtime_error(diagnostics.report(title) + "the run cannot be played");
}

constexpr std::array<std::pair<std::string_view, std::vector<Lesson> Memories::*>, 2> lessonTags{
    {{"memory:case", &Memories::cases}, {"memory:preference", &Memories::preferences}}};

void addMemories(XmlNode& script, const Memories& memories) {
    for (const auto& [tag, lessons] : lessonTags) {
        std::erase_if(script.children, [tag = tag](const XmlNode& child) { return child.isElement(tag); });
        for (const Lesson& lesson : memories.*lessons) {
            script.setAttribute("xmlns:memory", "urn:durative:memory");
            XmlNode& element = script.children.emplace_back(
                XmlNode{.text = std::string(tag),
                        .attributes = {{"cause", lesson.cause}, {"experiences", std::to_string(lesson.experiences)}}});
            for (const std::string& object : lesson.objects)
                element.children.push_back({.text = "memory:object", .attributes = {{"name", object}}});
            for (const Remembered& feeling : lesson.feelings)
                element.children.push_back(
                    {.text = "memory:feeling",
                     .attributes = {{"name", feeling.name}, {"rise", fmt::to_string(feeling.rise)}}});
        }
    }
}

Memories memoriesIn(const XmlNode& script, Diagnostics& diagnostics) {
    const auto text = [](const XmlNode& element, std::string_view name) {
        const std::string* value = element.attribute(name);
        return value ? *value : std::string();
    };
    Memories memories;
    for (const auto& [tag, lessons] : lessonTags) {
        for (const XmlNode& element : script.children) {
            if (!element.isElement(tag))
                continue;
            const double experiences = parseNumber(text(element, "experiences")).value_or(0);
            Lesson lesson{.cause = text(element, "cause"),
                          .experiences = static_cast<std::int64_t>(std::clamp(experiences, 0.0, limits::magnitude))};
            for (const XmlNode& part : element.children) {
                if (part.isElement("memory:object"))
                    lesson.objects.push_back(text(part, "name"));
                else if (part.isElement("memory:feeling"))
                    lesson.feelings.push_back({text(part, "name"), parseNumber(text(part, "rise")).value_or(0)});
            }
            (memories.*lessons).push_back(std::move(lesson));
        }
    }
    if (!memories.isConsistent())
        diagnostics.error(script.origin, "its memories are damaged");
    return memories;
}

} // namespace

StoredRun storedRun(const XmlNode& document, const XmlNode* script, std::string preset, Micros duration,
                    const Memories& memories) {
    XmlNode character = detached(document);
    std::erase_if(rootElement(character).attributes,
                  [](const XmlAttribute& attribute) { return attribute.name == "extends"; });
    XmlNode scriptFile{.type = XmlNode::Type::Document};
    scriptFile.children.push_back(script ? detached(*script) : XmlNode{.text = "script"});
    scriptFile.children.front().gap = XmlNode::Gap::Line;
    addMemories(scriptFile.children.front(), memories);
    return {writeXml(character), writeXml(scriptFile), std::move(preset), duration};
}

RunSpec specOf(const StoredRun& source) {
    RunSpec spec{
        .character = std::make_shared<const Character>(readStored(
            source.characterXml, "the run's character",
            [](const XmlNode& document, Diagnostics& diagnostics) { return readCharacter(document, diagnostics); })),
        .preset = source.preset,
        .duration = source.duration};
    spec.script = std::make_shared<const Script>(
        readStored(source.scriptXml, "the run's script", [&](const XmlNode& document, Diagnostics& diagnostics) {
            spec.memories = memoriesIn(rootElement(document), diagnostics);
            return readScript(document, *spec.character, diagnostics);
        }));
    if (!source.preset.empty() && !findNamed(spec.character->presets, source.preset))
        throw std::runtime_error(fmt::format("the run's character has no preset {}", inQuotes(source.preset)));
    if (source.duration < 0 || toSeconds(source.duration) > 2 * limits::magnitude)
        throw std::runtime_error(fmt::format("a run cannot last {} s", toSeconds(source.duration)));
    return spec;
}

} // namespace durative
