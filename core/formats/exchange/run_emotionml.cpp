#include "core/formats/exchange/run_emotionml.h"

#include "core/base/numbers.h"
#include "core/base/utf8.h"
#include "core/document/xml/xml.h"
#include "core/engine/run.h"
#include "core/engine/sim/sample_time.h"
#include "core/formats/exchange/emotionml_own.h"
#include "core/formats/exchange/emotionml_vocabulary.h"
#include "core/formats/exchange/names.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <set>
#include <utility>

namespace durative {
namespace {

constexpr Micros microsPerMillisecond = 1000;
/// A long run is cut into several emotions, since libxml2 gives up on a file of much longer attributes.
constexpr std::int64_t samplesAnEmotion = 7200;

/// The shortest that reads back exactly. A trace's `freq` may have no exponent.
std::string plainDecimal(double value) {
    std::array<char, 400> buffer{};
    return {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::fixed).ptr};
}

double shareOfRange(const Network::Node& dimension, double level) {
    return std::clamp((level - dimension.min) / (dimension.max - dimension.min), 0.0, 1.0);
}

/// The name with '_' for what an XML name token cannot hold, such as a space. The parser knows which letters it can.
std::string nameToken(std::string_view name) {
    std::string token;
    while (!name.empty()) {
        const std::string_view letter = name.substr(0, firstLetter(name).size);
        if (Diagnostics refusal; parseXml(fmt::format("<a{}a/>", letter), refusal))
            token += letter;
        else if (!token.ends_with('_'))
            token += '_';
        name.remove_prefix(letter.size());
    }
    return token;
}

/// Distinct names that an `<item>` may have. One that can stay as it is does.
std::vector<std::string> itemNames(const std::vector<std::string_view>& names) {
    std::vector<std::string> tokens;
    std::set<std::string> taken(names.begin(), names.end());
    for (const std::string_view name : names) {
        std::string token = nameToken(name);
        if (token != name)
            while (!taken.insert(token).second)
                token += std::to_string(tokens.size() + 1);
        tokens.push_back(std::move(token));
    }
    return tokens;
}

/// The event of a trigger that a preset made.
Event presetSet(const Character& character, const Trigger& trigger) {
    return {.kind = EventKind::Set,
            .name = character.dimensions[trigger.index].name,
            .value = trigger.value,
            .target = trigger.source ? trigger.source->target : ""};
}

/// What the run's mind was given. Its emotions would not give the run again, since the mind would add its own to them.
XmlNode mindXml(const Run& run, const Script& written, const Progress& progress) {
    Script given;
    for (const Trigger& trigger : run.triggers)
        if (trigger.event == Trigger::notScripted)
            given.events.push_back(presetSet(*run.character, trigger));
    std::ranges::copy_if(written.events, std::back_inserter(given.events),
                         [&run](const Event& event) { return event.at <= run.duration; });
    XmlNode element{.text = "durative:mind"};
    for (Event& event : given.events) {
        event.line = 0;
        element.children.push_back(emotionml::givenXml(event));
    }
    const Run again = play({.character = run.character, .script = borrowed(given), .duration = run.duration}, progress);
    const auto effect = [](const Trigger& trigger) {
        return std::tuple(trigger.at, trigger.kind, trigger.index, trigger.value);
    };
    if (!std::ranges::equal(again.triggers, run.triggers, {}, effect, effect))
        element.setAttribute("in-part", "true");
    return element;
}

std::vector<std::string> allNames(const LevelNames& names) {
    std::vector<std::string> all;
    while (all.size() < names.size())
        all.push_back(names.nameOf(all.size()));
    return all;
}

XmlNode infoWith(XmlNode content) {
    return {.text = "info", .children = {std::move(content)}};
}

XmlNode emotionAt(Micros time) {
    return {.text = "emotion",
            .attributes = {{"time-ref-uri", "#run"}, {"offset-to-start", std::to_string(time / microsPerMillisecond)}}};
}

class EmotionMlWriter {
public:
    /// `details` go into the element that describes the run.
    EmotionMlWriter(const Run& run, const TextSink& sink, std::vector<XmlNode> details = {})
        : _character(*run.character), _sink(sink), _names(run.names()),
          _levelItems(itemNames({_levelNames.begin(), _levelNames.end()})),
          _impulseItems(itemNames(namesOf(_character.impulses))) {
        _sink(fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                          "<emotionml version=\"1.0\" xmlns=\"{}\" xmlns:durative=\"{}\">\n",
                          emotionml::namespaceUri, emotionml::ownNamespaceUri));
        XmlNode info = infoWith({.text = "durative:run",
                                 .attributes = {{"character", _character.name},
                                                {"script", run.lived->name},
                                                {"duration", formatTime(run.duration)}},
                                 .children = std::move(details)});
        info.setAttribute("id", "run");
        write(info);
    }

