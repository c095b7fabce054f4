#include "core/face/avatar/avatar_file.h"
#include "core/face/head/built_in_figure.h"
#include "core/face/rig/rig.h"
#include "tests/support/samples.h"

#include <benchmark/benchmark.h>

#include <QFileInfo>

namespace durative::test {
namespace {

/// The worst case: every action unit and a viseme at once.
void blendEverything(benchmark::State& bench, Avatar avatar) {
    const Rig rig(std::make_shared<const Avatar>(std::move(avatar)));
    Pose pose{.visemes = {0, 0.2, 0.2, 0.2}};
    pose.units.fill(0.5);
    std::vector<Vertex> posed(rig.avatar()->mesh.vertices.size());
    while (bench.KeepRunning()) {
        blend(rig.avatar()->mesh, rig.weights(pose), posed);
        benchmark::ClobberMemory();
    }
    bench.counters["vertices"] = static_cast<double>(posed.size());
}

void blendBuiltInHead(benchmark::State& bench) {
    blendEverything(bench, avatarOf(builtInFigure({Look::Man})));
}
BENCHMARK(blendBuiltInHead)->Unit(benchmark::kMillisecond);

void blendIctHead(benchmark::State& bench) {
    const QString path = sourcePath("../shared/data/avatars/ict_facekit.glb");
    if (QFileInfo::exists(path))
        blendEverything(bench, loadAvatar(path.toStdString()));
    else
        bench.SkipWithError("the public avatars are not in ../shared/data");
}
BENCHMARK(blendIctHead)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace durative::test
