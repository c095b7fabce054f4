#include "tests/support/random_character.h"
#include "tests/support/reference_model.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class PropertiesTest : public QObject {
    Q_OBJECT

    static constexpr unsigned seeds = 150;

private slots:
    void agreesWithTheModelWrittenOut() {
        std::size_t fired = 0;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Character character = randomCharacter(seed, seed % 10 == 0 ? 400 : 60);
            const Trace trace = traceOf(character, character.scripts[0]);
            ReferenceModel reference(character);
            auto coming = trace.triggers();
            for (Micros time = 0; time < toMicros(30); time += 625'000) {
                for (; !coming.empty() && coming.front().at <= time; coming = coming.subspan(1))
                    reference.apply(character.scripts[0].events[coming.front().event]);
                const std::vector<double> levels = trace.playerAt(time).state.levels();
                for (std::size_t d = 0; d < levels.size(); ++d)
                    COMPARE_NEAR(levels[d], reference.level(d, time), 1e-8);
            }
            QCOMPARE(trace.activations().size(), reference.activations.size());
            for (std::size_t i = 0; i < reference.activations.size(); ++i) {
                QCOMPARE(trace.activations()[i].at, reference.activations[i].at);
                COMPARE_NEAR(trace.activations()[i].strength, reference.activations[i].strength, 1e-8);
            }
            fired += reference.activations.size();
        }
        QVERIFY(fired > 1000);
    }

    void orderOfDimensionsChangesNothing() {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Character character = randomCharacter(seed);
            Character shuffled = character;
            std::ranges::shuffle(shuffled.dimensions, std::mt19937(seed));
            const Trace one = traceOf(character, character.scripts[0]);
            const Trace other = traceOf(shuffled, character.scripts[0]);
            QCOMPARE(one.activations().size(), other.activations().size());
            for (const double time : {3.0, 11.1, 19.99, 25.0})
                for (const auto& [name, d] : one.network().dimensionByName)
                    QVERIFY(one.playerAt(toMicros(time)).state.level(d) ==
                            other.playerAt(toMicros(time)).state.level(other.network().dimensionByName.at(name)));
        }
    }

    void sampleRateChangesNothing() {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Character character = randomCharacter(seed);
            const Trace trace = traceOf(character, character.scripts[0]);
            for (const int rate : {1, 30, 144}) {
                Player player{State(compile(character)), trace.triggers()};
                std::vector<Activation> fired;
                for (int sample = 0; sample <= 21 * rate; ++sample) {
                    player.playTo(toMicros(static_cast<double>(sample) / rate), &fired);
                    if (sample % (7 * rate) == 0)
                        QVERIFY(player.state.levels() == trace.playerAt(player.state.now()).state.levels());
                }
                QVERIFY(std::ranges::equal(fired, trace.activations()));
            }
        }
    }

    void savingAndRestoringChangesNothing() {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Character character = randomCharacter(seed);
            const Trace trace = traceOf(character, character.scripts[0]);
            Dice dice(seed);
            Player player{State(compile(character)), trace.triggers()};
            std::vector<Activation> fired;
            for (Micros time = 0; time < toMicros(25); time += toMicros(dice.between(0, 4))) {
                player.playTo(time, &fired);
                player.state = State::restore(compile(character), player.state.save());
                QVERIFY(player.state.levels() == trace.playerAt(time).state.levels());
            }
            QVERIFY(std::ranges::equal(fired, trace.activations()));
        }
    }
};

DURATIVE_SUITE(PropertiesTest, "properties");

} // namespace durative::test

#include "properties_test.moc"
