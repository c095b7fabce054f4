#pragma once

#include "core/face/acting/acted_run.h"
#include "core/formats/export/run_csv.h"

namespace durative {

enum class AnimationFormat { ActionUnits, LiveLink, Gltf, Wav };

/// As the command line spells them.
inline constexpr std::array<std::string_view, 4> animationFormats{"au", "arkit", "gltf", "wav"};

/// Throws `std::runtime_error` at once for more frames than the format's limit.
void writeAnimation(const ActedRun& act, AnimationFormat format, double rate, const ActingOptions& options,
                    const TextSink& sink, const Progress& progress = {});

} // namespace durative
