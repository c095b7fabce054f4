#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/character.h"

#include <span>

// A character's signals and its looks. `setField` changes a row or a unit, and `removeWithReferences` removes one.

namespace durative {

/// Where it is the first row of its function, the built-in rows that it does not replace are written in too.
NodeId addSignal(TreeEdit& edit, const Character& character, const SignalRow& row);

/// The element of a row of `signalTable`. A built-in row is written in first, with the others of its function.
NodeId stateSignal(TreeEdit& edit, const Character& character, const SignalRow& row);

/// Sets an attribute of `<face>`; no value gives the default. `<face>` comes and goes as it is needed.
void setAppearance(TreeEdit& edit, std::string_view field, const std::optional<std::string>& value);

/// The same for `when` or `size` of a gesture, by its place in `gestureNames`.
void setGesture(TreeEdit& edit, std::size_t gesture, std::string_view field, const std::optional<std::string>& value);

/// Replaces what one control drives; the bindings' own `control` is not read. With none it is automatic again.
void setBindings(TreeEdit& edit, const std::string& control, std::span<const Binding> bindings);

} // namespace durative
