#pragma once

#include "core/base/csv.h"
#include "core/base/progress.h"
#include "core/engine/sim/trace.h"

#include <functional>
#include <string>

namespace durative {

struct ExtraColumns {
    std::vector<std::string> names;
    /// Takes a place in `names`, and times that never go back.
    std::function<double(std::size_t, Micros)> valueAt;
};

/// `time` and each dimension's level at k / rate, from 0 to `duration` inclusive.
void writeLevelsCsv(Player player, Micros duration, double rateHz, const TextSink& sink, const Progress& progress = {},
                    const ExtraColumns& extra = {});

/// `time,dimension,strength` for each activation.
void writeActivationsCsv(Player player, const TextSink& sink, const Progress& progress = {});

} // namespace durative
