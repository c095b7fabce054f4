#include "core/analysis/tune/provoke.h"
#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"
#include "core/model/events.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct ProvokeOptions {
    std::string character;
    std::string dimension;
    std::string impulses;
    std::string duration;
    std::string leastGap = "0";
    std::optional<std::string> preset;
    bool lowest = false;
    std::string seed = "1";
    std::string output;
};

int provokeCharacter(const ProvokeOptions& options) {
    const Character character = loadCharacter(options.character);
    const Provocation provocation{
        .dimension = options.dimension,
        .direction = options.lowest ? Direction::Down : Direction::Up,
        .impulses = static_cast<int>(wholeOption("--impulses", options.impulses, 1, Provocation::mostImpulses)),
        .duration = toMicros(timeOption("--duration", options.duration, character.day)),
        .leastGap = toMicros(timeOption("--min-gap", options.leastGap, character.day)),
        .preset = options.preset.value_or(""),
        .seed = seedOption(options.seed)};
    const auto [dimension, target] = splitLevelName(options.dimension, character);
    LevelNames names{State(compile(character))};
    names.targetNamed(target);
    if (!names.find(options.dimension))
        chooseLevel(names, options.character, options.dimension);
    const std::string slip = objectionToTarget(target, character);
    refuseIf(!slip.empty(), slip, options.character);
    choosePreset(character, options.character, options.preset);

    checkOutput(pathFromUtf8(options.output), scriptKind);
    const Provoked provoked = awaited(provoke, character, provocation);
    XmlNode script = toXml(provoked.script);
    script.attributes.insert(script.attributes.begin(),
                             {"format", std::ranges::any_of(provoked.script.events, &Event::held) ? "2" : "1"});
    writeFile(pathFromUtf8(options.output),
              writeXml({.type = XmlNode::Type::Document, .children = {std::move(script)}}));
    print(fmt::format("{}\nThe script is in {}{}.\n", describe(provoked, provocation, character), options.output,
                      options.preset ? fmt::format("; play it under the preset {}", inQuotes(*options.preset)) : ""));
    return 0;
}

} // namespace

Subcommand provokeSubcommand() {
    const auto options = std::make_shared<ProvokeOptions>();
    return {"provoke",
            "Search for a script that breaks a bound, or else drives a level furthest",
            {characterArgument(options->character),
             {"--dimension", &options->dimension, "NAME", "Which level, such as anger or anger[Bren]", isRequired},
             {"--impulses", &options->impulses, "N", "How many at the most", isRequired},
             {"--duration", &options->duration, "S", "In how many seconds", isRequired},
             {"--min-gap", &options->leastGap, "S", "Seconds between two impulses at the least (default: 0)"},
             presetFlag(options->preset),
             {"--lowest", &options->lowest, "", "Drive the level down instead of up"},
             seedFlag(options->seed),
             {"-o,--output", &options->output, "SCRIPT", "The script file to write", isRequired}},
            [options] { return provokeCharacter(*options); }};
}

} // namespace durative
