#include "core/library/run_source.h"

#include "core/io/character_xml.h"
#include "core/io/family.h"
#include "core/model/limits.h"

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

} // namespace

RunSource sourceOf(const XmlNode& document, const XmlNode* script, std::string preset, Micros duration) {
    XmlNode character = detached(document);
    std::erase_if(rootElement(character).attributes,
                  [](const XmlAttribute& attribute) { return attribute.name == "extends"; });
    XmlNode scriptFile{.type = XmlNode::Type::Document};
    scriptFile.children.push_back(script ? detached(*script) : XmlNode{.text = "script"});
    scriptFile.children.front().gap = XmlNode::Gap::Line;
    return {writeXml(character), writeXml(scriptFile), std::move(preset), duration};
}

Experiment replay(const RunSource& source) {
    Experiment experiment{.character = readStored(source.characterXml, "the run's character", readCharacter),
                          .preset = source.preset,
                          .duration = source.duration};
    experiment.script =
        readStored(source.scriptXml, "the run's script", [&](const XmlNode& document, Diagnostics& diagnostics) {
            return readScript(document, experiment.character, diagnostics);
        });
    if (!source.preset.empty() && !findNamed(experiment.character.presets, source.preset))
        throw std::runtime_error(fmt::format("the run's character has no preset {}", inQuotes(source.preset)));
    if (source.duration < 0 || toSeconds(source.duration) > 2 * limits::magnitude)
        throw std::runtime_error(fmt::format("a run cannot last {} s", toSeconds(source.duration)));
    return experiment;
}

} // namespace durative
