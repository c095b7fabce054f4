#pragma once

#include "core/document/scene/scene_xml.h"
#include "core/formats/dialogue/dialogue.h"

#include <map>

namespace durative {

struct Casting {
    /// Where a character of a speaker's name is looked for, in order.
    std::vector<std::filesystem::path> folders;
    /// By speaker, in any spelling. An empty path is the stand-in.
    std::map<std::string, std::filesystem::path> given;
};

struct CastSpeaker {
    std::string name;
    /// Empty for the stand-in.
    std::filesystem::path file;
    int firstLine = 0;
};

/// Everyone who speaks or is spoken to, in order of appearance. The lines then call them by those names, and spell
/// their impulses as the characters do.
std::vector<CastSpeaker> castSpeakers(Dialogue& dialogue, const Casting& casting, const CharacterSource& characters,
                                      Diagnostics& diagnostics);

} // namespace durative
