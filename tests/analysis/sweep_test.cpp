#include "core/analysis/sweep/differences.h"
#include "core/analysis/sweep/sweep_csv.h"
#include "tests/support/failure.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <set>

namespace durative::test {

class SweepTest : public QObject {
    Q_OBJECT

    const Character _actor = actor();
    const RunSpec _employer{borrowed(_actor), borrowed(_actor.scripts[0]), "negative", {}, toMicros(30)};
    const SweepPlan _grid{.axes = {{"anger.decay", 1, 16, 5, true}, {"scowl.threshold", 0.11, 0.51, 3}},
                          .dimension = "anger",
                          .span = {0, toMicros(30)}};

    std::vector<VariantResult> resultsOf(const SweepPlan& plan, const VariantFilter& wanted = {}) {
        std::vector<VariantResult> all;
        runSweep(
            _employer, plan, [&](auto batch) { all.insert(all.end(), batch.begin(), batch.end()); }, wanted);
        return all;
    }

private slots:
    void namesAreUniqueAndReachTheirValues() {
        Character character = actor();
        character.dimensions[7].effects.push_back({.impulse = "happy", .gain = 7});
        const auto parameters = namedParametersOf(character);
        const auto names = namesOf(parameters);
        QCOMPARE(std::set(names.begin(), names.end()).size(), parametersOf(character).size());
        for (const auto& [name, value] : {std::pair{"anger.decay", 12.0},
                                          {"angry/anger.gain", 0.5},
                                          {"happy/anger.gain#2", 7},
                                          {"angry/anger.peak.slope", 5},
                                          {"angry/anger.peak.high.anger", -0.8},
                                          {"valence+1/tension.gain", -0.04},
                                          {"valence-1/tension.gain", 0.06}})
            QCOMPARE(*parameterNamed(parameters, name).parameter.value, value);
        VERIFY_CONTAINS(failureOf([&] { parameterNamed(parameters, "anger.decya"); }), "did you mean 'anger.decay'?");
    }

    void differencesGoByNameAndNotByOrder() {
        Character other = actor();
        other.dimensions[7].envelope.decay = 3;
        other.dimensions[7].envelope.shape = Shape::Linear;
        other.dimensions[7].effects.back().muted = true;
        other.dimensions[7].effects.push_back({.impulse = "sad", .gain = 2});
        std::ranges::reverse(other.dimensions);
        const std::vector<ParameterDifference> expected{{"anger.decay", "12", "3"},
                                                        {"happy/anger.gain", "-0.15", ""},
                                                        {"anger.shape", "exponential", "linear"},
                                                        {"sad/anger.gain", "", "2"}};
        QVERIFY(parametersThatDiffer(actor(), other) == expected);
    }

    void aVariantFollowsFromItsNumber() {
        QCOMPARE(variantCount(_grid), 15);
        QVERIFY((valuesOf(_grid, 0) == std::vector{1.0, 0.11} && valuesOf(_grid, 8) == std::vector{8.0, 0.31}));
        QCOMPARE((SweepAxis{"", -0.1, 0.2}.valueAt(1.0 / 3)), 0.0);
        SweepPlan sampled = _grid;
        sampled.samples = 10;
        const std::vector<double> values = valuesOf(sampled, 7);
        sampled.samples = 1000;
        QVERIFY(valuesOf(sampled, 7) == values && valuesOf(sampled, 8) != values);
        sampled.seed = 2;
        QVERIFY(valuesOf(sampled, 7) != values);
    }

    void eachResultIsThatOfItsVariantRunAlone() {
        const std::vector<VariantResult> results = resultsOf(_grid);
        QCOMPARE(results.size(), 15U);
        for (const VariantResult& result : results) {
            RunSpec alone = _employer;
            alone.character =
                std::make_shared<const Character>(adjusted(actor(), adjustmentsOf(_grid, result.variant, actor())));
            Measures measures = measureRun(play(alone).makeTrace().playerAt(0), 7, _grid.span);
            measures.halfLife = result.measures.halfLife;
            QVERIFY(result.measures == measures);
            COMPARE_NEAR(measures.halfLife.value(),
                         measureRun(play(alone).makeTrace().playerAt(0), 7, {0, toMicros(200)}).halfLife.value(), 1e-3);
            const auto verdicts = checkContract(contractRuns(*alone.character));
            QCOMPARE(result.holds, std::ranges::all_of(verdicts, &Verdict::holds, &RunVerdict::verdict));
        }
        QVERIFY(!results[4].holds && results[9].holds);
        SweepPlan narrow = _grid;
        narrow.wholeContract = false; // a low threshold breaks only what the other presets expect
        QVERIFY(resultsOf(narrow)[4].holds);
    }

