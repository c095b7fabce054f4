#pragma once

#include "core/document/xml/element_reader.h"

// The sections of a character that make its mind, and what scripts hold for them.

namespace durative {

/// Reads a child of `<character>` that is one of those sections, or a group.
void readFaculty(const ElementReader& in, Faculties& faculties);

/// Nothing where the `<expect>` is not about the mind.
std::optional<MindExpectation> readMindExpectation(const ElementReader& in);
XmlNode toXml(const MindExpectation& expectation);

} // namespace durative
