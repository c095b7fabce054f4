#pragma once

#include "core/base/csv.h"
#include "core/base/progress.h"
#include "core/engine/sim/trace.h"

#include <functional>
#include <string>

namespace durative {

/// `time` and each level of the run at k / rate, from 0 to `duration` inclusive.
void writeLevelsCsv(Player player, Micros duration, double rateHz, const TextSink& sink, const Progress& progress = {});

struct TitledPlayer {
    /// What goes before the name of each of its levels.
    std::string prefix;
    Player player;
};

/// The same for several runs side by side.
void writeLevelsCsv(std::vector<TitledPlayer> players, Micros duration, double rateHz, const TextSink& sink,
                    const Progress& progress = {});

inline constexpr std::string_view linesCsvHead = "time,speaker,id,audio,line\n";
std::string lineCsvRow(const std::string& speaker, const Line& line);
/// Those that begin by the end, in time order.
void writeLinesCsv(const std::string& speaker, const Script& script, Micros duration, const TextSink& sink);

/// `time,dimension,strength` for each activation.
void writeActivationsCsv(Player player, const TextSink& sink, const Progress& progress = {});

/// `time,target,state` at the start and at each change, to a millisecond.
void writeStatesCsv(const Player& player, Micros duration, const TextSink& sink, const Progress& progress = {});

} // namespace durative
