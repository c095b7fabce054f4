#pragma once

#include "core/capi/boundary.h"
#include "core/document/xml/family.h"
#include "core/engine/sim/network.h"
#include "core/face/pose/expressing.h"

namespace durative {

/// A valid character, with all that its worlds need of it resolved.
struct LoadedCharacter {
    /// Without its scripts and its replies, which a game asks for by themselves.
    Character character;
    std::vector<Reply> replies;
    /// Shared with the versions of it that differ in a trait.
    ScriptList scripts;
    std::string warnings;
    std::shared_ptr<const Network> network;
    FaceDisplays displays;
    /// The sets of each preset.
    std::vector<std::vector<Trigger>> presets;
    /// By bound; `DURATIVE_NONE` for one on a group.
    std::vector<std::uint32_t> boundDimensions;
    /// Whether it has a faculty that keeps state: any but text.
    bool hasMind = false;
    /// Its file with the bases merged in, and the `hashOfBytes` of that.
    std::shared_ptr<const std::string> text;
    std::uint64_t digest = 0;
    /// The traits that the game has set, each with its value in that text.
    std::map<std::string, double> traitsInText;
};

/// `readOwn` gives the file itself, and `readBase` each that it extends. Throws `ApiError`.
LoadedCharacter loadedFrom(const std::filesystem::path& path, const FileReader& readOwn, const FileReader& readBase);
/// From a file that extends none.
LoadedCharacter loadedFrom(std::string_view bytes);
/// Throws `FileError` where they are more than a file may hold.
std::string copyWithinLimit(std::string_view bytes, std::string_view name);
/// The value is from -1 to 1.
LoadedCharacter withTrait(const LoadedCharacter& loaded, std::size_t trait, double value);

} // namespace durative

struct durative_character {
    explicit durative_character(durative::LoadedCharacter made)
        : loaded(std::make_shared<const durative::LoadedCharacter>(std::move(made))) {}

    std::shared_ptr<const durative::LoadedCharacter> loaded;
};
