#pragma once

#include "core/base/progress.h"
#include "core/engine/mind/mind.h"

namespace durative {

/// A mind on its way through a script as it was written. Valid for as long as the life that gave it.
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

/// One run of a script, as a character lived it.
struct Life {
    /// Ordinary events only, with their derivations. Without a mind, it is the written script itself.
    std::shared_ptr<const Script> script;
    /// Its schedule, with the preset.
    std::vector<Cue> cues;
    Micros duration = 0;

    // These are in time order, and empty without a mind.
    std::vector<Note> notes;
    std::vector<HeardLine> heard;
    /// At the start, and after each change.
    std::vector<PlanSnapshot> plans;
    /// At the end.
    Memories memories;

    /// For `playerAt`.
    struct Checkpoint {
        Mind mind;
        std::size_t perceived = 0;
    };
    std::shared_ptr<const Script> written;
    std::vector<std::int32_t> order;
    std::vector<Checkpoint> checkpoints;

    [[nodiscard]] bool hasMind() const { return !checkpoints.empty(); }
    /// With all up to and including `time` lived through: for groups, memories and the rest at any time. Needs a mind.
    [[nodiscard]] MindPlayer playerAt(Micros time) const;
    /// Of `Focus`, `Pursuit`, `Present` or `Stance`, by their start. None is empty.
    [[nodiscard]] std::vector<Spell> spells(NoteKind kind) const;
};

/// Whether a run has anything for a mind to do or to answer.
bool needsMind(const Character& character, const Script& script);

/// Both must be valid, the network compiled from the character, and the preset null or its own. Throws
/// `std::runtime_error` where the mind makes more events than a script may hold.
Life liveThrough(const Character& character, const std::shared_ptr<const Network>& network,
                 std::shared_ptr<const Script> script, const Preset* preset, Micros duration,
                 const Memories& memories = {}, const Progress& progress = {});

/// The same for a script that outlives the life.
Life liveThrough(const Character& character, const std::shared_ptr<const Network>& network, const Script& script,
                 const Preset* preset, Micros duration, const Memories& memories = {}, const Progress& progress = {});

/// Goes on from a mind as it stands, with a valid script of what is still to come; the cues go on from its state. The
/// focus, pursuit, presence and stances of one in mid-run are noted first. Throws as `liveThrough` does.
Life liveOn(Mind mind, std::shared_ptr<const Script> script, Micros duration, const Progress& progress = {});

} // namespace durative
