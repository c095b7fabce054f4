#pragma once

#include "core/engine/run.h"

namespace durative {

/// How a run met a claim.
struct ClaimFinding {
    /// Its place in the written script's `claims`.
    std::size_t claim = 0;
    Micros at = 0;
    bool holds = false;
    /// Of a group or a goal.
    double value = 0;
    /// What is so: "the focus is body".
    std::string words;
};

/// Those that apply under its preset, in time order.
std::vector<ClaimFinding> judgeClaims(const Run& run, const Progress& progress = {});

} // namespace durative
