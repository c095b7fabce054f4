#include "core/arena/built_in_files.h"
#include "core/arena/design_file.h"
#include "core/arena/placement_xml.h"
#include "core/base/files.h"
#include "core/base/paths.h"

#include <fmt/format.h>

namespace durative {
namespace {

namespace fs = std::filesystem;

/// What an arena at `arenaPath` calls the file.
std::string referenceTo(const fs::path& file, const fs::path& arenaPath) {
    if (isBuiltIn(file))
        return utf8Of(file);
    std::error_code failure;
    const fs::path near = fs::proximate(fs::absolute(file), fs::absolute(arenaPath).parent_path(), failure);
    return utf8Of(failure ? fs::absolute(file) : near);
}

void keepFilesInReach(XmlNode& element, const fs::path& from, const fs::path& to) {
    if (const std::string* file = element.attribute("file");
        file && !isBuiltIn(pathFromUtf8(*file)) && pathFromUtf8(*file).is_relative())
        element.setAttribute("file", referenceTo(from.parent_path() / pathFromUtf8(*file), to));
    for (XmlNode& child : element.children)
        keepFilesInReach(child, from, to);
}

} // namespace

void saveArena(const ArenaDesign& design, const fs::path& path) {
    if (design.interventions.size() > limits::interventions)
        throw FileError(
            fmt::format("{}: the arena passes the limit of {} interventions", utf8Of(path), limits::interventions));
    XmlNode document = *design.document;
    XmlNode& root = rootElement(document);
    keepFilesInReach(root, design.file, path);
    for (const Role& role : design.roles) {
        auto element = std::ranges::find_if(root.children, [&](const XmlNode& child) {
            return child.isElement("role") && *child.attribute("name") == role.name;
        });
        if (element == root.children.end())
            element = root.children.insert(element, {.text = "role", .attributes = {{"name", role.name}}});
        element->setAttribute("file", referenceTo(role.file, path));
        element->setUnlessEmpty("color", role.color);
    }
    std::erase_if(root.children, [](const XmlNode& child) { return child.isElement("intervention"); });
    for (const Intervention& intervention : design.interventions) {
        root.children.push_back(toXml(intervention));
        if (&intervention == design.interventions.data())
            root.children.back().gap = XmlNode::Gap::BlankLine;
    }
    saveFile(path, writeXml(document));
}

} // namespace durative
