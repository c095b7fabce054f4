#include "core/document/edit/companion_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/line_edits.h"
#include "core/document/xml/family.h"
#include "core/document/xml/field_checks.h"
#include "core/document/xml/line_markup.h"
#include "core/document/xml/line_xml.h"
#include "core/document/xml/typed_values.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {
namespace {

/// Takes the longest of the words that the text starts with, whatever its case, and the space after it.
std::string_view takeOneOf(std::string_view& text, const std::vector<std::string_view>& words) {
    std::string_view longest;
    for (const std::string_view word : words)
        if (text.starts_with(word)
                ? word.size() >= longest.size()
                : word.size() > longest.size() && asciiLower(text.substr(0, word.size())) == asciiLower(word))
            longest = word;
    text = trimmed(text.substr(longest.size()));
    return longest;
}

When takeCondition(std::string_view& text, const std::vector<std::string_view>& levels) {
    const std::string_view firstWord = text.substr(0, text.find_first_of(" <>"));
    When when{.dimension = std::string(takeOneOf(text, levels))};
    if (when.dimension.size() < std::max<std::size_t>(firstWord.size(), 1))
        throw std::runtime_error(
            fmt::format("there is no dimension or group {}{}", inQuotes(firstWord), advice(firstWord, levels)));

    takeOneOf(text, {"is "});
    when.isBelow = !takeOneOf(text, {"below", "under", "<", "<="}).empty();
    const bool hasSide = when.isBelow || !takeOneOf(text, {"above", "over", ">", ">="}).empty();

    std::string_view number = text.substr(0, text.find(' '));
    text = trimmed(text.substr(number.size()));
    if (number.ends_with(','))
        number.remove_suffix(1);
    const Field& field = *specOf(ElementType::When).field("above");
    const std::string level = fromTyped(field, number);
    if (!hasSide || !fieldProblem(field, level).empty())
        throw std::runtime_error(
            fmt::format("write a condition as in “{0} above 0.8” or “{0} below 0.2”", when.dimension));
    when.level = parseNumber(level).value_or(0);
    return when;
}

} // namespace

void setPersonalRest(TreeEdit& edit, NodeId person, const std::string& dimension,
                     const std::optional<std::string>& level) {
    const XmlNode* element = findNode(edit.root(), person);
    if (!element)
        return;
    for (const XmlNode* rest : childrenOf({element, ElementType::Person}, ElementType::PersonalRest))
        if (textOf(*rest, "dimension") == dimension)
            return level ? edit.set(*rest, "level", level) : edit.remove({rest->origin.node});
    if (level)
        addElement(edit, person, {.text = "rest", .attributes = {{"dimension", dimension}, {"level", *level}}});
}

std::string conditionsText(const std::vector<When>& whens) {
    std::string text;
    for (const When& when : whens)
        text += fmt::format("{}{} {} {}", text.empty() ? "" : " and ", when.dimension, when.isBelow ? "below" : "above",
                            formatNumber(when.level));
    return text;
}

std::vector<When> parseConditions(std::string_view text, const Character& character) {
    std::vector<std::string_view> levels = namesOf(character.dimensions);
    std::ranges::copy(namesOf(character.mind.groups), std::back_inserter(levels));
    text = trimmed(text);
    takeOneOf(text, {"when "});
    std::vector<When> whens;
    while (!text.empty() && asciiLower(text) != "otherwise") {
        whens.push_back(takeCondition(text, levels));
        takeOneOf(text, {"and "});
    }
    return whens;
}

void setConditions(TreeEdit& edit, NodeId state, const std::vector<When>& whens) {
    const XmlNode* element = findNode(edit.root(), state);
    if (!element)
        return;
    std::vector<std::pair<std::string, NodeId>> old;
    for (const XmlNode* when : childrenOf({element, ElementType::State}, ElementType::When))
        old.emplace_back(textOf(*when, "dimension"), when->origin.node);

    for (const When& when : whens) {
        NodeId id = 0;
        if (const auto same = std::ranges::find(old, when.dimension, &decltype(old)::value_type::first);
            same != old.end()) {
            id = same->second;
            old.erase(same);
        } else {
            id = addElement(edit, state, {.text = "when", .attributes = {{"dimension", when.dimension}}});
        }
        setField(edit, id, when.isBelow ? "below" : "above", formatNumber(when.level));
    }
    for (const auto& [dimension, id] : old)
        edit.remove({id});
}

std::string objectionToReply(const Character& character, std::string_view markup) {
    Diagnostics ignored;
    const std::optional<XmlNode> say = parseLineMarkup(markup, ignored);
    return say && !scriptOfLine(*say, ignored).events.empty() ? "a reply cannot hold an impulse"
                                                              : objectionToLine(character, markup);
}

void setReplyMarkup(TreeEdit& edit, NodeId reply, std::string_view markup) {
    Diagnostics ignored;
    const XmlNode* element = findNode(edit.root(), reply);
    std::optional<XmlNode> typed = parseLineMarkup(markup, ignored);
    if (!element || !typed || lineMarkup(*typed) == lineMarkup(*element))
        return;
    NodeIds own;
    for (const XmlNode& child : element->children) {
        if (child.base)
            edit.set(child, "removed", std::string(replacedMark));
        else
            own.insert(child.origin.node);
    }
    edit.remove(own);
    for (XmlNode& child : typed->children)
        edit.append(reply, std::move(child));
}

} // namespace durative
