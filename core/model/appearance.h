#pragma once

#include "core/base/diagnostic.h"

#include <optional>
#include <string>
#include <vector>

namespace durative {

/// Of the built-in head. All three have one structure and the same action units.
enum class Look { Youth, Man, Woman };

/// Lets one control of the face drive one shape of an avatar.
struct Binding {
    /// An action unit (`AU12`, `AU12_L`, `AU12_R`), a viseme (`viseme_aa`) or a built-in expression (`happy`).
    std::string control;
    /// A morph target or a VRM expression. Empty to say that the control drives nothing.
    std::string shape;
    double weight = 1;
    Origin origin;
};

struct Appearance {
    Look look = Look::Youth;
    /// From 0, the lightest, to 1. Without one, the look's own.
    std::optional<double> skin;
    /// A glTF or VRM file that is shown instead, relative to the character's file.
    std::string avatar;
    /// A control that is named here loses its automatic bindings.
    std::vector<Binding> bindings;
    Origin origin;
};

} // namespace durative
