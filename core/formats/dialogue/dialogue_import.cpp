#include "core/formats/dialogue/dialogue_import.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/formats/dialogue/ink.h"
#include "core/formats/dialogue/subtitles.h"
#include "core/formats/tables/text_decoding.h"
#include "core/model/words.h"

#include <fmt/format.h>

namespace durative {
namespace {

namespace fs = std::filesystem;

std::optional<DialogueFormat> formatByName(const fs::path& file) {
    using F = DialogueFormat;
    constexpr std::array<std::pair<std::string_view, F>, 8> endings{{{".srt", F::Subtitles},
                                                                     {".vtt", F::Subtitles},
                                                                     {".ass", F::Subtitles},
                                                                     {".ssa", F::Subtitles},
                                                                     {".ink", F::Ink},
                                                                     {".ink.json", F::Ink},
                                                                     {".yarn", F::Yarn},
                                                                     {".yarnproject", F::Yarn}}};
    for (const auto& [ending, format] : endings)
        if (asciiLower(utf8Of(file)).ends_with(ending))
            return format;
    return std::nullopt;
}

DialogueFormat formatByContent(std::string_view text) {
    const std::string kind = wrongKind(text);
    if (beginsAsSubtitles(text))
        return DialogueFormat::Subtitles;
    if (kind == "an Ink story" || text.substr(0, 40).find("\"inkVersion\"") != std::string_view::npos)
        return DialogueFormat::Ink;
    return kind == "a Yarn dialogue" ? DialogueFormat::Yarn : DialogueFormat::Table;
}

/// Faster than usual only where it would otherwise run into the next line.
std::optional<double> fittingRate(const DialogueStep& line, const DialogueStep* next) {
    constexpr double fastest = 2;
    if (!line.at || !next || !next->at)
        return std::nullopt;
    const Micros room = std::max(*next->at, line.until) - *line.at;
    const std::vector<Word> words = timedWords(line.words, 1);
    if (words.empty() || room <= 0 || words.back().stop <= room)
        return std::nullopt;
    return std::min(fastest, std::ceil(20 * toSeconds(words.back().stop) / toSeconds(room)) / 20);
}

class SceneWriter {
public:
    XmlNode write(const Dialogue& dialogue, std::span<const CastSpeaker> cast, const DialogueOptions& options) {
        XmlNode scene = element("scene", 1, {{"format", "1"}, {"name", options.name}});
        const fs::path folder = fs::absolute(options.location).parent_path();
        for (const CastSpeaker& member : cast)
            scene.children.push_back(element(
                "actor", member.firstLine,
                {{"name", member.name},
                 {"character", member.file.empty() ? "" : utf8Of(fs::proximate(fs::absolute(member.file), folder))}}));
        addSteps(dialogue, scene);
        scene.children.at(cast.size()).gap = XmlNode::Gap::BlankLine;
        XmlNode document{.type = XmlNode::Type::Document};
        document.children.push_back(std::move(scene));
        return document;
    }

private:
    /// Without the attributes that are empty.
    XmlNode element(std::string tag, int line, std::vector<XmlAttribute> attributes) {
        std::erase_if(attributes, [](const XmlAttribute& one) { return one.value.empty(); });
        return {.origin = {line, ++_nodes}, .text = std::move(tag), .attributes = std::move(attributes)};
    }

    XmlNode sayOf(const DialogueStep& line, const DialogueStep* next) {
        const std::optional<double> rate = fittingRate(line, next);
        XmlNode say =
            element("say", line.fileLine,
                    {{"speaker", line.speaker},
                     {"to", line.to},
                     {"at", line.at ? formatTime(*line.at) : ""},
                     {"rate", rate ? formatNumber(*rate) : ""},
                     {"state", line.state},
                     {"unless", line.unless},
                     {"impulse", line.impulse},
                     {"intensity", line.intensity && !line.impulse.empty() ? formatNumber(*line.intensity) : ""},
                     {"id", line.id},
                     {"audio", line.audio}});
        if (!line.words.empty())
            say.children.push_back({XmlNode::Type::Text, XmlNode::Gap::None, {line.fileLine, ++_nodes}, line.words});
        return say;
    }

