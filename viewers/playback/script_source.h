#pragma once

#include "viewers/playback/run_set.h"

namespace durative {

/// Plays a script with a take over it, from the start. Without a script the take plays alone, and has no end.
RunSetWork playScript(Lineup lineup, std::shared_ptr<const Script> script, Script take, Micros duration);

/// Plays a run that began midway and has no end, as far as this.
RunSetWork playOn(RunSpec spec, Micros duration);

} // namespace durative
