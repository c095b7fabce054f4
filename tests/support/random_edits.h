#pragma once

#include "core/document/edit/tree_edit.h"
#include "tests/support/random_character.h"

namespace durative::test {

/// One of the edits that the studio offers, on elements picked at random. `character` is what the tree holds.
/// Returns an element to select.
NodeId randomEdit(TreeEdit& edit, const Character& character, Dice& dice);

} // namespace durative::test
