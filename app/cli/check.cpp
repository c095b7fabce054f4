#include "app/cli/check_reports.h"
#include "app/cli/remembering.h"
#include "app/cli/run_flags.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/analysis/scene/scene_check.h"
#include "core/base/files.h"
#include "core/base/paths.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {
namespace {

struct CheckOptions {
    std::vector<std::string> characters;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::optional<std::string> memory;
    std::string paths = std::to_string(limits::paths);
    std::string seed = "1";
    bool json = false;
    std::optional<std::string> junit;
};

std::string searchWords(const PathSearch& search, Choices choices) {
    return fmt::format("a search of {} among {:.6g}, with seed {}", countOf(search.most, "path"), pathCount(choices),
                       search.seed);
}

void checkSceneFile(CheckedFile& file, const CheckOptions& options, const PathSearch& search) {
    refuseIf(options.script || options.preset || options.memory,
             "a scene is checked as it is; leave out --script, --preset and --memory", file.path);
    const std::shared_ptr<const Scene> scene = loadScene(file.path);
    SceneCheck check;
    namingFile(file.path, [&](const Progress& progress) { check = checkScene(scene, search, progress); });
    Diagnostics idle;
    findIdle(check, idle);
    reportOrThrow(idle, file.path);
    for (std::size_t i = 0; i < scene->actors.size(); ++i) {
        const Actor& actor = scene->actors[i];
        file.characters.push_back({actor.name, utf8Of(actor.file), actor.own->bounds.size(), actor.character,
                                   std::move(check.actors[i].verdicts), std::move(check.actors[i].requirements)});
    }
    file.extent = check.coversAll ? countOf(check.paths.size(), "path") : searchWords(search, scene->choices);
}

void checkCharacterFile(CheckedFile& file, const CheckOptions& options, const PathSearch& search) {
    const auto character = std::make_shared<Character>(loadCharacter(file.path));
    const Preset* preset = choosePreset(*character, file.path, options.preset);
    warnOfIdle(*character, file.path, options.script);
    if (options.script) {
        if (!findNamed(character->scripts, *options.script))
            file.scriptPath = *options.script;
        Script chosen = takeScript(*character, file.path, options.script);
        character->scripts = {};
        character->scripts.edit().push_back(std::move(chosen));
    }
    const Memories memories = loadMemories(options.memory, *character, file.path);
    CheckedCharacter checked{.path = file.path, .ownBounds = character->bounds.size(), .character = character};
    Diagnostics ofLines;
    Diagnostics ofStates;
    withProgress([&](const Progress& progress) {
        std::vector<RunSpec> runs =
            contractRuns(*character, character->scripts, memories, search, partOf(progress, 0, 0));
        std::erase_if(runs, [preset](const RunSpec& run) { return preset && run.preset != preset->name; });
        checked.verdicts = checkContract(runs, progress);
        findUnreached(*character, runs, ofLines, ofStates, partOf(progress, 1, 1));
    });
    reportOrThrow(ofLines, file.scriptPath);
    reportOrThrow(ofStates, file.path);
    checked.requirements = requirementsOf(*character, checked.verdicts);
    file.extent = countOf(checked.verdicts.size(), "run");
    for (const Script& script : character->scripts)
        if (!search.coversAll(script.choices()))
            file.extent += fmt::format("; of {}, {}", inQuotes(script.name), searchWords(search, script.choices()));
    file.characters.push_back(std::move(checked));
}

int checkFiles(const CheckOptions& options) {
    if (options.junit)
        checkOutput(pathFromUtf8(*options.junit));
    constexpr std::int64_t mostPaths = 1'000'000;
    const PathSearch search{static_cast<std::size_t>(wholeOption("--paths", options.paths, 1, mostPaths)),
                            seedOption(options.seed)};
    CheckedFiles files;
    int status = 0;
    for (const std::string& path : options.characters) {
        CheckedFile& file = files.emplace_back(CheckedFile{.path = path, .scriptPath = path});
        try { // one bad file does not hide the others
            (isSceneFile(path) ? checkSceneFile : checkCharacterFile)(file, options, search);
        } catch (const Reported& reported) {
            file.error = reported.report;
        } catch (const std::runtime_error& error) {
            file.error = std::string(error.what()) + '\n';
            std::cerr << file.error;
        }
        file.warnings = takeWarnings();
        status = std::max(status, !file.error.empty() ? badInput : file.brokenCount() > 0 ? brokenContract : 0);
        if (!options.json)
            print(textReport(file));
    }
    const bool anyRead = std::ranges::any_of(files, [](const CheckedFile& file) { return file.error.empty(); });
    if (options.json && anyRead)
        print(jsonReport(files));
    if (options.junit)
        writeFile(pathFromUtf8(*options.junit), junitReport(files));
    return status;
}

} // namespace

Subcommand checkSubcommand() {
    const auto options = std::make_shared<CheckOptions>();
    return {
        "check",
        "Test bounds and expectations in every script, preset and path",
        {{"CHARACTER", &options->characters, "", "One or more character files or scenes", isRequired},
         {"--script", &options->script, "NAME|FILE", "One of its scripts, or a script file (default: all of its own)"},
         {"--preset", &options->preset, "NAME", "One preset (default: none, and then each)"},
         recallFlag(options->memory),
         {"--paths", &options->paths, "N",
          "Check up to so many paths of a script or scene, and search among more (default: 2000)"},
         seedFlag(options->seed),
         jsonFlag(options->json),
         {"--junit", &options->junit, "FILE", "Also write a JUnit report"}},
        [options] { return checkFiles(*options); },
        "The exit status is 0 where the contract holds, 1 where it is broken and 2 for bad input."};
}

} // namespace durative
