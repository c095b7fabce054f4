#include "core/analysis/sweep/sweep.h"

#include "core/base/parallel.h"

#include <chrono>
#include <thread>

namespace durative {
namespace {

RunSpec varied(RunSpec spec, std::shared_ptr<const Network> network) {
    spec.variant = std::move(network);
    return spec;
}

/// What all variants share. Without a mind no parameter changes a term or a trigger, so those are resolved once.
class VariantRunner {
public:
    VariantRunner(const RunSpec& spec, const SweepPlan& plan)
        : _spec(spec), _plan(plan), _network(networkOf(*spec.character)) {
        const Character& character = *spec.character;
        const std::vector<NamedParameter> parameters = namedParametersOf(_network);
        for (const SweepAxis& axis : plan.axes)
            _varied.push_back(parameterNamed(parameters, axis.parameter).number);

        if (!needsMind(character, *spec.script)) {
            Run run = play(spec);
            _level = run.names().require(plan.dimension);
            _triggers = std::move(run.triggers);
        }
        const auto addTrials = [&](std::span<const RunSpec> runs) {
            for (const RunSpec& run : runs) {
                if (!hasContract(run))
                    continue;
                Trial trial{run};
                if (!needsMind(character, *run.script)) {
                    Run played = play(run);
                    trial.terms = termsOf(played.names(), character.bounds, *run.script, run.preset);
                    trial.triggers = std::move(played.triggers);
                }
                _trials.push_back(std::move(trial));
            }
        };
        if (!plan.wholeContract) {
            addTrials(std::array{RunSpec{spec.character, spec.script, spec.preset, spec.memories}});
            return;
        }
        addTrials(contractRuns(character, {spec.script.get(), 1}, spec.memories));
        for (const Script& script : character.scripts)
            if (script.name != spec.script->name)
                addTrials(contractRuns(character, {&script, 1}, spec.memories));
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
            if (trial.triggers)
                return judge({start, *trial.triggers}, trial.terms, trial.run.duration, pulse).holds();
            return judge(play(varied(trial.run, network), pulse), pulse).holds();
        };
        return {variant, measure(network, pulse), std::ranges::all_of(_trials, passes)};
    }

private:
    struct Trial {
        RunSpec run;
        Terms terms;
        /// Absent where each variant's mind makes its own.
        std::optional<std::vector<Trigger>> triggers;
    };

    /// A span that reaches the end of the run is followed past it, with no further event, for its half-life.
    [[nodiscard]] Measures measure(const std::shared_ptr<const Network>& network, const Progress& pulse) const {
        const bool runsOn = _plan.span.to == _spec.duration;
        if (_triggers)
            return measureRun({State(network), *_triggers}, _level, _plan.span, pulse,
                              {runsOn ? toMicros(limits::magnitude) : 0});
        // A mind goes on acting by itself, and that takes time to work out.
        constexpr Micros mostRuns = 100;
        const Run run = play(varied(_spec, network), pulse);
        std::optional<Run> later;
        const auto sequel = [&](Micros until) {
            later = play((later ? *later : run).sequel(until), pulse);
            return std::span<const Trigger>(later->triggers);
        };
        const Micros until = std::min(mostRuns * _spec.duration, toMicros(limits::magnitude));
        // This variant's focus may never have noticed the target.
        LevelNames names = run.names();
        names.targetNamed(splitLevelName(_plan.dimension, *_spec.character).second);
        return measureRun(run.player(), names.require(_plan.dimension), _plan.span, pulse,
                          {runsOn ? until : 0, sequel});
    }

    const RunSpec& _spec;
    const SweepPlan& _plan;
    /// Without the scripts, so that a copy is cheap.
    Character _network;
    /// For each axis, its place in `parametersOf`.
    std::vector<std::size_t> _varied;
    /// Both only where there is no mind.
    LevelId _level = 0;
    std::optional<std::vector<Trigger>> _triggers;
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

void runSweep(const RunSpec& spec, const SweepPlan& plan, const ResultSink& sink, const VariantFilter& wanted,
              const Progress& progress) {
    constexpr std::size_t largestBatch = 4096;
    constexpr std::chrono::milliseconds quickBatch(250);
    checkPlan(plan, spec);
    const VariantRunner runner(spec, plan);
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
