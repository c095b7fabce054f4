#pragma once

#include "core/capi/boundary.h"
#include "core/engine/sim/network.h"
#include "core/face/pose/expressing.h"

namespace durative {

/// A valid character, with all that its worlds need of it resolved.
struct LoadedCharacter {
    /// Without its scripts and its replies, which a game asks for by themselves.
    Character character;
    std::vector<Reply> replies;
    /// Shared with the versions of it that differ in a trait.
    std::shared_ptr<const std::vector<Script>> scripts;
    std::string warnings;
    std::shared_ptr<const Network> network;
    FaceDisplays displays;
    /// The sets of each preset.
    std::vector<std::vector<Trigger>> presets;
    /// By bound; `DURATIVE_NONE` for one on a group.
    std::vector<std::uint32_t> boundDimensions;
    /// Whether it has a faculty that keeps state: any but text.
    bool hasMind = false;
};

} // namespace durative

namespace durative {
/// The character must be valid.
LoadedCharacter resolved(Character character, std::string warnings);
} // namespace durative

struct durative_character {
    std::shared_ptr<const durative::LoadedCharacter> loaded;
};
