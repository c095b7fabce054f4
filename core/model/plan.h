#pragma once

#include "core/base/diagnostic.h"

#include <string>
#include <vector>

namespace durative {

struct Fact {
    std::string name;
    /// At the start.
    bool holds = false;
    Origin origin;
};

/// A step's `<needs>`, `<gives>` or `<undoes>`.
struct FactLink {
    std::string fact;
    Origin origin;
};

struct Step {
    std::string name;
    /// Who is responsible; empty for the character itself, or for nobody.
    std::string by;
    /// That it succeeds once its needs are met.
    double probability = 1;
    /// It joins the plan only as a repair.
    bool spare = false;
    std::vector<FactLink> needs;
    std::vector<FactLink> gives;
    std::vector<FactLink> undoes;
    Origin origin;
};

/// A character's `<plan>` section.
struct Plan {
    std::vector<Fact> facts;
    std::vector<Step> steps;
    Origin origin;
};

} // namespace durative
