#include "core/analysis/contract/wording.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class WhyTest : public QObject {
    Q_OBJECT

    static Explanation why(const Character& character, const Script& script, const std::string& dimension, double at,
                           const std::string& preset = {}) {
        const Trace trace = traceOf(character, script, preset);
        return explain(trace.playerAt(-1), script, trace.network().dimensionByName.at(dimension), toMicros(at));
    }

    /// The sum of the causes, limited as the dimension limits it.
    static double sumOf(const Explanation& explanation, const Dimension& dimension) {
        double sum = explanation.rest;
        for (const Cause& cause : explanation.causes) {
            sum += cause.unlisted;
            for (const Way& way : cause.ways)
                sum += way.left;
        }
        return std::clamp(sum, dimension.min, dimension.max);
    }

private slots:
    void causesAddUpToTheLevel() {
        for (unsigned seed = 1; seed <= 30; ++seed) {
            // The longer runs make the ledger fold its old entries.
            const Character character = randomCharacter(seed, seed % 5 == 0 ? 900 : 80);
            Dice dice(seed);
            for (const Dimension& dimension : character.dimensions) {
                const Explanation explanation =
                    why(character, character.scripts[0], dimension.name, dice.between(0, 25));
                COMPARE_NEAR(sumOf(explanation, dimension), explanation.level, 1e-9);
            }
        }
    }

    void integralsMatchTheSumOfSmallSteps() {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            const Character character = randomCharacter(seed, 30);
            const Trace trace = traceOf(character, character.scripts[0]);
            const std::size_t dimension = seed % character.dimensions.size();
            Ledger exact(trace.playerAt(-1), character.scripts[0], dimension);
            Ledger stepped(trace.playerAt(-1), character.scripts[0], dimension);
            exact.playTo(toMicros(3));
            std::vector<double> missing = exact.integrateTo(toMicros(24));
            for (Micros time = toMicros(3) + 500; time < toMicros(24); time += 1000) {
                stepped.playTo(time);
                const std::vector<double> worths = stepped.worthByCause();
                for (std::size_t cause = 0; cause < worths.size(); ++cause)
                    missing.at(cause) -= worths[cause] / 1000;
            }
            for (const double rest : missing)
                COMPARE_NEAR(rest, 0.0, 2e-3);
        }
    }

    void theWayNamesEachStep() {
        const Character character = characterFrom(characterXml(
            "<dimension name='mood' kind='mood' rest='0.5' decay='9'/><dimension name='d' decay='2' max='0.3'>"
            "<effect impulse='a' gain='0.8'><filter midpoint='0.7'><influence from='mood' "
            "gain='-0.4'/></filter></effect>"
            "</dimension><script><impulse at='1' name='a' intensity='0.5' label='Hi' cause='Bob'/></script>"));
        const Explanation explanation = why(character, character.scripts[0], "d", 3);
        QCOMPARE(explanation.causes.at(0).name, "Bob");
        const Way& way = explanation.causes[0].ways.at(0);
        QCOMPARE(titleOf(way), "a at 1 s, intensity 0.50");
        QCOMPARE(stepsOf(way, explanation.at),
                 std::vector<std::string>(
                     {"mood at 0.50 lowers the midpoint by 0.20", "the sigmoid gives 0.50, in place of 0.17",
                      "with a gain of 0.8 the peak is 0.40", "the hard limit leaves room for only 0.30",
                      "after fading for 2 s, 0.15 is left"}));
    }

    void saysWhatKeptAnActivationFromFiring() {
        Character character = actor();
        const Attempt attempt = why(character, character.scripts[0], "scowl", 15, "neutral").attempt.value();
        QVERIFY(attempt.firing == Firing::TooWeak && attempt.at == toMicros(14));
        QCOMPARE(attempt.alternatives.at(0).without, "happiness");
        VERIFY_CONTAINS(describe(attempt).c_str(), "of 0.31; without happiness it would have reached");

        character.dimensions[1].effects[0].filters[0].influences[2].muted = true;
        const Attempt unhindered = why(character, character.scripts[0], "scowl", 15, "neutral").attempt.value();
        QVERIFY(unhindered.firing == Firing::Fired);
        COMPARE_NEAR(unhindered.reach, attempt.alternatives[0].reach, 1e-3);
    }

    void theStackNamesTheGreatestCausesAndStillAddsUp() {
        const Character character = actor();
        const Trace trace = traceOf(character, character.scripts[0], "negative");
        const CauseStack stack =
            stackCauses(trace.playerAt(-1), character.scripts[0], 7, std::array{Window{0, toMicros(30), 60}}, 2);
        QVERIFY(stack.causes.size() == 3 && stack.causes[2].empty() && stack.causes[0] == "But I cannot give you one");
        for (std::size_t i = 0; i < stack.times.size(); ++i)
            COMPARE_NEAR(std::max(0.0, stack.worths[0][i] + stack.worths[1][i] + stack.worths[2][i]), stack.levels[i],
                         1e-9);
    }
};

DURATIVE_SUITE(WhyTest, "why");

} // namespace durative::test

#include "why_test.moc"
