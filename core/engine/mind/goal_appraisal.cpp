#include "core/engine/mind/goal_appraisal.h"

#include "core/base/time.h"

#include <fmt/format.h>

#include <algorithm>

namespace durative {
namespace {

bool isCertain(double likelihood) {
    return likelihood < tolerance || likelihood > 1 - tolerance;
}

/// Adds `share` of the goal's desirability, or of its undesirability.
void addFeeling(std::vector<GoalFeeling>& feelings, GoalEmotion emotion, const Goal& goal, double share,
                const std::string& why, const std::string& target = {}) {
    using E = GoalEmotion;
    const bool ofSuccess =
        emotion == E::Joy || emotion == E::Hope || emotion == E::Gratitude || emotion == E::Disappointment;
    const double weight = ofSuccess ? goal.desirability : goal.undesirability;
    if (weight * share > tolerance)
        feelings.push_back({emotion, weight * share, target,
                            fmt::format("{}: {}; {:.3g} times {} of {}", goalEmotionNames.at(static_cast<int>(emotion)),
                                        why, share, ofSuccess ? "a desirability" : "an undesirability", weight)});
}

} // namespace

std::vector<GoalFeeling> prospectOf(const Goal& goal, double likelihood) {
    std::vector<GoalFeeling> feelings;
    if (isCertain(likelihood))
        return feelings;
    addFeeling(feelings, GoalEmotion::Hope, goal, likelihood, inQuotes(goal.name) + " may succeed");
    addFeeling(feelings, GoalEmotion::Fear, goal, 1 - likelihood, inQuotes(goal.name) + " may fail");
    return feelings;
}

std::vector<GoalFeeling> feelingsOn(const Goal& goal, const GoalNews& news) {
    using E = GoalEmotion;
    std::vector<GoalFeeling> feelings;
    const double change = news.after - news.before;
    addFeeling(feelings, change > 0 ? E::Joy : E::Distress, goal, std::abs(change),
               changeWords(goal, news.before, news.after));
    if (const double deed = news.afterDeed - news.before; !news.by.empty())
        addFeeling(feelings, deed > 0 ? E::Gratitude : E::Anger, goal, std::abs(deed),
                   fmt::format("through {}, {}", inQuotes(news.by), changeWords(goal, news.before, news.afterDeed)),
                   news.by);
    if (isCertain(news.after) && !isCertain(news.before))
        addFeeling(feelings, change > 0 ? E::Relief : E::Disappointment, goal, std::abs(change),
                   inQuotes(goal.name) + (change > 0 ? " succeeded, against its fears" : " failed, against its hopes"));
    if (std::abs(change) > tolerance)
        std::ranges::move(prospectOf(goal, news.after), std::back_inserter(feelings));
    return feelings;
}

std::string changeWords(const Goal& goal, double before, double after) {
    return fmt::format("the likelihood of {} {} from {:.3g} to {:.3g}", inQuotes(goal.name),
                       after > before ? "rose" : "fell", before, after);
}

} // namespace durative
