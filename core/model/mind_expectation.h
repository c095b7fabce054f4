#pragma once

#include "core/base/diagnostic.h"
#include "core/base/time.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace durative {

enum class MindExpectationKind { Group, Goal, Focus, Pursuit, Step, Stance };
/// The attribute of `<expect>` that names what it is about, by `MindExpectationKind`.
inline constexpr std::array<std::string_view, 6> mindExpectationAttributes{"group",   "goal", "focus",
                                                                           "pursues", "step", "stance"};

/// An `<expect>` about the mind, where an `Expectation` is about a dimension.
struct MindExpectation {
    MindExpectationKind kind = MindExpectationKind::Group;
    Micros at = 0;
    std::string preset;
    /// The group, goal, mode, drive, step or stance.
    std::string name;
    /// Of a group or a stance: whom it is about.
    std::string target;
    /// Of a group's level or a goal's likelihood.
    std::optional<double> min;
    std::optional<double> max;
    /// Of the others: false where it must not be so.
    bool holds = true;
    Origin origin;

    [[nodiscard]] bool isOfLevel() const { return kind <= MindExpectationKind::Goal; }
};

} // namespace durative
