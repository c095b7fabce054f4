#include "app/cli/subcommand.h"

int main(int argc, char** argv) {
    using namespace durative;
    return runSubcommands("durative", "Durative: emotions that last, for virtual characters.",
                          {runSubcommand(),      checkSubcommand(),   whySubcommand(),       provokeSubcommand(),
                           tuneSubcommand(),     animateSubcommand(), voiceSubcommand(),     sweepSubcommand(),
                           runsSubcommand(),     fitSubcommand(),     calibrateSubcommand(), simulateSubcommand(),
                           arenaSubcommand(),    importSubcommand(),  memoriesSubcommand(),  serveSubcommand(),
                           appraiseSubcommand(), benchSubcommand(),   formatSubcommand(),    renameSubcommand()},
                          argc, argv);
}
