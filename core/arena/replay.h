#pragma once

#include "core/arena/arena.h"
#include "core/base/progress.h"

namespace durative {

/// All that decides a run.
struct ArenaSetup {
    std::shared_ptr<const ArenaDesign> design;
    std::size_t condition = 0;
    std::uint64_t seed = 1;
    /// The user's, in time order. They come on top of the arena's.
    std::vector<Intervention> interventions;

    /// The arena with these interventions as its own.
    [[nodiscard]] ArenaDesign whole() const;
};

/// A run that is kept step by step, so that any moment of it can be shown. Copies share what has been run.
class ArenaReplay {
public:
    /// Runs the first few seconds. Throws as `Arena` does.
    explicit ArenaReplay(ArenaSetup setup);

    [[nodiscard]] const ArenaSetup& setup() const { return _setup; }
    /// Forgets the run from the first intervention that differs.
    void amend(std::vector<Intervention> interventions);
    /// Past `time`, or to the end.
    void runTo(Micros time, const Progress& progress = {});
    [[nodiscard]] bool isWhole() const { return _stretches.back()->after.isOver(); }

    /// The last step that is not after `time`, with the interventions that came during it.
    [[nodiscard]] const Snapshot& stepAt(Micros time) const;
    /// The same, with each thing on its way to the next step.
    [[nodiscard]] Snapshot viewAt(Micros time) const;
    /// From one time to another, both included.
    [[nodiscard]] std::vector<ArenaNewsItem> arenaNewsItems(Micros from, Micros to) const;
    /// What the world did to an agent.
    [[nodiscard]] Script scriptOf(ThingId agent) const;

private:
    static constexpr std::size_t stepsInStretch = 50;

    struct Stretch {
        std::vector<Snapshot> steps;
        ArenaLog log;
        Arena after;
    };

    void addStretch();

    ArenaSetup _setup;
    /// Never empty.
    std::vector<std::shared_ptr<const Stretch>> _stretches;
};

/// Null where it is not there.
const ThingView* findThing(const Snapshot& snapshot, ThingId id);

/// As near the middle as there is room.
Spot freeSpot(const Snapshot& snapshot);

} // namespace durative
