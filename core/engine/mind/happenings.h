#pragma once

#include "core/engine/sim/state.h"
#include "core/engine/text/appraisal.h"

namespace durative {

/// Each says what a note's `subject`, `object` and `value` are.
enum class NoteKind {
    /// The line, its impulse, and that one's intensity.
    Heard,
    /// The impulse that focus kept out, its target, and its intensity.
    Ignored,
    /// The goal, who changed it, and its likelihood from now on.
    Likelihood,
    /// The step or fact that changed, who changed it, and its new value.
    Plan,
    /// The spare step, nothing, and 1 where it joins the plan or 0 where it leaves.
    Repair,
    /// The mode, nothing, and the outwardness.
    Focus,
    /// The drive that is now pursued, or nothing.
    Pursuit,
    /// The drive, nothing, and 1 where it stays active.
    Interrupted,
    /// The object, nothing, and 1 where it comes or 0 where it goes.
    Present,
    /// The stance, its object, and 1 where it is taken or 0 where it is given up.
    Stance,
    /// The case's objects, the dimension that rose most, and by what share of its range.
    Stored,
    /// An object or a case's objects, the dimension, and how much of the feeling comes back.
    Recalled,
    /// The object, or nothing for everything; nothing; and how many cases and preferences went.
    Forgot,
};
inline constexpr std::array<std::string_view, 13> noteKindNames{
    "heard",       "ignored", "likelihood", "plan",   "repair",   "focus", "pursuit",
    "interrupted", "present", "stance",     "stored", "recalled", "forgot"};

/// An entry in a mind's log.
struct Note {
    NoteKind kind = NoteKind::Heard;
    std::string subject;
    std::string object;
    double value = 0;
    /// The same as a sentence.
    std::string words;
    Micros at = 0;
    /// As in `Derivation`.
    std::int32_t source = Derivation::noSource;
};

struct HeardLine {
    Micros at = 0;
    std::int32_t source = Derivation::noSource;
    std::string text;
    Appraisal appraisal;
};

/// An ordinary event that reached the network. One that a mind made has the origin of the event or drive behind it.
struct LivedEvent {
    Event event;
    Derivation derivation;
};

/// What a mind hands to its caller. It only appends, in time order.
struct Happenings {
    std::vector<LivedEvent> events;
    std::vector<Activation> fired;
    std::vector<Note> notes;
    std::vector<HeardLine> heard;
    /// Its replies.
    std::vector<Line> said;

    void clear() {
        events.clear();
        fired.clear();
        notes.clear();
        heard.clear();
        said.clear();
    }
};

} // namespace durative
