#pragma once

#include "core/base/diagnostic.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// What news of a goal can give.
enum class GoalEmotion { Joy, Distress, Hope, Fear, Gratitude, Anger, Relief, Disappointment };
inline constexpr std::array<std::string_view, 8> goalEmotionNames{"joy",       "distress", "hope",   "fear",
                                                                  "gratitude", "anger",    "relief", "disappointment"};

struct Goal {
    std::string name;
    double desirability = 1;
    double undesirability = 1;
    /// At the start.
    double likelihood = 0.5;
    /// Where it names a fact of the plan, the plan gives its likelihood.
    std::string fact;
    Origin origin;
};

/// The impulse that one emotion becomes. Without an impulse, it is not felt.
struct GoalReaction {
    GoalEmotion emotion = GoalEmotion::Joy;
    std::string impulse;
    double gain = 1;
    Origin origin;
};

/// A character's `<goals>` section. An emotion without a reaction goes to the impulse that is named like it.
struct Goals {
    std::vector<Goal> goals;
    std::vector<GoalReaction> reactions;
    Origin origin;
};

} // namespace durative
