#pragma once

#include "core/model/goals.h"

namespace durative {

/// A change in how likely a goal seems. To reach 0 or 1 is its outcome.
struct GoalNews {
    double before = 0;
    double after = 0;
    /// Who is responsible, or empty; and the likelihood as they left it, before any repair of the plan.
    std::string by;
    double afterDeed = 0;
};

struct GoalFeeling {
    GoalEmotion emotion = GoalEmotion::Joy;
    double intensity = 0;
    std::string target;
    std::string reason;

    [[nodiscard]] bool isProspect() const { return emotion == GoalEmotion::Hope || emotion == GoalEmotion::Fear; }
};

/// Hope and fear. What is certain gives neither.
std::vector<GoalFeeling> prospectOf(const Goal& goal, double likelihood);

/// Em's intensities: all that the news gives, with the new prospect last.
std::vector<GoalFeeling> feelingsOn(const Goal& goal, const GoalNews& news);

/// "the likelihood of 'job' rose from 0.2 to 0.7"
std::string changeWords(const Goal& goal, double before, double after);

} // namespace durative
