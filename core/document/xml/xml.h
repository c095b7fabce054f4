#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

struct XmlAttribute {
    std::string name;
    std::string value;
    /// It comes from the base, and is not in this file.
    bool inherited = false;

    bool operator==(const XmlAttribute&) const = default;
};

/// A file as its author wrote it, comments and unknown attributes included. This is what is edited and saved;
/// a `Character` is read from it.
struct XmlNode {
    enum class Type : std::uint8_t { Document, Element, Text, Comment, Instruction };
    /// The white space before a node.
    enum class Gap : std::uint8_t { None, Space, Line, BlankLine };

    Type type = Type::Element;
    Gap gap = Gap::Line;
    Origin origin;
    /// An element's tag, or the content of any other node.
    std::string text;
    std::vector<XmlAttribute> attributes;
    std::vector<XmlNode> children;
    /// The attributes that it has in the base; null where it is not inherited. See family.h.
    std::shared_ptr<const std::vector<XmlAttribute>> base;

    [[nodiscard]] bool isElement(std::string_view tag) const { return type == Type::Element && text == tag; }
    [[nodiscard]] bool isContent() const { return type == Type::Element || type == Type::Text; }
    /// Whether all white space inside it is content, even where it has no other text.
    [[nodiscard]] bool holdsWords() const { return isElement("say") || isElement("reply"); }
    /// Null where it is absent. On an inherited element an empty value takes the base's away, so is absent too.
    [[nodiscard]] const std::string* attribute(std::string_view name) const;
    [[nodiscard]] bool isTrue(std::string_view flag) const;
    [[nodiscard]] bool isRemoved() const { return isTrue("removed"); }
    /// In place where it exists, else last.
    void setAttribute(std::string_view name, std::string value);
    void setUnlessEmpty(std::string_view name, std::string_view value);
    void removeAttributes(std::initializer_list<std::string_view> names);
    /// Including those that are marked as removed.
    [[nodiscard]] std::vector<const XmlNode*> childrenTagged(std::string_view tag) const;
};

/// The attribute, or nothing.
std::string textOf(const XmlNode& element, std::string_view attribute);

/// The one element of a parsed document.
const XmlNode& rootElement(const XmlNode& document);
XmlNode& rootElement(XmlNode& document);

NodeId highestId(const XmlNode& tree);

/// Is offered each element in the root as it ends. One that it takes is left out of the tree.
using ChildTaker = std::function<bool(const XmlNode& root, XmlNode& child)>;

/// A document whose nodes are numbered from 1, or nothing and an error. The bytes are in the encoding that
/// they declare. It refuses entity declarations and files past the limits as soon as it meets them. A take that was
/// cut short is read as far as it got, with a warning.
std::optional<XmlNode> parseXml(std::string bytes, Diagnostics& diagnostics, const Progress& progress = {},
                                const ChildTaker& take = {});

/// The same for a file that is neither a character nor a script: its errors ask for a main element with this tag.
/// Whether the file has that one is left to `checkRoot`.
std::optional<XmlNode> parseXmlOf(std::string_view tag, std::string bytes, Diagnostics& diagnostics,
                                  const Progress& progress = {});

/// The canonical form: UTF-8, one element a line, two spaces a level, attributes in their order and as they were spelt.
std::string writeXml(const XmlNode& node);

} // namespace durative
