#include "core/edit/script_edits.h"

#include "core/io/character_xml.h"
#include "core/io/numbers.h"

namespace durative {

std::string addScript(TreeEdit& edit, const Character& character, XmlNode script, std::string_view name) {
    std::string fresh = freshName(name, namesOf(character.scripts));
    std::erase_if(script.attributes,
                  [](const XmlAttribute& attribute) { return attribute.name == "name" || attribute.name == "format"; });
    script.attributes.insert(script.attributes.begin(), {"name", fresh});
    script.gap = XmlNode::Gap::BlankLine;
    edit.append(edit.root().origin.node, std::move(script));
    return fresh;
}

XmlNode scriptFromTake(const XmlNode* played, Micros playedDuration, std::span<const Event> take, Micros duration) {
    XmlNode script{.text = "script", .attributes = {{"duration", formatTime(duration)}}};
    if (played)
        std::ranges::copy_if(played->children, std::back_inserter(script.children), [&](const XmlNode& child) {
            const std::string* at = child.attribute("at");
            return !child.isElement("expect") && (!at || parseNumber(*at).value_or(0) <= toSeconds(playedDuration));
        });
    for (const Event& event : take)
        script.children.push_back(toXml(event));
    return script;
}

} // namespace durative
