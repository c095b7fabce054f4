#pragma once

#include "core/document/xml/element_reader.h"

namespace durative {

Person readPerson(const ElementReader& in);
NamedState readState(const ElementReader& in);
/// Without its value and its locks, which it has as any parameter does.
Trait readTrait(const ElementReader& in);
Reply readReply(const ElementReader& in);

} // namespace durative
