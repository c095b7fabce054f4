#include "app/cli/format.h"
#include "app/cli/inputs.h"
#include "app/cli/run.h"
#include "core/model/progress.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

constexpr int badInput = 2;
constexpr int interrupted = 130;

int dispatch(int argc, char** argv) {
    using namespace durative;
    CLI::App app("Durative: emotions that last, for virtual characters.", "durative");
    app.set_version_flag("--version", "durative " DURATIVE_VERSION);

    RunOptions run;
    CLI::App* runCommand = app.add_subcommand("run", "Play a script and print the levels as CSV");
    runCommand->add_option("CHARACTER", run.character, "A character file")->required()->type_name("");
    runCommand->add_option("--script", run.script, "One of its scripts, or a script file (default: its first)")
        ->type_name("NAME|FILE");
    runCommand->add_option("--preset", run.preset, "The preset to start from (default: none)")->type_name("NAME");
    runCommand->add_option("--rate", run.rate, "Samples a second (default: 60)")->type_name("HZ");
    runCommand->add_option("--duration", run.duration, "Seconds to run (default: the script's duration)")
        ->type_name("S");
    runCommand->add_flag("--activations", run.activations, "Print time,dimension,strength for each activation instead");
    runCommand->add_option("-o,--output", run.output, "Write to a file instead of standard output")->type_name("FILE");

    FormatOptions format;
    CLI::App* formatCommand = app.add_subcommand("format", "Print a file in the form in which the studio saves it");
    formatCommand->add_option("FILE", format.file, "A character or a script file")->required()->type_name("");
    formatCommand->add_option("-o,--output", format.output, "Write to a file, which may be FILE itself")
        ->type_name("FILE");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : badInput;
    }
    if (runCommand->parsed())
        return runScript(run);
    if (formatCommand->parsed())
        return formatFile(format);
    std::cerr << app.help();
    return badInput;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return dispatch(argc, argv);
    } catch (const durative::Cancelled&) {
        return interrupted;
    } catch (const durative::Reported&) {
        return badInput;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return badInput;
    }
}
