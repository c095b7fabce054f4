#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/model/progress.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace durative {
namespace {

void declare(CLI::App& command, const Flag& flag) {
    std::visit(
        [&]<class Value>(Value* value) {
            if constexpr (std::is_same_v<Value, bool>)
                command.add_flag(flag.name, *value, flag.help);
            else
                command.add_option(flag.name, *value, flag.help)->type_name(flag.placeholder)->required(flag.required);
        },
        flag.value);
}

int dispatch(int argc, char** argv) {
    CLI::App app("Durative: emotions that last, for virtual characters.", "durative");
    app.set_version_flag("--version", "durative " DURATIVE_VERSION);
    app.require_subcommand(0, 1);
    const std::vector subcommands{
        runSubcommand(),  checkSubcommand(), whySubcommand(),   provokeSubcommand(),
        tuneSubcommand(), runsSubcommand(),  sweepSubcommand(), formatSubcommand(),
        runSubcommand(),  checkSubcommand(), whySubcommand(),    provokeSubcommand(),
        tuneSubcommand(), fitSubcommand(),   formatSubcommand(),
        runSubcommand(),  checkSubcommand(),  whySubcommand(),    provokeSubcommand(),
        tuneSubcommand(), importSubcommand(), formatSubcommand(),
    };
    for (const Subcommand& subcommand : subcommands) {
        CLI::App* command = app.add_subcommand(subcommand.name, subcommand.summary)->footer(subcommand.footer);
        for (const Flag& flag : subcommand.flags)
            declare(*command, flag);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : badInput;
    }
    for (const Subcommand& subcommand : subcommands)
        if (app.got_subcommand(subcommand.name))
            return subcommand.run();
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
