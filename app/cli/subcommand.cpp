#include "app/cli/subcommand.h"
#include "app/cli/inputs.h"
#include "app/cli/terminal.h"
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
                command.add_option(flag.name, *value, flag.help)
                    ->type_name(flag.placeholder)
                    ->required(flag.required)
                    ->allow_extra_args(flag.name[0] != '-' && std::is_same_v<Value, std::vector<std::string>>);
        },
        flag.value);
}

/// A line for each flag that the chosen subcommand does not know, but nearly does.
void suggestFlags(const CLI::App& app, const std::vector<Subcommand>& subcommands) {
    for (const Subcommand& subcommand : subcommands) {
        if (!app.got_subcommand(subcommand.name))
            continue;
        std::vector<std::string_view> names;
        for (const Flag& flag : subcommand.flags)
            names.push_back(
                std::string_view(flag.name).substr(std::string_view(flag.name).find(',') + 1)); // the long one
        for (const std::string& given : app.remaining(true))
            if (const std::string_view meant = nearest(given.substr(0, given.find('=')), names);
                given.starts_with("--") && meant.starts_with("--"))
                std::cerr << "For " << inQuotes(given) << ", did you mean " << meant << "?\n";
    }
}

} // namespace

int runSubcommands(const char* name, const char* summary, const std::vector<Subcommand>& subcommands, int argc,
                   char** argv) {
    useBinaryStreams();
    try {
        CLI::App app(summary, name);
        app.set_version_flag("--version", std::string(name) + " " DURATIVE_VERSION);
        app.require_subcommand(0, 1);
        for (const Subcommand& subcommand : subcommands) {
            CLI::App* command = app.add_subcommand(subcommand.name, subcommand.summary)->footer(subcommand.footer);
            for (const Flag& flag : subcommand.flags)
                declare(*command, flag);
        }
        try {
            app.parse(argc, argv);
        } catch (const CLI::ExtrasError& error) {
            app.exit(error);
            suggestFlags(app, subcommands);
            return badInput;
        } catch (const CLI::ParseError& error) {
            return app.exit(error) == 0 ? 0 : badInput;
        }
        for (const Subcommand& subcommand : subcommands)
            if (app.got_subcommand(subcommand.name))
                return subcommand.run();
        std::cerr << app.help();
        return badInput;
    } catch (const Cancelled&) {
        return interrupted;
    } catch (const Reported&) {
        return badInput;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return badInput;
    }
}

} // namespace durative
