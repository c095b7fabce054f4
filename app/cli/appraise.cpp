#include "app/cli/input_lines.h"
#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/limits.h"
#include "core/engine/text/appraisal.h"
#include "core/formats/exchange/names.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {
namespace {

struct AppraiseOptions {
    std::optional<std::string> character;
    bool words = false;
};

Character listenerFor(const AppraiseOptions& options) {
    if (options.character)
        return loadCharacter(*options.character);
    Character plain;
    for (const std::string_view name : impulseNames(nullptr))
        plain.impulses.push_back({std::string(name)});
    return plain;
}

std::string countedWordsText(const Appraisal& appraisal, std::string_view line) {
    std::vector<std::string> parts;
    parts.reserve(appraisal.words.size());
    for (const CountedWords& words : appraisal.words)
        parts.push_back(fmt::format("{} ({:+.2f})", line.substr(words.begin, words.end - words.begin), words.weight));
    return fmt::format("{}", fmt::join(parts, " "));
}

int appraiseLines(const AppraiseOptions& options) {
    const Character character = listenerFor(options);
    print(options.words ? "text,impulse,intensity,words\n" : "text,impulse,intensity\n");
    InputLines lines;
    while (const std::optional<std::string> line = lines.next()) {
        if (line->size() > appraisedBytes)
            std::cerr << fmt::format("{}:{}: warning: only the first {} bytes of a line count\n", standardInput,
                                     lines.number(), appraisedBytes);
        Appraisal appraisal = appraise(*line, character.mind.text, character.impulses);
        if (appraisal.impulse.empty())
            appraisal = {};
        const CsvNumber intensity = csvFixed(appraisal.intensity, 3);
        print(options.words ? csvRow(*line, appraisal.impulse, intensity, countedWordsText(appraisal, *line))
                            : csvRow(*line, appraisal.impulse, intensity));
    }
    return 0;
}

} // namespace

Subcommand appraiseSubcommand() {
    const auto options = std::make_shared<AppraiseOptions>();
    return {"appraise",
            "Turn lines of text on standard input into impulses, as CSV",
            {{"CHARACTER", &options->character, "", "A character file (default: the actor's six impulses)"},
             {"--words", &options->words, "", "Add a column of the words that counted, with their weights"}},
            [options] { return appraiseLines(*options); }};
}

} // namespace durative
