#include "core/document/xml/line_xml.h"

#include "core/base/hashes.h"
#include "core/base/output_guard.h"
#include "core/base/paths.h"
#include "core/base/utf8.h"
#include "core/model/events.h"
#include "core/model/line_times.h"
#include "core/model/words.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// The text of a line, and where in it each tag stands, in bytes.
struct LineContent {
    struct Marked {
        SignalSpan span;
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    struct Placed {
        Event event;
        std::size_t place = 0;
    };

    std::string text;
    std::vector<Marked> marked;
    std::vector<Placed> impulses;

    /// An unknown element is ignored, but its words are not.
    void addWords(const XmlNode& node) {
        if (node.isRemoved())
            return;
        for (const XmlNode& child : node.children)
            addWords(child);
        if (node.type != XmlNode::Type::Text)
            return;
        for (const char letter : node.text) {
            if (static_cast<unsigned char>(letter) > ' ')
                text += letter;
            else if (!text.empty() && !text.ends_with(' '))
                text += ' ';
        }
    }

    void addChildren(const ElementReader& in) {
        in.forEachChild([this](const ElementReader& child) { addTag(child); },
                        [this](const XmlNode& other) { addWords(other); });
    }

    void addTag(const ElementReader& in) {
        const std::optional<SignalFunction> function = functionOf(in.type());
        if (!function) {
            impulses.push_back({readEvent(in), text.size()});
            impulses.back().event.at = toMicros(in.number("offset"));
            return;
        }
        const std::size_t index = marked.size();
        marked.push_back(
            {{.function = *function, .intensity = in.number("intensity"), .origin = in.origin()}, text.size()});
        addChildren(in);
        marked[index].end = text.size();
    }
};

void findRecording(const ElementReader& in, Line& line, bool fits) {
    const std::filesystem::path file = pathFromUtf8(in.dialect().folder) / pathFromUtf8(line.audio);
    line.recording = utf8Of(file);
    noteInput(file);
    if (std::error_code absent; !std::filesystem::is_regular_file(file, absent))
        in.warning(fmt::format("the recording {} is missing; its path is relative to this file", inQuotes(line.audio)));
    else if (!fits || (in.has("aligned") && in.text("aligned") != recordingMark(line, file)))
        in.warning(fmt::format("the words or the recording {} have changed since they were aligned; align them again",
                               inQuotes(line.audio)));
}

void readTimes(const ElementReader& in, Line& line) {
    const std::optional<std::vector<Word>> times = parseWordTimes(in.text("times"));
    const std::optional<Lips> lips = parseLips(in.text("lips"));
    if (!times)
        return in.error(
            fmt::format(R"(times needs a start and a stop for each word, rising to {} s at the most, as in )"
                        R"("0.1 0.4, 0.4 0.9"; mend it, or remove it)",
                        toSeconds(longestRecording)));
    if (!lips)
        return in.error(
            R"(lips needs visemes with rising times, as in "PP 0.1 aa 0.2 sil 0.4"; mend it, or remove it)");
    const bool fits = line.words.empty() || line.words.size() == times->size();
    line.words = withTimes(std::move(line.words), *times);
    line.lips = *lips;
    if (!line.audio.empty())
        findRecording(in, line, fits);
    else if (!fits)
        in.warning(fmt::format("the line has {} words and times for {}, so they are spread over the same span",
                               line.words.size(), times->size()));
}

} // namespace

Event readEvent(const ElementReader& in) {
    const ElementSpec& element = specOf(in.type());
    const std::span<const EventSpec> kinds = eventSpecsOf(element.tag);
    const EventSpec* chosen = chosenAmong(kinds, [&in](std::string_view name) { return in.has(name); });
    if (!chosen)
        in.error(fmt::format(R"(<{}> in a script needs exactly one of {}="..." and {}="...")", element.tag,
                             kinds.front().value.name, kinds.back().value.name));
    const EventSpec& spec = chosen ? *chosen : kinds.front();
    Event event{
        .kind = spec.kind, .at = in.time("at").value_or(0), .name = in.text(spec.name.name), .origin = in.origin()};
    if (!spec.value.name.empty())
        event.value = in.number(spec.value.name);
    for (const Field& detail : spec.details) {
        if (const auto* text = std::get_if<std::string Event::*>(&detail.eventMember))
            event.** text = in.text(detail.name);
        else if (const std::optional<double> number = in.optionalNumber(detail.name))
            setNumber(event, detail, *number);
    }
    return event;
}

void readLine(const ElementReader& in, const std::string& language, Script& script) {
    LineContent content;
    content.addChildren(in);
    Line line{.at = toMicros(in.number("at")),
              .text = std::move(content.text),
              .language = in.has("lang") ? in.text("lang") : language,
              .rate = in.number("rate"),
              .origin = in.origin(),
              .id = in.text("id"),
              .audio = in.text("audio")};
    if (in.type() == ElementType::Say) {
        line.state = in.text("state");
        line.unless = in.text("unless");
        line.target = in.text("target");
    }
    if (line.text.ends_with(' '))
        line.text.pop_back();
    if (const auto count = letterCount(line.text); count > limits::lineLetters) {
        in.error(fmt::format("a line of {} characters passes the limit of {}; split it into several", count,
                             limits::lineLetters));
        line.text.clear();
    }
    if (line.language.empty())
        line.language = likelyLanguage(line.text);
    line.words = timedWords(line.text, line.rate);
    if (!in.text("times").empty())
        readTimes(in, line);

    for (auto& [span, begin, end] : content.marked) {
        span.start = span.stop = timeOfPlace(line.words, begin);
        const auto after = std::ranges::lower_bound(line.words, end, {}, &Word::begin);
        if (after != line.words.begin())
            span.stop = std::max(span.start, (after - 1)->stop);
        line.spans.push_back(span);
    }
    for (auto& [event, place] : content.impulses) {
        event.line = line.origin.node;
        event.wordAt = line.at + timeOfPlace(line.words, place);
        event.at = std::max<Micros>(0, event.wordAt + event.at);
        script.events.push_back(std::move(event));
    }
    script.lines.push_back(std::move(line));
}

Script scriptOfLine(const XmlNode& say, Diagnostics& diagnostics) {
    Script script;
    readLine(ElementReader(say, say.isElement("reply") ? ElementType::Reply : ElementType::Say, diagnostics), {},
             script);
    return script;
}

std::string recordingMark(const Line& line, const std::filesystem::path& file) {
    std::error_code absent;
    std::string both = std::to_string(std::filesystem::file_size(file, absent));
    for (const Word& word : line.words)
        if (word.end > word.begin)
            both += ' ' + asciiLower(line.text.substr(word.begin, word.end - word.begin));
    return fmt::format("{:08x}", hashOfBytes(both) >> 32U);
}

} // namespace durative
