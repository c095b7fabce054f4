#pragma once

#include "core/document/edit/outline.h"
#include "editors/document/document.h"

namespace durative {

/// The character's section of this type, or null. For `Character`, the root.
const XmlNode* sectionOf(const Document& document, ElementType section);

/// Adds an element with sound values to a parent, and selects it. Says why not where it would have nothing to refer to.
void addMindElement(Document& document, NodeId parent, ElementType type);

/// The same inside a section, which is added too where the character lacks it.
void addToSection(Document& document, ElementType section, ElementType type);

} // namespace durative
