#include "core/document/xml/xml.h"

#include <algorithm>

namespace durative {
namespace {

void appendEscaped(std::string& out, std::string_view text, bool inAttribute) {
    for (const char letter : text) {
        if (letter == '&')
            out += "&amp;";
        else if (letter == '<')
            out += "&lt;";
        else if (letter == '>' && !inAttribute)
            out += "&gt;";
        else if (letter == '"' && inAttribute)
            out += "&quot;";
        else if (letter == '\r' || (inAttribute && (letter == '\n' || letter == '\t')))
            out += "&#" + std::to_string(static_cast<int>(letter)) + ";";
        else if (static_cast<unsigned char>(letter) >= ' ' || letter == '\n' || letter == '\t')
            out += letter; // XML has no way to hold the other control characters
    }
}

void appendNode(std::string& out, const XmlNode& node, std::size_t depth, bool inText);

void appendChildren(std::string& out, const XmlNode& parent, std::size_t depth, bool inText) {
    for (const XmlNode& child : parent.children) {
        const bool trails = child.type == XmlNode::Type::Comment && child.gap <= XmlNode::Gap::Space;
        if (inText) {
            out += child.gap == XmlNode::Gap::None ? "" : " ";
        } else if (trails && parent.type != XmlNode::Type::Document) {
            out += ' ';
        } else {
            out += child.gap == XmlNode::Gap::BlankLine ? "\n\n" : "\n";
            out.append(2 * depth, ' ');
        }
        appendNode(out, child, depth, inText);
    }
}

void appendElement(std::string& out, const XmlNode& element, std::size_t depth, bool inText) {
    out += '<' + element.text;
    for (const XmlAttribute& attribute : element.attributes) {
        out += ' ' + attribute.name + "=\"";
        appendEscaped(out, attribute.value, true);
        out += '"';
    }
    if (element.children.empty()) {
        out += "/>";
        return;
    }
    out += '>';
    inText =
        inText || element.holdsWords() || std::ranges::count(element.children, XmlNode::Type::Text, &XmlNode::type) > 0;
    appendChildren(out, element, depth + 1, inText);
    if (!inText)
        out.append("\n").append(2 * depth, ' ');
    out += "</" + element.text + '>';
}

void appendNode(std::string& out, const XmlNode& node, std::size_t depth, bool inText) {
    switch (node.type) {
    case XmlNode::Type::Document:
        out += R"(<?xml version="1.0" encoding="UTF-8"?>)";
        appendChildren(out, node, 0, false);
        break;
    case XmlNode::Type::Element:
        appendElement(out, node, depth, inText);
        break;
    case XmlNode::Type::Text:
        appendEscaped(out, node.text, false);
        break;
    case XmlNode::Type::Comment:
        out += "<!--" + node.text + "-->";
        break;
    case XmlNode::Type::Instruction:
        out += "<?" + node.text + "?>";
        break;
    }
}

} // namespace

const std::string* XmlNode::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &XmlAttribute::name);
    return found == attributes.end() || (base && found->value.empty()) ? nullptr : &found->value;
}

bool XmlNode::isTrue(std::string_view flag) const {
    const std::string* value = attribute(flag);
    return value && (*value == "true" || *value == "1");
}

void XmlNode::setAttribute(std::string_view name, std::string value) {
    if (const auto found = std::ranges::find(attributes, name, &XmlAttribute::name); found != attributes.end())
        *found = {std::string(name), std::move(value)};
    else
        attributes.push_back({std::string(name), std::move(value)});
}

void XmlNode::setUnlessEmpty(std::string_view name, std::string_view value) {
    if (!value.empty())
        setAttribute(name, std::string(value));
}

void XmlNode::removeAttributes(std::initializer_list<std::string_view> names) {
    std::erase_if(attributes, [names](const XmlAttribute& one) { return std::ranges::count(names, one.name) > 0; });
}

std::vector<const XmlNode*> XmlNode::childrenTagged(std::string_view tag) const {
    std::vector<const XmlNode*> found;
    for (const XmlNode& child : children)
        if (child.isElement(tag))
            found.push_back(&child);
    return found;
}

std::string textOf(const XmlNode& element, std::string_view attribute) {
    const std::string* value = element.attribute(attribute);
    return value ? *value : std::string();
}

const XmlNode& rootElement(const XmlNode& document) {
    return *std::ranges::find(document.children, XmlNode::Type::Element, &XmlNode::type);
}

XmlNode& rootElement(XmlNode& document) {
    return *std::ranges::find(document.children, XmlNode::Type::Element, &XmlNode::type);
}

NodeId highestId(const XmlNode& tree) {
    NodeId highest = tree.origin.node;
    for (const XmlNode& child : tree.children)
        highest = std::max(highest, highestId(child));
    return highest;
}

std::string writeXml(const XmlNode& node) {
    std::string out;
    appendNode(out, node, 0, false);
    out += '\n';
    return out;
}

} // namespace durative
