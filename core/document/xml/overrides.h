#pragma once

#include "core/document/xml/xml.h"
#include "core/model/character.h"

namespace durative {

/// Reports what a relative states as if it changed its base, though the base has no such thing, as after a rename
/// there. `root` is merged with that base, and `character` was read from it.
void checkOverrides(const XmlNode& root, const Character& character, Diagnostics& diagnostics);

} // namespace durative
