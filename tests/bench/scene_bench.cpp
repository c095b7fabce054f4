#include "core/analysis/scene/scene_check.h"
#include "core/document/scene/scene_xml.h"
#include "tests/support/samples.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace durative::test {
namespace {

/// The two companions of the example, through ten choices of two options and thirty lines on each of the 1,024 paths.
/// A third of the lines have an impulse, a third are read as text, and a third are replies.
void scenePaths(benchmark::State& bench) {
    std::string xml =
        R"(<scene><actor name="Mara" character="mara.der.xml"/><actor name="Ilya" character="ilya.der.xml"/>
        <contagion from="Mara" activation="scowl" impulse="insult" intensity="0.4"/><bound dimension="anger" max="0.9"/>)";
    for (int i = 0; i < 10; ++i)
        xml += fmt::format(R"(<choice name="{0}">
            <option name="Be kind"><say speaker="Ilya" impulse="gift" intensity="0.6">Take it, it is yours.</say></option>
            <option name="Be cruel"><say speaker="Ilya" impulse="insult" intensity="0.6">You lost the bridge.</say></option>
            </choice><reply speaker="Mara"/><say speaker="Ilya">That was on day {0}, and I hate to think of it.</say>)",
                           i);
    xml += "</scene>";
    const std::string location = sourcePath("resources/scenes/long.scene.xml").toStdString();
    while (bench.KeepRunning()) {
        Diagnostics diagnostics;
        const SceneCheck check = checkScene(
            std::make_shared<const Scene>(readScene(parseXml(xml, diagnostics).value(), location, diagnostics)));
        std::size_t culprits = 0;
        for (const Requirement& requirement : check.actors[0].requirements)
            culprits += culpritsOf(requirement, check.actors[0].verdicts).size();
        bench.counters["paths"] = static_cast<double>(check.paths.size());
        bench.counters["culprits"] = static_cast<double>(culprits);
    }
}
BENCHMARK(scenePaths)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace durative::test
