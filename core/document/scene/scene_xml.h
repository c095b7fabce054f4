#pragma once

#include "core/document/xml/character_xml.h"
#include "core/model/scene.h"

namespace durative {

/// Gives the valid character of a file, or null and errors. It may throw `FileError`.
using CharacterSource = std::function<std::shared_ptr<const Character>(const std::filesystem::path&, Diagnostics&)>;

/// The one that reads each file, and its bases, through `read`.
CharacterSource charactersFrom(FileReader read = readFile);

/// Who plays an actor that names no character. It answers the six basic emotions and the usual events of a game.
const std::shared_ptr<const Character>& standIn();

inline bool isScene(const XmlNode& document) {
    return rootElement(document).isElement("scene");
}

/// Reads and validates all that it can. `location` is the scene's own path, which its characters' are relative to. The
/// result may be staged only where `diagnostics` gains no error.
Scene readScene(const XmlNode& document, const std::filesystem::path& location, Diagnostics& diagnostics,
                const CharacterSource& characters = charactersFrom());

/// For a scene that moves from one file to another: rewrites the paths of its characters, so that they still lead
/// there.
void keepCastInReach(XmlNode& document, const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace durative
