#pragma once

#include "core/document/xml/xml.h"
#include "core/formats/exchange/names.h"

namespace durative {

/// The emotions of an EmotionML document as a script, with a warning for all that is renamed or left out. Without a
/// character, it is for one with the built-in names. `names` comes before any guess. The script has no name unless
/// the file is an exported run, and is of use only where `diagnostics` gains no error.
Script scriptFromEmotionMl(XmlNode document, const Character* character, const NameMap& names,
                           Diagnostics& diagnostics);

} // namespace durative
