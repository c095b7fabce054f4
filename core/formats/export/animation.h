#pragma once

#include "core/formats/export/export_formats.h"

// What the face does, frame by frame. Each throws `std::runtime_error` at once for more frames than its limit.

namespace durative {

void writeUnitsCsv(const ActedRun& run, const ExportSettings& settings, const TextSink& sink, const Progress& progress);
void writeLiveLinkCsv(const ActedRun& run, const ExportSettings& settings, const TextSink& sink,
                      const Progress& progress);
/// The avatar or the built-in figure, as a GLB.
void writeAnimatedFigure(const ActedRun& run, const ExportSettings& settings, const TextSink& sink,
                         const Progress& progress);
void writeVrmAnimation(const ActedRun& run, const ExportSettings& settings, const TextSink& sink,
                       const Progress& progress);

} // namespace durative
