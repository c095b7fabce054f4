#pragma once

#include "core/arena/design.h"
#include "core/document/xml/xml.h"

// The elements of an arena that put things into its world, at the start or later.

namespace durative {

const Placement& defaultPlacement(ThingKind kind);

/// The children of an `<arena>` or a `<condition>` that are named like kinds of things.
std::vector<Placement> readPlacements(const XmlNode& parent, const std::vector<Role>& roles, Diagnostics& diagnostics);

/// Those of an `<arena>`, in time order.
std::vector<Intervention> readInterventions(const XmlNode& root, const ArenaDesign& design, Diagnostics& diagnostics);

XmlNode toXml(const Intervention& intervention);

} // namespace durative
