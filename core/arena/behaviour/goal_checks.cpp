#include "core/arena/behaviour/goal_checks.h"

#include <fmt/format.h>

#include <algorithm>

namespace durative {
namespace {

class GoalSurvey {
public:
    GoalSurvey(const BehaviourLibrary& library, Diagnostics& diagnostics)
        : _library(library), _diagnostics(diagnostics), _extents(library.goals.size()) {}

    [[nodiscard]] bool hasSeen(std::size_t goal) const { return _extents[goal].depth > 0; }

    /// False after an error. `from` is what asks for the goal.
    bool visit(std::size_t goal, Origin from) {
        if (const auto again = std::ranges::find(_path, goal); again != _path.end()) {
            std::string round;
            for (auto link = again; link != _path.end(); ++link)
                round += inQuotes(nameOf(*link)) + " needs ";
            return refuse(from, fmt::format("goals go in a circle: {}{}; for a loop, give the subgoal repeat=\"true\"",
                                            round, inQuotes(nameOf(goal))));
        }
        if (_path.size() + std::max<std::size_t>(_extents[goal].depth, 1) > limits::goalDepth)
            return refuse(from, fmt::format("goals pass the limit of {} within each other", limits::goalDepth));
        if (hasSeen(goal))
            return true;
        Extent extent{.depth = 1};
        _path.push_back(goal);
        for (const std::size_t way : _library.goals[goal].ways) {
            ++extent.steps;
            for (const BehaviourStep& step : _library.behaviours[way].steps)
                if (!add(step, extent))
                    return false;
        }
        _path.pop_back();
        _extents[goal] = extent;
        return true;
    }

private:
    struct Extent {
        std::size_t depth = 0;
        std::size_t steps = 0;
    };

    bool add(const BehaviourStep& step, Extent& extent) {
        ++extent.steps;
        if (step.type == BehaviourStep::Type::Subgoal) {
            if (!visit(step.subject, step.origin))
                return false;
            extent.depth = std::max(extent.depth, _extents[step.subject].depth + 1);
            extent.steps += _extents[step.subject].steps;
        }
        return extent.steps <= limits::goalSteps ||
               refuse(step.origin, fmt::format("with its subgoals written out, {} passes the limit of {} steps",
                                               inQuotes(nameOf(_path.back())), limits::goalSteps));
    }

    [[nodiscard]] const std::string& nameOf(std::size_t goal) const { return _library.goals[goal].name; }

    bool refuse(Origin origin, std::string message) {
        _diagnostics.error(origin, std::move(message));
        return false;
    }

    const BehaviourLibrary& _library;
    Diagnostics& _diagnostics;
    std::vector<Extent> _extents;
    std::vector<std::size_t> _path;
};

} // namespace

void checkGoals(const BehaviourLibrary& library, Diagnostics& diagnostics) {
    GoalSurvey survey(library, diagnostics);
    if (!survey.visit(library.root, rootElement(library.document).origin))
        return;
    for (const Behaviour& behaviour : library.behaviours)
        if (!survey.hasSeen(behaviour.goal))
            diagnostics.warning(behaviour.origin,
                                fmt::format("{} never runs, as the root does not lead to its goal {}",
                                            inQuotes(behaviour.name), inQuotes(library.goals[behaviour.goal].name)));
}

} // namespace durative
