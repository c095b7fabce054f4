#pragma once

#include "core/base/files.h"
#include "core/document/xml/xml.h"

#include <filesystem>
#include <functional>

// A character with `extends` states only what differs from its base. It is read and edited as one merged tree, in
// which each node and attribute knows whether it is inherited, and its own part is taken out again to be saved.

namespace durative {

/// The value of `removed` on a base's events where the child's script replaces them all. They stay in the merged
/// tree, so that the script can be reverted.
inline constexpr std::string_view replacedMark = "1";

using FileReader = std::function<std::string(const std::filesystem::path&)>;

/// Merges the base into a `<character>` document that has one, and does nothing to any other. `location` is the
/// document's own path, which the base's is relative to. After an error the document is as it was.
/// Returns the path of each ancestor that it read or tried to, nearest first.
std::vector<std::filesystem::path> inherit(XmlNode& document, const std::filesystem::path& location,
                                           Diagnostics& diagnostics, const FileReader& read = readFile);

/// What the file of a merged document holds. A document without a base is its own part.
XmlNode ownPart(const XmlNode& document);

/// A path that is given in the file `from`, as the file `to` must give it.
std::filesystem::path inReach(const std::filesystem::path& given, const std::filesystem::path& from,
                              const std::filesystem::path& to);

using PathChange = std::function<void(std::filesystem::path&)>;

/// Calls `change` with each path of an avatar or a recording in the element, which it may rewrite.
void changeMediaPaths(XmlNode& element, const PathChange& change);

/// For a document that moves from one file to another: rewrites the paths that would no longer lead to their files.
void keepBaseInReach(XmlNode& document, const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether this attribute tells an element from its siblings, so that a child cannot change it.
bool isKeyAttribute(const XmlNode& element, std::string_view name);

/// Whether the element is inherited and gives this attribute a value of its own.
bool overrides(const XmlNode& element, std::string_view name);

/// Whether the element is not inherited, or overrides anything, or has a child that does.
bool differsFromBase(const XmlNode& element);

/// A copy that no longer depends on a base: without what was removed, and with every value as its own.
XmlNode detached(const XmlNode& node);

/// The text of a merged document, as one file that needs no base.
std::string textWithoutBase(const XmlNode& document);

} // namespace durative
