#include "core/analysis/sweep/sweep.h"

#include "core/base/parallel.h"

#include <chrono>
#include <thread>

namespace durative {
namespace {

/// What all variants share. No parameter changes a term, nor without a mind a cue, so those are resolved once.
class VariantRunner {
public:
    VariantRunner(const Experiment& experiment, const SweepPlan& plan)
        : _experiment(experiment), _plan(plan), _network{.impulses = experiment.character.impulses,
                                                         .dimensions = experiment.character.dimensions} {
        const Character& character = experiment.character;
        const std::vector<NamedParameter> parameters = namedParametersOf(_network);
        for (const SweepAxis& axis : plan.axes)
            _varied.push_back(parameterNamed(parameters, axis.parameter).number);

        const auto network = compile(_network);
        _dimension = network->dimensionByName.at(plan.dimension);
        if (!needsMind(character, experiment.script))
            _cues = experiment.cues(*network);
        const auto addTrial = [&](const Scene& scene) {
            Trial trial{scene, termsOf(*network, character.bounds, *scene.script, scene.presetName()),
                        scene.script->duration()};
            if (trial.terms.isEmpty() && scene.script->claims.empty())
                return;
            if (!needsMind(character, *scene.script))
                trial.cues = scene.life(character, network).cues;
            _trials.push_back(std::move(trial));
        };
        if (!plan.wholeContract) {
            addTrial({&experiment.script, findNamed(character.presets, experiment.preset)});
            return;
        }
        for (const Scene& scene : scenesOf({&experiment.script, 1}, character.presets))
            addTrial(scene);
        for (const Scene& scene : scenesOf(character.scripts, character.presets))
            if (scene.script->name != experiment.script.name)
                addTrial(scene);
    }

    [[nodiscard]] VariantResult run(std::int64_t variant, const Progress& pulse) const {
        Character character = _network;
        const std::vector<Parameter> parameters = parametersOf(character);
        const std::vector<double> values = valuesOf(_plan, variant);
        for (std::size_t axis = 0; axis < values.size(); ++axis)
            *parameters[_varied[axis]].value = values[axis];
        const auto network = compile(character);
        const State start(network);
        const auto passes = [&](const Trial& trial) {
            if (trial.cues)
                return judge({start, *trial.cues}, trial.terms, trial.end, pulse).holds();
            const Life life = trial.scene.life(_experiment.character, network, _experiment.memories, pulse);
            Verdict verdict = judge({start, life.cues}, trial.terms, trial.end, pulse);
            verdict.claims = judgeClaims(life, trial.scene.presetName(), pulse);
            return verdict.holds();
        };
        return {variant, measure(network, pulse), std::ranges::all_of(_trials, passes)};
    }

private:
    struct Trial {
        Scene scene;
        Terms terms;
        Micros end = 0;
        /// Absent where each variant's mind makes its own.
        std::optional<std::vector<Cue>> cues;
    };

    /// A span that reaches the end of the run is followed past it, with no further event, for its half-life.
    [[nodiscard]] Measures measure(const std::shared_ptr<const Network>& network, const Progress& pulse) const {
        const bool runsOn = _plan.span.to == _experiment.duration;
        if (_cues)
            return measureRun({State(network), *_cues}, _dimension, _plan.span, pulse,
                              {runsOn ? toMicros(limits::magnitude) : 0});
        // A mind goes on acting by itself, and that takes time to work out.
        constexpr Micros mostRuns = 100;
        const Life life = _experiment.life(network, pulse);
        std::optional<Life> later;
        const auto sequel = [&](Micros until) {
            const Life& last = later ? *later : life;
            later = liveOn(last.playerAt(last.duration).mind, std::make_shared<Script>(), until, pulse);
            return std::span<const Cue>(later->cues);
        };
        const Micros until = std::min(mostRuns * _experiment.duration, toMicros(limits::magnitude));
        return measureRun({State(network), life.cues}, _dimension, _plan.span, pulse, {runsOn ? until : 0, sequel});
    }

    const Experiment& _experiment;
    const SweepPlan& _plan;
    /// Without the scripts, so that a copy is cheap.
    Character _network;
    /// For each axis, its place in `parametersOf`.
    std::vector<std::size_t> _varied;
    std::size_t _dimension = 0;
    std::optional<std::vector<Cue>> _cues;
    std::vector<Trial> _trials;
};

} // namespace

std::optional<double> outcomeOf(const VariantResult& result, SweepOutcome outcome) {
    const Measures& measures = result.measures;
    const std::array<std::optional<double>, sweepOutcomeNames.size()> all{
        measures.peak, measures.timeToPeak, measures.halfLife, measures.area, measures.timeAbove, result.holds ? 1 : 0};
    return all[static_cast<std::size_t>(outcome)];
}

VariantFilter shardOf(std::int64_t number, std::int64_t count) {
    return [number, count](std::int64_t variant) { return variant % count == number - 1; };
}

void runSweep(const Experiment& experiment, const SweepPlan& plan, const ResultSink& sink, const VariantFilter& wanted,
              const Progress& progress) {
    constexpr std::size_t largestBatch = 4096;
    constexpr std::chrono::milliseconds quickBatch(250);
    checkPlan(plan, experiment);
    const VariantRunner runner(experiment, plan);
    const std::int64_t count = variantCount(plan);
    const auto isWanted = [&wanted](std::int64_t variant) { return !wanted || wanted(variant); };
    double total = 0;
    for (std::int64_t variant = 0; variant < count; ++variant)
        total += isWanted(variant) ? 1 : 0;

    std::size_t batchSize = std::max(1U, std::thread::hardware_concurrency());
    std::vector<VariantResult> batch;
    std::int64_t next = 0;
    for (double done = 0; next < count && done < total; batch.clear()) {
        for (; next < count && batch.size() < batchSize; ++next)
            if (isWanted(next))
                batch.push_back({next});
        const double before = done;
        done += static_cast<double>(batch.size());
        const auto start = std::chrono::steady_clock::now();
        inParallel(
            batch.size(), [&](std::size_t i, const Progress& pulse) { batch[i] = runner.run(batch[i].variant, pulse); },
            partOf(progress, before / total, done / total));
        if (std::chrono::steady_clock::now() - start < quickBatch)
            batchSize = std::min(4 * batchSize, largestBatch);
        sink(batch);
    }
}

} // namespace durative
