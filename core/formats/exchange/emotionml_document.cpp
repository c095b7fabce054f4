#include "core/formats/exchange/emotionml_document.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/document/xml/field_checks.h"
#include "core/formats/exchange/emotionml_own.h"

#include <fmt/format.h>

#include <set>

namespace durative::emotionml {
namespace {

using Prefixes = std::map<std::string, std::vector<std::string>, std::less<>>;

std::string_view localPart(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

std::optional<std::string> declaredPrefix(const XmlAttribute& attribute) {
    if (attribute.name == "xmlns")
        return "";
    return attribute.name.starts_with("xmlns:") ? std::optional(std::string(localPart(attribute.name))) : std::nullopt;
}

/// Leaves EmotionML's tags bare, and gives ours the prefix "own:" and all others "other:".
void resolveNamespaces(XmlNode& element, Prefixes& prefixes) {
    for (const XmlAttribute& attribute : element.attributes)
        if (const auto prefix = declaredPrefix(attribute))
            prefixes[*prefix].push_back(attribute.value);
    const std::size_t colon = element.text.find(':');
    const std::vector<std::string>& uris = prefixes[element.text.substr(0, colon == std::string::npos ? 0 : colon)];
    const std::string_view uri = uris.empty() ? std::string_view() : trimmed(uris.back());
    element.text = (uri == namespaceUri      ? ""
                    : uri == ownNamespaceUri ? "own:"
                                             : "other:") +
                   std::string(localPart(element.text));
    for (XmlNode& child : element.children)
        if (child.type == XmlNode::Type::Element)
            resolveNamespaces(child, prefixes);
    for (const XmlAttribute& attribute : element.attributes)
        if (const auto prefix = declaredPrefix(attribute))
            prefixes[*prefix].pop_back();
}

std::string tokenOf(const XmlNode& element, std::string_view attribute) {
    return std::string(trimmed(textOf(element, attribute)));
}

const XmlNode* ownInfo(const XmlNode& element, std::string_view tag) {
    for (const XmlNode* info : element.childrenTagged("info"))
        if (const std::vector<const XmlNode*> own = info->childrenTagged(tag); !own.empty())
            return own.front();
    return nullptr;
}

/// One of EMMA's elements that hold an interpretation, or several.
bool isEmmaContainer(const XmlNode& element) {
    return element.isElement("other:interpretation") || element.isElement("other:one-of") ||
           element.isElement("other:group") || element.isElement("other:sequence");
}

/// The element's attributes without their prefixes. EMMA states times with the names that EmotionML has.
XmlNode annotationsOf(const XmlNode& element) {
    XmlNode bare{.origin = element.origin, .text = std::string(localPart(element.text))};
    for (const XmlAttribute& attribute : element.attributes)
        if (!declaredPrefix(attribute))
            bare.attributes.push_back({std::string(localPart(attribute.name)), attribute.value});
    return bare;
}

class DocumentReader {
public:
    explicit DocumentReader(Remarks& remarks) : _remarks(remarks) {}

    Document read(const XmlNode& root) {
        if (root.isElement("emotionml"))
            readRoot(root, {});
        else
            readHost(root, {});
        if (_document.emotions.empty() && !root.isElement("emotionml"))
            _remarks.error(root.origin,
                           fmt::format("the file holds {}, and no EmotionML emotion; give a <script>, an <emotionml> "
                                       "or a CSV file",
                                       inQuotes(localPart(root.text))));
        return std::move(_document);
    }

private:
    /// By descriptor tag. Null is a vocabulary in another file, which is never fetched.
    using Sets = std::map<std::string_view, const Vocabulary*>;

    /// What the elements around an emotion say of it.
    struct Host {
        std::string id;
        Timing timing;
    };

    void refuse(const XmlNode& element, std::string_view attribute, std::string_view mend) {
        _remarks.error(element.origin, element.attribute(attribute)
                                           ? fmt::format("{} of <{}> cannot be {}; give {}", attribute, element.text,
                                                         inQuotes(textOf(element, attribute)), mend)
                                           : fmt::format("<{}> has no {}; give {}", element.text, attribute, mend));
    }

    void checkInfo(const XmlNode& info, const XmlNode& parent) {
        readId(info);
        if (!_informed.insert(&parent).second)
            _remarks.warning(info.origin, fmt::format("<{}> should have one <info> at most", parent.text));
        for (const XmlNode& child : info.children)
            if (child.type == XmlNode::Type::Element && child.text.find(':') == std::string::npos)
                _remarks.error(
                    child.origin,
                    fmt::format("{} inside <info> describes nothing; move it out, or give it another namespace",
                                inQuotes(child.text)));
    }

    void passOver(const XmlNode& child, const XmlNode& parent) {
        if (child.type != XmlNode::Type::Element)
            return;
        if (child.text == "info")
            checkInfo(child, parent);
        else if (child.text.find(':') == std::string::npos)
            _remarks.error(child.origin, fmt::format("EmotionML has no {} inside <{}>; mend its name or its place",
                                                     inQuotes(child.text), parent.text));
        else
            _remarks.warning(child.origin, fmt::format("{} is not in EmotionML's namespace, and is left out",
                                                       inQuotes(localPart(child.text))));
    }

    void checkAttributes(const XmlNode& element, std::string_view knownList) {
        const std::vector<std::string_view> known = listItems(knownList);
        for (const XmlAttribute& attribute : element.attributes)
            if (!isForeignName(attribute.name) && std::ranges::count(known, attribute.name) == 0)
                _remarks.warning(element.origin,
                                 fmt::format("unknown attribute {} of <{}> is left out{}", inQuotes(attribute.name),
                                             element.text, advice(attribute.name, known)));
    }

    void checkVersion(const XmlNode& element) {
        if (element.attribute("version") && parseNumber(textOf(element, "version")) != 1.0)
            refuse(element, "version", "1.0, the only version of EmotionML");
    }

    std::string readId(const XmlNode& element) {
        std::string id = tokenOf(element, "id");
        if (!id.empty() && !_ids.insert(id).second)
            refuse(element, "id", "one that no other element has");
        if (id.find_first_of(": #") != std::string::npos)
            _remarks.warning(element.origin, fmt::format("the id {} is not an XML name", inQuotes(id)));
        return id;
    }

    std::string readUri(const XmlNode& element, std::string_view attribute) {
        std::string uri = tokenOf(element, attribute);
        if (uri.empty() || std::ranges::count(uri, '#') > 1)
            refuse(element, attribute, "a URI, with one # at most");
        return uri;
    }

    std::optional<double> readScale(const XmlNode& element, std::string_view attribute) {
        if (!element.attribute(attribute))
            return std::nullopt;
        const std::optional<double> value = parseNumber(textOf(element, attribute));
        if (!value || *value < 0 || *value > 1)
            refuse(element, attribute, "a number from 0 to 1, with a decimal point");
        return value.value_or(0);
    }

    std::optional<double> readMilliseconds(const XmlNode& element, std::string_view attribute, bool isSigned = false) {
        constexpr double mostExact = 9e15;
        if (!element.attribute(attribute))
            return std::nullopt;
        const std::optional<double> value = parseNumber(textOf(element, attribute));
        if (value && *value == std::round(*value) && std::abs(*value) <= mostExact && (isSigned || *value >= 0))
            return value;
        refuse(element, attribute, isSigned ? "whole milliseconds" : "whole milliseconds, 0 or more");
        return std::nullopt;
    }

    void readRun(const XmlNode& run) {
        _document.scriptName = textOf(run, "script");
        const double duration = parseNumber(textOf(run, "duration")).value_or(-1);
        if (duration >= 0 && duration <= limits::magnitude)
            _document.duration = toMicros(duration);
        for (const XmlNode* mind : run.childrenTagged("own:mind")) {
            _document.isGivenInPart = mind->isTrue("in-part");
            std::vector<Event>& given = _document.given.emplace();
            for (const XmlNode& event : mind->children)
                if (event.type == XmlNode::Type::Element)
                    given.push_back(readGiven(event, _remarks));
        }
    }

    void readRoot(const XmlNode& root, const Host& host) {
        checkAttributes(root, "version category-set dimension-set appraisal-set action-tendency-set");
        checkVersion(root);
        if (!root.attribute("version"))
            _remarks.warning(root.origin, "<emotionml> has no version, and is read as 1.0");
        if (const XmlNode* run = ownInfo(root, "own:run"))
            readRun(*run);
        for (const XmlNode* vocabulary : root.childrenTagged("vocabulary"))
            readVocabulary(*vocabulary);
        const Sets sets = readSets(root, {});
        for (const XmlNode& child : root.children) {
            if (child.isElement("emotion"))
                readEmotion(child, sets, host);
            else if (!child.isElement("vocabulary"))
                passOver(child, root);
        }
    }

    struct Alternative {
        const XmlNode* element = nullptr;
        double confidence = 0;
    };

    /// The most confident in an EMMA `one-of`, and of equals the first, since they are listed best first.
    Alternative bestOf(const XmlNode& oneOf) {
        Alternative best;
        for (const XmlNode& child : oneOf.children) {
            if (!isEmmaContainer(child))
                continue;
            const double confidence = readScale(annotationsOf(child), "confidence")
                                          .value_or(child.isElement("other:one-of") ? bestOf(child).confidence : 0);
            if (!best.element || confidence > best.confidence)
                best = {&child, confidence};
        }
        return best;
    }

    void readHost(const XmlNode& element, Host host) {
        if (element.isElement("emotionml"))
            return readRoot(element, host);
        if (element.isElement("emotion"))
            return readEmotion(element, {}, host);
        if (element.isElement("other:derivation"))
            return _remarks.warning(element.origin,
                                    "the derivation is left out, since it holds earlier stages of the result");
        if (isEmmaContainer(element)) {
            host.id = tokenOf(element, "id");
            if (const Timing timing = readTiming(annotationsOf(element)); timing.isPlaced())
                host.timing = timing;
        }
        const XmlNode* chosen = element.isElement("other:one-of") ? bestOf(element).element : nullptr;
        for (const XmlNode& child : element.children) {
            if (chosen && chosen != &child && isEmmaContainer(child))
                _remarks.warning(child.origin, "this alternative is left out, since only the best of a one-of holds");
            else
                readHost(child, host);
        }
    }

    void readVocabulary(const XmlNode& element) {
        Vocabulary vocabulary{.type = tokenOf(element, "type")};
        if (std::ranges::count(descriptorTags, vocabulary.type) == 0)
            refuse(element, "type", "category, dimension, appraisal or action-tendency");
        for (const XmlNode& item : element.children) {
            if (!item.isElement("item")) {
                passOver(item, element);
                continue;
            }
            std::optional<Original> original;
            if (const XmlNode* own = ownInfo(item, "own:item"))
                original = {textOf(*own, "name"), parseNumber(textOf(*own, "min")).value_or(0),
                            parseNumber(textOf(*own, "max")).value_or(1)};
            const std::string name = tokenOf(item, "name");
            if (name.empty() || !vocabulary.items.emplace(name, original).second)
                refuse(item, "name", "one that no other item of the vocabulary has");
        }
        if (vocabulary.items.empty())
            _remarks.error(element.origin, "<vocabulary> has no <item> in EmotionML's namespace; add one");
        const std::string id = readId(element);
        if (id.empty())
            refuse(element, "id", "one, so that emotions can refer to it");
        _vocabularies.emplace('#' + id, std::move(vocabulary));
    }

    Sets readSets(const XmlNode& element, Sets sets) {
        for (const std::string_view tag : descriptorTags) {
            const std::string attribute = std::string(tag) + "-set";
            if (!element.attribute(attribute))
                continue;
            const std::string uri = readUri(element, attribute);
            const auto local = _vocabularies.find(uri);
            const Vocabulary* vocabulary = local == _vocabularies.end() ? standardVocabulary(uri) : &local->second;
            if (vocabulary && vocabulary->type != tag)
                refuse(element, attribute,
                       fmt::format("a vocabulary of type {}, not {}", tag, inQuotes(vocabulary->type)));
            if (!vocabulary && uri.starts_with('#'))
                _remarks.warning(
                    element.origin,
                    fmt::format("the file has no vocabulary {}; names are taken as they are", inQuotes(uri)));
            sets[tag] = vocabulary;
        }
        return sets;
    }

    std::optional<Clip> readClip(const XmlNode& element, std::string_view uri) {
        const TimeFragment fragment = timeFragmentOf(uri);
        if (fragment.isStated && !fragment.clip)
            _remarks.warning(element.origin,
                             fmt::format("the time in {} is left out; write it as #t=START or #t=START,END, in seconds",
                                         inQuotes(uri)));
        return fragment.clip;
    }

    Timing readTiming(const XmlNode& element) {
        const std::string anchor = tokenOf(element, "time-ref-anchor-point");
        if (!anchor.empty() && anchor != "start" && anchor != "end")
            refuse(element, "time-ref-anchor-point", "start or end");
        Timing timing{.start = readMilliseconds(element, "start"),
                      .end = readMilliseconds(element, "end"),
                      .duration = readMilliseconds(element, "duration"),
                      .anchorUri = element.attribute("time-ref-uri") ? readUri(element, "time-ref-uri") : "",
                      .fromAnchorEnd = anchor == "end",
                      .offset = readMilliseconds(element, "offset-to-start", true)};
        timing.anchorClip = readClip(element, timing.anchorUri);
        if (timing.start && timing.end && *timing.end < *timing.start)
            refuse(element, "end", "a time that is not before its start");
        return timing;
    }

    void readReference(const XmlNode& element, Emotion& emotion) {
        const std::string uri = readUri(element, "uri");
        const std::string role = element.attribute("role") ? tokenOf(element, "role") : "expressedBy";
        if (role == "triggeredBy")
            emotion.common.cause = uri;
        else if (role == "targetedAt")
            emotion.common.target = uri;
        else if (role == "experiencedBy")
            _remarks.warning(element.origin,
                             fmt::format("the emotion of {} is played by the character", inQuotes(uri)));
        else if (role != "expressedBy")
            refuse(element, "role", "expressedBy, experiencedBy, triggeredBy or targetedAt");
        else if (!emotion.timing.inMedia)
            emotion.timing.inMedia = readClip(element, uri);
    }

    void readTrace(const XmlNode& element, Descriptor& descriptor) {
        const std::string frequency = tokenOf(element, "freq");
        if (frequency.ends_with("Hz"))
            descriptor.rateHz = parseNumber(frequency.substr(0, frequency.size() - 2)).value_or(0);
        if (descriptor.rateHz <= 0)
            refuse(element, "freq", "a rate above 0, such as '10 Hz'");
        if (descriptor.value || !descriptor.samples.empty())
            _remarks.error(element.origin,
                           fmt::format("{} has a trace and another value; keep one", inQuotes(descriptor.name)));
        const std::string samples = textOf(element, "samples");
        for (const std::string_view sample : listItems(samples)) {
            descriptor.samples.push_back(parseNumber(sample).value_or(-1));
            if (descriptor.samples.back() < 0 || descriptor.samples.back() > 1)
                return _remarks.error(
                    element.origin, fmt::format("a sample cannot be {}; give numbers from 0 to 1, with spaces between",
                                                inQuotes(sample)));
        }
        if (descriptor.samples.empty())
            refuse(element, "samples", "numbers from 0 to 1, with spaces between");
    }

    Descriptor readDescriptor(const XmlNode& element, const Sets& sets) {
        checkAttributes(element, "name value confidence");
        Descriptor descriptor{.tag = element.text,
                              .name = tokenOf(element, "name"),
                              .value = readScale(element, "value"),
                              .origin = element.origin};
        if (readScale(element, "confidence"))
            _remarks.warning(element.origin, "confidence is left out, since an impulse has none");
        for (const XmlNode& child : element.children) {
            if (child.isElement("trace"))
                readTrace(child, descriptor);
            else
                passOver(child, element);
        }
        if (descriptor.tag == "dimension" && !descriptor.value && descriptor.samples.empty())
            refuse(element, "value", "one from 0 to 1, or a <trace>");

        const auto set = sets.find(element.text);
        if (descriptor.name.empty()) {
            refuse(element, "name", "an item of its vocabulary");
        } else if (set == sets.end()) {
            _remarks.warning(element.origin,
                             fmt::format("no {}-set names a vocabulary; names are taken as they are", element.text));
        } else if (const Vocabulary* vocabulary = set->second) {
            if (const auto item = vocabulary->items.find(descriptor.name); item != vocabulary->items.end())
                descriptor.original = item->second;
            else
                _remarks.warning(element.origin, fmt::format("{} is not in its vocabulary, and is taken as it is",
                                                             inQuotes(descriptor.name)));
        }
        return descriptor;
    }

    void readEmotion(const XmlNode& element, const Sets& inherited, const Host& host) {
        checkAttributes(element, "version category-set dimension-set appraisal-set action-tendency-set id start end "
                                 "duration time-ref-uri time-ref-anchor-point offset-to-start expressed-through");
        checkVersion(element);
        const Sets sets = readSets(element, inherited);
        Emotion emotion{.id = readId(element),
                        .timing = readTiming(element),
                        .common = {.origin = element.origin},
                        .isResult = ownInfo(element, "own:levels") != nullptr};
        if (const XmlNode* own = ownInfo(element, "own:event"))
            readDetails(*own, emotion.common);
        if (emotion.id.empty())
            emotion.id = host.id;
        if (!emotion.timing.isPlaced() && host.timing.isPlaced())
            emotion.timing = host.timing;
        std::set<std::pair<std::string, std::string>> described;
        for (const XmlNode& child : element.children) {
            if (child.type == XmlNode::Type::Text) {
                for (const std::string_view word : listItems(child.text))
                    emotion.common.label.append(emotion.common.label.empty() ? "" : " ").append(word);
            } else if (child.isElement("reference")) {
                readReference(child, emotion);
            } else if (child.type == XmlNode::Type::Element && std::ranges::count(descriptorTags, child.text) > 0) {
                emotion.descriptors.push_back(readDescriptor(child, sets));
                if (!described.emplace(child.text, emotion.descriptors.back().name).second)
                    refuse(child, "name", "each name once in an emotion");
            } else {
                passOver(child, element);
            }
        }
        if (emotion.descriptors.empty())
            _remarks.error(
                element.origin,
                "<emotion> describes nothing; add a <category>, <dimension>, <appraisal> or <action-tendency>");
        _document.emotions.push_back(std::move(emotion));
    }

    Remarks& _remarks;
    Document _document;
    /// By the URI that refers to each, such as "#moods".
    std::map<std::string, Vocabulary> _vocabularies;
    std::set<std::string> _ids;
    /// The elements in which an <info> has been met.
    std::set<const XmlNode*> _informed;
};

} // namespace

Document readDocument(XmlNode tree, Remarks& remarks) {
    XmlNode& root = rootElement(tree);
    if ((root.text == "emotionml" || root.text == "emotion") && !root.attribute("xmlns")) {
        remarks.warning(root.origin, fmt::format("<{}> has no namespace, and is read as EmotionML", root.text));
        root.setAttribute("xmlns", std::string(namespaceUri));
    }
    Prefixes prefixes;
    resolveNamespaces(root, prefixes);
    if (root.text == "other:emotionml" || root.text == "other:emotion") {
        remarks.error(root.origin, fmt::format("<{}> is in another namespace than EmotionML 1.0's; give it {}",
                                               localPart(root.text), namespaceUri));
        return {};
    }
    return DocumentReader(remarks).read(root);
}

} // namespace durative::emotionml
