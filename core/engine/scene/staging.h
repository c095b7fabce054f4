#pragma once

#include "core/engine/run.h"
#include "core/model/scene.h"

// Staging plays a scene's actors in step along one path, and writes down what reaches each as a plain script. From then
// on each actor is an ordinary run, for the plots, the face, Why and contracts.

namespace durative {

struct SpokenLine {
    std::size_t speaker = 0;
    std::optional<std::size_t> addressee;
    /// Its origin is its beat.
    Line line;
};

/// How one of an actor's events came from a feeling of another.
struct Lead {
    std::size_t actor = 0;
    /// The name of the level that brought it about, and a time that shows that well.
    std::string level;
    Micros at = 0;
};

struct StagedScene {
    std::shared_ptr<const Scene> scene;
    Path path;
    Micros duration = 0;
    /// By actor.
    std::vector<RunSpec> runs;
    /// By actor, and then by place in the events of its script.
    std::vector<std::map<std::size_t, Lead>> leads;
    /// In time order.
    std::vector<SpokenLine> lines;
    /// When each beat that was played began, by its element.
    std::map<NodeId, Micros> beatTimes;

    /// The latest line that has begun by then, or null.
    [[nodiscard]] const SpokenLine* lineAt(Micros time) const;
};

/// Contagions set each other off without end.
struct EndlessLoop : std::runtime_error {
    EndlessLoop(const std::string& words, Origin contagion) : std::runtime_error(words), origin(contagion) {}
    Origin origin;
};

/// Stages any number of paths of one valid scene, on any threads.
class Stage {
public:
    explicit Stage(std::shared_ptr<const Scene> scene);

    /// Throws `EndlessLoop`.
    [[nodiscard]] StagedScene operator()(Path path, const Progress& progress = {}) const;
    /// That of an actor's character, compiled once.
    [[nodiscard]] const std::shared_ptr<const Network>& network(std::size_t actor) const { return _networks[actor]; }

private:
    std::shared_ptr<const Scene> _scene;
    std::vector<std::shared_ptr<const Network>> _networks;
    /// By actor, at the start. Null for one whose feelings change nothing for the others, which need not be played.
    std::vector<std::shared_ptr<const Mind>> _minds;
};

} // namespace durative
