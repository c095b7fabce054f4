#include "core/formats/dialogue/ink.h"

#include "core/base/embedded.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/uv/child_process.h"
#include "core/formats/dialogue/cue_text.h"
#include "core/formats/dialogue/speaker_names.h"
#include "core/formats/exchange/remarks.h"
#include "core/formats/tables/cell_values.h"
#include "core/model/character.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace durative {

EmbeddedFiles embeddedInkPaths();

namespace {

constexpr std::string_view gettingInk =
    "Ink is read by its own runtime, inkjs, which runs under Node.js. Install Node.js and npm (on Debian: apt install "
    "nodejs npm), and then run: npm install --global --prefix ~/.local inkjs";

void applyInkTag(std::string_view tag, DialogueStep& line, Remarks& remarks) {
    static const std::map<std::string, std::string DialogueStep::*> texts{
        {"speaker", &DialogueStep::speaker}, {"character", &DialogueStep::speaker}, {"to", &DialogueStep::to},
        {"id", &DialogueStep::id},           {"line", &DialogueStep::id},           {"audio", &DialogueStep::audio},
        {"state", &DialogueStep::state},     {"unless", &DialogueStep::unless}};
    const std::size_t end = std::min(tag.find_first_of(":= "), tag.size());
    const std::string key = asciiLower(tag.substr(0, end));
    const std::string value = singleSpaced(tag.substr(std::min(tag.find_first_not_of(":= ", end), tag.size())));
    if (const auto text = texts.find(key); text != texts.end()) {
        line.*text->second = value;
    } else if (key == "impulse") {
        setImpulse(line, value);
    } else if (key == "intensity") {
        line.intensity = cellNumber(value, DecimalMark::Unknown);
        if (!line.intensity)
            remarks.error({line.fileLine}, fmt::format("the intensity {} is not a number", inQuotes(value)));
    } else {
        remarks.warning({line.fileLine},
                        fmt::format("the tag {} is left out{}", inQuotes(key),
                                    nearest(key, {"impulse"}).empty() ? "" : "; did you mean 'impulse'?"));
    }
}

/// `chosen` gains, for each line in file order, whether it is an option's own words.
Dialogue inkSteps(const nlohmann::json& steps, std::vector<bool>& chosen, Remarks& remarks) {
    Dialogue dialogue;
    for (const nlohmann::json& step : steps) {
        DialogueStep& made = dialogue.emplace_back(DialogueStep{.fileLine = step.value("line", 0)});
        if (step.contains("options")) {
            for (const nlohmann::json& option : step.at("options")) {
                const std::string text = singleSpaced(option.at("text").get<std::string>());
                std::string name = freshName(text.empty() ? "Go on" : text, namesOf(made.options));
                made.options.push_back({std::move(name), inkSteps(option.at("steps"), chosen, remarks)});
            }
            continue;
        }
        for (const CueRow& row : rowsOfCue(step.at("text").get<std::string>())) // games style lines with such tags
            made.words += (made.words.empty() ? "" : " ") + row.words;
        for (const nlohmann::json& tag : step.at("tags"))
            applyInkTag(trimmed(tag.get<std::string>()), made, remarks);
        chosen.push_back(step.value("chosen", false));
    }
    return dialogue;
}

} // namespace

Dialogue readInk(const std::filesystem::path& file, const std::string& encoding, const std::string& knot,
                 Diagnostics& diagnostics, const Progress& progress) {
    const nlohmann::json request{{"file", utf8Of(std::filesystem::absolute(file))},
                                 {"encoding", encoding},
                                 {"knot", knot},
                                 {"mostSteps", limits::beats},
                                 {"deepest", limits::nesting / 2 - 2}};
    std::string output;
    try {
        output = outputOf("node", {"--eval", std::string(embeddedInkPaths().front().bytes)},
                          request.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), progress);
    } catch (const NoSuchProgram&) {
        diagnostics.error({1}, fmt::format("node was not found. {}", gettingInk));
        return {};
    } catch (const std::runtime_error& error) {
        diagnostics.error({1}, fmt::format("the story could not be played: {}", error.what()));
        return {};
    }
    const nlohmann::json answer = nlohmann::json::parse(output, nullptr, false);
    if (!answer.is_object() || answer.contains("lacksInk")) {
        diagnostics.error({1}, fmt::format("{}. {}",
                                           answer.is_object() ? "inkjs was not found"
                                                              : "node gave no answer, and may be older than version 18",
                                           gettingInk));
        return {};
    }
    Remarks remarks;
    for (const nlohmann::json& remark : answer.at("errors"))
        remarks.error({remark.value("line", 0)}, remark.at("message").get<std::string>());
    for (const nlohmann::json& remark : answer.at("warnings"))
        remarks.warning({remark.value("line", 0)}, remark.at("message").get<std::string>());
    std::vector<bool> chosen;
    Dialogue dialogue = inkSteps(answer.at("steps"), chosen, remarks);
    remarks.reportTo(diagnostics);

    const std::vector<DialogueStep*> lines = linesIn(dialogue);
    const SpeakerPrefixes prefixes(lines);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        prefixes.takeFrom(*lines[i]);
        if (lines[i]->speaker.empty())
            lines[i]->speaker = chosen[i] ? "Player" : "Narrator";
    }
    return dialogue;
}

} // namespace durative
