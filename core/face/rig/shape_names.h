#pragma once

#include "core/face/rig/units.h"

#include <string>

// The ways in which files spell the names of shapes.

namespace durative {

/// Letters and digits alone, in lower case, with a last `_L` or `.R` spelt out: `mouthSmile_L` gives `mouthsmileleft`.
std::string nameKey(std::string_view name);

/// For the names of Autodesk's Character Generator, such as `h_expressions.LsmileOpen_h`, that of the action unit.
/// Any other name stays as it is.
std::string standardShapeName(const std::string& name);

/// Of `AU12`, `AU12_L` or `AU_12_L_LipCornerPuller`.
std::optional<UnitPull> facsUnitNamed(std::string_view name);

/// Of VRM's blinks and looks.
std::optional<UnitPull> vrmUnitNamed(std::string_view name);

/// The place in `visemeNames`, of `viseme_aa`, `vrc.v_aa`, `Fcl_MTH_A` or VRM's `aa`.
std::optional<std::size_t> visemeNamed(std::string_view name);

/// The name of a built-in expression, or `relaxed`, of `Joy`, `Fcl_ALL_Joy` or `happy`. Empty for others.
std::string emotionNamed(std::string_view name);

} // namespace durative
