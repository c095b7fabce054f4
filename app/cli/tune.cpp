#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/analysis/tune/contract_edits.h"
#include "core/base/paths.h"
#include "core/document/xml/family.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct TuneOptions {
    std::string character;
    std::string seed = "1";
    std::string output;
};

std::string conflictText(const Conflict& conflict, const std::string& path) {
    std::string text = fmt::format("{}\n", headlineOf(conflict));
    for (const auto& [origin, words] : conflict.demands)
        text += fmt::format("  {}{}: {}\n", path, origin.line > 0 ? fmt::format(":{}", origin.line) : "", words);
    return text + fmt::format("{}\nNothing was written.\n", adviceOn(conflict));
}

int tuneCharacter(const TuneOptions& options) {
    const auto seed = static_cast<std::uint32_t>(wholeOption("--seed", options.seed, 0, UINT32_MAX));
    LoadedDocument loaded = loadDocument(options.character);
    XmlNode& document = loaded.tree;
    const Purpose purpose = purposeOf(options.output, options.character);
    checkOutput(pathFromUtf8(options.output), characterKind, purpose);

    Tuning tuning;
    withProgress([&](const Progress& progress) { tuning = tune(loaded.character, seed, progress); });
    if (tuning.conflict) {
        print(conflictText(*tuning.conflict, options.character));
        return brokenContract;
    }

    NodeId lastId = highestId(document);
    TreeEdit edit(document, lastId);
    applyAdjustments(edit, tuning.adjustments);
    XmlNode own = ownPart(document);
    keepBaseInReach(own, pathFromUtf8(options.character), pathFromUtf8(options.output));
    writeFile(pathFromUtf8(options.output), writeXml(own), purpose);

    const std::size_t count = tuning.adjustments.size();
    std::string text = count == 0
                           ? "Nothing is broken, so nothing was changed.\n"
                           : fmt::format("The contract holds after {} change{}:\n", count, count == 1 ? "" : "s");
    for (const Adjustment& adjustment : tuning.adjustments)
        text += fmt::format("  {}\n", describe(adjustment));
    print(text + fmt::format("The character is in {}.\n", options.output));
    return 0;
}

} // namespace

Subcommand tuneSubcommand() {
    const auto options = std::make_shared<TuneOptions>();
    return {"tune",
            "Find a small change after which the contract holds",
            {characterArgument(options->character),
             seedFlag(options->seed),
             {"-o,--output", &options->output, "FILE", "The character file to write, which may be CHARACTER itself",
              isRequired}},
            [options] { return tuneCharacter(*options); },
            "Where no change works, it says which demands conflict, writes nothing and exits with 1."};
}

} // namespace durative