    void addSteps(const Dialogue& steps, XmlNode& parent) {
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const DialogueStep& step = steps[i];
            XmlNode& added = parent.children.emplace_back(
                step.options.empty() ? sayOf(step, i + 1 < steps.size() ? &steps[i + 1] : nullptr)
                                     : element("choice", step.fileLine, {}));
            for (const DialogueOption& option : step.options)
                addSteps(option.steps,
                         added.children.emplace_back(element("option", step.fileLine, {{"name", option.name}})));
        }
    }

    NodeId _nodes = 0;
};

std::string summaryOf(std::size_t lines, const Scene& scene) {
    const auto counted = [](double count, std::string_view noun) {
        return fmt::format("{:.6g} {}{}", count, noun, count == 1 ? "" : "s");
    };
    std::vector<std::string> parts;
    for (const Actor& actor : scene.actors)
        parts.push_back(
            fmt::format("{} is {}", actor.name, actor.isStandIn() ? "the stand-in" : utf8Of(actor.file.filename())));
    return fmt::format("{}{}; {}", counted(static_cast<double>(lines), "line"),
                       scene.choices.empty() ? "" : " on " + counted(pathCount(scene.choices), "path"),
                       fmt::join(parts, ", "));
}

void makeScene(Dialogue dialogue, const DialogueOptions& options, ImportedDialogue& imported) {
    const std::vector<DialogueStep*> lines = linesIn(dialogue);
    if (lines.empty())
        return imported.diagnostics.error({1}, options.columns.filters.empty()
                                                   ? "nobody says anything here, so there is no scene to make"
                                                   : "no row with a line passes the filters");
    if (lines.size() > limits::beats)
        return imported.diagnostics.error(
            {lines[limits::beats]->fileLine},
            fmt::format("a scene has at most {} lines; split the file, or keep one scene's rows", limits::beats));
    for (DialogueStep* line : lines)
        if (const auto mapped = options.impulses.find(line->impulse); mapped != options.impulses.end())
            line->impulse = mapped->second;
    const CharacterSource characters = charactersFrom();
    const std::vector<CastSpeaker> cast = castSpeakers(dialogue, options.casting, characters, imported.diagnostics);
    imported.tree = SceneWriter().write(dialogue, cast, options);
    imported.summary =
        summaryOf(lines.size(), readScene(*imported.tree, options.location, imported.diagnostics, characters));
}

} // namespace

bool isDialogueFileName(const fs::path& file) {
    return formatByName(file).has_value();
}

std::optional<ImportedDialogue> importDialogue(std::string_view bytes, const fs::path& file,
                                               const DialogueOptions& options, const Progress& progress) {
    ImportedDialogue imported;
    Diagnostics& diagnostics = imported.diagnostics;
    const std::optional<DialogueFormat> named = formatByName(file);
    std::optional<std::string> text = decodedText(bytes, diagnostics);
    if (!text)
        return named ? std::optional(std::move(imported)) : std::nullopt;
    if (!named && trimmed(*text).starts_with('<'))
        return std::nullopt;
    imported.format = named ? *named : formatByContent(*text);
    std::optional<Dialogue> dialogue;
    switch (imported.format) {
    case DialogueFormat::Subtitles:
        dialogue = readSubtitles(*text, diagnostics);
        break;
    case DialogueFormat::Table:
        dialogue = readDialogueTable(std::move(*text), options.columns, options.tableUse, diagnostics, progress);
        break;
    case DialogueFormat::Ink:
        dialogue = readInk(file, encodingOf(bytes), options.knot, diagnostics, progress);
        break;
    case DialogueFormat::Yarn:
        diagnostics.error({1}, "this is a Yarn dialogue, which Durative does not read. Have Yarn Spinner export its "
                               "strings as CSV and import that, which gives all the lines in a row, without choices; "
                               "or write the scene in Ink, whose choices are kept");
        return imported;
    }
    if (!dialogue)
        return std::nullopt;
    if (!diagnostics.hasErrors())
        makeScene(std::move(*dialogue), options, imported);
    return imported;
}

} // namespace durative
