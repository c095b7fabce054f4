#include "app/cli/check_reports.h"
#include "app/cli/inputs.h"
#include "app/cli/remembering.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/paths.h"

#include <iostream>

namespace durative {
namespace {

struct CheckOptions {
    std::vector<std::string> characters;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::optional<std::string> memory;
    bool json = false;
    std::optional<std::string> junit;
};

void checkFile(CheckedFile& file, const CheckOptions& options) {
    Character& character = file.character;
    character = loadCharacter(file.path);
    const Preset* preset = choosePreset(character, file.path, options.preset);
    warnOfIdle(character, file.path, options.script);
    if (options.script) {
        if (!findNamed(character.scripts, *options.script))
            file.scriptPath = *options.script;
        character.scripts = {takeScript(character, file.path, options.script)};
    }

    const Memories memories = loadMemories(options.memory, character, file.path);
    std::vector<RunSpec> runs = contractRuns(character, character.scripts, memories);
    std::erase_if(runs, [preset](const RunSpec& run) { return preset && run.preset != preset->name; });
    withProgress([&](const Progress& progress) { file.verdicts = checkContract(runs, progress); });
    file.requirements = requirementsOf(character, file.verdicts);
}

int checkFiles(const CheckOptions& options) {
    if (options.junit)
        checkOutput(pathFromUtf8(*options.junit));
    CheckedFiles files;
    for (const std::string& path : options.characters) {
        CheckedFile& file = files.emplace_back(CheckedFile{.path = path, .scriptPath = path});
        try { // one bad file does not hide the others
            checkFile(file, options);
        } catch (const Reported& reported) {
            file.error = reported.report;
        } catch (const std::runtime_error& error) {
            file.error = std::string(error.what()) + '\n';
            std::cerr << file.error;
        }
        file.warnings = takeWarnings();
        if (!options.json)
            print(textReport(file));
    }
    const bool anyRead = std::ranges::any_of(files, [](const CheckedFile& file) { return file.error.empty(); });
    if (options.json && anyRead)
        print(jsonReport(files));
    if (options.junit)
        writeFile(pathFromUtf8(*options.junit), junitReport(files));

    int status = 0;
    for (const CheckedFile& file : files)
        status = std::max(status, !file.error.empty()                                              ? badInput
                                  : std::ranges::any_of(file.requirements, &Requirement::isBroken) ? brokenContract
                                                                                                   : 0);
    return status;
}

} // namespace

Subcommand checkSubcommand() {
    const auto options = std::make_shared<CheckOptions>();
    return {
        "check",
        "Test bounds and expectations in every script and preset",
        {{"CHARACTER", &options->characters, "", "One or more character files", isRequired},
         {"--script", &options->script, "NAME|FILE", "One of its scripts, or a script file (default: all of its own)"},
         {"--preset", &options->preset, "NAME", "One preset (default: none, and then each)"},
         recallFlag(options->memory),
         jsonFlag(options->json),
         {"--junit", &options->junit, "FILE", "Also write a JUnit report"}},
        [options] { return checkFiles(*options); },
        "The exit status is 0 where the contract holds, 1 where it is broken and 2 for bad input."};
}

} // namespace durative
