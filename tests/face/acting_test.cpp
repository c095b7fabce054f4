#include "core/face/pose/animator.h"
#include "core/face/pose/phonemes.h"
#include "core/face/pose/still_poses.h"
#include "core/face/pose/visemes.h"
#include "core/face/speech/voice.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <numeric>
#include <set>

namespace durative::test {

class ActingTest : public QObject {
    Q_OBJECT

    struct Stage {
        Stage(const Character& character, const std::string& name, LipsSource lips = {})
            : script(std::make_shared<const Script>(*findNamed(character.scripts, name))),
              trace(traceOf(character, *script)), animator(character, script, std::move(lips)) {}

        [[nodiscard]] Pose at(double seconds, ActingOptions options = {.idleMotion = false}) const {
            return animator.poseAt(trace, toMicros(seconds), options);
        }
        [[nodiscard]] double unit(double seconds, int number, Side side = Side::Left) const {
            return at(seconds).units[channelOf(number, side)];
        }
        /// The action units that plainly show.
        [[nodiscard]] std::set<int> showing(double seconds) const {
            std::set<int> numbers;
            for (const ActionUnit& any : actionUnits)
                if (unit(seconds, any.number) > 0.45)
                    numbers.insert(any.number);
            return numbers;
        }
        [[nodiscard]] QString choices() const {
            QStringList all;
            for (const ChosenSignal& signal : animator.chosenSignals(trace, 0, script->duration()))
                all << QString::fromStdString(signal.row->dimension.empty() ? "-" : signal.row->dimension);
            return all.join(' ');
        }

        std::shared_ptr<const Script> script;
        Trace trace;
        Animator animator;
    };

    Voice _voice;
    const std::string _thanks = "<say at='3'>Thank you <emphasis>so</emphasis> much</say>";
    const Character _components = characterFrom(contentsOf(sourcePath("resources/examples/components.der.xml")));

    LipsSource phonemes() {
        return [this](const Line& line) { return _voice.lipsOf(line); };
    }

    static Character actorWith(const std::string& script, const std::string& more = {}) {
        return characterFrom("<character extends='actor.der.xml'>" + more + "<script name='s'>" + script +
                                 "</script></character>",
                             actorPath() + ".child");
    }

    static std::string feeling(const std::string& dimension, double level = 0.6) {
        return "<set at='0' dimension='" + dimension + "' level='" + QString::number(level).toStdString() + "'/>";
    }

    /// Lines that cut each other off, with poses and impulses among them.
    static Character crowded(unsigned seed) {
        Dice dice(seed);
        const std::vector<std::string> lines{
            "<greeting>Hello, <impulse name='happy'/>my <emphasis>puppy</emphasis></greeting>!",
            "<question>Maybe <impulse name='afraid'/>five of them?</question> <refusal/>",
            "<agreement/>Мама, 42 <impulse name='angry'/>你好"};
        std::string script;
        for (int i = 0; i < 10; ++i) {
            const auto at = [&dice] { return " at='" + QString::number(dice.between(0, 12)).toStdString() + "'"; };
            script += "<say" + at() + (dice.chance(0.3) ? " rate='2'>" : ">") + dice.pick(lines) + "</say>";
            script += "<pose" + at() + " duration='0.2'><unit au='12' weight='0'/><unit au='4'/></pose>";
            script += "<set" + at() + " dimension='sadness' level='" + (dice.chance(0.5) ? "1" : "0") + "'/>";
        }
        return actorWith(script);
    }

    static double largestChange(const Pose& one, const Pose& other) {
        const auto largest = [](const auto& these, const auto& those) {
            return std::inner_product(
                these.begin(), these.end(), those.begin(), 0.0, [](double a, double b) { return std::max(a, b); },
                [](double a, double b) { return std::abs(a - b); });
        };
        return std::max({largest(unitsWithSpeech(one), unitsWithSpeech(other)), largest(one.visemes, other.visemes),
                         largest(one.emotions, other.emotions), std::abs(one.yaw - other.yaw),
                         std::abs(one.pitch - other.pitch), std::abs(one.roll - other.roll)});
    }

private slots:
    void oneLineGivesAnotherSignalInEachState() {
        const double so = 3.75;
        const Stage happy(actorWith(feeling("happiness") + _thanks), "s");
        const Stage angry(actorWith(feeling("anger") + _thanks), "s");
        const Stage sad(actorWith(feeling("sadness") + _thanks), "s");
        QCOMPARE(happy.showing(so), (std::set{1, 2}));
        QCOMPARE(angry.showing(so), (std::set{4, 7}));
        QCOMPARE(sad.showing(so), (std::set{1}));
        QVERIFY(happy.showing(3.4).empty() && happy.showing(4.4).empty());
        QCOMPARE(happy.choices() + angry.choices() + sad.choices(), "happinessangersadness");
        QCOMPARE(Stage(actorWith(_thanks), "s").choices(), "-");
    }

