#pragma once

#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "core/engine/scene/staging.h"

// How a command is told which run it is about: a character's script, or an actor's part in a scene, on one path.

namespace durative {

bool isSceneFile(const std::string& path);

/// Warnings go to standard error; anything worse throws.
std::shared_ptr<const Scene> loadScene(const std::string& path);

/// Does work on a scene with progress, and gives the error of a loop its place in the file.
void namingFile(const std::string& path, const std::function<void(const Progress&)>& work);

/// For the value of `--actor`. Without one, there must be only one actor.
std::size_t chooseActor(const Scene& scene, const std::string& path, const std::optional<std::string>& name);

inline Flag actorFlag(std::optional<std::string>& actor) {
    return {"--actor", &actor, "NAME", "One actor of a scene"};
}

struct RunFlags {
    std::string file;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::optional<std::string> actor;
    std::vector<std::string> options;

    /// Its argument and its flags, and then these.
    std::vector<Flag> before(std::vector<Flag> others);

    /// The file must be a scene.
    [[nodiscard]] StagedScene stage() const;
    /// The file must be a character. `taken` is its script or one from a file, and the result borrows nothing.
    [[nodiscard]] RunSpec runOf(Character character, Script taken) const;
    /// For either.
    [[nodiscard]] RunSpec load() const;
    [[nodiscard]] std::filesystem::path characterFolder() const;
};

} // namespace durative
