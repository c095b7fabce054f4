#include "core/analysis/fit/settings.h"
#include "tests/support/suites.h"

#include <random>

namespace durative::test {

class FitTest : public QObject {
    Q_OBJECT

    /// From 0 to 12 s, with AR(1) noise.
    static FitSamples sampled(const std::function<double(double)>& level, int count = 120, double deviation = 0,
                              double correlation = 0, unsigned seed = 1) {
        std::mt19937 random(seed);
        std::normal_distribution normal;
        FitSamples samples;
        double noise = normal(random);
        for (int i = 0; i < count; ++i) {
            noise = correlation * noise + std::sqrt(1 - correlation * correlation) * normal(random);
            samples.x.push_back(12.0 * i / count);
            samples.y.push_back(level(samples.x.back()) + deviation * noise);
        }
        return samples;
    }

    static double exponential(double t) { return 0.1 + 0.8 * std::exp2(-t / 2); }
    static double twoTimescale(double t) { return 0.1 + 0.5 * std::exp2(-t / 0.4) + 0.3 * std::exp2(-t / 5); }
    static double sigmoid(double x) { return 0.9 - 0.7 / (1 + std::exp(-1.5 * (x - 5))); }
    static double envelope(double t) {
        return 0.1 + 0.8 * (t < 2.55 ? std::clamp((t - 1.05) / 0.7, 0.0, 1.0) : std::exp2(-(t - 2.55) / 1.5));
    }

    static QString doubtsOf(const FitSamples& samples, FitModel model, std::size_t replicates = 99) {
        QStringList names;
        for (const Estimate& estimate : fitCurve(samples, {.model = model, .replicates = replicates}).parameters)
            if (!estimate.doubt.empty())
                names << QString::fromStdString(std::string(estimate.name));
        return names.join(' ');
    }

private slots:
    void everyModelFindsItsOwnCurve() {
        struct Case {
            FitModel model;
            std::function<double(double)> level;
            std::vector<double> values;
        };
        const std::vector<Case> cases{
            {FitModel::Exponential, exponential, {0.1, 0.8, 2}},
            {FitModel::Linear, [](double t) { return 1 - 0.5 * std::max(0.0, 1 - t / 6.25); }, {1, -0.5, 3.125}},
            {FitModel::Gaussian, [](double t) { return 0.7 * std::exp2(-t * t / 9); }, {0, 0.7, 3}},
            {FitModel::PowerLaw, [](double t) { return 0.2 + 1 / std::sqrt(1 + 3 * t); }, {0.2, 1, 1, 0.5}},
            {FitModel::TwoTimescale, twoTimescale, {0.1, 0.5, 0.3, 0.4, 5}},
            {FitModel::Envelope, envelope, {0.1, 0.8, 1.05, 0.7, 0.8, 1.5}},
            {FitModel::Sigmoid, sigmoid, {0.9, 0.2, 5, 1.5}}};
        for (const Case& each : cases) {
            const Fit fit = fitCurve(sampled(each.level), {.model = each.model, .replicates = 0});
            for (std::size_t k = 0; k < each.values.size(); ++k) {
                COMPARE_NEAR(fit.parameters[k].value, each.values[k], 1e-6);
                QCOMPARE(fit.parameters[k].doubt, "");
            }
            COMPARE_NEAR(fit.curve(3.33), each.level(3.33), 1e-6);
        }
    }

    void timeCountsFromTheSpansStartButAMidpointDoesNot() {
        const FitSamples all = sampled(exponential);
        const Fit fit = fitCurve(samplesIn(all.x, all.y, 2, 9), {.replicates = 0});
        QCOMPARE(fit.residuals.size(), 71U);
        COMPARE_NEAR(fit.find("peak")->value, 0.4, 1e-8);
        const FitSamples steps = sampled(sigmoid);
        const Fit step = fitCurve(samplesIn(steps.x, steps.y, 2), {.model = FitModel::Sigmoid, .replicates = 0});
        COMPARE_NEAR(step.find("midpoint")->value, 5.0, 1e-6);
    }