    void shardsShareOutTheSameResults() {
        std::vector<VariantResult> joined;
        for (int number = 1; number <= 4; ++number)
            std::ranges::copy(resultsOf(_grid, shardOf(number, 4)), std::back_inserter(joined));
        std::ranges::sort(joined, {}, &VariantResult::variant);
        QVERIFY(joined == resultsOf(_grid));
        QVERIFY(resultsOf(_grid, shardOf(20, 20)).empty());
    }

    void aBadPlanNamesItsCause() {
        for (const auto& [axis, cause] : {std::pair{SweepAxis{"anger.decay", 0, 1}, "above 0"},
                                          {{"anger.rest", 0, 2}, "cannot be 2"},
                                          {{"anger.onset", 0, NAN}, "cannot be nan"},
                                          {{"anger.onset", 0, 1, 3, true}, "log range"},
                                          {{"anger.onset", 1, 1}, "two different ends"},
                                          {{"anger.onset", 0, 1, 1}, "at least 2 steps"},
                                          {{"anger.onset", 0, 1, INT64_MAX}, "limit of 10000000 variants"},
                                          {{"scowl.threshold", 0, 1}, "twice"}}) {
            SweepPlan plan = _grid;
            plan.axes[0] = axis;
            VERIFY_CONTAINS(failureOf([&] { checkPlan(plan, _employer); }), cause);
        }
    }

    void rankingSeesAnEffectThatTurnsRound() {
        for (const std::int64_t samples : {0, 4000}) {
            const SweepPlan plan{.axes = {{"idle", 0, 1, 5}, {"line", 1, 0, 20}, {"arch", 0, 1, 40}},
                                 .samples = samples};
            SweepRanking ranking(plan, SweepOutcome::Peak);
            for (std::int64_t variant = 0; variant < variantCount(plan); ++variant) {
                const std::vector<double> x = valuesOf(plan, variant);
                ranking.add(std::array{VariantResult{variant, {1e6 + x[1] + 8 * x[2] * (1 - x[2])}}});
            }
            const std::vector<ParameterRank> ranks = ranking.ranks();
            QVERIFY(ranks[0].parameter == "arch" && ranks[1].parameter == "line");
            // The variances are 16/45 and 1/12.
            COMPARE_NEAR(ranks[0].share, 0.81, 0.03);
            COMPARE_NEAR(ranks[1].share, 0.19, 0.03);
            COMPARE_NEAR(ranks[2].share, 0.0, 0.005);
            COMPARE_NEAR(ranks[0].trend, 0.0, 0.05);
            COMPARE_NEAR(ranks[1].trend, std::sqrt(0.19), 0.05);
        }
    }

    void sharesHaveIntervalsThatCoverAndNeverPassAWhole() {
        constexpr int runs = 100;
        for (const std::int64_t samples : {30, 300}) {
            int covered = 0;
            double width = 0;
            for (std::uint32_t seed = 1; seed <= runs; ++seed) {
                SweepPlan plan{.axes = std::vector<SweepAxis>(20), .samples = samples, .seed = seed};
                plan.axes[0].parameter = "strong";
                SweepRanking ranking(plan, SweepOutcome::Peak);
                for (std::int64_t variant = 0; variant < samples; ++variant) {
                    const std::vector<double> x = positionsOf(plan, variant);
                    ranking.add(std::array{VariantResult{variant, {2 * x[0] + x[1]}}});
                }
                double total = 0;
                for (const ParameterRank& rank : ranking.ranks()) {
                    total += rank.share;
                    QVERIFY(0 <= rank.low && rank.low <= rank.share && rank.share <= rank.high && rank.high <= 1);
                    if (rank.parameter == "strong") {
                        covered += rank.low <= 0.8 && 0.8 <= rank.high ? 1 : 0;
                        width += (rank.high - rank.low) / runs;
                    }
                }
                QCOMPARE_LE(total, 1 + 1e-6);
            }
            QCOMPARE_GE(covered, 89);
            QCOMPARE_LT(width, 2.2 / std::sqrt(samples));
        }
    }

