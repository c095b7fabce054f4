#include "app/cli/check.h"
#include "app/cli/format.h"
#include "app/cli/inputs.h"
#include "app/cli/provoke.h"
#include "app/cli/run.h"
#include "app/cli/terminal.h"
#include "app/cli/tune.h"
#include "app/cli/why.h"
#include "core/model/progress.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace durative {
namespace {

void addCharacter(CLI::App& command, std::string& path) {
    command.add_option("CHARACTER", path, "A character file")->required()->type_name("");
}

void addScene(CLI::App& command, std::optional<std::string>& script, std::optional<std::string>& preset) {
    command.add_option("--script", script, "One of its scripts, or a script file (default: its first)")
        ->type_name("NAME|FILE");
    command.add_option("--preset", preset, "The preset to start from (default: none)")->type_name("NAME");
}

void addSeed(CLI::App& command, std::string& seed) {
    command.add_option("--seed", seed, "For the search's random choices (default: 1)")->type_name("N");
}

void declare(CLI::App& command, RunOptions& options) {
    addCharacter(command, options.character);
    addScene(command, options.script, options.preset);
    command.add_option("--rate", options.rate, "Samples a second (default: 60)")->type_name("HZ");
    command.add_option("--duration", options.duration, "Seconds to run (default: the script's duration)")
        ->type_name("S");
    command.add_flag("--activations", options.activations, "Print time,dimension,strength for each activation instead");
    command.add_option("-o,--output", options.output, "Write to a file instead of standard output")->type_name("FILE");
}

void declare(CLI::App& command, CheckOptions& options) {
    command.add_option("CHARACTER", options.characters, "One or more character files")->required()->type_name("");
    command.add_option("--script", options.script, "One of its scripts, or a script file (default: all of its own)")
        ->type_name("NAME|FILE");
    command.add_option("--preset", options.preset, "One preset (default: none, and then each)")->type_name("NAME");
    command.add_flag("--json", options.json, "Print JSON");
    command.add_option("--junit", options.junit, "Also write a JUnit report")->type_name("FILE");
    command.footer("The exit status is 0 where the contract holds, 1 where it is broken and 2 for bad input.");
}

void declare(CLI::App& command, WhyOptions& options) {
    addCharacter(command, options.character);
    command.add_option("--dimension", options.dimension, "Whose level")->required()->type_name("NAME");
    command.add_option("--at", options.at, "When, in seconds")->required()->type_name("T");
    addScene(command, options.script, options.preset);
    command.add_flag("--json", options.json, "Print JSON");
}

void declare(CLI::App& command, ProvokeOptions& options) {
    addCharacter(command, options.character);
    command.add_option("--dimension", options.dimension, "Whose level")->required()->type_name("NAME");
    command.add_option("--impulses", options.impulses, "How many at the most")->required()->type_name("N");
    command.add_option("--duration", options.duration, "In how many seconds")->required()->type_name("S");
    command.add_option("--min-gap", options.leastGap, "Seconds between two impulses at the least (default: 0)")
        ->type_name("S");
    command.add_option("--preset", options.preset, "The preset to start from (default: none)")->type_name("NAME");
    command.add_flag("--lowest", options.lowest, "Drive the level down instead of up");
    addSeed(command, options.seed);
    command.add_option("-o,--output", options.output, "The script file to write")->required()->type_name("SCRIPT");
}

void declare(CLI::App& command, TuneOptions& options) {
    addCharacter(command, options.character);
    addSeed(command, options.seed);
    command.add_option("-o,--output", options.output, "The character file to write, which may be CHARACTER itself")
        ->required()
        ->type_name("FILE");
    command.footer("Where no change works, it says which demands conflict, writes nothing and exits with 1.");
}

void declare(CLI::App& command, FormatOptions& options) {
    command.add_option("FILE", options.file, "A character or a script file")->required()->type_name("");
    command.add_option("-o,--output", options.output, "Write to a file, which may be FILE itself")->type_name("FILE");
}

/// Once the subcommand has been parsed, `chosen` runs it.
template <class Options>
void addSubcommand(CLI::App& app, std::function<int()>& chosen, const char* name, int (*run)(const Options&),
                   const char* summary) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand(name, summary);
    declare(*command, *options);
    command->callback([&chosen, run, options] { chosen = [run, options] { return run(*options); }; });
}

int dispatch(int argc, char** argv) {
    CLI::App app("Durative: emotions that last, for virtual characters.", "durative");
    app.set_version_flag("--version", "durative " DURATIVE_VERSION);
    app.require_subcommand(0, 1);
    std::function<int()> chosen;
    addSubcommand(app, chosen, "run", runScript, "Play a script and print the levels as CSV");
    addSubcommand(app, chosen, "check", checkFiles, "Test bounds and expectations in every script and preset");
    addSubcommand(app, chosen, "why", explainLevel, "Split a level into its causes");
    addSubcommand(app, chosen, "provoke", provokeCharacter, "Search for the script that drives a level furthest");
    addSubcommand(app, chosen, "tune", tuneCharacter, "Find a small change after which the contract holds");
    addSubcommand(app, chosen, "format", formatFile, "Print a file in the form in which the studio saves it");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : badInput;
    }
    if (chosen)
        return chosen();
    std::cerr << app.help();
    return badInput;
}

} // namespace
} // namespace durative

int main(int argc, char** argv) {
    using namespace durative;
    try {
        return dispatch(argc, argv);
    } catch (const Cancelled&) {
        return interrupted;
    } catch (const Reported&) {
        return badInput;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return badInput;
    }
}
