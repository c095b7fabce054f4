#pragma once

#include "core/arena/behaviour/behaviour.h"
#include "core/model/character.h"

#include <memory>

namespace durative {

/// A world's senses and acts, with the character's impulses and dimensions.
Repertoire repertoireOf(const Character& character, std::vector<std::string> senses, std::vector<std::string> acts);

/// The library in a `<behaviours>` document, or null and errors.
std::shared_ptr<const BehaviourLibrary> readBehaviours(XmlNode document, Repertoire repertoire,
                                                       Diagnostics& diagnostics);

} // namespace durative
