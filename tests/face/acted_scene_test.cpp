#include "core/document/scene/scene_xml.h"
#include "core/face/acting/acted_scene.h"
#include "tests/support/suites.h"

namespace durative::test {

class ActedSceneTest : public QObject {
    Q_OBJECT

    static ActedScene threeInARow() {
        Diagnostics diagnostics;
        const auto document = parseXml(R"(<scene><actor name="Left"/><actor name="Middle"/><actor name="Right"/>
            <say speaker="Left" at="0">One, two.</say><say speaker="Right" at="3">Three, four.</say>
            <say speaker="Middle" at="6" to="Left">Five.</say></scene>)",
                                       diagnostics);
        return act(Stage(std::make_shared<const Scene>(readScene(document.value(), "s", diagnostics)))({}));
    }

private slots:
    void facesTurnSmoothlyToWhoeverSpeaks() {
        const ActedScene scene = threeInARow();
        const auto yaw = [&](std::size_t actor, double time) {
            return scene.poseAt(actor, toMicros(time), {.idleMotion = false}).yaw;
        };
        QVERIFY(yaw(0, 2) > 0.3 && yaw(1, 2) < -0.3 && yaw(2, 2) < -0.3);
        QVERIFY(yaw(1, 5) > 0.3 && yaw(1, 8) < -0.3);
        for (int frame = 1; frame < 480; ++frame)
            QVERIFY(std::abs(yaw(1, frame / 60.0) - yaw(1, (frame - 1) / 60.0)) < 0.05);
    }

    void theSoundHasEachVoice() {
        const ActedScene scene = threeInARow();
        if (!speechProblem(*scene.actors[0].character, *scene.actors[0].lived).empty())
            QSKIP("there is no voice");
        const Sound mixed = scene.sound(0, scene.duration);
        for (const ActedRun& actor : scene.actors) {
            const Sound own = actor.sound({});
            const auto loudest = std::ranges::max_element(own);
            QVERIFY(*loudest > 1000 && mixed.at(loudest - own.begin()) == *loudest);
        }
    }
};

DURATIVE_SUITE(ActedSceneTest, "acted_scene");

} // namespace durative::test

#include "acted_scene_test.moc"
