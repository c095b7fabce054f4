#pragma once

#include "core/document/scene/scene_xml.h"

#include <map>

// A cast is the characters, script files and scenes that belong together, which are usually those of one folder.

namespace durative {

/// Equal for all paths that lead to one file.
std::filesystem::path fileIdentity(const std::filesystem::path& path);

/// How many levels of subfolders belong to a folder that is given as a cast.
inline constexpr int castDepth = 3;
inline constexpr std::size_t mostCastFiles = 5'000;

/// The files ending in .xml that hold a character, a script or a scene, in order, down to so many levels of subfolders.
/// Hidden ones are left out. Throws `FileError` for a folder that cannot be listed, or that has too many.
std::vector<std::filesystem::path> castFilesIn(const std::filesystem::path& folder, int depth = 0,
                                               const Progress& progress = {});

/// One file, read as far as it can be.
struct CastFile {
    enum class Kind { Character, Script, Scene };

    /// Absolute.
    std::filesystem::path path;
    Kind kind = Kind::Character;
    std::string bytes;
    /// As the file has it. Absent where that is unreadable, not XML, foreign or newer.
    std::optional<XmlNode> own;
    Diagnostics diagnostics;

    // Of a character.
    /// With its base merged in, unless `lacksBase`.
    XmlNode merged;
    bool lacksBase = false;
    std::shared_ptr<const Character> character = std::make_shared<Character>();
    /// The identity of its base's file, or nothing.
    std::filesystem::path base;

    /// Of a scene.
    std::shared_ptr<const Scene> scene;

    /// The other files that it was read from, each with a digest of its bytes; 0 for one that could not be read.
    std::map<std::filesystem::path, std::size_t> sources;

    [[nodiscard]] bool isCharacter() const { return kind == Kind::Character; }
    [[nodiscard]] bool isValid() const { return own && !diagnostics.hasErrors(); }
};

struct Cast {
    /// Those that were asked for, and then the bases and actors of those that lie elsewhere.
    std::vector<std::shared_ptr<const CastFile>> files;
    std::size_t askedFor = 0;
    /// Places in `files`.
    std::map<std::filesystem::path, std::size_t> byIdentity;

    [[nodiscard]] std::optional<std::size_t> placeOf(const std::filesystem::path& path) const;
    /// Nothing where it has none, or that is missing. With a cycle, following it does not end.
    [[nodiscard]] std::optional<std::size_t> baseOf(std::size_t place) const;
};

/// A file's faults are in its diagnostics. What has not changed since `earlier` is shared with that.
Cast readCast(const std::vector<std::filesystem::path>& paths, const FileReader& read = readFile,
              const Cast& earlier = {}, const Progress& progress = {});

struct Kinship {
    /// In the cast's files.
    std::size_t place = 0;
    /// How many bases it has above it in the tree.
    int depth = 0;
};

/// Every character once, each followed by its descendants. Siblings keep the order of the files.
std::vector<Kinship> familyTree(const Cast& cast);

} // namespace durative
