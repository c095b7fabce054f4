#include "core/engine/crowd/kernels.h"
#include "tests/engine/crowd_support.h"

#include <set>

namespace durative::test {

/// Activations are compared one for one, ties included: the crowd decides in doubles.
class CrowdExactnessTest : public QObject {
    Q_OBJECT

    static constexpr double promised = 1e-4;

    /// One on each vector target, each beside an exact state of its own.
    struct Pair {
        Crowd crowd;
        State exact;
    };

    static std::vector<Pair> onEveryTarget(const Character& character) {
        std::vector<Pair> pairs;
        for (const Kernels& kernels : supportedKernels()) {
            pairs.push_back({crowdOf(character, busySlot + 1), State(compile(character))});
            pairs.back().crowd.setKernels(kernels);
        }
        return pairs;
    }

    static constexpr Slot busySlot = 5;

    /// A trigger about every 2 s. Levels are compared at every seventh tick.
    static void followAtRate(const Character& character, int rate, int seconds, unsigned seed) {
        double worst = 0;
        for (Pair& pair : onEveryTarget(character)) {
            Dice dice(seed);
            for (Micros tick = 1, nextTrigger = 1; tick <= Micros{rate} * seconds; ++tick) {
                for (; nextTrigger == tick; nextTrigger += static_cast<Micros>(dice.below(4 * rate)))
                    QVERIFY(firesAlike(pair.crowd, busySlot, pair.exact, anyTrigger(pair.crowd.network(), dice)));
                pair.crowd.advance(tick * microsPerSecond / rate - pair.crowd.now());
                if (tick % 7 == 0)
                    worst = std::max(worst, gapToExact(pair.crowd, busySlot, pair.exact));
            }
        }
        if (seconds >= hour)
            qInfo("%d Hz: the greatest gap is %.2g", rate, worst);
        COMPARE_NEAR(worst, 0.0, promised);
    }

    static constexpr int hour = 3600;
#ifdef __SANITIZE_ADDRESS__
    static constexpr int secondsForTheActor = 300;
#else
    static constexpr int secondsForTheActor = hour;
#endif

    static int secondsForTheRest() {
        return qEnvironmentVariableIsSet("DURATIVE_FULL_HOURS") ? hour : 20;
    }

    /// Cues come at their own microsecond, between the ticks.
    static void followScript(const Character& character, const Preset* preset) {
        for (Pair& pair : onEveryTarget(character)) {
            const std::vector<Trigger> triggers =
                schedule(pair.crowd.network(), character.scripts[0], preset, toMicros(40));
            auto trigger = triggers.begin();
            for (Micros time = 0; time <= toMicros(40); time += 125'000) {
                for (; trigger != triggers.end() && trigger->at <= time; ++trigger) {
                    pair.crowd.advance(trigger->at - pair.crowd.now());
                    QVERIFY(firesAlike(pair.crowd, busySlot, pair.exact, *trigger));
                    COMPARE_NEAR(gapToExact(pair.crowd, busySlot, pair.exact), 0.0, promised);
                }
                pair.crowd.advance(time - pair.crowd.now());
                COMPARE_NEAR(gapToExact(pair.crowd, busySlot, pair.exact), 0.0, promised);
            }
        }
    }

    /// Three instances, with ticks of the lengths that `tickLength` gives.
    template <class TickLength>
    static void followSteps(const Character& character, int steps, TickLength tickLength) {
        Crowd crowd = crowdOf(character, 3);
        std::vector<State> exact(3, State(compile(character)));
        Dice dice(7);
        for (int step = 0; step < steps; ++step) {
            const auto slot = static_cast<Slot>(dice.below(3));
            QVERIFY(firesAlike(crowd, slot, exact[slot], anyTrigger(crowd.network(), dice)));
            crowd.advance(tickLength(dice));
            COMPARE_NEAR(gapToExact(crowd, step % 3, exact[step % 3]), 0.0, promised);
        }
    }

private slots:
    void eachTargetIsReallyUsed() {
        std::set<std::string> names;
        const std::vector<Pair> pairs = onEveryTarget(actor());
        for (const Pair& pair : pairs)
            names.insert(pair.crowd.vectorTarget());
        QCOMPARE(names.size(), pairs.size());
    }

    void actorFollowsForAnHour() {
        for (const int rate : {60, 144})
            followAtRate(actor(), rate, secondsForTheActor, rate);
    }

    void conformanceCasesFollow() {
        for (const char* name : {"edges", "employee", "random1", "random2", "random3", "random4"}) {
            const Character character = conformanceCase(name);
            for (const Preset& preset : character.presets)
                followScript(character, &preset);
            for (const int rate : {60, 144})
                followAtRate(character, rate, secondsForTheRest(), rate);
        }
    }

    void randomCharactersFollow() {
        for (unsigned seed = 1; seed <= 30; ++seed)
            followScript(randomCharacter(seed), nullptr);
        for (unsigned seed = 1; seed <= 10; ++seed)
            followAtRate(randomCharacter(seed), seed % 2 == 0 ? 60 : 144, secondsForTheRest(), seed);
    }

    void ticksMayLastAMicrosecondOrDays() {
        const auto anyLength = [](Dice& dice) { return std::llround(std::pow(10, dice.between(-0.5, 11.5))); };
        followSteps(actor(), 2000, anyLength);
        for (unsigned seed = 1; seed <= 10; ++seed)
            followSteps(randomCharacter(seed), 300, anyLength);
    }

    void aWeekLeavesNoDrift() {
        followSteps(actor(), 7 * 24 * hour / 6, [](Dice& dice) { return toMicros(dice.between(0, 12)); });
    }

    void manyStimuliAtOnce() {
        const auto brief = [](Dice& dice) { return static_cast<Micros>(dice.below(3) * 3000); };
        followSteps(actor(), 3000, brief);
        for (unsigned seed = 1; seed <= 4; ++seed)
            followSteps(randomCharacter(seed), 600, brief);
    }

    void extremeEnvelopesFollow() {
        std::string dimensions;
        int count = 0;
        for (const char* onset : {"0", "0.0000001", "0.0000025", "0.001", "1000000000"})
            for (const char* sustain : {"0", "0.0000015", "0.5"})
                for (const char* decay : {"0.000000001", "0.00001", "1", "1000000000"})
                    dimensions += QString(R"(<dimension name="d%1" min="-1" onset="%2" sustain="%3" decay="%4">
                        <effect impulse="a" gain="0.3"/></dimension>)")
                                      .arg(++count)
                                      .arg(onset, sustain, decay)
                                      .toStdString();
        followSteps(characterFrom(characterXml(dimensions)), 600,
                    [](Dice& dice) { return std::llround(std::pow(10, dice.between(-1, 6.5))); });
    }
};

DURATIVE_SUITE(CrowdExactnessTest, "crowd_exactness");

} // namespace durative::test

#include "crowd_exactness_test.moc"