    void theConversationThanksInThreeWays() {
        QCOMPARE(Stage(actor(), "conversation").choices(), "- - happiness happiness happiness anger anger sadness");
    }

    void aSignalKeepsTheStateOfItsStart() {
        const Stage stage(actorWith(feeling("happiness") + _thanks + "<set at='3.6' dimension='anger' level='1'/>"),
                          "s");
        QVERIFY(stage.choices() == "happiness" && stage.unit(3.8, 2) > 0.85);
    }

    void theCharactersRowsReplaceThoseOfTheirFunctionOnly() {
        const std::string rows = "<signal function='emphasis' dimension='energy' below='-0.3'><unit au='43'/></signal>"
                                 "<signal function='emphasis' dimension='anger' above='0.8'><unit au='9'/></signal>";
        const std::string lines = _thanks + "<say at='5'><refusal/></say>";
        QCOMPARE(Stage(actorWith(feeling("energy", -0.6) + lines, rows), "s").choices(), "energy -");
        QCOMPARE(Stage(actorWith(feeling("anger") + lines, rows), "s").choices(), "- anger");
    }

    void anExpressionOfOnesOwnSignalsToo() {
        const Stage stage(
            characterFrom(characterXml("<expression name='smug'><unit au='14' side='left' resting='0'/></expression>"
                                       "<dimension name='pride' decay='99' expression='smug'/><script>" +
                                       feeling("pride") + _thanks + "</script>")),
            "script");
        QVERIFY(stage.unit(3.75, 14) > 0.5 && stage.unit(3.75, 14, Side::Right) == 0);
    }

    void agreementNodsAndRefusalShakes() {
        const Stage stage(actorWith("<say at='1'><agreement/></say><say at='4'><refusal>No</refusal></say>"), "s");
        QVERIFY(stage.at(1.12).pitch > 0.1 && stage.at(1.36).pitch < 0.01 && stage.at(1.6).pitch > 0.1);
        QVERIFY(stage.at(4.29).yaw < -0.1 && stage.at(4.57).yaw > 0.1 && stage.at(1.12).yaw == 0);
        QCOMPARE(stage.at(6), Pose());
    }

    void happinessWithAngerIsAnInsincereSmile() {
        const Stage stage(actorWith(feeling("anger", 0.9) + feeling("happiness", 0.8) +
                                    "<say at='1'><greeting>Hello</greeting></say>"),
                          "s");
        QCOMPARE(stage.showing(1.4), (std::set{4, 12}));
    }

    void theComponentStudyShowsItsFourFacesBothWays() {
        const Stage states(_components, "states");
        double time = 2.25;
        for (const auto& [script, units] :
             {std::pair("AU1", std::set{1}), {"AU4", {4}}, {"AU12", {12}}, {"AU4+AU12", {4, 12}}}) {
            QCOMPARE(Stage(_components, script).showing(2.25), units);
            QCOMPARE(states.showing(std::exchange(time, time + 4)), units);
        }
    }

    void aPoseIsExactInAnyState() {
        const Stage stage(actorWith(feeling("happiness", 1) + "<pose at='1' duration='2'><unit au='12' weight='0.1'/>"
                                                              "<unit au='2' side='right' weight='0.7'/></pose>"),
                          "s");
        QVERIFY(stage.unit(2, 12) == 0.1 && stage.unit(2, 2, Side::Right) == 0.7 && stage.unit(2, 2) == 0);
        QVERIFY(stage.unit(2, 6) > 0.2 && stage.unit(3.5, 12) > 0.4);
    }

    void nothingAfterTheEndOfAScriptIsActed() {
        const Stage stage(characterFrom(characterXml("<script duration='2'>" + _thanks +
                                                     "<pose at='3' duration='2'><unit au='4'/></pose></script>")),
                          "script");
        QCOMPARE(stage.at(3.7), Pose());
    }

