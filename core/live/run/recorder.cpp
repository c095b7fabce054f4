#include "core/live/run/recorder.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"
#include "core/engine/text/appraisal.h"
#include "core/model/fields.h"
#include <cstring>
#include <fmt/format.h>
#include <fstream>
#include <map>
#include <utility>

namespace durative {
namespace {

constexpr std::string_view closingTag = "</script>\n";

/// Adds the line's text from `place` up to `end`, with the spans from `span` on that end by `stop`.
void addMarkedWords(XmlNode& parent, const Line& line, std::size_t& place, std::size_t end, std::size_t& span,
                    Micros stop) {
    const auto addText = [&](std::size_t until) {
        if (until > place)
            parent.children.push_back({.type = XmlNode::Type::Text,
                                       .gap = XmlNode::Gap::None,
                                       .text = line.text.substr(place, until - place)});
        place = std::max(place, until);
    };
    while (span < line.spans.size() && line.spans[span].stop <= stop &&
           (line.spans[span].start < stop || parent.isElement("say"))) {
        const SignalSpan& marked = line.spans[span++];
        const auto first = std::ranges::lower_bound(line.words, marked.start, {}, &Word::start);
        const auto after = std::ranges::upper_bound(line.words, marked.stop, {}, &Word::stop);
        addText(first == line.words.end() ? end : first->begin);
        XmlNode tag{.gap = XmlNode::Gap::None, .text = std::string(nameOf(marked.function))};
        if (marked.intensity != 1)
            tag.setAttribute("intensity", formatNumber(marked.intensity));
        if (after > first)
            addMarkedWords(tag, line, place, (after - 1)->end, span, marked.stop);
        parent.children.push_back(std::move(tag));
    }
    addText(end);
}

/// Without its impulses, which a take holds as plain events.
XmlNode elementOf(const Line& line) {
    XmlNode say{.text = "say", .attributes = {{"at", formatTime(line.at)}, {"lang", line.language}}};
    if (line.rate != 1)
        say.setAttribute("rate", formatNumber(line.rate));
    for (const auto& [name, text] :
         {std::pair{"id", &line.id}, {"state", &line.state}, {"unless", &line.unless}, {"target", &line.target}})
        if (!text->empty())
            say.setAttribute(name, *text);
    std::size_t place = 0;
    std::size_t span = 0;
    addMarkedWords(say, line, place, line.text.size(), span, never);
    return say;
}

std::string indented(const XmlNode& element) {
    std::string text = writeXml(element);
    for (std::size_t start = 0; start < text.size(); start = std::min(text.find('\n', start), text.size()) + 1)
        text.insert(start, "  ");
    return text.ends_with('\n') ? text : text + '\n';
}

} // namespace

void dropWords(std::vector<Event>& events, const Character& character) {
    for (Event& event : events) {
        if (event.kind != EventKind::Hear)
            continue;
        const Appraisal appraisal = appraise(event.name, character.mind.text, character.impulses);
        event = {.at = event.at,
                 .name = appraisal.impulse,
                 .value = appraisal.intensity,
                 .cause = event.cause.empty() ? typedLineCause : event.cause,
                 .target = event.target};
    }
    std::erase_if(events, [](const Event& event) { return event.kind == EventKind::Impulse && event.name.empty(); });
}

std::vector<XmlNode> elementsOf(const Script& taken) {
    std::multimap<Micros, XmlNode> timed;
    for (const Line& line : taken.lines)
        timed.emplace(line.at, elementOf(line));
    for (const HeldPose& pose : taken.poses)
        timed.emplace(pose.at, toXml(pose));
    for (const Event& event : taken.events)
        timed.emplace(event.at, toXml(event));
    for (const Mark& mark : taken.marks)
        timed.emplace(mark.at, XmlNode{.text = "mark", .attributes = {{"at", formatTime(mark.at)}}});
    std::vector<XmlNode> elements;
    elements.reserve(timed.size());
    for (auto& [at, element] : timed)
        elements.push_back(std::move(element));
    return elements;
}

std::filesystem::path freeTakePath(const std::filesystem::path& wanted) {
    if (const std::string_view kind = kindOfFile(wanted); kind != takeKind && kind != scriptKind)
        return wanted;
    for (int number = 2;; ++number) {
        std::filesystem::path path = wanted.parent_path() / wanted.stem();
        path += fmt::format("-{}", number);
        path += wanted.extension();
        if (!std::filesystem::exists(path))
            return path;
    }
}

Recorder::Recorder(std::filesystem::path path, const Preset* preset, std::size_t eventsAFile)
    : _firstPath(path), _path(std::move(path)), _eventsAFile(eventsAFile) {
    begin(preset ? std::span(preset->sets) : std::span<const Event>());
}

void Recorder::catchUp(const LiveRun& run) {
    const Take& take = run.take();
    const Take::Place until = take.placeAfter(run.now());
    try {
        Script added{.marks = {take.marks().begin() + static_cast<std::ptrdiff_t>(_marks), take.marks().end()}};
        take.addTo(added, run.character(), _written, until);
        if (!_keepsWords)
            dropWords(added.events, run.character());
        std::string text;
        for (const XmlNode& element : elementsOf(added))
            text += indented(element);
        append(text);
    } catch (const FileError& error) {
        _problem = error.what();
        return;
    }
    _problem.clear();
    _written = until;
    _marks = take.marks().size();
    const bool isOtherCharacter =
        std::exchange(_characterChanges, run.characterChanges()).value_or(run.characterChanges()) !=
        run.characterChanges();
    if (!isOtherCharacter && _written.count() - _before < _eventsAFile)
        return;
    std::vector<Event> sets = setsOf(run.state(), true);
    for (Event& set : sets)
        set.cause = "the take before this one";
    _before = _written.count();
    _path = freeTakePath(_firstPath);
    begin(sets);
}

void Recorder::begin(std::span<const Event> sets) {
    _head = std::string(takeHead) + '\n';
    for (const Event& set : sets)
        _head += indented(toXml(set));
}

/// One write replaces the closing tag, so that a crash leaves a whole file.
void Recorder::append(const std::string& elements) {
    if (!_head.empty()) {
        saveFile(_path, _head + elements + std::string(closingTag));
        _end = std::exchange(_head, {}).size() + elements.size();
        return;
    }
    const auto writeAtEnd = [this](std::string_view text) {
        std::fstream file(_path, std::ios::binary | std::ios::in | std::ios::out);
        return !file.seekp(static_cast<std::streamoff>(_end)).write(text.data(), std::ssize(text)).flush().fail();
    };
    if (elements.empty() || writeAtEnd(elements + std::string(closingTag))) {
        _end += elements.size();
        return;
    }
    const std::string cause = std::generic_category().message(errno);
    std::error_code ignored;
    std::filesystem::resize_file(_path, _end + closingTag.size(), ignored);
    writeAtEnd(closingTag);
    throw FileError(fmt::format("{}: cannot write the recording: {}", utf8Of(_path), cause));
}

} // namespace durative
