#include "core/arena/built_in_files.h"

#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"

#include <fmt/format.h>

#include <map>

namespace durative {

bool isBuiltIn(const std::filesystem::path& path) {
    return path.generic_string().starts_with(builtInFolder);
}

std::string readArenaFile(const std::filesystem::path& path) {
    static const std::map<std::string_view, std::string_view> files{
#include "built_in_files.inc"
    };
    if (!isBuiltIn(path))
        return readFile(path);
    const std::string name = path.generic_string().substr(builtInFolder.size());
    if (const auto found = files.find(name); found != files.end())
        return std::string(found->second);
    std::vector<std::string_view> names;
    names.reserve(files.size());
    for (const auto& file : files)
        names.push_back(file.first);
    throw FileError(fmt::format("{}: no such file is built in{}", path.generic_string(), advice(name, names)));
}

std::optional<XmlNode> readRoleDocument(const std::filesystem::path& path, Diagnostics& diagnostics) {
    std::optional<XmlNode> document = parseXml(readArenaFile(path), diagnostics);
    if (document && checkRoot(*document, "character", diagnostics))
        inherit(*document, path, diagnostics, readArenaFile);
    return diagnostics.hasErrors() ? std::nullopt : std::move(document);
}

} // namespace durative
