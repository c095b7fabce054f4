#pragma once

#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "core/face/pose/animator.h"

namespace durative {

/// What every command that shows a face lets the user hold still.
struct ActingFlags {
    bool noIdle = false;
    bool noRestingSmile = false;
    std::string seed = "0";

    void addTo(std::vector<Flag>& flags) {
        flags.push_back(
            {"--no-idle", &noIdle, "", "Leave out blinks, glances, breathing, asymmetry, posture and gestures"});
        flags.push_back({"--seed", &seed, "N", "For that idle motion (default: 0, as in the studio)"});
        flags.push_back({"--no-resting-smile", &noRestingSmile, "",
                         "Level the built-in head's mouth in pictures and glTF; action units stay as they are"});
    }

    [[nodiscard]] ActingOptions options() const { return {!noIdle, seedOption(seed), !noRestingSmile}; }
};

} // namespace durative
