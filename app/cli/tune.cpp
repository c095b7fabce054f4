#include "app/cli/run_flags.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/analysis/scene/scene_check.h"
#include "core/analysis/tune/contract_edits.h"
#include "core/base/paths.h"
#include "core/document/xml/family.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct TuneOptions {
    std::string character;
    std::optional<std::string> actor;
    std::string seed = "1";
    std::string output;
};

/// Without a path where the demands may be in several files.
std::string conflictText(const Conflict& conflict, const std::string& path) {
    std::string text = fmt::format("{}\n", headlineOf(conflict));
    for (const auto& [origin, words] : conflict.demands)
        text += path.empty()
                    ? fmt::format("  {}\n", words)
                    : fmt::format("  {}{}: {}\n", path, origin.line > 0 ? fmt::format(":{}", origin.line) : "", words);
    return text + fmt::format("{}\nNothing was written.\n", adviceOn(conflict));
}

int tuneCharacter(const TuneOptions& options) {
    const std::uint32_t seed = seedOption(options.seed);
    const std::shared_ptr<const Scene> scene = isSceneFile(options.character) ? loadScene(options.character) : nullptr;
    refuseIf(!scene && options.actor, "this is a character, and not a scene; leave out --actor", options.character);
    const std::size_t actor = scene ? chooseActor(*scene, options.character, options.actor) : 0;
    if (scene && scene->actors[actor].isStandIn())
        throw std::runtime_error(fmt::format("{}: a stand-in cannot be tuned; give {} a character", options.character,
                                             inQuotes(scene->actors[actor].name)));
    const std::string file = scene ? utf8Of(scene->actors[actor].file) : options.character;
    LoadedDocument loaded = loadDocument(file);
    XmlNode& document = loaded.tree;
    const Purpose purpose = purposeOf(options.output, file);
    checkOutput(pathFromUtf8(options.output), characterKind, purpose);

    Tuning tuning;
    namingFile(options.character, [&](const Progress& progress) {
        tuning = scene ? tuneActor(*scene, actor, seed, progress) : tune(loaded.character, seed, progress);
    });
    if (tuning.conflict) {
        print(conflictText(*tuning.conflict, scene ? "" : file));
        return brokenContract;
    }

    NodeId lastId = highestId(document);
    TreeEdit edit(document, lastId);
    applyAdjustments(edit, tuning.adjustments);
    XmlNode own = ownPart(document);
    keepBaseInReach(own, pathFromUtf8(file), pathFromUtf8(options.output));
    writeFile(pathFromUtf8(options.output), writeXml(own), purpose);

    const std::size_t count = tuning.adjustments.size();
    std::string text = count == 0 ? "Nothing is broken, so nothing was changed.\n"
                                  : fmt::format("The contract holds after {}:\n", countOf(count, "change"));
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
            {{"CHARACTER", &options->character, "", "A character file, or a scene", isRequired},
             actorFlag(options->actor),
             seedFlag(options->seed),
             {"-o,--output", &options->output, "FILE",
              "The character file to write, which may be the one that is tuned", isRequired}},
            [options] { return tuneCharacter(*options); },
            "Where no change works, it says which demands conflict, writes nothing and exits with 1."};
}

} // namespace durative
