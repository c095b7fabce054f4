#pragma once

#include "core/analysis/sweep/ranking.h"

// Each gives whole lines. A half-life that is absent is an empty field.

namespace durative {

/// `variant`, each varied parameter, and each outcome.
std::string resultsCsvHeader(const SweepPlan& plan);
std::string resultsCsvRows(const SweepPlan& plan, std::span<const VariantResult> results);

/// `parameter,share,trend,share_low,share_high`.
std::string ranksCsv(std::span<const ParameterRank> ranks);

/// `dimension` and each measure, for every dimension of a run.
std::string measuresCsv(const Trace& trace, const MeasuredSpan& span, const Progress& progress = {});

} // namespace durative
