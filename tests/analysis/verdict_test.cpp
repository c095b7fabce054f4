#include "core/analysis/contract/contract.h"
#include "core/analysis/contract/warnings.h"
#include "core/analysis/contract/wording.h"
#include "tests/support/random_character.h"
#include "tests/support/reference_model.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class VerdictTest : public QObject {
    Q_OBJECT

    static std::vector<RunVerdict> check(const Character& character) { return checkContract(contractRuns(character)); }

    /// A line for each failure.
    static QString failures(const std::string& elements) {
        const Character character = characterFrom(characterXml(elements));
        const auto verdicts = check(character);
        QStringList lines;
        for (const Requirement& requirement : requirementsOf(character, verdicts))
            for (const Requirement::Failure& failure : requirement.failures)
                lines << QString::fromStdString(describe(failure, character) +
                                                (failure.violation ? "; " + describe(failure.violation->blame) : ""));
        return lines.join('\n');
    }

    static QString warnings(const Character& character) {
        Diagnostics diagnostics;
        findWarnings(character, diagnostics);
        return QString::fromStdString(diagnostics.report("f"));
    }

private slots:
    void denseSamplingFindsNoMissedStretch() {
        constexpr Micros step = 2000;
        std::size_t stretches = 0;
        for (unsigned seed = 1; seed <= 25; ++seed) {
            Character character = randomCharacter(seed, 40);
            Dice dice(seed);
            for (const Dimension& dimension : character.dimensions)
                character.bounds.push_back({dimension.name,
                                            std::lerp(dimension.min, dimension.max, dice.between(0, 0.4)),
                                            std::lerp(dimension.min, dimension.max, dice.between(0.4, 1))});
            const std::vector<Violation> found = check(character).front().verdict.violations;
            stretches += found.size();

            std::vector<Event> events = character.scripts[0].events;
            std::ranges::stable_sort(events, {}, &Event::at);
            ReferenceModel reference(character);
            auto next = events.begin();
            for (Micros time = 0; time < character.scripts[0].duration(); time += step) {
                for (; next != events.end() && next->at <= time; ++next)
                    reference.apply(*next);
                for (std::size_t d = 0; d < character.dimensions.size(); ++d) {
                    const double level = reference.level(d, time);
                    const double outside = std::max(level - *character.bounds[d].max, *character.bounds[d].min - level);
                    const auto covering = std::ranges::find_if(found, [&](const Violation& one) {
                        return one.limit.subject == d && one.start <= time && time < one.end;
                    });
                    if (std::abs(outside) > 1e-7 && (outside > 0) != (covering != found.end()))
                        QFAIL(qPrintable(
                            QString("seed %1: d%2 is %3 outside at %4").arg(seed).arg(d).arg(outside).arg(time)));
                    if (covering != found.end())
                        QVERIFY(signOf(covering->limit.direction) * (level - covering->extreme.level) < 1e-4);
                }
            }
        }
        QVERIFY(stretches > 300);
    }

    void aSpikeAndASmoothBumpBetweenEventsAreFound() {
        QCOMPARE(
            failures("<dimension name='d' decay='0.001'><effect impulse='a'/></dimension>"
                     "<bound dimension='d' max='0.5'/><script duration='1000000'><impulse at='7' name='a'/></script>"),
            "d is above 0.5 from 7 s to 7.001 s, and reaches 1.00; 'a' 100%");
        // 2^(-t/2) - 2^-t has no corner after its start, and tops out at 0.25 when t is 2.
        QCOMPARE(
            failures("<dimension name='d' decay='1'><effect impulse='a' gain='-1'/><effect impulse='a'>"
                     "<filter on='decay' low='2' high='2'/></effect></dimension><bound dimension='d' max='0.2499'/>"
                     "<script duration='1000000'><impulse at='0' name='a'/></script>"),
            "d is above 0.2499 from 1.943 s to 2.058 s, and reaches 0.2500; 'a' 100%");
    }

    void graceForgivesAStretchOfJustItsLength() {
        const auto withGrace = [](const std::string& grace) {
            return failures("<dimension name='d' decay='1'/><bound dimension='d' max='0.5' grace='" + grace +
                            "'/><script><set at='1' dimension='d' level='1'/></script>");
        };
        QCOMPARE(withGrace("1"), "");
        QCOMPARE(withGrace("0.999"), "d is above 0.5 from 1 s to 2 s, and reaches 1.00; 'set' 100%");
    }

    void restIsBlamedWhereNoStimulusIs() {
        QCOMPARE(
            failures("<dimension name='d' decay='1' rest='0.2'><effect impulse='a' gain='0.1'/></dimension>"
                     "<bound dimension='d' min='0.5'/><script duration='9'><impulse at='1' name='a'/></script>"),
            "d is below 0.5 from 0 s to 9 s, and reaches 0.20; even its resting level, 0.2, is outside; 'rest' 100%");
    }

    void expectationsSayWhatHappenedInstead() {
        QCOMPARE(
            failures(
                "<dimension name='d' decay='0.01' threshold='0.5' refractory='2'><effect impulse='a'/></dimension>"
                "<preset name='p'/><script><impulse at='1' name='a' intensity='0.499'/>"
                "<impulse at='2' name='a' intensity='0.8'/><impulse at='3' name='a'/>"
                "<expect at='2' activation='d' fires='true' min='0.8'/><expect at='3' activation='d' fires='false'/>"
                "<expect at='2' dimension='d' min='0.8' max='0.8'/>"
                "<expect preset='p' at='1' activation='d' fires='true'/>"
                "<expect preset='p' at='2' activation='d' fires='false'/>"
                "<expect preset='p' at='2' activation='d' fires='true' max='0.7'/>"
                "<expect preset='p' at='3' activation='d' fires='true'/>"
                "<expect preset='p' at='4' activation='d' fires='true'/>"
                "<expect preset='p' at='3' dimension='d' max='0.9'/></script>"),
            "d did not fire: it reached 0.499 of 0.5\n"
            "d fired: it reached 0.80, past the threshold of 0.5\n"
            "d fired, but its strength is 0.80, and should be at most 0.7\n"
            "d did not fire: it reached 1.00, past the threshold of 0.5, but within its refractory time\n"
            "d did not fire: no impulse reaches it then\n"
            "d is 1.00, and should be at most 0.9");
    }

    void theExamplesKeepTheirContracts() {
        for (const QFileInfo& file : QDir(sourcePath("resources/examples")).entryInfoList({"*.der.xml"})) {
            const Character character = characterFrom(contentsOf(file.filePath()), file.filePath());
            const auto verdicts = check(character);
            const std::vector<Requirement> requirements = requirementsOf(character, verdicts);
            // The participant's numbers are there to be replaced by anyone's, so it promises nothing.
            QVERIFY2((requirements.size() >= 4 || file.fileName() == "participant.der.xml") &&
                         std::ranges::none_of(requirements, &Requirement::isBroken),
                     qPrintable(file.fileName()));
            QCOMPARE(warnings(character), "");
        }
        QCOMPARE(actor().scripts[0].expectations.size(), 18U);
    }

    void warnsOfPinnedMoodsAndIdleRequirements() {
        const QString text = warnings(characterFrom(characterXml(
            "<dimension name='slow' kind='mood' decay='1800'><effect impulse='a' gain='-0.03'/></dimension>"
            "<dimension name='quick' kind='mood' decay='2' threshold='0.5'><effect impulse='a'/></dimension>"
            "<bound dimension='quick' max='1'/><script duration='5'><impulse at='1' name='a'/>"
            "<expect at='2' activation='quick' fires='false'/><expect at='6' dimension='slow' max='1'/></script>")));
        VERIFY_CONTAINS(text, "pins the mood 'slow' at its limit of -1: 'a' every 5 s does it in 155 s");
        VERIFY_CONTAINS(text, "the bound on 'quick' cannot break");
        VERIFY_CONTAINS(text, "at 2 s cannot fail, since no impulse reaches it then");
        VERIFY_CONTAINS(text, "at 6 s comes after the end");
        QCOMPARE(text.count('\n'), 4);
    }

    void theLevelsReachedSpanAllScenes() {
        const Character character = actor();
        const auto reached = levelsReached(character, contractRuns(character));
        COMPARE_NEAR(reached[7].high, 0.82, 0.01);
        QVERIFY(reached[7].low == 0 && reached[12].low < -0.79 && reached[12].high >= 0.8);
    }
};

DURATIVE_SUITE(VerdictTest, "verdict");

} // namespace durative::test

#include "verdict_test.moc"
