#pragma once

#include "core/analysis/tune/tune.h"
#include "core/document/edit/tree_edit.h"

namespace durative {

/// Sets "min", "max" or "grace" of the dimension's first bound with this target, and returns that bound. One is added
/// where there is none, and removed once it has neither a min nor a max. A side that the new one passes gives way.
NodeId setBound(TreeEdit& edit, const std::string& dimension, std::string_view field,
                const std::optional<std::string>& value, const std::string& target = {});

/// The power of ten nearest a hundredth of the dimension's range, to which gestures round its levels.
double levelStep(const Dimension& dimension);

/// It takes the place of one about the same thing, at the same time and under the same preset.
NodeId addExpectation(TreeEdit& edit, const Script& script, const Expectation& expectation);

void applyAdjustments(TreeEdit& edit, std::span<const Adjustment> adjustments);

/// Locks or frees one parameter of an element by name. Freeing it also lifts a lock on a whole that it is in.
void setLocked(TreeEdit& edit, NodeId id, std::string_view field, bool locked);
/// Locks the dimensions, effects, filters and influences among `ids` as wholes, or frees them where all are locked.
void toggleLocked(TreeEdit& edit, const NodeIds& ids);

} // namespace durative
