#include "core/engine/mind/lessons.h"
#include "tests/support/random_character.h"
#include "tests/support/reference_model.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <set>

namespace durative::test {

/// Many stimuli, and many memories, which are not looked at one by one.
class ThrongTest : public QObject {
    Q_OBJECT

    /// Pushes of both signs, strong enough to cancel and to meet the limits.
    static Character thronged(const QString& envelope, const QString& filters) {
        return characterFrom(characterXml(
            QString(
                "<impulse name='b'/><dimension name='d' min='-1' threshold='0.3' %1>"
                "<effect impulse='a' gain='0.16'>%2</effect><effect impulse='b' gain='-0.1'>%2</effect></dimension>")
                .arg(envelope, filters)
                .toStdString()));
    }

private slots:
    void manyStimuliAgreeWithTheModel_data() {
        QTest::addColumn<QString>("envelope");
        QTest::addColumn<QString>("filters");
        const QString decay = "<filter on='decay' low='0.05' high='4'/>";
        const QString phases = "<filter on='onset' low='0' high='3'/><filter on='sustain' low='2' high='0'/>";
        for (const char* shape : {"linear", "gaussian", "exponential"})
            for (const char* times : {"", "onset='0.7' sustain='0.4'"})
                for (const auto& [name, filters] :
                     {std::pair("plain", QString()), {"decay", decay}, {"phases", phases}, {"both", decay + phases}})
                    QTest::addRow("%s %s %s", shape, times, name)
                        << QString("shape='%1' decay='1.3' %2").arg(shape, times) << filters;
    }
    void manyStimuliAgreeWithTheModel() {
        QFETCH(const QString, envelope);
        QFETCH(const QString, filters);
        const Character character = thronged(envelope, filters);
        const Script script = randomPresses(character, 400, 0.02);
        const Trace trace = traceOf(character, script);
        ReferenceModel reference(character);
        Player restored{State(compile(character)), trace.triggers()};
        auto coming = std::span(script.events);
        for (Micros time = 0; time < toMicros(40); time += time / 16 + 33'333) {
            for (; !coming.empty() && coming.front().at <= time; coming = coming.subspan(1))
                reference.apply(coming.front());
            const double level = trace.playerAt(time).state.level(0);
            COMPARE_NEAR(level, reference.level(0, time), 1e-10);
            restored.playTo(time);
            restored.state = State::restore(compile(character), restored.state.save());
            QVERIFY(restored.state.level(0) == level);
        }
        QCOMPARE(trace.activations().size(), reference.activations.size());
        QVERIFY(trace.activations().size() > 10);
        restored.playTo(toMicros(1000));
        QVERIFY(restored.state.stimulusCount() <= 16);
    }

    void stateOfVersionFourStillRestores() {
        const Character character = thronged("shape='gaussian' decay='1.3' onset='0.7' sustain='0.4'", "");
        const Trace trace = traceOf(character, randomPresses(character, 100, 0.02));
        const std::string bytes = contentsOf(sourcePath("tests/fixtures/versions/throng-at-2.2s.v4.state"));
        Player player = trace.playerAt(toMicros(2.2));
        player.state = State::restore(compile(character), bytes);
        QVERIFY(player.state.stimulusCount() > 16);
        for (const double time : {2.3, 3.0, 5.0}) {
            player.playTo(toMicros(time));
            COMPARE_NEAR(player.state.level(0), trace.playerAt(toMicros(time)).state.level(0), 1e-9);
        }
    }

    void theNearestLessonIsTheOneThatASearchFinds() {
        Dice dice(1);
        const auto anyObjects = [&dice] {
            std::set<std::string> objects;
            for (std::size_t count = 1 + dice.below(5); objects.size() < count;)
                objects.insert(std::to_string(dice.below(1 + dice.below(30))));
            return Lessons::Objects(objects.begin(), objects.end());
        };
        Lessons lessons;
        std::vector<Lessons::Objects> expected;
        int found = 0;
        for (int step = 0; step < 1500; ++step) {
            const Lessons::Objects learnt = anyObjects();
            lessons.renew(learnt);
            lessons.trimTo(60);
            std::erase(expected, learnt);
            expected.push_back(learnt);
            if (expected.size() > 60)
                expected.erase(expected.begin());
            QVERIFY(std::ranges::equal(lessons.all(), expected, {}, &Lesson::objects));

            const Lessons::Objects present = anyObjects();
            double best = dice.between(0.01, 0.8);
            const Lesson* nearest = lessons.nearest(present, best).first;
            Lessons::Objects searched;
            for (const Lessons::Objects& known : expected) {
                Lessons::Objects shared;
                std::ranges::set_intersection(known, present, std::back_inserter(shared));
                const double likeness = static_cast<double>(shared.size()) /
                                        static_cast<double>(known.size() + present.size() - shared.size());
                if (likeness >= best)
                    std::tie(searched, best) = std::tie(known, likeness);
            }
            QVERIFY((nearest ? nearest->objects : Lessons::Objects()) == searched);
            found += nearest ? 1 : 0;
        }
        QVERIFY(found > 500 && found < 1400);
    }
};

DURATIVE_SUITE(ThrongTest, "throng");

} // namespace durative::test

#include "throng_test.moc"