    void whatNeverChangesRanksNothing() {
        SweepRanking ranking(_grid, SweepOutcome::HalfLife);
        for (std::int64_t variant = 0; variant < variantCount(_grid); ++variant)
            ranking.add(std::array{VariantResult{variant, {.halfLife = 2}}});
        QCOMPARE(ranksCsv(ranking.ranks()),
                 "parameter,share,trend,share_low,share_high\n"
                 "anger.decay,0.0000,0.0000,0.0000,0.0000\nscowl.threshold,0.0000,0.0000,0.0000,0.0000\n");
    }

    void aRankingOfPartOfTheVariantsIsRefused() {
        const auto refusal = [this](const SweepPlan& plan, const VariantFilter& wanted = {}) {
            SweepRanking ranking(plan, SweepOutcome::HalfLife);
            ranking.add(resultsOf(plan, wanted));
            return failureOf([&] { std::ignore = ranking.ranks(); });
        };
        VERIFY_CONTAINS(refusal(_grid, shardOf(1, 5)), "this is 3 of its 15 variants");
        SweepPlan plan = _grid;
        plan.span.to = toMicros(29);
        VERIFY_CONTAINS(refusal(plan), "of the 15 variants have no half-life");
        plan = _grid;
        plan.dimension = "fear";
        VERIFY_CONTAINS(refusal(plan), "'fear' does not go above its rest");
        plan = _grid;
        plan.samples = 19;
        VERIFY_CONTAINS(refusal(plan), "at least 20 samples");
    }

    void aMindGoesOnActingUntilTheHalfLife() {
        // The level starts below its rest, and a drive's impulses bring it back sooner than it would come alone.
        const Character character = characterFrom(characterXml(
            "<dimension name='d' rest='1' onset='0' sustain='0' decay='100'><effect impulse='a' "
            "gain='0.05'/></dimension>"
            "<drives><drive name='feed' dimension='d' start='0.3' stop='0.9' impulse='a' delay='5'/></drives>"
            "<script duration='1'><set at='0' dimension='d' level='0'/></script>"));
        const RunSpec brief{borrowed(character), borrowed(character.scripts[0]), "", {}, toMicros(1)};
        RunSpec whole = brief;
        whole.duration = toMicros(300);
        const double expected =
            measureRun(play(whole).makeTrace().playerAt(0), 0, {0, whole.duration, 0, Direction::Down})
                .halfLife.value();
        QVERIFY(expected > 5 && expected < 50);
        std::vector<VariantResult> results;
        runSweep(
            brief,
            {.axes = {{"d.decay", 100, 200, 2}}, .dimension = "d", .span = {0, brief.duration, 0, Direction::Down}},
            [&](auto batch) { results.insert(results.end(), batch.begin(), batch.end()); });
        COMPARE_NEAR(results.at(0).measures.halfLife.value(), expected, 1e-3);
    }

    void usualAxesAreValidAndCanAct() {
        SweepPlan plan = _grid;
        plan.axes = axesActingOn(actor(), 7);
        plan.samples = 20;
        QCOMPARE(resultsOf(plan).size(), 20U);
        QCOMPARE(std::ranges::count(plan.axes, SweepAxis{"anger.decay", 6, 24, 11, true}), 1);
        QCOMPARE(std::ranges::count(plan.axes, "happiness.decay", &SweepAxis::parameter), 1);
        QCOMPARE(std::ranges::count(plan.axes, "fear.decay", &SweepAxis::parameter), 0);
    }
};

DURATIVE_SUITE(SweepTest, "sweep");

} // namespace durative::test

#include "sweep_test.moc"
