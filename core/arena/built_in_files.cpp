#include "core/arena/built_in_files.h"

#include "core/base/embedded.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"

#include <fmt/format.h>

namespace durative {

EmbeddedFiles embeddedArenas();

bool isBuiltIn(const std::filesystem::path& path) {
    return utf8Of(path).starts_with(builtInFolder);
}

std::string readArenaFile(const std::filesystem::path& path) {
    if (!isBuiltIn(path))
        return readFile(path);
    const std::string name = utf8Of(path).substr(builtInFolder.size());
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embeddedArenas()) {
        if (file.name == name)
            return std::string(file.bytes);
        names.push_back(file.name);
    }
    throw FileError(fmt::format("{}: no such file is built in{}", utf8Of(path), advice(name, names)));
}

std::optional<XmlNode> readRoleDocument(const std::filesystem::path& path, Diagnostics& diagnostics) {
    std::optional<XmlNode> document = parseXml(readArenaFile(path), diagnostics);
    if (document && checkRoot(*document, "character", diagnostics))
        inherit(*document, path, diagnostics, readArenaFile);
    return diagnostics.hasErrors() ? std::nullopt : std::move(document);
}

} // namespace durative
