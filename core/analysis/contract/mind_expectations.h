#pragma once

#include "core/engine/run.h"

namespace durative {

/// How a run met a mind expectation.
struct MindExpectationResult {
    /// Its place in the written script's `mindExpectations`.
    std::size_t mindExpectation = 0;
    Micros at = 0;
    bool holds = false;
    /// Of a group or a goal.
    double value = 0;
    /// What is so: "the focus is body".
    std::string words;
};

/// Those that apply under its preset, in time order.
std::vector<MindExpectationResult> judgeMindExpectations(const Run& run, const Progress& progress = {});

} // namespace durative
