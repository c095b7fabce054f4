#pragma once

#include "core/face/rig/avatar.h"
#include "core/model/appearance.h"

namespace durative {

/// Something in a pose that a binding can follow.
struct FaceControl {
    enum class Kind { Unit, Viseme, Emotion };

    std::string name;
    Kind kind = Kind::Unit;
    /// In `actionUnits`, `visemeNames` or `builtInExpressions`.
    std::size_t index = 0;
    Side side = Side::Both;
};

/// The action units, each followed by its sides, then visemes, then emotions.
const std::vector<FaceControl>& faceControls();

/// What the names of the shapes say, in the order of `faceControls`. Where several shapes mean the same, one kind wins.
std::vector<Binding> automaticBindings(const Avatar& avatar);

/// The character's own, and the automatic ones of controls that it does not name. `AU12` names both its sides too.
/// Those without a shape are left out.
std::vector<Binding> bindingsInForce(const Avatar& avatar, std::span<const Binding> own);

/// The shapes that could move something, and that no binding reaches, even through an expression.
std::vector<std::string> unmatchedShapes(const Avatar& avatar, std::span<const Binding> bindings);

/// A sentence that names the built-in emotions which these bindings cannot show; empty where they show all. Vowels
/// alone do not count as showing one.
std::string unshownEmotions(const Avatar& avatar, std::span<const Binding> bindings);

/// Why the binding moves nothing, as a sentence; empty where it does move something, or has no shape.
std::string bindingProblem(const Avatar& avatar, const Binding& binding);

} // namespace durative
