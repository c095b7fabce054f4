#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace durative {

/// An option, or without a leading dash an argument. Values stay text, so that their messages are ours.
struct Flag {
    const char* name;
    std::variant<std::string*, std::optional<std::string>*, std::vector<std::string>*, bool*> value;
    /// Stands for the value in the help, as `FILE` does.
    const char* placeholder;
    const char* help;
    bool required = false;
};

inline constexpr bool isRequired = true;

struct Subcommand {
    const char* name;
    const char* summary;
    std::vector<Flag> flags;
    /// Owns what the flags point to, and returns the exit status.
    std::function<int()> run;
    const char* footer = "";
};

inline Flag characterArgument(std::string& path) {
    return {"CHARACTER", &path, "", "A character file", isRequired};
}

inline Flag scriptFlag(std::optional<std::string>& script) {
    return {"--script", &script, "NAME|FILE", "One of its scripts, or a script file (default: its first)"};
}

inline Flag presetFlag(std::optional<std::string>& preset) {
    return {"--preset", &preset, "NAME", "The preset to start from (default: none)"};
}

inline Flag recallFlag(std::optional<std::string>& path) {
    return {"--memory", &path, "FILE", "Start with the memories that run --memory kept there; it is not changed"};
}

inline Flag outputFlag(std::optional<std::string>& path) {
    return {"-o,--output", &path, "FILE", "Write to a file instead of standard output"};
}

inline Flag seedFlag(std::string& seed) {
    return {"--seed", &seed, "N", "For the search's random choices (default: 1)"};
}

inline Flag jsonFlag(bool& json) {
    return {"--json", &json, "", "Print JSON"};
}

/// Parses the arguments, runs the subcommand that they name and prints what it throws. Returns the exit status.
int runSubcommands(const char* name, const char* summary, const std::vector<Subcommand>& subcommands, int argc,
                   char** argv);

// Each is in the file of its name.
Subcommand animateSubcommand();
Subcommand appraiseSubcommand();
Subcommand arenaSubcommand();
Subcommand benchSubcommand();
Subcommand calibrateSubcommand();
Subcommand checkSubcommand();
Subcommand fitSubcommand();
Subcommand formatSubcommand();
Subcommand importSubcommand();
Subcommand memoriesSubcommand();
Subcommand provokeSubcommand();
Subcommand renameSubcommand();
Subcommand runSubcommand();
Subcommand runsSubcommand();
Subcommand serveSubcommand();
Subcommand simulateSubcommand();
Subcommand sweepSubcommand();
Subcommand tuneSubcommand();
Subcommand voiceSubcommand();
Subcommand whySubcommand();

} // namespace durative
