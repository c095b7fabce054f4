#pragma once

#include "core/base/csv.h"
#include "core/base/progress.h"
#include "core/engine/sim/trace.h"

#include <functional>
#include <string>

namespace durative {

/// `time` and each level of the run at k / rate, from 0 to `duration` inclusive.
void writeLevelsCsv(Player player, Micros duration, double rateHz, const TextSink& sink, const Progress& progress = {});

/// `time,dimension,strength` for each activation.
void writeActivationsCsv(Player player, const TextSink& sink, const Progress& progress = {});

/// `time,target,state` at the start and at each change, to a millisecond.
void writeStatesCsv(const Player& player, Micros duration, const TextSink& sink, const Progress& progress = {});

} // namespace durative
