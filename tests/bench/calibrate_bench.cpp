#include "tests/support/samples.h"

#include <benchmark/benchmark.h>

namespace durative::test {
namespace {

/// `durative calibrate` of the table that DURATIVE_RATINGS names, with the columns of Blain and Rutledge's data, or
/// else of 75 simulated people with as many events and ratings.
void calibrate75People(benchmark::State& bench) {
    const Scratch scratch;
    const QString character = sourcePath("resources/examples/participant.der.xml");
    const QString data = qEnvironmentVariable("DURATIVE_RATINGS", scratch.filePath("people.csv"));
    runCli({"simulate", character, "--dimension", "happiness", "--people", "75", "--events", "160", "--ratings", "45",
            "--spread", "happiness.rest=0.1,happiness.decay=1.5", "-o", scratch.filePath("people.csv")});
    QStringList words{"calibrate", character,   data,         "--dimension", "happiness",
                      "--y",       "happiness", "--hold-out", "0.3"};
    if (qEnvironmentVariableIsSet("DURATIVE_RATINGS"))
        words << "--impulse"
              << "outcome";
    while (bench.KeepRunning())
        if (runCli(words).status != 0)
            bench.SkipWithError("the calibration failed");
}
BENCHMARK(calibrate75People)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(5);

} // namespace
} // namespace durative::test
