#pragma once

#include "core/edit/tree_edit.h"
#include "core/model/character.h"

#include <span>

namespace durative {

/// Adds a `<script>` at the end of the character, under `name` or a free name like it. Returns the name.
std::string addScript(TreeEdit& edit, const Character& character, XmlNode script, std::string_view name);

/// A `<script>` that replays a performance: the script that was playing, which may be null, with the take added.
/// Left behind are its expectations, since the take changes what happens, and events after its end, which never ran.
XmlNode scriptFromTake(const XmlNode* played, Micros playedDuration, std::span<const Event> take, Micros duration);

} // namespace durative
