#include "app/cli/provoke.h"

#include "app/cli/inputs.h"
#include "app/cli/terminal.h"
#include "core/analysis/provoke.h"
#include "core/io/character_xml.h"
#include "core/io/files.h"
#include "core/model/limits.h"

#include <fmt/format.h>

namespace durative {

int provokeCharacter(const ProvokeOptions& options) {
    const Provocation provocation{
        .dimension = options.dimension,
        .direction = options.lowest ? Direction::Down : Direction::Up,
        .impulses = static_cast<int>(wholeOption("--impulses", options.impulses, 1, Provocation::mostImpulses)),
        .duration = toMicros(numberOption("--duration", options.duration, 0, limits::magnitude)),
        .leastGap = toMicros(numberOption("--min-gap", options.leastGap, 0, limits::magnitude)),
        .preset = options.preset.value_or(""),
        .seed = static_cast<std::uint32_t>(wholeOption("--seed", options.seed, 0, UINT32_MAX))};
    refuseToReplace(options.output, {options.character});
    const Character character = loadCharacter(options.character);
    chooseDimension(character, options.character, options.dimension);
    choosePreset(character, options.character, options.preset);

    Provoked provoked;
    withProgress([&](const Progress& progress) { provoked = provoke(character, provocation, progress); });
    XmlNode script = toXml(provoked.script);
    script.attributes.insert(script.attributes.begin(), {"format", "1"});
    writeFile(options.output, writeXml({.type = XmlNode::Type::Document, .children = {std::move(script)}}));
    print(fmt::format("{}\nThe script is in {}{}.\n", describe(provoked, provocation), options.output,
                      options.preset ? fmt::format("; play it under the preset {}", inQuotes(*options.preset)) : ""));
    return 0;
}

} // namespace durative