    void nothingJumps() {
        for (unsigned seed = 0; seed < 2; ++seed) {
            const Stage stage(crowded(seed), "s", seed % 2 == 0 ? phonemes() : LipsSource());
            Pose before = stage.at(0, {.idleSeed = seed});
            for (int millisecond = 1; millisecond < 16'000; ++millisecond) {
                const Pose pose = stage.at(millisecond / 1000.0, {.idleSeed = seed});
                COMPARE_NEAR(largestChange(pose, before), 0.0, 0.04);
                QVERIFY(std::ranges::min(pose.units) >= 0 && std::ranges::max(pose.units) <= 1 + tolerance);
                QVERIFY(std::ranges::min(pose.visemes) >= -tolerance &&
                        std::accumulate(pose.visemes.begin(), pose.visemes.end(), 0.0) <= 1 + tolerance);
                before = pose;
            }
        }
    }

    void posesAgreeAtThirtyAndAHundredAndFortyFourHertz() {
        const auto sixthsOfASecond = [this](int rate) {
            const Stage stage(crowded(7), "s", phonemes());
            std::vector<Pose> shared;
            for (int frame = 0; frame <= 15 * rate; ++frame)
                if (const Pose pose = stage.at(static_cast<double>(frame) / rate, {}); frame % (rate / 6) == 0)
                    shared.push_back(pose);
            return shared;
        };
        QVERIFY(sixthsOfASecond(30) == sixthsOfASecond(144));
    }

    void lipsCloseOnEveryPBAndMEvenInALaugh() {
        for (const LipsSource& lips : {phonemes(), LipsSource()}) {
            const Stage stage(actorWith("<say at='1'><impulse name='happy'/>A pie, a bee, a mile</say>"), "s", lips);
            int closures = 0;
            bool shut = false;
            for (int frame = 0; frame < 150; ++frame) {
                const Pose pose = stage.at(frame / 30.0);
                const UnitWeights units = unitsWithSpeech(pose);
                const bool wasShut = std::exchange(shut, pose.visemes[static_cast<std::size_t>(Viseme::Pp)] > 0.999);
                closures += shut && !wasShut ? 1 : 0;
                QVERIFY(!shut || units[channelOf(25, Side::Left)] + units[channelOf(26, Side::Left)] < 0.01);
                QVERIFY(frame < 42 || frame > 78 || units[channelOf(12, Side::Left)] > 0.5);
            }
            QCOMPARE(closures, 3);
        }
    }

    void speechStaysOutOfTheUnits() {
        const Stage stage(actorWith("<say at='1'>Ah</say>"), "s");
        QVERIFY(std::ranges::max(stage.at(1.1).units) == 0 &&
                stage.at(1.1).visemes[static_cast<std::size_t>(Viseme::Aa)] > 0.9);
        QCOMPARE(stage.at(2), Pose());
    }

    void emotionsFollowActivationsAndLevels() {
        const Stage stage(actorWith(feeling("sadness") + "<impulse at='5' name='surprised'/>"), "s");
        QVERIFY(stage.at(1).emotions[2] > 0.2 && stage.at(1).emotions[5] == 0 && stage.at(5.5).emotions[5] > 0.9);
    }

    void idleMotionFollowsItsSeed() {
        const Stage stage(actorWith(""), "s");
        const auto blinks = [&stage](std::uint32_t seed) {
            std::vector<int> frames;
            for (int frame = 0; frame < 600; ++frame)
                if (stage.at(frame / 30.0, {.idleSeed = seed}).units[channelOf(43, Side::Left)] > 0.5)
                    frames.push_back(frame);
            return frames;
        };
        QVERIFY(blinks(1) == blinks(1) && blinks(1) != blinks(2) && !blinks(2).empty());
        QCOMPARE(stage.at(3), Pose());
    }

    void onlyPicturesLoseTheRestingSmile() {
        const Stage stage(actorWith("<pose at='2' duration='2'><unit au='12'/></pose>"), "s");
        const ActingOptions level{.idleMotion = false, .restingSmile = false};
        QCOMPARE(stage.at(1, level), Pose());
        QCOMPARE(withLevelMouth(stage.at(1)).units[channelOf(15, Side::Right)], 0.25);
        QCOMPARE(withLevelMouth(stage.at(3)), stage.at(3));
    }
};

DURATIVE_SUITE(ActingTest, "acting");

} // namespace durative::test

#include "acting_test.moc"
