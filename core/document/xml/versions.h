#pragma once

#include "core/document/xml/field_checks.h"

// What differs between versions: of the format, and of one character whose parts were renamed.
namespace durative {

/// Of a `<character>` or a `<script>` that is a file's root. A script's day is its character's.
Dialect dialectOf(const XmlNode& root);

/// How many elements and attributes that are its own came with format 2, times with units included.
std::size_t countOfFormat2(const XmlNode& element, ElementType type);

/// For a base of format 1: takes out what it ignores, which its children would else inherit and heed.
void dropFormat2(XmlNode& element, ElementType type);

/// From every `was` in a character. It warns of, and leaves out, a former name that is in use or is claimed twice.
FormerNames formerNamesIn(const XmlNode& root, const Dialect& dialect, Diagnostics& diagnostics);

/// The value of a field, with the present name for each former one that it refers to.
std::string withPresentNames(const Field& field, std::string value, const FormerNames& names);

/// For a relative or a script from a file: makes each former name in it the present one. Returns in how many
/// attributes.
std::size_t usePresentNames(XmlNode& element, ElementType type, const FormerNames& names);

} // namespace durative
