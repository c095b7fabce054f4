#include "core/document/xml/line_markup.h"

#include "core/base/numbers.h"
#include "core/model/fields.h"

#include <fmt/format.h>

namespace durative {
namespace {

std::vector<std::string_view> tagsOfLines() {
    std::vector<std::string_view> tags;
    for (const ElementType type : specOf(ElementType::Say).children)
        tags.push_back(specOf(type).tag);
    return tags;
}

/// The name of the tag that the text starts with; empty where its < is only a sign.
std::string_view tagAt(std::string_view text) {
    if (!text.starts_with('<'))
        return {};
    text.remove_prefix(text.starts_with("</") ? 2 : 1);
    const auto end = std::ranges::find_if(
        text, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < 'A' || letter > 'Z'); });
    const std::string_view name(text.begin(), end);
    const std::string_view after(end, text.end());
    return after.starts_with('>') || after.starts_with("/>") || !nearest(name, tagsOfLines()).empty() ? name : "";
}

bool startsEntity(std::string_view text) {
    if (text.starts_with("&#")) {
        const std::size_t end = text.find_first_not_of("0123456789abcdefABCDEFx", 2);
        return end != std::string_view::npos && end > 2 && text[end] == ';';
    }
    return std::ranges::any_of(std::array{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"},
                               [text](const char* entity) { return text.starts_with(entity); });
}

/// Writes waiting text with no more escapes than it needs. A line break and the layout around it become one space.
void flushTyped(std::string& out, std::string& text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = std::string_view(text).substr(i);
        const std::string_view space = rest.substr(0, rest.find_first_not_of(" \t\r\n"));
        if (!space.empty()) {
            out += space.find_first_not_of(' ') == std::string_view::npos ? space : " ";
            i += space.size() - 1;
        } else if (!tagAt(rest).empty() || rest.starts_with("<!--")) {
            out += "&lt;";
        } else {
            out += startsEntity(rest) ? "&amp;" : rest.substr(0, 1);
        }
    }
    text.clear();
}

void appendTyped(std::string& out, const XmlNode& parent) {
    std::string text;
    for (const XmlNode& child : parent.children) {
        if (child.isRemoved() || child.type == XmlNode::Type::Instruction)
            continue;
        if (child.type == XmlNode::Type::Text) {
            text += child.text;
            continue;
        }
        flushTyped(out, text);
        XmlNode tag{.type = child.type, .text = child.text};
        std::ranges::copy_if(child.attributes, std::back_inserter(tag.attributes),
                             [&](const XmlAttribute& attribute) { return child.attribute(attribute.name); });
        out += trimmed(writeXml(tag));
        if (!child.children.empty()) {
            out.erase(out.size() - 2, 1); // the / of an empty element
            appendTyped(out, child);
            out += "</" + child.text + '>';
        }
    }
    flushTyped(out, text);
}

/// Turns typed markup into strict XML. It matches tags itself, since the parser's messages speak of files.
class MarkupScanner {
public:
    explicit MarkupScanner(std::string_view markup) : _rest(markup) {}

    std::string xml;

    /// What is wrong, or nothing.
    std::string scan() {
        while (!_rest.empty()) {
            const std::size_t commentEnd = _rest.starts_with("<!--") ? _rest.find("-->") : std::string_view::npos;
            if (commentEnd != std::string_view::npos)
                take(commentEnd + 3);
            else if (const std::string_view name = tagAt(_rest); name.empty())
                takeText();
            else if (std::string problem = takeTag(name); !problem.empty())
                return problem;
        }
        return _open.empty() ? "" : unclosed();
    }

private:
    void take(std::size_t count) {
        xml += _rest.substr(0, count);
        _rest.remove_prefix(count);
    }

    void takeText() {
        const char letter = _rest.front();
        xml += letter == '<'                              ? "&lt;"
               : letter == '>'                            ? "&gt;"
               : letter == '&' && !startsEntity(_rest)    ? "&amp;"
               : static_cast<unsigned char>(letter) < ' ' ? " "
                                                          : _rest.substr(0, 1);
        _rest.remove_prefix(1);
    }

    std::string takeTag(std::string_view name) {
        if (const auto tags = tagsOfLines(); std::ranges::count(tags, name) == 0)
            return fmt::format("unknown tag {}{}", inQuotes(name), advice(name, tags));
        const bool closes = _rest.starts_with("</");
        take(1);
        for (char quote = 0; quote != 0 || !_rest.starts_with('>');) {
            if (_rest.empty() || (quote == 0 && _rest.starts_with('<')))
                return fmt::format("the tag '{}' is not finished; close its quotes, and end it with >", name);
            if (_rest.front() == quote)
                quote = 0;
            else if (quote == 0 && (_rest.front() == '"' || _rest.front() == '\''))
                quote = _rest.front();
            takeText();
        }
        const bool isEmpty = xml.ends_with('/');
        take(1);
        if (!closes) {
            if (!isEmpty)
                _open.push_back(name);
            return {};
        }
        if (std::ranges::count(_open, name) == 0)
            return fmt::format("</{0}> closes nothing; put <{0}> before its words", name);
        if (_open.back() != name)
            return unclosed();
        _open.pop_back();
        return {};
    }

    [[nodiscard]] std::string unclosed() const {
        return _open.back() == "impulse" ? "<impulse> is not closed; end it with />"
                                         : fmt::format("<{0}> is not closed; put </{0}> after its words", _open.back());
    }

    std::string_view _rest;
    std::vector<std::string_view> _open;
};

} // namespace

std::string lineMarkup(const XmlNode& say) {
    std::string markup;
    appendTyped(markup, say);
    return std::string(trimmed(markup));
}

std::optional<XmlNode> parseLineMarkup(std::string_view markup, Diagnostics& diagnostics) {
    MarkupScanner scanner(trimmed(markup));
    if (std::string problem = scanner.scan(); !problem.empty()) {
        diagnostics.error({}, std::move(problem));
        return std::nullopt;
    }
    Diagnostics ofXml;
    if (std::optional<XmlNode> document = parseXml("<say>" + scanner.xml + "</say>", ofXml))
        return std::move(rootElement(*document));
    diagnostics.error({}, R"(a tag or an entity is broken; give each value once and in straight quotes, as in )"
                          R"(<impulse name="happy"/>)");
    return std::nullopt;
}

} // namespace durative