    void writeLevelVocabularies() const {
        std::vector<XmlNode> impulses;
        for (const Impulse& impulse : _character.impulses)
            impulses.push_back(infoWith({.text = "durative:item", .attributes = {{"name", impulse.name}}}));
        writeVocabulary("category", "impulses", _impulseItems, impulses);
        std::vector<XmlNode> dimensions;
        for (LevelId level = 0; level < _names.size(); ++level)
            dimensions.push_back(infoWith({.text = "durative:item",
                                           .attributes = {{"name", _levelNames[level]},
                                                          {"min", formatNumber(_names.network->nodeOf(level).min)},
                                                          {"max", formatNumber(_names.network->nodeOf(level).max)}}}));
        writeVocabulary("dimension", "dimensions", _levelItems, dimensions);
    }

    void writeActivationVocabulary() const { writeVocabulary("category", "activations", _levelItems, {}); }

    /// `event` is what the trigger was scheduled from.
    void writeTrigger(const Trigger& trigger, const Event& event) const {
        if (trigger.kind == EventKind::Release)
            return; // the vocabulary has no word for it, so it is only among what was given
        XmlNode emotion = emotionWith(event);
        if (trigger.kind == EventKind::Set) {
            describe(emotion, "dimension", "#dimensions", _levelItems[trigger.index],
                     shareOfRange(_names.network->dimensions[trigger.index], trigger.value));
        } else {
            // The standard name serves only where it leads back to this impulse.
            const std::string& name = _character.impulses[trigger.index].name;
            if (const std::string_view standard = big6Name(name);
                !standard.empty() && impulseForEmotion(standard, _impulses) == name)
                describe(emotion, "category", _big6, standard, trigger.value);
            else
                describe(emotion, "category", "#impulses", _impulseItems[trigger.index], trigger.value);
        }
        write(emotion);
    }

    void writeActivation(const Activation& activation) const {
        const Dimension& dimension = _character.dimensions[activation.dimension];
        XmlNode emotion = emotionWith({.at = activation.at, .label = _names.nameOf(activation)});
        const std::string_view standard = big6Name(dimension.expression);
        describe(emotion, "category", standard.empty() ? "#activations" : _big6,
                 standard.empty() ? _levelItems[_names.network->levelOf(activation.dimension, activation.target)]
                                  : standard,
                 shareOfRange(_names.network->dimensions[activation.dimension], activation.strength));
        write(emotion);
    }

    /// Takes each column's samples, and leaves them empty.
    void writeTraces(Micros from, Micros to, double rateHz, std::vector<std::string>& samples) const {
        XmlNode emotion = emotionAt(from);
        emotion.setAttribute("duration", std::to_string((to - from) / microsPerMillisecond));
        emotion.setAttribute("dimension-set", "#dimensions");
        emotion.children.push_back(infoWith({.text = "durative:levels"}));
        const std::vector<LevelId> columns = _names.columns();
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const XmlNode trace{
                .text = "trace",
                .attributes = {{"freq", plainDecimal(rateHz) + " Hz"}, {"samples", std::exchange(samples[i], {})}}};
            emotion.children.push_back(
                {.text = "dimension", .attributes = {{"name", _levelItems[columns[i]]}}, .children = {trace}});
        }
        write(emotion);
    }

    void finish() const { _sink("</emotionml>\n"); }

