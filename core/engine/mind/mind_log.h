#pragma once

#include "core/engine/mind/mind.h"

namespace durative {

/// A mind on its way through a script as it was written. Valid for as long as the log that gave it.
struct MindPlayer {
    Mind mind;
    const Script* script = nullptr;
    /// The places of the events not yet perceived, in time order.
    std::span<const std::int32_t> coming;

    /// Perceives the next event, or lives through the next thing that happens by itself. False once it is at `time`
    /// with all up to and including then.
    bool stepTowards(Micros time, Happenings& out);
    void playTo(Micros time);
};

/// A stretch of time for a lane, until just before `to`.
struct Spell {
    Micros from = 0;
    Micros to = 0;
    /// As in its note.
    std::string subject;
    std::string object;
};

struct PlanSnapshot {
    Micros at = 0;
    PlanState state;
};

/// What a mind did in one run, besides the events that it made. All its lists are in time order.
struct MindLog {
    /// The focus, pursuit, presence and stances of a mind in mid-run are noted first.
    MindLog(std::shared_ptr<const Script> script, const Mind& first, Script& lived);

    /// Moves what happened in one step into the log, and into the script that the mind is making. `perceived` counts
    /// those of `order` that it has had by then.
    void keep(Happenings& happened, const Mind& mind, std::size_t perceived, Script& lived);

    [[nodiscard]] const Mind& first() const { return _checkpoints.front().mind; }
    /// With all up to and including `time` lived through: for groups, memories and the rest at any time.
    [[nodiscard]] MindPlayer playerAt(Micros time) const;
    /// Of `Focus`, `Pursuit`, `Present` or `Stance`, by their start. None is empty, and the last ones close at `end`.
    [[nodiscard]] std::vector<Spell> spells(NoteKind kind, Micros end) const;

    /// What the mind was given, and the places of its events as they came.
    std::shared_ptr<const Script> written;
    std::vector<std::int32_t> order;
    std::vector<Note> notes;
    std::vector<HeardLine> heard;
    /// At the start, and after each change.
    std::vector<PlanSnapshot> plans;

private:
    struct Checkpoint {
        Mind mind;
        std::size_t perceived = 0;
    };

    static constexpr std::size_t leastSpacing = 256;

    std::vector<Checkpoint> _checkpoints;
    std::size_t _stepsToCheckpoint = leastSpacing;
};

} // namespace durative
