#pragma once

#include "editors/document/document.h"

class QMenu;
class QWidget;

namespace durative {

/// Asks for a name, and adds a trait that moves this field of these elements. It becomes the selection.
void addNewTrait(Document& document, QWidget* parent, const std::vector<NodeId>& ids = {}, std::string_view field = {});

/// The entries of "Add to a Trait": each trait, and a new one. Choosing one opens it. `field` must outlive it.
void fillTraitMenu(QMenu& menu, Document& document, const std::vector<NodeId>& ids, std::string_view field);

/// "hot-headed" or "placid", for a value on that side; empty at 0, or where it has no word.
QString traitWord(const Trait& trait, double value);

} // namespace durative
