#pragma once

#include "core/base/csv.h"
#include "core/engine/run.h"

// A run as W3C EmotionML 1.0. Values are rescaled from each dimension's range to 0..1.

namespace durative {

/// An emotion for each trigger, then each dimension's trace. From it `scriptFromEmotionMl` gives the run again.
void writeLevelsEmotionMl(const Run& run, double rateHz, const TextSink& sink, const Progress& progress = {});

/// An emotion for each activation.
void writeActivationsEmotionMl(const Run& run, const TextSink& sink, const Progress& progress = {});

} // namespace durative