private:
    void write(const XmlNode& element) const { _sink(writeXml(element)); }

    void writeVocabulary(const char* type, const char* id, const std::vector<std::string>& items,
                         const std::vector<XmlNode>& infos) const {
        XmlNode vocabulary{.text = "vocabulary", .attributes = {{"type", type}, {"id", id}}};
        for (std::size_t i = 0; i < items.size(); ++i)
            vocabulary.children.push_back({.text = "item",
                                           .attributes = {{"name", items[i]}},
                                           .children = infos.empty() ? infos : std::vector{infos[i]}});
        if (!items.empty())
            write(vocabulary);
    }

    static XmlNode emotionWith(const Event& event) {
        XmlNode own = emotionml::detailsXml(event);
        XmlNode emotion = emotionAt(event.at);
        if (!own.attributes.empty())
            emotion.children.push_back(infoWith(std::move(own)));
        return emotion;
    }

    static void describe(XmlNode& emotion, const std::string& tag, const std::string& set, std::string_view name,
                         double value) {
        emotion.setAttribute(tag + "-set", set);
        emotion.children.push_back(
            {.text = tag, .attributes = {{"name", std::string(name)}, {"value", plainDecimal(value)}}});
    }

    const Character& _character;
    const TextSink& _sink;
    LevelNames _names;
    /// Both by level.
    std::vector<std::string> _levelNames = allNames(_names);
    std::vector<std::string> _levelItems;
    std::vector<std::string> _impulseItems;
    std::vector<std::string_view> _impulses = namesOf(_character.impulses);
    std::string _big6 = std::string(emotionml::standardVocabulariesUri) + "#big6";
};

void writeSamples(const EmotionMlWriter& writer, const Run& run, double rateHz, const Progress& progress) {
    const std::vector<LevelId> columns = run.names().columns();
    Player player = run.player();
    const std::size_t triggerCount = run.triggers.size();
    const Progress byTime = [&](double) {
        if (progress && run.duration > 0)
            progress(toSeconds(player.state.now()) / toSeconds(run.duration));
    };
    std::vector<std::string> samples(columns.size());
    Micros from = 0;
    for (std::int64_t sample = 0; const auto due = sampleTime(sample, rateHz, run.duration); ++sample) {
        const Micros time = *due;
        if (sample > 0 && sample % samplesAnEmotion == 0) {
            writer.writeTraces(std::exchange(from, time), time, rateHz, samples);
            byTime(0);
        }
        while (player.nextTriggerTime() <= time) {
            player.applyNextTrigger();
            reportProgress(byTime, player, triggerCount);
        }
        player.state.advanceTo(time);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            constexpr double steps = 1e9;
            samples[i]
                .append(samples[i].empty() ? "" : " ")
                .append(plainDecimal(
                    std::round(shareOfRange(player.state.network().nodeOf(columns[i]), player.state.level(columns[i])) *
                               steps) /
                    steps));
        }
    }
    writer.writeTraces(from, run.duration, rateHz, samples);
}

} // namespace

void writeLevelsEmotionMl(const Run& run, double rateHz, const TextSink& sink, const Progress& progress) {
    std::vector<XmlNode> details;
    if (run.character->mind.acts() || std::ranges::any_of(run.triggers, &Trigger::held))
        details.push_back(mindXml(run, *run.script, partOf(progress, 0, 0)));
    const EmotionMlWriter writer(run, sink, std::move(details));
    writer.writeLevelVocabularies();
    for (const Trigger& trigger : run.triggers)
        writer.writeTrigger(trigger, trigger.event == Trigger::notScripted ? presetSet(*run.character, trigger)
                                                                           : run.lived->events[trigger.event]);
    if (!run.names().columns().empty())
        writeSamples(writer, run, rateHz, progress);
    writer.finish();
}

void writeActivationsEmotionMl(const Run& run, const TextSink& sink, const Progress& progress) {
    const EmotionMlWriter writer(run, sink);
    writer.writeActivationVocabulary();
    Player player = run.player();
    const std::size_t triggerCount = run.triggers.size();
    while (!player.coming.empty()) {
        std::vector<Activation> fired;
        player.applyNextTrigger(&fired);
        for (const Activation& activation : fired)
            writer.writeActivation(activation);
        reportProgress(progress, player, triggerCount);
    }
    writer.finish();
}

} // namespace durative
