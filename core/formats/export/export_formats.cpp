#include "core/formats/export/export_formats.h"

#include "core/formats/exchange/run_emotionml.h"
#include "core/formats/export/animation.h"

namespace durative {
namespace {

void exportCsv(const Run& run, const ExportSettings& settings, const TextSink& sink, const Progress& progress) {
    if (settings.activations)
        writeActivationsCsv(run.player(), sink, progress);
    else
        writeLevelsCsv(run.player(), run.duration, settings.rate, sink, progress);
}

void exportEmotionMl(const Run& run, const ExportSettings& settings, const TextSink& sink, const Progress& progress) {
    if (settings.activations)
        writeActivationsEmotionMl(run, sink, progress);
    else
        writeLevelsEmotionMl(run, settings.rate, sink, progress);
}

void exportWav(const ActedRun& run, const ExportSettings&, const TextSink& sink, const Progress& progress) {
    sink(wavBytes(run.sound(progress)));
}

} // namespace

const std::vector<LevelFormat>& levelFormats() {
    static const std::vector<LevelFormat> formats{
        {.name = "csv", .title = "CSV", .suffix = "-levels.csv", .write = exportCsv},
        {.name = "emotionml", .title = "EmotionML", .suffix = ".emotionml", .write = exportEmotionMl}};
    return formats;
}

const std::vector<FaceFormat>& faceFormats() {
    static const std::vector<FaceFormat> formats{
        {.name = "au",
         .title = "Action units as CSV",
         .note = "A column for each, from 0 to 1.",
         .suffix = "-au.csv",
         .takesIdleMotion = true,
         .write = writeUnitsCsv},
        {.name = "arkit",
         .title = "Live Link Face CSV",
         .note = "ARKit's blend shapes, for Unreal and for Blender add-ons.",
         .suffix = "-livelink.csv",
         .takesIdleMotion = true,
         .write = writeLiveLinkCsv},
        {.name = "gltf",
         .title = "The animated figure as glTF",
         .note = "Your avatar, or the built-in figure, with its animation in one GLB file.",
         .suffix = ".glb",
         .isText = false,
         .takesIdleMotion = true,
         .takesRestingSmile = true,
         .write = writeAnimatedFigure},
        {.name = "vrma",
         .title = "VRM animation",
         .note = "The body, the gaze and VRM's expressions, to play on any VRM avatar.",
         .suffix = ".vrma",
         .isText = false,
         .takesIdleMotion = true,
         .write = writeVrmAnimation},
        {.name = "wav",
         .title = "The voice as WAV",
         .note = "It starts with the script, so it fits any of the animations.",
         .suffix = ".wav",
         .isText = false,
         .takesRate = false,
         .needsVoice = true,
         .write = exportWav}};
    return formats;
}

} // namespace durative
