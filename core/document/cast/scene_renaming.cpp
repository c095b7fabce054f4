#include "core/document/cast/scene_renaming.h"

#include "core/document/cast/named_parts.h"
#include "core/document/scene/scene_fields.h"
#include "core/document/xml/versions.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// Gives a person another name throughout, as an actor and as a target. Returns in how many attributes.
std::size_t renamePersonBelow(XmlNode& element, const Renaming& renaming) {
    const FormerNames names = renaming.asFormerNames();
    const std::vector<Field> fields = sceneFields(element.text);
    std::size_t count = 0;
    for (XmlAttribute& attribute : element.attributes) {
        const Field* field = findNamed(fields, attribute.name);
        if (!field)
            continue;
        const bool isActor = namesActor(*field) || (element.isElement("actor") && field->name == "name");
        std::string value =
            isActor ? names.present("person", attribute.value) : withPresentNames(*field, attribute.value, names);
        count += value == attribute.value ? 0 : 1;
        attribute.value = std::move(value);
    }
    for (XmlNode& child : element.children)
        if (child.type == XmlNode::Type::Element)
            count += renamePersonBelow(child, renaming);
    return count;
}

std::size_t renamePersonInScene(XmlNode& root, const Scene& scene, const std::vector<bool>& isRenamed,
                                const Renaming& renaming) {
    if (XmlNode trial = root; renamePersonBelow(trial, renaming.reversed()) > 0)
        throw std::runtime_error(
            fmt::format("it has someone called {} already; choose another name", inQuotes(renaming.to)));
    const std::size_t count = renamePersonBelow(root, renaming);
    for (std::size_t i = 0; i < scene.actors.size() && count > 0; ++i)
        for (const std::string& name : {renaming.from, renaming.to})
            if (!isRenamed[i] && hasPart(*scene.actors[i].own, ElementType::Person, name))
                throw std::runtime_error(fmt::format("the actor {} is of another family, which has its own person {}",
                                                     inQuotes(scene.actors[i].name), inQuotes(name)));
    return count;
}

class SceneRenamer {
public:
    SceneRenamer(const Scene& scene, const std::vector<bool>& isRenamed, const Renaming& renaming)
        : _scene(scene), _isRenamed(isRenamed), _renaming(renaming) {}

    SceneRenamed result;

    /// `speaker` is that of the line which the element is inside.
    void rename(XmlNode& element, std::string speaker = {}) {
        if (element.isElement("say"))
            speaker = textOf(element, "speaker");
        const std::vector<Field> fields = sceneFields(element.text);
        for (XmlAttribute& attribute : element.attributes)
            if (const Field* field = findNamed(fields, attribute.name); field && field->names(_renaming.type))
                renameFor(concerned(element, field->name, speaker), attribute.value);
        for (XmlNode& child : element.children)
            if (child.type == XmlNode::Type::Element)
                rename(child, speaker);
    }

private:
    /// The actors in whose characters the field's value is looked up.
    [[nodiscard]] std::vector<std::size_t> concerned(const XmlNode& element, std::string_view field,
                                                     const std::string& speaker) const {
        std::string only = speaker.empty() ? textOf(element, "actor") : speaker;
        std::string except;
        if (element.isElement("actor")) {
            only = textOf(element, "name");
        } else if (field == "impulse") { // of a line or a contagion: what it is for the others
            only = textOf(element, "to");
            except = element.isElement("say") ? speaker : textOf(element, "from");
        } else if (element.isElement("contagion")) {
            only = textOf(element, "from");
            except = textOf(element, "to");
        }
        std::vector<std::size_t> actors;
        for (std::size_t i = 0; i < _scene.actors.size(); ++i)
            if (const std::string& name = _scene.actors[i].name; (only.empty() || name == only) && name != except)
                actors.push_back(i);
        return actors;
    }

    [[nodiscard]] bool isAnyonesName(const std::string& name) const {
        return std::ranges::any_of(
            _scene.actors, [&](const Actor& actor) { return holderOf(*actor.own, _renaming.type, name).has_value(); });
    }

    void renameFor(const std::vector<std::size_t>& actors, std::string& value) {
        const std::string_view tag = specOf(_renaming.type).tag;
        bool isWanted = false;
        const Actor* objector = nullptr;
        for (const std::size_t i : actors) {
            const Character& character = *_scene.actors[i].own;
            const auto knows = [&](const std::string& name) {
                return holderOf(character, _renaming.type, character.formerNames.present(tag, name)).has_value();
            };
            if (_isRenamed[i] && value == _renaming.to && !knows(value) && isAnyonesName(value))
                throw std::runtime_error(
                    fmt::format("it uses {} for another character's {}, which would then reach {} too; "
                                "choose another name",
                                inQuotes(value), tag, inQuotes(_scene.actors[i].name)));
            if (_isRenamed[i] && character.formerNames.present(tag, value) == _renaming.from)
                isWanted = true;
            else if (knows(value) || knows(_renaming.to))
                objector = &_scene.actors[i];
        }
        if (!isWanted || value == _renaming.to)
            return;
        if (objector) {
            ++result.kept;
            result.sharedWith = objector->name;
        } else {
            ++result.places;
            value = _renaming.to;
        }
    }

    const Scene& _scene;
    const std::vector<bool>& _isRenamed;
    const Renaming& _renaming;
};

} // namespace

SceneRenamed renameInScene(XmlNode& root, const Scene& scene, const std::vector<bool>& isRenamed,
                           const Renaming& renaming) {
    if (std::ranges::count(isRenamed, true) == 0)
        return {};
    if (renaming.type == ElementType::Person)
        return {renamePersonInScene(root, scene, isRenamed, renaming)};
    SceneRenamer renamer(scene, isRenamed, renaming);
    renamer.rename(root);
    return renamer.result;
}

} // namespace durative
