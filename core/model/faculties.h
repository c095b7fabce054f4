#pragma once

#include "core/model/drives.h"
#include "core/model/focus.h"
#include "core/model/goals.h"
#include "core/model/lexicon.h"
#include "core/model/memory.h"
#include "core/model/plan.h"

#include <optional>

namespace durative {

/// The optional sections that put a mind in front of a character's network. A section that the file lacks has no
/// node in its origin.
struct Faculties {
    Lexicon text;
    Origin textOrigin;
    Goals goals;
    std::vector<LevelGroup> groups;
    Plan plan;
    std::optional<Focus> focus;
    std::optional<Memory> memory;
    Drives drives;

    /// Whether any of them can act on a run that holds ordinary events only.
    [[nodiscard]] bool acts() const { return !goals.goals.empty() || focus || memory || !drives.drives.empty(); }
};

enum class Faculty { None, Text, Goals, Plan, Focus, Memory, Drives };

/// Where an event of a lived script came from.
struct Derivation {
    static constexpr std::int32_t noSource = -1;

    /// `None` for an ordinary event that the author wrote.
    Faculty faculty = Faculty::None;
    /// The place of the event that led to it, in the written script's `events`.
    std::int32_t source = noSource;
    /// Its inner cause: the goal or drive that it is about.
    std::string goal;
    /// "the likelihood of 'job' rose from 0.2 to 0.7, times a desirability of 0.8"
    std::string reason;
    /// Of an impulse: it is the goal's hope or fear. Of a set: it ends those.
    bool isProspect = false;
};

} // namespace durative
