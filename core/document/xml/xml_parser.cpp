#include "core/document/xml/xml.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/output_guard.h"
#include "core/base/utf8.h"
#include "core/model/events.h"

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace durative {
namespace {

/// Builds the tree from expat's events, and stops expat at the first limit that is passed.
class TreeBuilder {
public:
    TreeBuilder(std::vector<std::string_view> rootTags, Diagnostics& diagnostics, int linesSkipped, ChildTaker take)
        : _rootTags(std::move(rootTags)), _diagnostics(diagnostics), _linesSkipped(linesSkipped),
          _take(std::move(take)) {
        XML_SetUserData(parser(), this);
        XML_SetElementHandler(
            parser(), [](void* self, const char* tag, const char** attributes) { of(self).open(tag, attributes); },
            [](void* self, const char*) { of(self).close(); });
        XML_SetCharacterDataHandler(
            parser(), [](void* self, const char* text, int length) { of(self)._text.append(text, length); });
        XML_SetDefaultHandlerExpand(parser(), [](void* self, const char* text, int length) {
            if (trimmed(std::string_view(text, length)).empty()) // the space outside the root element
                of(self)._text.append(text, length);
        });
        XML_SetCommentHandler(parser(),
                              [](void* self, const char* text) { of(self).add(XmlNode::Type::Comment, text); });
        XML_SetProcessingInstructionHandler(parser(), [](void* self, const char* target, const char* data) {
            of(self).add(XmlNode::Type::Instruction, *data ? fmt::format("{} {}", target, data) : target);
        });
        XML_SetStartDoctypeDeclHandler(parser(),
                                       [](void* self, const char*, const char* system, const char*, int hasSubset) {
                                           if (system || hasSubset)
                                               of(self).refuse("a DOCTYPE with entities or an outside definition is "
                                                               "not allowed; remove it, and write the text in place");
                                       });
    }

    std::optional<XmlNode> parse(std::string_view text, const Progress& progress) {
        constexpr std::size_t leastChunk = 1 << 20;
        // Expat scans an unfinished token again with each chunk, so a file never has many.
        const std::size_t chunk = std::max(leastChunk, text.size() / 16);
        for (std::size_t done = 0; done <= text.size(); done += chunk) {
            const std::string_view part = text.substr(done, chunk);
            if (XML_Parse(parser(), part.data(), static_cast<int>(part.size()), part.size() < chunk) != XML_STATUS_OK) {
                if (_refused)
                    return std::nullopt;
                if (isTakeCutShort(text))
                    return endEarly();
                _diagnostics.error({line()}, explain(text));
                return std::nullopt;
            }
            if (progress)
                progress(static_cast<double>(done + part.size()) / static_cast<double>(text.size()));
        }
        return std::move(_open.front());
    }

private:
    static TreeBuilder& of(void* self) { return *static_cast<TreeBuilder*>(self); }
    [[nodiscard]] XML_Parser parser() const { return _parser.get(); }
    [[nodiscard]] int line() const { return static_cast<int>(XML_GetCurrentLineNumber(parser())) + _linesSkipped; }

    void refuse(std::string message) {
        if (!_refused)
            _diagnostics.error({line()}, std::move(message));
        _refused = true;
        XML_StopParser(parser(), XML_FALSE);
    }

    void count(std::size_t total, std::size_t limit, std::string_view what) {
        if (total > limit)
            refuse(fmt::format("more than the limit of {} {}; remove some, or split the file", limit, what));
    }

    /// Keeps the waiting text as a node where it is more than layout, and returns the gap that it leaves.
    XmlNode::Gap flushText() {
        XmlNode::Gap gap = XmlNode::Gap::None;
        if (_text.empty())
            return gap;
        if (_holdsText.back() || !trimmed(_text).empty()) {
            _holdsText.back() = true;
            _open.back().children.push_back({XmlNode::Type::Text, gap, {line(), ++_nodes}, _text});
        } else {
            const auto lines = std::ranges::count(_text, '\n');
            gap = lines == 0 ? XmlNode::Gap::Space : lines == 1 ? XmlNode::Gap::Line : XmlNode::Gap::BlankLine;
        }
        _text.clear();
        return gap;
    }

    XmlNode make(XmlNode::Type type, std::string text) {
        const XmlNode::Gap gap = flushText();
        count(++_nodes, limits::xmlNodes, "elements and comments");
        return {type, gap, {line(), _nodes}, std::move(text)};
    }

    void add(XmlNode::Type type, std::string text) {
        XmlNode node = make(type, std::move(text));
        _open.back().children.push_back(std::move(node));
    }

    void open(const char* tag, const char** attributes) {
        XmlNode element = make(XmlNode::Type::Element, tag);
        const auto attributeCount = static_cast<std::size_t>(XML_GetSpecifiedAttributeCount(parser()) / 2);
        count(_attributes += attributeCount, limits::xmlAttributes, "attributes");
        element.attributes.reserve(attributeCount);
        for (; *attributes; attributes += 2)
            element.attributes.push_back({attributes[0], attributes[1]});

        if (_open.size() > limits::nesting)
            refuse(fmt::format("elements are nested deeper than the limit of {}; close some", limits::nesting));
        const bool inLine = element.holdsWords() || std::ranges::any_of(_open, &XmlNode::holdsWords);
        if ((inLine || _open.back().isElement("script")) &&
            (!eventSpecsOf(element.text).empty() || element.text == "pose" || element.text == "say"))
            count(++_events, limits::events, "events");
        else if (element.text == "dimension" && _open.size() == 2)
            count(++_dimensions, limits::dimensions, "dimensions");
        else if (element.text == "impulse" && _open.size() == 2)
            count(++_impulses, limits::impulses, "impulses");
        _open.push_back(std::move(element));
        _holdsText.push_back(inLine);
    }

    void close() {
        flushText();
        XmlNode element = std::move(_open.back());
        _open.pop_back();
        _holdsText.pop_back();
        if (_take && _open.size() == 2 && !_refused && _take(_open.back(), element))
            return;
        _open.back().children.push_back(std::move(element));
    }

    /// The input from where expat has stopped.
    [[nodiscard]] std::string_view restOf(std::string_view text) const {
        return text.substr(std::clamp<XML_Index>(XML_GetCurrentByteIndex(parser()), 0, std::ssize(text)));
    }

    /// A crash or a full disk ends a take anywhere, and a power cut may leave zeros after it.
    [[nodiscard]] bool isTakeCutShort(std::string_view text) const {
        constexpr std::size_t longestLetter = 4; // bytes
        const XML_Error error = XML_GetErrorCode(parser());
        const std::string_view rest = restOf(text);
        const bool hasEnded = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
                              error == XML_ERROR_PARTIAL_CHAR ||
                              (rest.ends_with('\0') && rest.find('\0') < longestLetter);
        return _open.size() > 1 && beginsAsTake(text) && hasEnded && rest.find("</script>") == std::string_view::npos;
    }

    /// Without the element that was being written.
    XmlNode endEarly() {
        _diagnostics.warning({line()}, "the take was cut short here, and plays as far as it got");
        _open.resize(2);
        _holdsText.resize(2);
        _text.clear();
        close();
        return std::move(_open.front());
    }

    [[nodiscard]] std::string explain(std::string_view text) const {
        const XML_Error error = XML_GetErrorCode(parser());
        const XmlNode& inside = _open.back();
        const std::string unclosed = fmt::format("<{0}> from line {1} is not closed; end it with </{0}> or />",
                                                 inside.text.substr(0, 80), inside.origin.line);
        switch (error) {
        case XML_ERROR_TAG_MISMATCH:
            return "this closing tag does not match: " + unclosed;
        case XML_ERROR_NO_ELEMENTS:
            return _open.size() > 1 ? "the file ends early: " + unclosed
                                    : fmt::format("the file is empty; it should hold {} <{}>",
                                                  _rootTags.front().find_first_of("aeiou") == 0 ? "an" : "a",
                                                  fmt::join(_rootTags, "> or a <"));
        case XML_ERROR_UNCLOSED_TOKEN:
        case XML_ERROR_PARTIAL_CHAR:
            return "the file ends inside this tag or comment; finish it, or look for a whole copy of the file";
        case XML_ERROR_DUPLICATE_ATTRIBUTE:
            return "duplicate attribute; give each once";
        case XML_ERROR_UNDEFINED_ENTITY:
            return "unknown entity; write the character itself, and & as &amp;";
        case XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
            return fmt::format("something follows the end of the main element; a file holds one <{}>",
                               fmt::join(_rootTags, "> or one <"));
        case XML_ERROR_UNKNOWN_ENCODING:
            return R"(XML is read in UTF-8, UTF-16 and ISO-8859-1 only; save it as UTF-8, and declare encoding="UTF-8")";
        case XML_ERROR_INCORRECT_ENCODING:
            return R"(the file is not in the encoding that it declares; save it as UTF-8, and declare encoding="UTF-8")";
        default:
            break;
        }
        const bool beginsWithTag = text.substr(0, 4).find('<') != std::string_view::npos; // after any byte order mark
        if (_nodes == 0 && !beginsWithTag)
            return fmt::format("this is not XML; a file starts with <{}>", fmt::join(_rootTags, "> or <"));
        if (const std::string_view rest = restOf(text); !rest.empty() && !firstLetter(rest).isSound)
            return fmt::format("the byte at column {} is not in the file's encoding, which is UTF-8 unless it declares "
                               "another; type that character again, or save the file as UTF-8",
                               XML_GetCurrentColumnNumber(parser()) + 1);
        return fmt::format("broken XML at column {} ({}); put each value in straight quotes, end each tag with >, and "
                           "write & as &amp; and < as &lt;",
                           XML_GetCurrentColumnNumber(parser()) + 1, XML_ErrorString(error));
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> _parser{XML_ParserCreate(nullptr), XML_ParserFree};
    std::vector<std::string_view> _rootTags;
    Diagnostics& _diagnostics;
    int _linesSkipped;
    ChildTaker _take;
    bool _refused = false;
    std::vector<XmlNode> _open{XmlNode{.type = XmlNode::Type::Document}};
    std::vector<bool> _holdsText{false};
    std::string _text;
    NodeId _nodes = 0;
    std::size_t _attributes = 0;
    std::size_t _events = 0;
    std::size_t _dimensions = 0;
    std::size_t _impulses = 0;
};

std::optional<XmlNode> parseWithRootTags(std::vector<std::string_view> rootTags, std::string bytes,
                                         Diagnostics& diagnostics, const Progress& progress,
                                         const ChildTaker& take = {}) {
    // XML allows no space before its declaration, but pasted files have some.
    const std::string space = bytes.substr(0, bytes.find_first_not_of(" \t\r\n"));
    bytes.erase(0, space.size());
    return TreeBuilder(std::move(rootTags), diagnostics, static_cast<int>(std::ranges::count(space, '\n')), take)
        .parse(bytes, progress);
}

} // namespace

std::optional<XmlNode> parseXml(std::string bytes, Diagnostics& diagnostics, const Progress& progress,
                                const ChildTaker& take) {
    return parseWithRootTags({"character", "script"}, std::move(bytes), diagnostics, progress, take);
}

std::optional<XmlNode> parseXmlOf(std::string_view tag, std::string bytes, Diagnostics& diagnostics,
                                  const Progress& progress) {
    return parseWithRootTags({tag}, std::move(bytes), diagnostics, progress);
}

} // namespace durative
