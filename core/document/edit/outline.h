#pragma once

#include "core/document/xml/xml.h"
#include "core/model/fields.h"

#include <functional>

// Finding one's way in a character's tree, with the type of each element.

namespace durative {

struct Located {
    const XmlNode* node = nullptr;
    ElementType type = ElementType::Character;
};

/// From the root down to the element; empty where it is not in the character, or has been removed.
std::vector<Located> pathTo(const XmlNode& root, NodeId id);

/// Visits the root and each known element below it, in file order. `visit` gets the path to it.
void forEachElement(const XmlNode& root, const std::function<void(const std::vector<Located>&)>& visit);

/// The children of one type that have not been removed.
std::vector<const XmlNode*> childrenOf(Located parent, ElementType type);

/// The values of their `name` attributes, as views into the tree.
std::vector<std::string_view> declaredNames(const XmlNode& root, ElementType type);

/// The same of a character that has been read, as views into that.
std::vector<std::string_view> partNames(const Character& character, ElementType type);

/// The attribute, or what counts without it; empty where that is nothing.
std::string valueOrDefault(Located element, const Field& field);

/// As a file holds it, kept within the limits; 0 where it is no time.
Micros writtenTime(std::string_view text, double day);

/// Whether this value of a time counts in the character's days.
bool isInDays(std::string_view stated);

/// A time to a few digits, as a file holds it: in days where `stated`, which it replaces, is.
std::string restatedTime(std::string_view stated, double seconds, double day, int digits = 3);

Kind kindOf(const XmlNode& dimension);

} // namespace durative
