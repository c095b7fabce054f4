#include "core/arena/built_in_files.h"
#include "core/arena/rules_kinds.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/xml/xml_parser.h"

#include <fmt/format.h>

namespace durative {

std::filesystem::path DesignReading::pathOf(const XmlNode& element) const {
    const std::string* file = element.attribute("file");
    if (!file)
        return {};
    const std::filesystem::path given = pathFromUtf8(*file);
    return isBuiltIn(given) ? given : design.file.parent_path() / given;
}

std::optional<XmlNode> DesignReading::documentOf(const XmlNode& element) const {
    if (!element.attribute("file")) {
        diagnostics.error(element.origin, fmt::format("<{}> has no file; add file=\"...\"", element.text));
        return std::nullopt;
    }
    const std::filesystem::path path = pathOf(element);
    try {
        Diagnostics ofFile;
        std::optional<XmlNode> document = parseXmlOf(element.text, readArenaFile(path), ofFile);
        diagnostics.adoptErrors(ofFile, utf8Of(path));
        return document;
    } catch (const FileError& error) {
        diagnostics.error(element.origin, fmt::format("{}; the path is relative to this file", error.what()));
        return std::nullopt;
    }
}

void DesignReading::refuseInConditions(std::string_view tag) const {
    for (const XmlNode* condition : conditions)
        for (const XmlNode& child : condition->children)
            if (child.isElement(tag))
                diagnostics.error(child.origin,
                                  fmt::format("<{}> cannot be inside <condition>; move it into <arena>", tag));
}

} // namespace durative