    void unitsAndLengthDoNotMatter() {
        FitSamples samples = sampled(exponential, 10'000);
        for (std::size_t i = 0; i < samples.x.size(); ++i) {
            samples.x[i] = 1e9 + 1000 * samples.x[i];
            samples.y[i] *= 1e-9;
        }
        const Fit fit = fitCurve(samplesIn(samples.x, samples.y), {.replicates = 0});
        COMPARE_NEAR(fit.find("half_life")->value, 2000.0, 1e-3);
    }

    void intervalsCoverAboutAsOftenAsTheyClaim() {
        constexpr int runs = 100;
        for (const double correlation : {0.0, 0.8}) {
            int covered = 0;
            int halfCovered = 0;
            for (unsigned seed = 1; seed <= runs; ++seed) {
                const Fit fit =
                    fitCurve(sampled(exponential, 60, 0.03, correlation, seed), {.replicates = 79, .seed = seed});
                const Estimate& halfLife = *fit.find("half_life");
                const auto covers = [&halfLife](double part) {
                    return halfLife.interval && std::lerp(halfLife.value, halfLife.interval->low, part) <= 2 &&
                           2 <= std::lerp(halfLife.value, halfLife.interval->high, part);
                };
                covered += covers(1) ? 1 : 0;
                halfCovered += covers(0.5) ? 1 : 0;
            }
            QVERIFY2(covered >= 89, qPrintable(QString::number(covered)));
            QVERIFY2(halfCovered <= 87, qPrintable(QString::number(halfCovered))); // so they are not idly wide
        }
    }

    void theSeedSettlesTheIntervals() {
        const auto low = [](std::uint64_t seed) {
            return fitCurve(sampled(exponential, 60, 0.05), {.replicates = 39, .seed = seed})
                .parameters[2]
                .interval->low;
        };
        QVERIFY(low(1) == low(1));
        QVERIFY(low(1) != low(2));
    }

    void whatTheDataDoNotDetermineIsSaid() {
        const auto flat = [](double) { return 0.3; };
        const auto straight = [](double t) { return 1 - t / 20; };
        QCOMPARE(doubtsOf(sampled(exponential, 120, 0.03), FitModel::Exponential), "");
        QCOMPARE(doubtsOf(sampled(flat), FitModel::Exponential), "half_life");
        VERIFY_CONTAINS(doubtsOf(sampled(flat, 120, 0.05), FitModel::Exponential), "half_life");
        QCOMPARE(doubtsOf(sampled(straight, 120, 0.01), FitModel::Exponential), "rest peak half_life");
        QCOMPARE(doubtsOf(sampled(straight), FitModel::Linear), "rest peak half_life");
        QCOMPARE(doubtsOf(sampled([](double t) { return t == 0 ? 1 : 0; }), FitModel::Exponential), "half_life");
        QCOMPARE(doubtsOf(sampled(exponential, 120, 0.01), FitModel::PowerLaw), "exponent");
        VERIFY_CONTAINS(doubtsOf(sampled(exponential, 120, 0.01), FitModel::TwoTimescale), "half_life");
        VERIFY_CONTAINS(doubtsOf(sampled([](double x) { return x < 5.05 ? 0 : 1; }), FitModel::Sigmoid, 0), "slope");
    }

    void rankingPrefersTheSimplestTrueModel() {
        QCOMPARE(rankDecays(sampled(exponential), {.replicates = 0})[0].curve.model, FitModel::Exponential);
        const std::vector<Fit> fits = rankDecays(sampled(twoTimescale, 120, 0.002), {.replicates = 39});
        QCOMPARE(fits.size(), 5U);
        QCOMPARE(fits[0].curve.model, FitModel::TwoTimescale);
        for (const Fit& fit : fits)
            for (const Estimate& estimate : fit.parameters)
                QCOMPARE(estimate.interval.has_value(), estimate.doubt.empty());
        QCOMPARE(rankDecays(sampled(exponential, 4), {.replicates = 0}).size(), 3U);
    }

    void underSlowNoiseTheTrueModelWins() {
        const auto wins = [](FitModel model, const std::function<double(double)>& level, double deviation,
                             unsigned runs) {
            int count = 0;
            for (unsigned seed = 1; seed <= runs; ++seed)
                count +=
                    rankDecays(sampled(level, 150, deviation, 0.8, seed), {.replicates = 0})[0].curve.model == model
                        ? 1
                        : 0;
            return count;
        };
        QCOMPARE_GE(wins(FitModel::Exponential, exponential, 0.05, 100), 85);
        QCOMPARE_GE(wins(
                        FitModel::Linear, [](double t) { return std::max(0.0, 1 - t / 4); }, 0.02, 10),
                    9);
        QCOMPARE_GE(wins(
                        FitModel::Gaussian, [](double t) { return std::exp2(-t * t / 4); }, 0.02, 10),
                    9);
        QCOMPARE_GE(wins(
                        FitModel::PowerLaw, [](double t) { return 1 / std::sqrt(1 + 6 * t); }, 0.01, 10),
                    9);
        QCOMPARE_GE(wins(FitModel::TwoTimescale, twoTimescale, 0.01, 10), 9);
        QCOMPARE(wins(FitModel::Envelope, envelope, 0.05, 3), 3);
    }

    void aSeriesThatRisesFirstIsAnEnvelope() {
        const auto dip = [](double t) { return 1 - envelope(t); };
        const Fit fit = fitDecay(sampled(dip, 60, 0.01), {.replicates = 39});
        QCOMPARE(fit.title(), "envelope");
        COMPARE_NEAR(fit.find("half_life")->value, 1.5, 0.1);
        QCOMPARE(doubtsOf(sampled(dip, 60, 0.01), FitModel::Exponential), "rest peak half_life");
        QCOMPARE(fitDecay(sampled(exponential, 60, 0.1), {.replicates = 0}).title(), "exponential");
        const auto tent = [](double t) { return std::max(0.0, std::min(t, 1 - (t - 1) / 7)); };
        const Fit best = rankDecays(sampled(tent, 60, 0.005), {.replicates = 0})[0];
        QCOMPARE(best.title(), "linear envelope");
        COMPARE_NEAR(best.find("half_life")->value, 3.5, 0.1);
    }

    void aFallBetweenTwoSamplesIsNeverApplied() {
        // Later samples are close together, which says nothing of the first gap.
        const FitSamples samples{{0, 10, 10.1, 10.2, 20, 30, 40, 50}, {5, 1, 2, 1, 2, 1, 2, 1}};
        for (const Fit& fit : rankDecays(samples, {.replicates = 39})) {
            QVERIFY2(!fit.hasDeterminedPace(), fit.title().c_str());
            QVERIFY(settingsForDimension(fit, {}).attributes.empty());
        }
    }

    void tooFewSamplesAreRefusedAndWorkCanBeCancelled() {
        QVERIFY_THROWS_EXCEPTION(FitError, fitCurve({}, {}));
        QVERIFY_THROWS_EXCEPTION(FitError, fitCurve(sampled(exponential, 3), {}));
        QVERIFY_THROWS_EXCEPTION(FitError, fitCurve({{1, 1, 1, 1, 1}, {1, 2, 3, 4, 5}, 1}, {}));
        for (const double at : {0.0, 0.2}) {
            const Progress cancel = [at](double done) {
                if (done >= at)
                    throw Cancelled();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, fitCurve(sampled(exponential), {}, cancel));
        }
    }

    void resultsBecomeAttributes() {
        using Attributes = std::vector<FitSetting>;
        const auto fitted = [](const std::function<double(double)>& level, FitModel model) {
            return fitCurve(sampled(level), {.model = model, .replicates = 0});
        };
        QCOMPARE(
            settingsForDimension(fitted(envelope, FitModel::Envelope), {}, 5).attributes,
            (Attributes{
                {"shape", "exponential"}, {"decay", "1.5"}, {"onset", "0.7"}, {"sustain", "0.8"}, {"rest", "0.02"}}));
        const Fit decay = fitted(exponential, FitModel::Exponential);
        const FitSettings narrow = settingsForDimension(decay, {.min = 0.5});
        QCOMPARE(narrow.attributes, (Attributes{{"shape", "exponential"}, {"decay", "2"}}));
        VERIFY_CONTAINS(narrow.notes.at(0).c_str(), "outside the dimension's range");
        QCOMPARE(settingsForFilter(fitted(sigmoid, FitModel::Sigmoid)).attributes,
                 (Attributes{{"low", "0.9"}, {"high", "0.2"}, {"midpoint", "5"}, {"slope", "1.5"}}));
        VERIFY_CONTAINS(settingsForFilter(decay).refusal.c_str(), "Only a sigmoid");
        VERIFY_CONTAINS(settingsForDimension(fitted(twoTimescale, FitModel::TwoTimescale), {}).refusal.c_str(),
                        "one half-life");
        const Fit flat = fitted([](double) { return 0.3; }, FitModel::Exponential);
        VERIFY_CONTAINS(settingsForDimension(flat, {}).refusal.c_str(), "do not determine half_life");
    }
};

DURATIVE_SUITE(FitTest, "fit");

} // namespace durative::test

#include "fit_test.moc"
