#pragma once

#include "core/document/edit/outline.h"

namespace durative {

/// The elements that have a name of their own, and so can be renamed.
const std::vector<ElementType>& namedTypes();

bool hasPart(const Character& character, ElementType type, std::string_view name);

/// What has this name among the things that `type` must differ from: a dimension and a group cannot share one.
std::optional<ElementType> holderOf(const Character& character, ElementType type, std::string_view name);

} // namespace durative
